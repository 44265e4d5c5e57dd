// The page's engine gives the native program's output, files and status, byte for byte.
import assert from 'node:assert/strict';
import path from 'node:path';
import { describe, test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { assertSameRun, engine, filesIn, textFiles } from './both-engines.mjs';
import { TOP } from './harness.mjs';

const samples = filesIn(path.join(TOP, 'samples'));
const cases = filesIn(path.join(TOP, 'tests/cases'));

const textOf = (name, bytes) => String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
const rootOf = (text) => /<(\w+)/.exec(text.replace(/<!--.*?-->/gs, ''))?.[1];

function namesOf(root, files) {
  const names = [...files]
    .filter(([name, bytes]) => /\.xml(\.gz)?$/.test(name) && rootOf(textOf(name, bytes)) === root)
    .map(([name]) => name);
  assert.notEqual(names.length, 0);
  return names;
}

/** For commands that must do their work, so that two like refusals do not pass. */
function assertSameAnswer(t, line, files = samples) {
  const ran = assertSameRun(t, Array.isArray(line) ? line : line.split(' '), files);
  assert.ok(ran.status < 2, `${line}: ${ran.err}`);
  return ran;
}

describe('each sample report', () => {
  for (const name of namesOf('report', samples)) {
    test(name, (t) => {
      assertSameAnswer(t, `check ${name}`);
      assertSameAnswer(t, `check ${name} --format json`);
      assertSameAnswer(t, `replay ${name}`);
      assertSameAnswer(t, `stats ${name} --format json`);
      assertSameAnswer(t, `debrief ${name} -o game.html`);
    });
  }
});

describe('each case', () => {
  for (const name of namesOf('report', cases)) {
    test(name, (t) => {
      const flags = [...String(cases.get(name)).matchAll(/<!-- flags: (.*?) -->/g)]
        .flatMap(([, words]) => words.split(' '))
        .map((flag) => `--${flag}`);
      const ran = assertSameRun(t, ['check', '--format', 'json', ...flags, name], cases);
      assert.match(ran.out, /"kind":"report"/);
      assertSameRun(t, ['replay', ...flags, name], cases);
      assertSameRun(t, ['stats', '--format', 'json', name], cases);
    });
  }
});

describe('each rule set', () => {
  const builtIn = [...filesIn(path.join(TOP, 'src/rulesets')).keys()]
    .filter((name) => /^[^/]*\.xml$/.test(name))
    .map((name) => name.replace('.xml', ''));
  for (const name of [...builtIn, ...namesOf('rules', samples)]) {
    test(name, (t) => {
      assertSameAnswer(t, `rules ${name} -o sheet.html`);
      assertSameAnswer(t, `rules ${name} --format json`);
      assertSameRun(t, ['audit', name, '--format', 'json'], samples);
    });
  }
});

describe('commands', () => {
  for (const line of [
    'rules',
    'odds portable-napoleonic combat target.stands=3 --format json',
    'odds portable-napoleonic command distance=1-9 --chart odds.svg',
    'odds portable-napoleonic combat --by unit.stands,target.stands --format csv',
    'odds portable-napoleonic combat --by target.stands --against combat=gradualist -o odds.html',
    'odds mechanisms.xml aces sides=4 score=6',
    'odds mechanisms.xml bag red=8 blue=6 draws=3',
    'odds mechanisms.xml second_chance pool=3',
    'odds polemos-made-up-table.rules.xml attack flank=yes',
    'fight portable-napoleonic combat target.stands=3 -o fight.html',
    'fight portable-napoleonic combat --by target.stands --against combat=gradualist',
    'fight risk.xml attack unit.armies=30 target.armies=28 --format json',
    'audit portable-napoleonic -o audit.html',
    'audit portable-napoleonic --cure --format json',
    'audit polemos-made-up-table.rules.xml --cure',
    'compare quatre-bras.xml --option combat=gradualist -o what-if.html',
    'compare quatre-bras.xml --option combat=gradualist --format json',
    'stats saint-amour-hex.xml --charts charts',
    'stats risk-report.xml --format csv --only dice',
    'check quatre-bras.xml lindenbruck.xml cedar-mill-mistakes.xml',
  ]) {
    test(line, (t) => void assertSameAnswer(t, line));
  }
});

describe('files', () => {
  const report = samples.get('saint-amour-hex.xml');

  test('a game with dice thrown from a seed, added to a gzipped report', (t) => {
    const files = textFiles({
      'game.xml.gz': gzipSync('<report rules="portable-wargame">\n</report>\n'),
      'notes.txt': 'unit a side=red\nunit b side=blue\nturn\nnote Été 東京\nfire a b range=1\n',
    });
    const ran = assertSameAnswer(t, 'record game.xml.gz notes.txt --roll --seed 7', files);
    assert.match(String(gunzipSync(ran.written.get('game.xml.gz'))), /Été 東京.*dice=/s);
  });

  test('gzip in several members, cut off and damaged', (t) => {
    const padding = Array.from({ length: 30000 }, (_, n) => `<!-- ${n * n} -->`).join('\n');
    const whole = Buffer.concat([report, padding, padding].map((part) => gzipSync(part)));
    assertSameAnswer(t, 'check a.gz', textFiles({ 'a.gz': whole }));
    const check = (bytes) => assertSameRun(t, ['check', 'a.gz'], textFiles({ 'a.gz': bytes }));
    assert.match(check(whole.subarray(0, 900)).out, /cut off/);
    assert.match(check(Buffer.from(whole).fill(255, 500, 600)).out, /damaged/);
  });

  test('encodings', (t) => {
    const text = (encoding, name) =>
      `<?xml version="1.0" encoding="${encoding}"?><report rules="three-dice" title="${name}"/>`;
    for (const [bytes, title] of [
      [Buffer.from(`\uFEFF${text('UTF-16', 'Łódź')}`, 'utf16le'), 'Łódź'],
      [Buffer.from(text('windows-1252', '\x80t\xe9'), 'latin1'), '€té'],
      [Buffer.from(text('ISO-8859-2', '\xa3\xf3d\xbc'), 'latin1'), 'Łódź'],
      [Buffer.from(text('Shift_JIS', '\x93\x8c\x8b\x9e'), 'latin1'), '東京'],
    ]) {
      assert.ok(
        assertSameAnswer(t, 'replay a.xml', textFiles({ 'a.xml': bytes })).out.includes(title),
      );
    }
  });

  test('what is not a report', (t) => {
    for (const text of ['', '\0\x01\x02', '<report', '<a></b>', '<report rules="gone.xml"/>']) {
      assert.equal(assertSameRun(t, ['check', 'a.xml'], textFiles({ 'a.xml': text })).status, 2);
    }
    assert.equal(assertSameRun(t, ['check', 'missing.xml']).status, 2);
  });
});

test("gnuplot's complaint is kept", () => {
  const ran = engine.run('stats risk-report.xml --charts c --chart-format png'.split(' '), samples);
  assert.match(ran.err, /gnuplot failed with status 1, saying: .*terminal type/);
});
