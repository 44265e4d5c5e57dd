// The page's engine has 32-bit words. It must still stop exactly where the native program does.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { assertSameRun, filesIn, folderOf, textFiles } from './both-engines.mjs';
import { TOP, scratch, umpire } from './harness.mjs';

const rules = (body) =>
  textFiles({ 'r.xml': `<rules format="1" id="r" title="R">${body}</rules>` });

const WRITE_EXCESSES = `
import pathlib, sys, excesses, harness
for name, (make, _) in excesses.PAST.items():
    for file, content in make().items():
        harness.write(pathlib.Path(sys.argv[1], name, file), content)`;

test('each limit on reports and rule sets', (t) => {
  const folder = scratch(t);
  execFileSync('python3', ['-B', '-c', WRITE_EXCESSES, folder], {
    cwd: join(TOP, 'tests/support'),
  });
  const names = readdirSync(folder);
  assert.ok(names.length > 30);
  for (const name of names) {
    const ran = assertSameRun(t, ['check', 'report.xml'], filesIn(join(folder, name)));
    assert.equal(ran.status, 2, name);
  }
});

test('the largest question about dice that is answered, and the next', (t) => {
  const files = rules(`<order id="o"><fact id="n" values="1..1000"/>
    <roll id="a" number="n" die="d6"/><roll id="b" number="n" die="d6"/>
    <result id="wins" is="a.sum above b.sum"/></order>`);
  const cwd = folderOf(t, files);
  const words = (dice) => ['odds', 'r.xml', 'o', `n=${dice}`, '--format', 'json'];
  let [answered, refused] = [1, 1000];
  while (refused - answered > 1) {
    const middle = (answered + refused) >> 1;
    if (umpire(words(middle), { cwd }).status === 0) answered = middle;
    else refused = middle;
  }
  assert.equal(assertSameRun(t, words(answered), files).status, 0);
  assert.equal(assertSameRun(t, words(refused), files).status, 2);
});

// Each refusal says how far it got, and so shows any difference in how the work was charged.
describe('a fight that is too large', () => {
  const read = (path) => readFileSync(join(TOP, path), 'utf8');
  const risk = read('samples/risk.xml').replace('0..200', '0..5000');
  for (const [cause, text, line] of [
    [/more than \d+ positions/, risk, 'attack unit.armies=5000 target.armies=5000'],
    [/fractions run to/, risk, 'attack unit.armies=900 target.armies=900'],
    [/lead back/, read('tests/bench/rally.xml'), 'clash full=60 unit.men=60 target.men=60'],
  ]) {
    test(line, (t) => {
      const files = textFiles({ 'r.xml': text });
      assert.match(assertSameRun(t, ['fight', 'r.xml', ...line.split(' ')], files).err, cause);
    });
  }
});

test('harm worth more than 32 bits does not turn a modifier backwards', (t) => {
  const files = rules(`<unit strength="unit.men"><attribute id="men" values="0..100000"/></unit>
    <order id="shoot"><fact id="close"/>
    <roll id="r" dice="d6" favours="unit"><modifier id="near" favours="unit" add="1" when="close"/></roll>
    <result id="dead" is="(r.total - 1) * 400" about="target" harms="target" worth="10000"/></order>`);
  const ran = assertSameRun(t, ['audit', 'r.xml'], files);
  assert.ok(ran.status < 2, ran.err);
  assert.doesNotMatch(ran.out, /backwards/);
});
