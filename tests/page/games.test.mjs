// Games go in and out as the command line's own files.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import {
  addGame,
  arrive,
  button,
  fromMenu,
  pick,
  report,
  sampleBytes,
  TINY_PNG,
  titles,
} from './games-support.mjs';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  go,
  open,
  saved,
  scratch,
  screenshot,
  umpire,
} from './harness.mjs';

const CLUB = '<rules extends="base" title="Club rules"/>';
const BASE = '<rules extends="portable-napoleonic"/>';
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]),
    ),
  );
const exported = (page, title) => saved(page, () => fromMenu(page, title, 'Save as a file'));

/** Unpacks a saved game, which must check clean and debrief with its photo. Gives its files' names. */
function assertWhole(t, { bytes }, name) {
  const cwd = scratch(t);
  const files = unzipSync(bytes);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  assert.equal(umpire(['check', '--strict', '.'], { cwd }).status, 0);
  assert.ok(umpire(['debrief', name], { cwd }).out.includes(TINY_PNG.toString('base64')));
  return Object.keys(files).sort();
}

test('a zip with house rules and photos in other folders comes out whole', async (t) => {
  const page = await open(t, '#/games');
  await addGame(page, {
    'club night.zip': zip({
      'club/games/one.xml': report({
        rules: '../rules/club.xml',
        notes: '<note image="photos/é 1.png"/>',
      }),
      'club/games/photos/é 1.png': TINY_PNG,
      'club/games/photos/spare.png': TINY_PNG,
      'club/rules/club.xml': CLUB,
      'club/rules/base.xml': BASE,
      'club/README.txt': 'Our games.',
      '__MACOSX/club/._one.xml': 'junk',
    }),
  });
  const file = await exported(page, 'Crossroads');
  assert.deepEqual(assertWhole(t, file, 'one/games/one.xml'), [
    'one/games/one.xml',
    'one/games/photos/é 1.png',
    'one/rules/base.xml',
    'one/rules/club.xml',
  ]);
  await pick(page, { [file.name]: file.bytes });
  await page.getByText('You had this game already.').waitFor();
  await arrive(page);
  assert.deepEqual(await titles(page), ['Crossroads']);
});

test('each missing file is named, and can be added', async (t) => {
  const page = await open(t, '#/games');
  const dialog = page.getByRole('dialog');
  await pick(page, {
    'one.xml': report({ rules: 'rules/club.xml', notes: '<note image="photos/a.png"/>' }),
  });
  await dialog.getByText('club.xml').waitFor();
  await assertAccessible(page);
  await screenshot(page, 'games-missing');
  await pick(page, { 'club (1).xml': CLUB }, dialog);
  await dialog.getByText('base.xml').waitFor();
  await pick(page, { 'base.xml': BASE }, dialog);
  await dialog.getByText('a.png').waitFor();
  await pick(page, { 'image.png': TINY_PNG }, dialog);
  await arrive(page);
  assertWhole(t, await exported(page, 'Crossroads'), 'one/one.xml');

  // Another zip's house rules of the same name are not this game's.
  await pick(page, {
    'a.zip': zip({ 'a.xml': report({ title: 'A', rules: 'base.xml' }) }),
    'b.zip': zip({ 'b.xml': report({ title: 'B', rules: 'base.xml' }), 'base.xml': BASE }),
  });
  await dialog.getByText('base.xml').waitFor();
  await button(page, 'Add the game').click();
  await arrive(page);
  assert.deepEqual(await titles(page), ['B', 'Crossroads']);
});

test('a gzipped report, a saved blog page and notes all become plain reports', async (t) => {
  const page = await open(t, '#/games', { device: 'desktop' });
  const packed = sampleBytes('harlans-hill-square.xml.gz');
  const pasted = report({ title: 'From a blog' });
  const notes =
    'report title=Jotted\nside french\nunit foy stands=3\nturn 1\ncombat foy gards\nnote Rain.\n';
  await pick(page, {
    'hill.xml.gz': packed,
    'post.html': `<!DOCTYPE html><html><body><pre>${pasted.replaceAll('<', '&lt;')}</pre></body></html>`,
    'notes.txt': `${notes}charge!\n`,
    'club-report.xml': sampleBytes('club-report.xml'),
    'club-rules.xml': sampleBytes('club-rules.xml'),
  });
  await page.getByLabel('Rules', { exact: true }).selectOption('portable-napoleonic');
  await page.getByText('Line 7: charge!').waitFor();
  await assertAccessible(page);
  await screenshot(page, 'games-notes');
  await button(page, 'Add 4 games').click();
  await page.getByText('Added 4 games.').waitFor();
  await assertAccessible(page);
  await screenshot(page, 'games-list');
  const hill = (await titles(page)).find((title) => title.includes('Hill'));
  assert.deepEqual((await exported(page, hill)).bytes, gunzipSync(packed));
  assert.equal(String((await exported(page, 'From a blog')).bytes).trim(), pasted.trim());
  const cwd = scratch(t);
  umpire(['record', 'native.xml', '--rules', 'portable-napoleonic'], { cwd, input: notes });
  assert.deepEqual((await exported(page, 'Jotted')).bytes, readFileSync(join(cwd, 'native.xml')));
});

test('each bad file has its message, and harms nothing', async (t) => {
  const page = await open(t, '#/games');
  await page.locator('.ui-drop').evaluate((zone, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'good.xml'));
    zone.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, report());
  await arrive(page);
  const bad = {
    'cut.xml': [report({ title: 'Cut' }).slice(0, -30), /cannot be opened.*line \d+ of cut\.xml/],
    'empty.xml': ['', /empty\.xml.*is empty/],
    'cut.zip': [zip({ 'a.xml': report() }).slice(0, 60), /cut\.zip.*damaged/],
    'cut.xml.gz': [
      sampleBytes('harlans-hill-square.xml.gz').subarray(0, 900),
      /cut\.xml\.gz.*damaged/,
    ],
    'letter.docx': [zip({ '[Content_Types].xml': '<a/>' }), /letter\.docx.*office document/],
    'page.html': ['<!DOCTYPE html><p>Hello', /page\.html.*no Umpire report/],
    'paper.pdf': ['%PDF-1.4', /paper\.pdf.*not a battle report/],
  };
  await pick(
    page,
    Object.fromEntries(Object.entries(bad).map(([name, [content]]) => [name, content])),
  );
  await button(page, 'Done').waitFor();
  await screenshot(page, 'games-bad');
  const said = await page.getByRole('dialog').getByRole('alert').allTextContents();
  for (const [, message] of Object.values(bad))
    assert.ok(
      said.some((text) => message.test(text)),
      `${message} in ${said.join('\n')}`,
    );
  await button(page, 'Done').click();
  assert.deepEqual(await titles(page), ['Crossroads']);
});

test('names that look like markup or paths stay text', async (t) => {
  const page = await open(t, '#/games');
  const title = `<img src=x onerror="throw 1"></title><script>throw 2</script>$&${'W'.repeat(60)}`;
  const written = title.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
  const notes = `<note image="https://example.org/a.png">${written}</note><note image="../a.png"/>`;
  const id = await addGame(page, {
    'a.zip': zip({ '../../-o <b>.xml': report({ title: written, notes }) }),
  });
  assert.deepEqual(await titles(page), [title]);
  await assertNoSidewaysScroll(page);
  assert.equal((await exported(page, title)).name, 'o-b.xml');
  for (const place of ['debrief', 'debrief/blog']) {
    await go(page, `#/game/${id}/${place}`);
    const frame = page.frameLocator('iframe');
    assert.equal(await frame.getByRole('heading').first().textContent(), title);
    assert.equal(await frame.locator('img:not([src^="data:"])').count(), 0);
    await assertNoSidewaysScroll(page);
  }
});
