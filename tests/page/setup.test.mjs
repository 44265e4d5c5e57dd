// Setting up a game, and that what is stored checks clean on the command line.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  go,
  hashOf,
  open,
  openTab,
  sample,
  saved,
  scratch,
  screenshot,
  settled,
  umpire,
} from './harness.mjs';

const control = (within, name) =>
  within
    .getByRole('button', { name })
    .or(within.getByRole('link', { name }))
    .or(within.getByRole('radio', { name }));
const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
const army = (page, at) => page.locator('.setup-army').nth(at);

async function look(page, name) {
  await settled(page);
  await screenshot(page, `setup-${name}`);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);
}

/** Waits until the cell says just that of itself. */
const expectCell = (page, name, ...says) =>
  page.getByRole('button', { name: [name, ...says].join(', '), exact: true }).waitFor();

async function dragFinger(page, from, to) {
  const touch = await page.context().newCDPSession(page);
  for (const [type, name] of [
    ['touchStart', from],
    ['touchMove', to],
  ]) {
    const { x, y, width, height } = await cell(page, name).boundingBox();
    await touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Saves the game that has just begun as the player would, and has the native program check it. */
async function checkedReport(t, page) {
  await page.waitForURL(/#\/game\//);
  await go(page, '#/games');
  await control(page, 'More for').first().click();
  const { name, bytes } = await saved(page, () => control(page, 'Save as a file').click());
  const files = name.endsWith('.zip') ? unzipSync(bytes) : { [name]: bytes };
  const folder = scratch(t);
  for (const [path, content] of Object.entries(files))
    writeFileSync(join(folder, basename(path)), content);
  const path = Object.keys(files)
    .map((one) => join(folder, basename(one)))
    .find((one) => readFileSync(one, 'utf8').startsWith('<report'));
  const { status, out, err } = umpire(['check', path]);
  assert.equal(status, 0, out + err);
  assert.doesNotMatch(out + err, /warning/);
  return readFileSync(path, 'utf8');
}

test('a hex game, by touch on a phone', async (t) => {
  const page = await open(t, '#/new');
  const tap = (name, within = page) => control(within, name).first().tap();
  await look(page, 'begin');
  await tap('Set up your own');
  await look(page, 'pick');
  await tap('Portable Napoleonic');
  await page.getByLabel('Name of the battle').fill('Ford & <Mill>');
  const range = page.locator('[data-field=artillery_range]').getByRole('spinbutton');
  assert.equal(await range.inputValue(), '');
  await range.fill('4');
  await tap('Gradualist');
  await look(page, 'rules');

  await tap('Next');
  await tap('Hexes in columns');
  await look(page, 'board');
  await tap('Next');
  await cell(page, 'H4').tap();
  await tap('River');
  await dragFinger(page, 'B1', 'B4');
  await expectCell(page, 'B3', 'river');
  await dragFinger(page, 'E1', 'E3');
  await expectCell(page, 'E2', 'river');
  await tap('Undo');
  await expectCell(page, 'E2');
  await tap('Eraser');
  await cell(page, 'B1').tap();
  await tap('Bridge');
  await cell(page, 'B3').tap();
  await expectCell(page, 'B3', 'river', 'bridge');

  await page.reload();
  await expectCell(page, 'B3', 'river', 'bridge');
  await look(page, 'terrain');
  await page.goBack();
  await page.getByRole('spinbutton', { name: 'Across' }).fill('5');
  await page.getByRole('spinbutton', { name: 'Across' }).fill('9');
  await tap('Next');
  await expectCell(page, 'H4', 'wood');

  await tap('Next');
  await army(page, 0).getByLabel('Army').fill('French');
  for (const kind of ['Infantry', 'Infantry', 'Cavalry', 'Commander'])
    await tap(`Add ${kind}`, army(page, 0));
  await tap('Same as French');
  await tap('1st French Infantry');
  await tap('Line', page.getByRole('dialog'));
  await page.getByRole('spinbutton', { name: 'Stands' }).fill('1');
  await page.getByRole('dialog').getByText('needs two stands to form a line').waitFor();
  await look(page, 'unit');
  await tap('Done');
  await look(page, 'armies');

  await tap('Next');
  await tap('Line up both armies');
  await expectCell(page, 'D8', 'French Commander');
  await cell(page, 'D8').tap();
  await cell(page, 'C8').tap();
  await expectCell(page, 'C8', '1st French Infantry', 'French Commander');
  await cell(page, 'C8').tap();
  await cell(page, 'C6').tap();
  await cell(page, 'F8').tap();
  await tap('To reserve');
  await cell(page, 'C6').tap();
  await tap('Undo');
  await cell(page, 'C6').tap();
  await tap('Turn');
  await look(page, 'deploy');

  await tap('Next');
  await look(page, 'problem');
  assert.ok(await control(page, 'Start the game').isDisabled());
  await tap('Put it right');
  await page.getByRole('spinbutton', { name: 'Stands' }).fill('3');
  await tap('Done');
  await tap(/^Start$/);
  await tap('Start the game');

  const report = await checkedReport(t, page);
  for (const written of [
    'record="full" title="Ford &amp; &lt;Mill&gt;"',
    '<option name="artillery_range" value="4"/>',
    '<option name="combat" value="gradualist"/>',
    'grid="hex" stagger="even-columns" columns="9" rows="8"',
    '<terrain type="river" at="B2, B3, B4"/>',
    '"1st French Infantry" type="infantry" formation="line" stands="3" at="C6" facing="NE"',
    '"French Commander" type="commander" at="C6"',
    '"1st French Cavalry" type="cavalry" at="off"',
    '"1st Red Cavalry" type="cavalry" at="F1" facing="S"',
  ])
    assert.ok(report.includes(written), `${written} is not in\n${report}`);
  assert.doesNotMatch(report, /artillery_move/);
});

test('a square game under rules from a file, by keyboard', async (t) => {
  const page = await open(t, '#/new', { device: 'desktop', dark: true });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const reach = async (target) => {
    await target.waitFor();
    for (
      let presses = 0;
      !(await target.evaluate((it) => it === document.activeElement));
      presses++
    ) {
      assert.ok(presses < 80, `Tab does not reach ${target}`);
      await press('Tab');
    }
  };
  const use = async (name, within = page, key = 'Enter') => {
    await reach(control(within, name).first());
    await press(key);
  };
  const toBoard = () => reach(page.locator('[data-cell][tabindex="0"]'));

  await use('Set up your own');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), use('from a file')]);
  await chooser.setFiles(sample('banners.xml'));
  await page.getByLabel('Name of the battle').waitFor();
  await use('Next: board');
  await reach(page.getByRole('spinbutton', { name: 'Deep' }));
  await press('ArrowDown', 'ArrowDown');
  await use('Next: terrain');
  await reach(control(page, 'Wood'));
  await press('ArrowDown');
  await toBoard();
  await press('ArrowRight', 'ArrowDown', 'Enter');
  await expectCell(page, 'B2', 'town');
  await look(page, 'wide-terrain');

  await use('Next: armies');
  await use('Several alike', army(page, 0));
  await use('Add 3 units');
  await use('Add Gun', army(page, 1));
  await page.reload();
  await look(page, 'wide-armies');
  await use('Next: deploy');
  await use('1st Blue Foot', page, 'Space');
  await toBoard();
  await press('ArrowDown', 'ArrowDown', 'Enter', 'ArrowRight', 'Enter');
  await expectCell(page, 'B3', '2nd Blue Foot');
  await reach(control(page, /^Blue$/));
  await press('ArrowRight');
  await use('Line up on its own edge');
  await expectCell(page, 'D1', '1st Red Gun');
  await look(page, 'wide-deploy');
  await use('Next: start');
  await use('Start the game');

  const report = await checkedReport(t, page);
  assert.match(report, /rules="banners.xml"/);
  assert.match(report, /grid="square" columns="8" rows="6"/);
  assert.match(
    report,
    /<side id="Blue" edge="south">\s*<unit id="1st Blue Foot" at="A3" facing="N"/,
  );
  assert.match(report, /"3rd Blue Foot" at="off"/);
});

test('a game with no board, and then a refight of it', async (t) => {
  const page = await open(t, '#/new?rules=polemos-gdd');
  const tap = (name, within = page) => control(within, name).first().tap();
  await page.getByRole('heading', { name: 'From your rule book' }).waitFor();
  await tap('Next');
  await page.getByRole('heading', { name: 'These rules have no board' }).waitFor();
  await tap('Next: armies');
  for (const kind of ['General', 'Infantry', 'Cavalry']) await tap(`Add ${kind}`, army(page, 0));
  await tap('1st Blue Infantry');
  await page.reload();
  await page.getByRole('combobox', { name: 'Command' }).selectOption('1st Blue General');
  await page.getByRole('textbox', { name: 'Name' }).fill('1/27e');
  await look(page, 'no-board-unit');
  await tap('Done');
  await tap('1st Blue Cavalry');
  await tap('Remove');
  await tap('Next: start');
  await page.getByText('There are no units for Red').waitFor();
  await tap('Put it right');
  await tap('Same as Blue');
  await tap('Next: start');
  await tap('We throw our own');
  await tap('Start the game');

  const report = await checkedReport(t, page);
  assert.match(report, /<unit id="1\/27e" type="infantry" command="1st Blue General"\/>/);
  assert.match(report, /<unit id="1st Red Infantry" type="infantry" command="1st Red General"\/>/);
  assert.doesNotMatch(report, /<board|cavalry/);

  await go(page, '#/new');
  assert.equal(await control(page, 'Go on with').count(), 0);
  await tap('Blue against Red');
  await control(page, 'Start the game').waitFor();
  assert.ok(await control(page, 'We throw our own').isChecked());
  await tap('Start the game');
  assert.equal(await checkedReport(t, page), report);
});

test('a sample is begun in two taps, and an unfinished set-up waits', async (t) => {
  const page = await open(t, '#/new?rules=three-dice');
  await page.getByLabel('Name of the battle').fill('Half done');
  await go(page, '#/new');
  await control(page, 'Cedar Mill').tap();
  await control(page, 'Start the game').tap();
  const report = await checkedReport(t, page);
  assert.match(report, /<unit id="General Thorne" type="commander" at="E1" facing="S"\/>/);
  assert.doesNotMatch(report, /<turn/);

  await go(page, '#/new');
  await control(page, 'Go on with Half done').tap();
  assert.equal(await page.getByLabel('Name of the battle').inputValue(), 'Half done');
  assert.equal(hashOf(page), '#/new/rules');
});

test('two tabs each keep their own set-up', async (t) => {
  const page = await open(t, '#/new?rules=three-dice');
  const title = (tab) => tab.getByLabel('Name of the battle');
  await title(page).fill('First');
  const other = await openTab(page, '#/new?rules=three-dice');
  await title(other).fill('Second');
  await go(page, '#/new');
  await control(page, 'Go on with Second').waitFor();
  await control(page, 'Go on with First').tap();
  await title(page).fill('First again');
  assert.equal(await title(other).inputValue(), 'Second');
  await go(other, '#/new');
  await control(other, 'Go on with First again').waitFor();
  await other.reload();
  await control(other, 'Go on with Second').waitFor();
  assert.equal(await control(other, 'Go on with').count(), 2);
});
