// src/page/engine in a browser: its workers, and what happens when work is stopped or breaks down.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { folderOf, newEngine, textFiles } from './both-engines.mjs';
import { PAGE, TOP, go, open, sample, umpire } from './harness.mjs';

const [client] = buildSync({
  stdin: {
    contents: "import * as engine from './src/page/engine/engine'; self.engine = engine;",
    resolveDir: TOP,
  },
  bundle: true,
  write: false,
}).outputFiles;

/** The page, with a client of its own as `self.engine`, and `self.files` to give it. */
async function openEngine(t, texts = {}) {
  const page = await open(t, '#/about');
  await page.evaluate(client.text);
  await page.evaluate((entries) => {
    self.files = new Map(entries.map(([name, text]) => [name, new TextEncoder().encode(text)]));
  }, Object.entries(texts));
  return page;
}

const runIn = (page, words) =>
  page.evaluate(async (words) => {
    const { status, out, err } = await self.engine.run(words, self.files);
    return { status, out, err };
  }, words);

test('the page is at most 4 MB', () => assert.ok(statSync(PAGE).size <= 4_000_000));

test('a worker draws the same debrief as the native program', async (t) => {
  const texts = { 'game.xml': readFileSync(sample('saint-amour-hex.xml'), 'utf8') };
  const words = ['debrief', 'game.xml'];
  const native = umpire(words, { cwd: folderOf(t, textFiles(texts)) });
  assert.match(native.out, /<svg/);
  assert.deepEqual(await runIn(await openEngine(t, texts), words), native);
});

test("the deepest rules that are allowed fit in a worker's stack", async (t) => {
  const deep = `${'('.repeat(60)}n${')'.repeat(60)}${' + n'.repeat(330)}`;
  const texts = {
    'r.xml': `<rules format="1" id="r" title="R"><order id="o"><fact id="n" values="1..3"/>
      <roll id="d" dice="d6"/>${'<case when="n is 1">'.repeat(55)}<result id="x" is="${deep} + d"/>
      ${'</case>'.repeat(55)}</order></rules>`,
  };
  const page = await openEngine(t, texts);
  const cwd = folderOf(t, textFiles(texts));
  for (const line of ['odds r.xml o n=1', 'audit r.xml', 'rules r.xml']) {
    const native = umpire(line.split(' '), { cwd });
    assert.ok(native.status < 2, native.err);
    assert.deepEqual(await runIn(page, line.split(' ')), native);
  }
});

test('long work shows progress, holds up no request, and can be stopped', async (t) => {
  const rules = readFileSync(join(TOP, 'tests/bench/rally.xml'), 'utf8');
  const page = await openEngine(t, { 'r.xml': rules });
  const seen = await page.evaluate(async () => {
    const { ask, run, generation } = self.engine;
    const stop = new AbortController();
    const words = 'fight r.xml clash full=60 unit.men=60 target.men=60'.split(' ');
    let ending;
    await ask(['rule-sets']);
    const progress = await new Promise((onProgress) => {
      ending = run(words, self.files, { signal: stop.signal, onProgress }).catch(
        ({ name }) => name,
      );
    });
    const { kind } = await ask(['rule-sets']);
    stop.abort();
    const next = (await run(['--version'])).status;
    return { kind, began: progress.elapsed > 0, ending: await ending, next, lost: generation() };
  });
  assert.deepEqual(seen, {
    kind: 'rule-sets',
    began: true,
    ending: 'AbortError',
    next: 0,
    lost: 0,
  });
});

test('a request that is stopped before it begins leaves the instance alone', async (t) => {
  const seen = await (
    await openEngine(t)
  ).evaluate(async () => {
    const { ask, generation } = self.engine;
    const stop = new AbortController();
    const all = [{}, { signal: stop.signal }, {}].map((options) =>
      ask(['rule-sets'], undefined, options).then(
        ({ kind }) => kind,
        ({ name }) => name,
      ),
    );
    stop.abort();
    return [...(await Promise.all(all)), generation()];
  });
  assert.deepEqual(seen, ['rule-sets', 'AbortError', 'rule-sets', 0]);
});

test('an instance that breaks down is replaced', async (t) => {
  const seen = await (
    await openEngine(t)
  ).evaluate(async () => {
    const { ask, generation, EngineFault } = self.engine;
    // Nothing can be both a file and a folder.
    const clashing = new Map(['a', 'a/b'].map((name) => [name, new Uint8Array()]));
    const fault = await ask(['rule-sets'], clashing).catch((thrown) => thrown);
    const { kind } = await ask(['rule-sets']);
    return {
      isFault: fault instanceof EngineFault,
      message: fault.message,
      kind,
      lost: generation(),
    };
  });
  const message =
    'Something went wrong inside Umpire, and it could not finish that. Your saved games are unharmed.';
  assert.deepEqual(seen, { isFault: true, message, kind: 'rule-sets', lost: 1 });
});

test('a damaged copy of the page says that it could not start', async (t) => {
  const message = await (
    await openEngine(t)
  ).evaluate(() => {
    const packed = (name) => document.getElementById(`packed/${name}`);
    packed('umpire.wasm').textContent = packed('notices.txt').textContent;
    return self.engine.run(['--version']).catch((fault) => fault.message);
  });
  assert.match(message, /could not start/);
});

test('running out of memory is a fault of its own, and passes', (t) => {
  const engine = newEngine();
  const files = textFiles({
    'a.xml': `<report rules="three-dice">${Array.from({ length: 9999 }, (_, n) => `<unit id="u${n}" name="${n}${'a'.repeat(480)}"/>`).join('')}</report>`,
  });
  const words = ['check', 'a.xml'];
  const refusing = t.mock.method(WebAssembly.Memory.prototype, 'grow', () => {
    throw new RangeError('refused');
  });
  assert.throws(() => engine.run(words, files), { name: 'EngineFault', kind: 'memory' });
  refusing.mock.restore();
  assert.equal(engine.run(words, files).status, 0);
});

test('the reading of a long report is counted', () => {
  const counts = [];
  const report = `<report rules="three-dice">${'<note>So it goes.</note>\n'.repeat(20000)}</report>`;
  newEngine((count) => counts.push(count)).run(['check', 'a.xml'], textFiles({ 'a.xml': report }));
  assert.ok(counts.some(({ done, total }) => done > total / 3 && done < total / 2));
  assert.deepEqual(counts.at(-1), { done: report.length, total: report.length });
});

test('a request sees no file of an earlier one', () => {
  const engine = newEngine();
  const kindOf = (files) => JSON.parse(engine.ask(['form', 'r.xml'], files)).kind;
  assert.equal(kindOf(textFiles({ 'r.xml': readFileSync(sample('risk.xml')) })), 'form');
  assert.equal(kindOf(new Map()), 'refused');
});

test("the page carries each library's licence", async (t) => {
  const page = await open(t);
  await go(page, '#/about');
  for (const [name, words] of [
    ['gnuplot', /Thomas Williams.*Permission to use, copy/s],
    ['GNU MP', /GNU LESSER GENERAL PUBLIC LICENSE.*GNU GENERAL PUBLIC LICENSE/s],
    ['libxml2', /Daniel Veillard/],
    ['utf8proc', /Permission is hereby granted/],
    ['Emscripten', /Emscripten Authors.*Permission is hereby granted/s],
    ['musl', /Rich Felker/],
    ['pako', /Mark Adler/],
    ['preact', /Permission is hereby granted/],
  ]) {
    const section = page.locator('details', { has: page.locator('summary', { hasText: name }) });
    await section.locator('summary').click();
    assert.match(await section.locator('pre').innerText(), words);
  }
});
