// Nothing that the page has accepted is lost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { addGame, addStore, button, fromMenu, report, TINY_PNG, titles } from './games-support.mjs';
import {
  assertAccessible,
  go,
  open,
  openTab,
  saved,
  screenshot,
  settled,
  umpire,
} from './harness.mjs';

/** While `window.isFull`, a write is given up as a full browser gives it up. */
function fillable() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (!window.isFull) return put.apply(this, given);
    this.transaction.abort();
    throw new DOMException('', 'QuotaExceededError');
  };
}

/** Saves the text over the game as this tab last had it. */
const save = (tab, text) =>
  tab.evaluate(async (title) => {
    const change = {
      report: new TextEncoder().encode(title),
      summary: { title, rules: '', turn: 1 },
    };
    const result = await window.store.saveGame(window.game, change);
    window.game = result.game;
    return [result.saved, new TextDecoder().decode(result.game.report)];
  }, text);

async function hold(tab, id) {
  await addStore(tab);
  await tab.evaluate(async (wanted) => (window.game = await window.store.loadGame(wanted)), id);
}

test('a game outlasts a reload and a closed tab, and so does its deletion', async (t) => {
  const first = await open(t, '#/games');
  await addGame(first, { 'a.xml': report() });
  await first.reload();
  await settled(first);
  assert.deepEqual(await titles(first), ['Crossroads']);
  const page = await openTab(first, '#/games');
  await first.close();

  await fromMenu(page, 'Crossroads', 'Delete');
  await page.getByText('No games yet').waitFor();
  await button(page, 'Undo').click();
  await fromMenu(page, 'Crossroads', 'Delete');
  await page.getByText('No games yet').waitFor();
  await page.reload();
  await page.getByText('Recently deleted (1)').click();
  await assertAccessible(page);
  await screenshot(page, 'games-deleted');
  await button(page, 'Bring back Crossroads').click();
  const file = await saved(page, () => fromMenu(page, 'Crossroads', 'Save as a file'));
  assert.deepEqual([file.name, String(file.bytes)], ['a.xml', report()]);

  await fromMenu(page, 'Crossroads', 'Delete');
  await page.getByText('Recently deleted (1)').click();
  await button(page, 'Delete Crossroads for good').click();
  await button(page, 'Delete for good').click();
  await page.getByText('Deleted for good.').waitFor();
  await addStore(page);
  assert.deepEqual(await page.evaluate(() => window.store.listGames()), []);
});

test('a second tab hears of changes, and overwrites none', async (t) => {
  const page = await open(t, '#/games', { before: fillable });
  const other = await openTab(page, '#/games');
  const id = await addGame(page, { 'a.xml': report() });
  await button(other, 'More for Crossroads').waitFor();
  await hold(page, id);
  await hold(other, id);
  assert.deepEqual(await save(page, 'first'), [true, 'first']);
  assert.deepEqual(await save(other, 'second'), [false, 'first']);
  assert.deepEqual(await save(other, 'third'), [true, 'third']);
  await button(page, 'More for third').waitFor();

  await hold(page, id);
  const race = await Promise.all([save(page, 'left'), save(other, 'right')]);
  assert.deepEqual(race.map(([isSaved]) => isSaved).sort(), [false, true]);
  assert.equal(race[0][1], race[1][1]);

  // One tab plays on in memory while the other saves.
  await page.evaluate(() => (window.isFull = true));
  assert.deepEqual(await save(page, 'held'), [true, 'held']);
  assert.deepEqual(await save(other, 'stored'), [true, 'stored']);
  await page.evaluate(() => (window.isFull = false));
  await page.evaluate(() => window.store.erase('none')); // making room tries again
  assert.deepEqual(await save(page, 'held longer'), [false, 'stored']);
  await button(other, 'More for held (from another tab)').waitFor();
  await button(other, 'More for stored').waitFor();
});

test('a browser that refuses storage is owned up to, and the game can still be saved', async (t) => {
  const before = () => {
    for (const name of ['indexedDB', 'localStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
  };
  const page = await open(t, '#/games', { before });
  const notice = page.getByText('This browser is not keeping your games.');
  await notice.waitFor();
  const id = await addGame(page, { 'a.xml': report() });
  assert.deepEqual(await titles(page), ['Crossroads']);
  await assertAccessible(page);
  await screenshot(page, 'games-refused');
  await go(page, `#/game/${id}/debrief`);
  await page.frameLocator('iframe').getByRole('heading', { name: 'Crossroads' }).waitFor();
  await notice.waitFor();
  await button(page, 'Save…').click();
  await assertAccessible(page);
  await screenshot(page, 'games-refused-dialog');
  assert.equal(
    String((await saved(page, () => button(page, 'Save as a file').click())).bytes),
    report(),
  );
});

test('a browser that cannot be asked to keep things for good still keeps them', async (t) => {
  const before = () => delete Navigator.prototype.storage;
  const page = await open(t, '#/games', { before });
  await addGame(page, { 'a.xml': report() });
  assert.deepEqual(await titles(page), ['Crossroads']);
  assert.equal(await page.getByText('is not keeping your games').count(), 0);
});

test('what a full browser would not take is kept once there is room', async (t) => {
  const page = await open(t, '#/games', { before: fillable });
  await addGame(page, { 'old.xml': report({ title: 'Old' }) });
  await page.evaluate(() => (window.isFull = true));
  await addGame(page, { 'new.xml': report({ title: 'New' }) });
  const notice = page.getByText('Storage is full');
  await notice.waitFor();
  assert.deepEqual(await titles(page), ['New', 'Old']);
  assert.equal(
    await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))),
    false,
  );
  await fromMenu(page, 'Old', 'Delete');
  await page.getByText('would not set this game aside').waitFor();
  await page.evaluate(() => (window.isFull = false));
  await button(page, 'Delete for good').click();
  await notice.waitFor({ state: 'detached' });
  await page.reload();
  await settled(page);
  assert.deepEqual(await titles(page), ['New']);
});

test('a photo is turned upright and scaled down, and the library replaces nothing', async (t) => {
  const page = await open(t, '#/games');
  await addStore(page);
  const found = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(4000, 3000);
    canvas.getContext('2d').fillRect(0, 0, 1, 1);
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg' });
    // Exif, with the one tag that says "turn it a quarter".
    const exif = 'ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000';
    const bytes = new Uint8Array(exif.match(/\w\w/g).map((pair) => parseInt(pair, 16)));
    const turned = new Blob([jpeg.slice(0, 2), bytes, jpeg.slice(2)]);
    const { store } = window;
    const game = await store.createGame({
      report: bytes,
      summary: { title: 'CON', rules: '', turn: 0 },
    });
    const names = [await store.addPhoto(game, turned), await store.addPhoto(game, jpeg)];
    const photos = await store.loadPhotos(game.id);
    const images = await Promise.all(
      names.map((name) => createImageBitmap(new Blob([photos.get(name)]))),
    );
    const rules = () => store.createHouseRules({ bytes, title: 'Our Club’s rules' });
    return {
      sizes: images.map(({ width, height }) => [width, height]),
      refusal: await store.addPhoto(game, new Blob(['words'])).catch((error) => error.message),
      isSaved: (await store.saveGame(game, { report: bytes })).saved,
      names: [game.name, (await rules()).name, (await rules()).name],
    };
  });
  assert.deepEqual(found.sizes, [
    [1200, 1600],
    [1600, 1200],
  ]);
  assert.match(found.refusal, /not a picture/);
  assert.ok(found.isSaved);
  assert.deepEqual(found.names, ['game.xml', 'our-clubs-rules.xml', 'our-clubs-rules-2.xml']);

  await page.evaluate(async () => window.store.remove((await window.store.listLibrary())[0].id));
  await go(page, '#/rules');
  await page.getByText('Recently deleted (1)').click();
  await button(page, 'Bring back Our Club’s rules').click();
  await page.getByText('is back.').waitFor();
  assert.equal(await page.evaluate(async () => (await window.store.listLibrary()).length), 2);
});

test('entries from two tabs outlast them both, and are saved with only the photos that they name', async (t) => {
  const first = await open(t, '#/games');
  const id = await addGame(first, { 'a.xml': report() });
  const log = `#/game/${id}?show=log`;
  await go(first, log);
  async function note(tab, words, photos) {
    const dialog = tab.getByRole('dialog');
    await dialog.getByRole('textbox').fill(words);
    for (let taken = 0; taken < photos; taken++) {
      if (taken > 0) await button(tab, 'No photo').click();
      await dialog
        .locator('input[type=file]')
        .last()
        .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: TINY_PNG });
      await button(tab, 'No photo').waitFor();
    }
    await button(tab, 'Add to the log').click();
    await dialog.waitFor({ state: 'detached' });
  }
  await button(first, 'Add a note or photo').click();
  // The second tab finds that form open, and drops it when the first has sent it.
  const second = await openTab(first, log);
  await second.getByRole('dialog').waitFor();
  await note(first, 'Rain sets in.', 2);
  await second.getByText('Rain sets in.').first().waitFor();
  await button(second, 'Add a note or photo').click();
  await note(second, 'It clears.', 0);
  await Promise.all([first.close(), second.close()]);

  const page = await openTab(first, '#/games');
  const files = unzipSync(
    (await saved(page, () => fromMenu(page, 'Crossroads', 'Save as a file'))).bytes,
  );
  const input = String(Buffer.from(files['a/a.xml']));
  const [, photo] = /image="([^"]*)">Rain sets in\..*It clears\./s.exec(input);
  assert.deepEqual(Object.keys(files), ['a/a.xml', `a/${photo}`]);
  assert.equal(umpire(['check', '--strict', '-'], { input }).status, 0);
});
