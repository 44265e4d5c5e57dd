// The place for rules. Its figures are set against those of the native program.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  assertSound,
  go,
  hashOf,
  open,
  openTab,
  sample,
  saved,
  scratch,
  settled,
  umpire,
} from './harness.mjs';

const RULES = 'portable-napoleonic';
const at = (tab) => `#/rules/${RULES}/${tab}`;
const COLUMN = [RULES, 'combat', 'target.stands=3'];

const control = (page, name) =>
  page.getByRole('button', { name }).or(page.getByRole('link', { name })).first();
const percentages = (text) => text.match(/[\d.]+%/g);
const editor = (page) => page.getByRole('textbox', { name: 'House rules' });

/** By the keyboard, since the editor may undo a selection that is made for it as it gains focus. */
async function retype(page, text) {
  await editor(page).click();
  await page.keyboard.press('Control+A');
  await page.keyboard.insertText(text);
}
const stands = (page, owner) =>
  page.locator(`[data-field="${owner}.stands"]`).getByRole('spinbutton');

async function figuresOf(page, locator) {
  await locator.first().waitFor();
  await settled(page);
  return percentages((await locator.allInnerTexts()).join(' '));
}

async function openFile(page, path) {
  await page.locator('input[type=file]').setInputFiles(path);
  await editor(page).waitFor();
}

test('one tap tries the cure, which can be kept and loaded by the command line', async (t) => {
  const page = await open(t, at('audit'));
  const [cure] = umpire(['audit', RULES, '--cure', '--format', 'json'])
    .out.trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ kind }) => kind === 'cure');
  await control(page, 'Try it').waitFor();
  const offer = await page.locator('.rules-offer').innerText();
  assert.ok(offer.includes(cure.message), offer);
  const strip = await page
    .locator('.rules-anomaly svg', { hasText: 'never' })
    .first()
    .boundingBox();
  const bar = await page.locator('.ui-action-bar').boundingBox();
  assert.ok(
    strip.y + strip.height <= bar.y,
    'the anomaly and its cure are both on the first screen',
  );
  await assertSound(page);

  await control(page, 'Try it').tap();
  await page.getByText('2 cured').waitFor();
  const file = join(scratch(t), 'cure.xml');
  writeFileSync(file, cure.rules);
  for (const [command, title] of [
    ['odds', 'The odds of one throw'],
    ['fight', 'A fight to the finish'],
  ])
    assert.deepEqual(
      await figuresOf(page, page.getByRole('group', { name: `Table: ${title}` })),
      percentages(umpire([command, ...COLUMN, '--against', file]).out),
    );
  await assertSound(page);

  await page.reload();
  await control(page, 'Keep it').tap();
  await page.getByText('Kept among your house rules').waitFor();
  await control(page, /^Edit$/).tap();
  await page.getByText('No mistakes').waitFor();
  writeFileSync(file, (await saved(page, () => control(page, 'Save a file').tap())).bytes);
  assert.match(umpire(['audit', file, '--against', RULES]).out, /2 cured, 0 new/);
  await control(page, 'Audit').tap();
  await page.getByText('2 cured').waitFor();
  await go(page, '#/rules');
  assert.equal(
    await page.getByRole('list', { name: 'Your house rules' }).getByRole('link').count(),
    1,
  );
  await assertSound(page);
});

test('on a phone, an example opens in the odds and the answer follows the form', async (t) => {
  const page = await open(t, at('audit'), { dark: true });
  await control(page, 'See an example').tap();
  const native = (...facts) =>
    percentages(umpire(['odds', RULES, 'combat', ...facts]).out.replace(/\S+ if rolled/g, ''));
  assert.deepEqual(await figuresOf(page, page.locator('.rules-bars')), native('target.stands=3'));
  await assertSound(page);

  await control(page, 'Situation').tap();
  await stands(page, 'unit').fill('2');
  await page.locator('.rules-gist', { hasText: 'Defender: Hit 16.7%' }).waitFor();
  await assertSound(page);
  await page.reload();
  assert.deepEqual(
    await figuresOf(page, page.locator('.rules-bars')),
    native('target.stands=3', 'unit.stands=2'),
  );
});

test('on a desktop, tables, charts and fights agree with the commands', async (t) => {
  const page = await open(t, at('odds'), {
    device: 'desktop',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const table = page.locator('.rules-table');
  await control(page, 'Vary').click();
  await page.getByRole('combobox', { name: 'Vary' }).selectOption('unit.stands');
  await page.getByLabel('And also').selectOption('target.stands');
  await page.getByText('Across the top').waitFor();
  assert.deepEqual(
    await figuresOf(page, table),
    percentages(umpire(['odds', RULES, 'combat', '--by', 'unit.stands,target.stands']).out),
  );
  await assertSound(page);
  const picture = await saved(page, () => control(page, 'Save picture').click());
  assert.equal(picture.bytes.toString('latin1', 1, 4), 'PNG');
  await control(page, 'Copy for a blog').click();
  await page.getByText('Copied the post').waitFor();
  const post = await page.evaluate(async () =>
    (await (await navigator.clipboard.read())[0].getType('text/html')).text(),
  );
  assert.match(post, /<img [^>]*src="data:image\/png.*<table/s);

  await page.getByLabel('And also').selectOption('');
  await control(page, 'Fight').click();
  await page.getByLabel('They take turns').check();
  await page.getByRole('spinbutton', { name: 'Stop after' }).fill('3');
  await control(page, 'Compare').click();
  await page.getByLabel('Combat: gradualist').check();
  await table.getByText('gradualist').waitFor();
  const fight = `fight ${RULES} combat --by unit.stands --alternate --rounds 3 --against combat=gradualist`;
  assert.deepEqual(await figuresOf(page, table), percentages(umpire(fight.split(' ')).out));
  await assertSound(page);
});

test('what cannot be worked out is explained, and can be mended in the form', async (t) => {
  const page = await open(t, at('fight'), { device: 'desktop' });
  await page.locator('[data-field="unit.general"]').getByRole('radio', { name: 'Yes' }).check();
  await page.getByText('depends on the option commander hit').waitFor();
  assert.doesNotMatch(await page.locator('main').innerText(), /--|commander_hit/);
  await page.locator('[data-field="commander_hit"]').getByRole('spinbutton').fill('11');
  const verdict = await page.locator('.rules-verdict').innerText();
  const native = umpire([
    'fight',
    RULES,
    'combat',
    'unit.general=yes',
    '--option',
    'commander_hit=11',
  ]);
  assert.ok(native.out.includes(verdict), verdict);

  await page.getByLabel('Order').selectOption('fire');
  await page.getByRole('group', { name: 'The unit', exact: true }).locator('summary').click();
  await page.locator('[data-field="unit.type"]').getByRole('radio', { name: 'Cavalry' }).check();
  await page.getByText('This fire is illegal').waitFor();
});

test('the play sheet is the native one, under the options chosen', async (t) => {
  const page = await open(t, at('sheet'));
  await control(page, 'Options').tap();
  await page.getByRole('radio', { name: 'Gradualist' }).check();
  await control(page, 'Done').tap();
  await assertSound(page);
  const { bytes } = await saved(page, () => control(page, 'Save the sheet').tap());
  assert.equal(
    bytes.toString(),
    umpire(['rules', RULES, '--option', 'combat=gradualist', '--format', 'html']).out,
  );
  await page.locator('main').getByRole('link', { name: 'Play' }).tap();
  await page
    .getByRole('radio', { name: 'Gradualist', checked: true, includeHidden: true })
    .waitFor({ state: 'attached' });
});

test('a long audit can be stopped, and the page goes on working', async (t) => {
  const page = await open(t, '#/rules');
  await openFile(page, sample('buckets.xml'));
  // From inside the page, so that Stop is pressed before any machine could finish.
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const busy = [...document.querySelectorAll('.ui-busy')].find((each) =>
        each.textContent.includes('Working out every situation'),
      );
      if (!busy) return;
      observer.disconnect();
      // The button is drawn a frame before the work begins.
      const pressing = setInterval(() => {
        if (busy.isConnected) busy.querySelector('button').click();
        else clearInterval(pressing);
      }, 50);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await control(page, 'Audit').tap();
  await page.getByText('Stopped.').waitFor();
  await control(page, 'Odds').tap();
  await page.locator('.rules-bars').first().waitFor();
});

for (const device of ['phone', 'desktop'])
  test(`the editor marks a mistake and clears it, and loses nothing (${device})`, async (t) => {
    const page = await open(t, at('edit'), { device, dark: device === 'desktop' });
    await control(page, 'New house rules').click();
    await page.getByLabel('Name').fill('Club <b>night</b>');
    await page.keyboard.press('Enter');
    await control(page, 'Change a modifier').click();
    await control(page, 'Flank, now +1').click();
    await page.locator('.cm-focused').waitFor();
    await page.keyboard.type('colum');
    await page.getByText('1 mistake').waitFor();
    assert.equal(await page.locator('.cm-lintRange-error').innerText(), 'colum');
    await assertSound(page);

    await page.getByRole('list', { name: 'Mistakes' }).getByRole('button').click();
    await page.keyboard.type('+3');
    await page.getByText('No mistakes').waitFor();
    assert.equal(await page.locator('.cm-lintRange').count(), 0);
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate(() => document.activeElement.closest('.cm-editor')), null);

    await page.reload();
    assert.match(await editor(page).innerText(), /id="flank" add="\+3"/);
    assert.equal(await page.locator('h1').innerText(), 'Club <b>night</b>');
  });

test('a second tab follows the editor, and a deletion can be undone', async (t) => {
  const page = await open(t, '#/rules', { device: 'desktop' });
  const file = join(scratch(t), 'broken.xml');
  writeFileSync(file, `<rules extends="${RULES}">\n<add to="fire/shot">\n</rules>\n`);
  await openFile(page, file);
  await page.getByText('1 mistake').waitFor();
  const tab = await openTab(page, hashOf(page));
  await retype(tab, `<rules extends="${RULES}"/>`);
  await page.getByText('No mistakes').waitFor();

  await control(page, 'Set an option').click();
  await control(page, 'Gradualist').click();
  await editor(tab).filter({ hasText: 'gradualist' }).waitFor();
  await editor(page).press('Control+End');
  await page.keyboard.press('Home');
  await page.keyboard.type('<rem');
  await page.getByRole('option', { name: 'remove' }).waitFor();

  await control(page, 'Rename').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Mended');
  await page.keyboard.press('Enter');
  await tab.getByRole('heading', { name: 'Mended' }).waitFor();
  await control(page, 'Delete').click();
  await tab.getByText('These rules are not here').waitFor();
  await control(page, 'Undo').click();
  await editor(tab).filter({ hasText: 'gradualist' }).waitFor();
});

test('when two tabs change house rules at once, both versions are kept', async (t) => {
  const before = () => (BroadcastChannel.prototype.postMessage = () => undefined);
  const page = await open(t, '#/rules', { device: 'desktop', before });
  await openFile(page, sample('club-rules.xml'));
  await page.getByText('No mistakes').waitFor();
  const tab = await openTab(page, hashOf(page));
  await tab.getByText('No mistakes').waitFor();
  await retype(page, '<first');
  await page.getByText('1 mistake').waitFor();
  await retype(tab, '<second');
  await tab.getByText('Another tab changed these rules').waitFor();
  assert.equal(await editor(tab).innerText(), '<first');
  await go(tab, '#/rules');
  await control(tab, 'from another tab').click();
  assert.equal(await editor(tab).innerText(), '<second');
});
