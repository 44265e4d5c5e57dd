// The page's engine in Node, and the native program beside it, to be given the same work.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import vm from 'node:vm';
import * as esbuild from 'esbuild';
import { PAGE, TOP, UMPIRE, scratch, umpire } from './harness.mjs';

const ENGINE = path.join(path.dirname(PAGE), 'page/engine');

function loadInstances() {
  const [script] = esbuild.buildSync({
    entryPoints: [path.join(TOP, 'src/page/engine/instance.ts')],
    alias: { engine: ENGINE },
    bundle: true,
    globalName: 'exported',
    write: false,
  }).outputFiles;
  // Emscripten's loaders were made for a worker, and look for these two.
  const load = vm.runInThisContext(`(self, importScripts) => { ${script.text}; return exported; }`);
  return load({ location: { href: '' } }, () => {}).Instances;
}

const Instances = loadInstances();
const programs = {
  umpire: fs.readFileSync(path.join(ENGINE, 'umpire.wasm')),
  gnuplot: fs.readFileSync(path.join(ENGINE, 'gnuplot.wasm')),
};
export const newEngine = (onCount) => new Instances(programs, onCount);
export const engine = newEngine();

/** All the files below a folder, by relative path. */
export function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).sort();
  return new Map(
    names
      .filter((name) => fs.statSync(path.join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(folder, name))]),
  );
}

export function textFiles(texts) {
  return new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
}

/** A new folder of these files, which lasts as long as the test. */
export function folderOf(test, files = new Map()) {
  const folder = scratch(test);
  for (const [name, bytes] of files) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  }
  return folder;
}

export function assertSameText(page, native, what) {
  if (page === native) return;
  let at = 0;
  while (page[at] === native[at]) at++;
  const near = (text) => JSON.stringify(text.slice(Math.max(0, at - 200), at + 200));
  assert.fail(`${what} differs at ${at}\n  page: ${near(page)}\nnative: ${near(native)}`);
}

/** Runs a command in both, and asserts the same status, output and files. Gives the page's. */
export function assertSameRun(test, words, files = new Map()) {
  const folder = folderOf(test, files);
  const native = umpire(words, { cwd: folder });
  const page = engine.run(words, files);
  const command = words.join(' ');
  assertSameText(page.err, native.err, `${command}: standard error`);
  assertSameText(page.out, native.out, `${command}: standard output`);
  assert.equal(page.status, native.status, command);

  const written = [...filesIn(folder)].filter(([name, bytes]) => !files.get(name)?.equals(bytes));
  assert.deepEqual([...page.written.keys()].sort(), written.map(([name]) => name).sort(), command);
  for (const [name, bytes] of written) {
    const ours = Buffer.from(page.written.get(name));
    assertSameText(ours.toString('latin1'), bytes.toString('latin1'), `${command}: ${name}`);
  }
  return page;
}

/** Gives a function that puts a request to both, asserts the same reply, and gives that. */
export function sameSession(test, files = new Map()) {
  const native = spawn(path.join(path.dirname(UMPIRE), 'tests/support/requests'), {
    cwd: folderOf(test, files),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  test.after(() => native.stdin.end());
  const replies = readline.createInterface({ input: native.stdout })[Symbol.asyncIterator]();
  const page = newEngine();
  return async (...words) => {
    native.stdin.write([words.length, ...words, ''].join('\0'));
    const reply = page.ask(words, files);
    assertSameText(reply, `${(await replies.next()).value}\n`, words.join(' '));
    return JSON.parse(reply);
  };
}
