// Playing a game. The games are made up.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  hashOf,
  openTab,
  saved,
  scratch,
  screenshot,
  umpire,
} from './harness.mjs';
import { beforePlay, inFirstTurn, openGame, SKIRMISH } from './table-games.mjs';

const panel = (page) => page.getByRole('region', { name: 'What to do' });
const dialog = (page) => page.getByRole('dialog');
const cell = (page, name) => page.locator(`[data-cell=${name}]`);
const marked = (page, look) => page.locator(`[data-cell][data-look=${look}]`);
const button = (within, name) =>
  within.getByRole('button', { name, exact: typeof name === 'string' });
const shows = (within, text) => within.getByText(text).first().waitFor();
const standsIn = (page, unit, name) =>
  button(page, new RegExp(`^${name},.* ${unit} \\(`)).waitFor();

async function menu(page, name) {
  await button(page, 'More').click();
  await button(dialog(page), name).click();
}

/** Saves the game, and has the native program check it. */
async function checked(t, page) {
  const { name, bytes } = await saved(page, () => menu(page, 'Save as a file'));
  const packed = name.endsWith('.zip') ? unzipSync(bytes) : { [name]: bytes };
  const files = Object.fromEntries(
    Object.entries(packed).map(([path, content]) => [basename(path), content]),
  );
  const folder = scratch(t);
  for (const [path, content] of Object.entries(files)) writeFileSync(join(folder, path), content);
  return {
    ...umpire(['check', 'game.xml'], { cwd: folder }),
    files,
    report: Buffer.from(files['game.xml']).toString(),
  };
}

function assertClean({ status, out, err }, orders) {
  assert.equal(status, 0, out + err);
  assert.match(out, new RegExp(`\\b${orders} of ${orders} orders? confirmed`));
}

/** Does something, and waits for the panel to change. */
async function changing(page, act) {
  const before = await page.locator('.table-side').innerText();
  await act();
  await page.waitForFunction(
    (old) => document.querySelector('.table-side').innerText !== old,
    before,
  );
}

async function answerAll(page) {
  while (await button(panel(page), 'Take back').count()) {
    const choices = (await marked(page, 'pick').count())
      ? marked(page, 'pick')
      : page.locator('.table-answers button, .table-arrows button');
    await changing(page, () => choices.first().tap());
  }
}

async function attackByOwnDice(page, ...faces) {
  await cell(page, 'C3').click();
  await marked(page, 'attack').click();
  await page.getByRole('radio', { name: 'We throw' }).click();
  await changing(page, () => button(page, 'Throw').click());
  for (const face of faces) await changing(page, () => button(panel(page), face).click());
}

test("three turns by touch on a phone, with Umpire's dice", async (t) => {
  const page = await openGame(t, SKIRMISH);
  let orders = 0;
  for (const turn of [1, 2, 3]) {
    await changing(page, () => button(page, `Start turn ${turn}`).tap());
    await answerAll(page);
    for (let go = 0; go < 2; go++) {
      await marked(page, 'ready').first().tap();
      await shows(panel(page), /Tap a (green cell|marked enemy)/);
      if (await marked(page, 'attack').count()) {
        await marked(page, 'attack').first().tap();
        assert.match(await page.getByRole('list', { name: 'The chances' }).innerText(), /\d%/);
        await changing(page, () => button(page, 'Throw').tap());
      } else {
        const free = page.locator('[data-cell][data-look=move]:not([aria-label*="("])');
        await changing(page, () => free.first().tap());
      }
      await answerAll(page);
      orders++;
    }
  }
  for (const part of ['.table-board', '.table-panel']) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(height > 200 && y >= 0 && y + height <= 740, `${part} is out of sight`);
  }
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);
  await screenshot(page, 'table-phone');
  assertClean(await checked(t, page), orders);
});

test('two turns by keyboard on a desktop, with dice that are entered', async (t) => {
  const page = await openGame(t, SKIRMISH, { device: 'desktop', dark: true });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () =>
    page.evaluate(
      () =>
        document.activeElement.ariaLabel ??
        document.activeElement.closest('label, button')?.innerText ??
        '',
    );
  const tabTo = async (pattern, key = 'Tab') => {
    for (let count = 0; !pattern.test(await focused()); count++) {
      assert.ok(count < 60, `Tab never reaches ${pattern}`);
      await press(key);
    }
  };
  const enter = (key = 'Enter') => changing(page, () => press(key));
  const startTurn = async (turn, french, allies) => {
    await tabTo(new RegExp(`Start turn ${turn}`));
    await enter();
    await tabTo(/initiative/);
    await enter();
    await press(french);
    await page.locator('fieldset:nth-child(2) :focus').waitFor();
    await press(allies);
    await page.locator('.ui-primary:focus').waitFor();
    await enter();
  };

  await tabTo(/Umpire throws/);
  await press('ArrowRight');
  await startTurn(1, '6', '1');
  await shows(panel(page), 'The French to act');
  await tabTo(/^A1/, 'Shift+Tab');
  await press('ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown');
  assert.equal(await focused(), 'C3, Foy (French), may act');
  await enter();
  await marked(page, 'attack').waitFor();
  await press('ArrowDown');
  assert.match(await focused(), /^C4, Guards \(Allies\), may be attacked \d+%/);
  await assertAccessible(page);
  await enter();
  assert.equal(await focused(), 'Throw');
  await enter();
  await assertAccessible(page);
  for (const face of ['6', '1', '1']) await enter(face);
  await shows(panel(page), /Foy attacks Guards, who are weakened/);
  assert.match(await focused(), /^C4/);
  await screenshot(page, 'table-desktop');

  await startTurn(2, '2', '5');
  await shows(panel(page), 'The Allies to act');
  await tabTo(/^C4/, 'Shift+Tab');
  await press('Home', 'ArrowDown', 'ArrowDown');
  await enter();
  await press('ArrowUp', 'Enter');
  await standsIn(page, 'Rifles', 'A5');
  await press('Control+z');
  await standsIn(page, 'Rifles', 'A6');
  await press('Control+y');
  await standsIn(page, 'Rifles', 'A5');

  const file = await checked(t, page);
  assertClean(file, 2);
  assert.deepEqual(
    [...file.report.matchAll(/ dice="(\d)"/g)].map((found) => found[1]).join(''),
    '6161125',
  );
});

test('a refusal says why, and gives way to a player who insists', async (t) => {
  const page = await openGame(t, inFirstTurn(SKIRMISH));
  await cell(page, 'F1').tap();
  await cell(page, 'F6').tap();
  await shows(panel(page), /5 areas/);
  await assertAccessible(page);
  await button(page, 'Do it all the same').tap();
  await standsIn(page, 'Lancers', 'F6');
  await shows(panel(page), 'Illegal');
  assert.match((await checked(t, page)).out, /\[illegal\]/);

  await button(page, /^Undo/).tap();
  await standsIn(page, 'Lancers', 'F1');
  await button(page, /^Redo/).tap();
  await standsIn(page, 'Lancers', 'F6');
  await button(page, 'Log').tap();
  await button(page, /^Mend: .*Lancers/).tap();
  await page.getByLabel('To', { exact: true }).selectOption('F2');
  await button(dialog(page), 'Save').tap();
  await shows(dialog(page), 'Confirmed');
  await button(page, 'Keep it').tap();
  assertClean(await checked(t, page), 1);
});

test('a reserve is brought on by a tap, and a unit is corrected', async (t) => {
  const page = await openGame(t, inFirstTurn(SKIRMISH));
  await button(page, 'Armies').tap();
  await button(page, /^Landwehr.*In reserve/).tap();
  await cell(page, 'E6').tap();
  await standsIn(page, 'Landwehr', 'E6');
  await cell(page, 'A6').tap();
  await button(page, 'Rename or correct Rifles').tap();
  await page.getByLabel('Where it is').selectOption('B6');
  await button(dialog(page), 'Save').tap();
  await standsIn(page, 'Rifles', 'B6');
  const { status, report } = await checked(t, page);
  assert.equal(status, 0);
  assert.equal(report.match(/<change /g).length, 2);
});

test('mending keeps the dice that are not changed, and tells what follows', async (t) => {
  const page = await openGame(t, inFirstTurn(SKIRMISH));
  await attackByOwnDice(page, '6', '1', '1');
  const mend = async (name, change, verb = 'Save') => {
    await button(page, new RegExp(`^Mend: ${name}`)).tap();
    await change?.();
    await button(dialog(page), verb).tap();
    await shows(dialog(page), 'What that changed');
    return dialog(page).innerText();
  };
  const { report } = await checked(t, page);
  await button(page, 'Log').tap();
  await mend('Foy attacks', () => assertAccessible(page));
  await button(page, 'Keep it').tap();
  assert.equal((await checked(t, page)).report, report);

  const defender = page.getByRole('group', { name: 'Defender', exact: true });
  assert.match(await mend('Foy attacks', () => button(defender, '6').tap()), /to no effect/);
  await button(page, 'Keep it').tap();

  await page.getByText('Setting up').tap();
  const far = () => page.getByLabel('Where it is').selectOption('C1');
  assert.match(await mend('(?!.*attacks).*Foy', far), /was confirmed, and is now illegal/);
  await button(page, 'Undo it').tap();
  await page.getByText('Illegal', { exact: true }).waitFor({ state: 'detached' });
  assertClean(await checked(t, page), 1);

  await button(page, /^Mend: (?!.*attacks).*Foy/).tap();
  await button(dialog(page), 'Delete').tap();
  await dialog(page).getByRole('alert').waitFor();
  await button(dialog(page), 'Close').tap();
  await mend('Foy attacks', undefined, 'Delete');
  await button(page, 'Keep it').tap();
  assert.doesNotMatch((await checked(t, page)).report, /<order/);
});

test('a reload keeps the order in hand and a half-written note, and another tab follows', async (t) => {
  const page = await openGame(t, inFirstTurn(SKIRMISH));
  await attackByOwnDice(page, '6');
  const asked = await panel(page).innerText();
  await page.reload();
  await button(panel(page), 'Take back').waitFor();
  assert.equal(await panel(page).innerText(), asked);
  for (const face of ['1', '1']) await changing(page, () => button(panel(page), face).tap());

  const words = 'The mill <b>burns</b> & smokes';
  await menu(page, 'Add a note or photo');
  await page.getByLabel('What happened').fill(words);
  const picture = await page.evaluate(() =>
    Object.assign(document.createElement('canvas'), { width: 3200, height: 800 }).toDataURL(),
  );
  const buffer = Buffer.from(picture.split(',')[1], 'base64');
  const choose = (file) => dialog(page).locator('[type=file]:not([capture])').setInputFiles(file);
  await choose({ name: 'not.png', mimeType: 'image/png', buffer: Buffer.from('words') });
  await shows(dialog(page), /not a picture/);
  await choose({ name: 'mill.png', mimeType: 'image/png', buffer });
  await dialog(page).getByRole('img', { name: words }).waitFor();
  await page.reload();
  await button(dialog(page), 'Close').tap();
  await menu(page, 'Add a note or photo');
  await button(page, 'Add to the log').tap();
  await dialog(page).waitFor({ state: 'detached' });
  await menu(page, 'Add a note or photo');
  assert.equal(await page.getByLabel('What happened').inputValue(), '');
  await button(dialog(page), 'Close').tap();
  await button(page, 'Log').tap();

  const other = await openTab(page, hashOf(page));
  await shows(other, words);
  const width = await other
    .getByRole('img', { name: words })
    .evaluate((image) => image.decode().then(() => image.naturalWidth));
  assert.equal(width, 1600);
  await assertAccessible(other);
  const file = await checked(t, other);
  assertClean(file, 1);
  assert.ok(/image="(.+?)"/.exec(file.report)[1] in file.files);
});

test('a game with no board, from its roster to its end', async (t) => {
  const page = await openGame(t, beforePlay('three-dice.xml'));
  const unit = (name) =>
    button(page.getByRole('region', { name: 'The armies' }), new RegExp(`^${name}`));
  const save = async (verb = 'Save') => {
    await button(dialog(page), verb).tap();
    await dialog(page).waitFor({ state: 'detached' });
  };
  await changing(page, () => button(page, 'Start turn 1').tap());
  await menu(page, /options/);
  await page.getByRole('radio', { name: 'Together' }).tap();
  await save();
  await menu(page, /reinforcements/);
  await dialog(page).getByLabel('Name').fill('Walloons');
  await page.getByRole('radio', { name: 'Spanish' }).tap();
  await save('Bring it on');

  await unit('Imperial Guard').tap();
  await button(page, /^Rename/).tap();
  await dialog(page).getByLabel('Name').fill('Old Guard');
  await save();
  await unit('Old Guard').tap();
  await unit('Spanish Regulars.*[0-9]%').tap();
  await assertAccessible(page);
  await page.getByRole('radio', { name: 'We throw' }).tap();
  await changing(page, () => button(page, 'Throw').tap());
  for (const faces of [
    ['10', '3', '2'],
    ['4', '4', '1'],
  ]) {
    for (const face of faces) await button(panel(page), face).tap();
    await changing(page, () => button(page, 'Done').tap());
  }
  await shows(panel(page), /Old Guard attacks Spanish Regulars, and is victorious/);

  await menu(page, 'End the game');
  await page.getByRole('radio', { name: 'French' }).tap();
  await save('End the game');
  const file = await checked(t, page);
  assertClean(file, 1);
  assert.match(file.report, /name="Walloons"[^]*dice="10 3 2"[^]*<outcome winner="french"/);
  await panel(page).getByRole('link', { name: 'Read the debrief' }).tap();
  assert.match(hashOf(page), /debrief$/);
});

test("cards and symbol dice of a player's own rules, and a map that zooms", async (t) => {
  const page = await openGame(t, beforePlay('banners-report.xml'), { others: ['banners.xml'] });
  await page.getByRole('radio', { name: 'We throw' }).tap();
  await button(page, 'Start turn 1').tap();
  await button(page, 'Play…').tap();
  await page.getByLabel('Whose order it is').selectOption('blue');
  await button(page, 'Give the order').tap();
  await changing(page, () => button(panel(page), /^centre/i).tap());

  const widthOf = async () => (await cell(page, 'D5').boundingBox()).width;
  const fitted = await widthOf();
  const fingers = await page.context().newCDPSession(page);
  const apart = (by) => [
    { x: 170 - by, y: 240 },
    { x: 170 + by, y: 240 },
  ];
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: apart(30) });
  for (const by of [40, 50, 60])
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: apart(by) });
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.waitForFunction(
    (least) => document.querySelector('[data-cell=D5]').getBoundingClientRect().width > least,
    1.9 * fitted,
  );
  await button(page, 'Show the whole board').tap();
  await page.locator('[data-zoomed=false]').waitFor();

  await cell(page, 'D5').tap();
  await marked(page, 'attack').and(cell(page, 'D3')).tap();
  await changing(page, () => button(page, 'Throw').tap());
  await changing(page, () => button(panel(page), /^sabres/i).tap());
  const file = await checked(t, page);
  assertClean(file, 2);
  assert.match(file.report, /drawn="centre"[^]*dice="sabres"/);
});
