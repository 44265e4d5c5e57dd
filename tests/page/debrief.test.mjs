// The debrief, and a post for a blog.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { addGame, button, PNG_SIGNATURE, sampleBytes, TINY_PNG } from './games-support.mjs';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  go,
  hashOf,
  open,
  sample,
  saved,
  screenshot,
  settled,
  umpire,
} from './harness.mjs';

test('a sample steps through its map, follows its links and keeps its place', async (t) => {
  const page = await open(t, '#/debrief');
  await settled(page);
  await assertAccessible(page);
  await page.getByRole('link', { name: 'The Ridge at Saint-Amour' }).click();
  const frame = page.frameLocator('iframe');
  await frame.locator('#stepper').waitFor();
  await assertAccessible(page);
  await assertNoSidewaysScroll(page);
  const file = await saved(page, () => button(page, 'Save as a page').click());
  assert.equal(String(file.bytes), umpire(['debrief', sample('saint-amour-hex.xml')]).out);

  await frame.locator('#verdict summary').click();
  await frame.locator('#moments a').first().click();
  await frame.locator('#caption .entry').waitFor();
  const linked = Number(await frame.locator('#step').inputValue());
  await frame.locator('#step-on').click();
  assert.equal(Number(await frame.locator('#step').inputValue()), linked + 1);
  const place = () => frame.locator('body').evaluate(() => ({ top: scrollY, hash: location.hash }));
  const before = await place();
  assert.ok(before.top > 0);
  await page.waitForFunction(
    ({ top, hash }) => history.state?.frame?.hash === hash && history.state.frame.top === top,
    before,
  );
  await page.reload();
  await frame.locator('#verdict[open]').waitFor();
  assert.equal(Number(await frame.locator('#step').inputValue()), linked + 1);
  assert.deepEqual(await place(), before);
  await screenshot(page, 'debrief-stepped');
  await page.goBack();
  assert.equal(hashOf(page), '#/debrief');
});

test('a debrief tells nobody to run a command', async (t) => {
  const page = await open(t, '#/games');
  const id = await addGame(page, { 'q.xml': sampleBytes('quatre-bras.xml') });
  for (const place of [`#/game/${id}/debrief`, '#/debrief/sample/saint-amour-hex-mistakes']) {
    await go(page, place);
    await page.frameLocator('iframe').locator('footer').waitFor();
    const words = await page.frameLocator('iframe').locator('main').textContent();
    assert.match(words, /umpire's findings/);
    assert.doesNotMatch(words, /umpire (audit|check|odds|stats|replay)| --[a-z]/);
  }
  await go(page, '#/game/nowhere/debrief');
  await page.getByText('That game is not here').waitFor();
});

test('a turn is copied with its pictures, which are saved as PNG files', async (t) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await open(t, '#/games', { permissions });
  const game = String(sampleBytes('saint-amour-hex.xml')).replace(
    /<turn number="3"[^>]*>/,
    '$&<note image="my photos/a.png"/>',
  );
  const id = await addGame(page, { 'game.xml': game, 'a.png': TINY_PNG });
  await go(page, `#/game/${id}/debrief/blog?turn=2`);
  await page.getByLabel('What to post').selectOption('3');
  await page.getByText('Your photo 1').waitFor();
  await assertAccessible(page);
  await assertNoSidewaysScroll(page);
  const clipboard = (type) =>
    page.evaluate(
      async (wanted) => (await (await navigator.clipboard.read())[0].getType(wanted)).text(),
      type,
    );

  await button(page, 'Copy the post').click();
  await page.getByText('Copied the post.').waitFor();
  assert.equal((await clipboard('text/html')).match(/src="data:image\/png/g).length, 4);
  await button(page, 'Copy source').click();
  await page.getByText('Copied the source.').waitFor();
  const source = await clipboard('text/plain');
  await page.getByRole('button', { name: 'Copy picture' }).first().click();
  await page.getByText('Copied the picture.').waitFor();
  assert.match(await clipboard('image/png'), /^.PNG/);

  const map = await saved(page, () =>
    page.getByRole('button', { name: 'Save picture' }).first().click(),
  );
  assert.match(map.name, /-turn-3-map-3\.png$/);
  assert.ok(
    map.bytes.readUInt32BE(16) >= 800 && map.bytes.length > 20_000,
    'a map, and not a blank',
  );
  const all = await saved(page, () => button(page, 'Save all as a zip').click());
  const stem = all.name.replace('.zip', '');
  const files = unzipSync(all.bytes);
  assert.equal(String(Buffer.from(files[`${stem}/${stem}.html`])), source);
  const named = [...source.matchAll(/src="([^"]*)"/g)].map(([, address]) => decodeURI(address));
  assert.equal(named.length, 4);
  for (const name of named)
    assert.deepEqual(Buffer.from(files[`${stem}/${name}`].slice(0, 8)), PNG_SIGNATURE);

  await page.getByRole('radio', { name: 'Markdown' }).click();
  await page.reload();
  assert.match(await page.locator('pre').textContent(), /^# The Ridge.*!\[.*-map-3\.png\)/s);
  await assertAccessible(page);
});
