// The Check place: one incident in a form, and whole reports.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import {
  assertNoSidewaysScroll,
  assertSound,
  go,
  hashOf,
  open,
  sample,
  saved,
  scratch,
  umpire,
} from './harness.mjs';

const NAPOLEONIC = 'portable-napoleonic';

const group = (within, name) => within.getByRole('group', { name, exact: true });
const radio = (within, name) => within.getByRole('radio', { name, exact: true });
const button = (within, name) => within.getByRole('button', { name, exact: true });
const rulesList = (page) => page.getByLabel('Which rules were they playing?');
const verdictIs = (page, words) =>
  page.locator('.check-verdict [aria-busy="false"] [role="status"]', { hasText: words }).waitFor();
const summaryIs = (page, words) =>
  page.locator('[aria-busy="false"] .check-summary', { hasText: words }).waitFor();
const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

async function choose(page, label, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, label).click(),
  ]);
  await chooser.setFiles(files);
}

async function tabTo(page, target) {
  const wanted = await target.elementHandle();
  for (let presses = 0; presses < 80; presses++) {
    if (await wanted.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  assert.fail(`the Tab key does not reach ${target}`);
}

test('a blog’s slip is found on a phone, kept across a reload, and saved as a report', async (t) => {
  const page = await open(t, '#/check');
  await page.getByRole('link', { name: 'One incident' }).tap();
  await rulesList(page).selectOption(NAPOLEONIC);
  await verdictIs(page, 'Cannot tell');
  const target = group(page, 'The target');
  await target.getByRole('textbox', { name: 'Name' }).fill('<b>Red</b>');
  await target.getByRole('spinbutton', { name: 'Stands' }).fill('3');
  await radio(target, 'Column').tap();
  const attacker = group(page, 'Attacker roll');
  await button(attacker, '3').tap();
  await radio(attacker, 'Hit').tap();
  await verdictIs(page, 'Possible');
  await attacker.getByText('Modifiers that it lists').tap();
  await attacker.getByRole('checkbox', { name: /^Enemy support/ }).tap();
  await attacker.getByRole('spinbutton', { name: 'Amount of enemy support' }).fill('-3');
  const slip = 'Enemy support should be -2 on the attacker roll, not -3.';
  await verdictIs(page, slip);
  const glance = await page.locator('.check-glance', { hasText: slip }).boundingBox();
  assert.ok(glance.y > 0 && glance.y + glance.height < page.viewportSize().height);
  await assertSound(page);

  await page.reload();
  await verdictIs(page, slip);
  await button(page, 'Save as a report').tap();
  await page.getByLabel('Title').fill('Example 3');
  const report = await saved(page, () => button(page, 'Save as a file').tap());
  const path = join(scratch(t), report.name);
  writeFileSync(path, report.bytes);
  assert.match(umpire(['check', path]).out, /example-3\.xml: 0 of 1 order confirmed; 1 slip/);
});

test('by keyboard, a blank settles nothing until it is filled or nothing else applied', async (t) => {
  const page = await open(t, '#/check/incident', { device: 'desktop', dark: true });
  await rulesList(page).locator(`[value="${NAPOLEONIC}"]`).waitFor({ state: 'attached' });
  await tabTo(page, rulesList(page));
  await page.keyboard.type('The Portable Nap');
  await tabTo(page, radio(page, 'Combat'));
  await page.keyboard.press('ArrowRight');
  const shot = group(page, 'Shot roll');
  await tabTo(page, button(shot, '1'));
  await page.keyboard.press('4');
  await tabTo(page, radio(shot, 'Not said'));
  await page.keyboard.press('ArrowLeft');
  await verdictIs(page, 'Possible');
  await assertSound(page);

  await tabTo(page, page.getByRole('checkbox', { name: /^Nothing else applied/ }));
  await page.keyboard.press('Space');
  await verdictIs(page, 'Wrong');
  await page.keyboard.press('Space');
  await verdictIs(page, 'Possible');
  await button(page, 'The unit: general').press('Enter');
  await page.keyboard.press('ArrowLeft');
  assert.ok(await radio(group(page, 'The unit'), 'Yes +1').isChecked());
  await radio(page, 'Yes +1').last().press('Space');
  await radio(group(page, 'The target'), 'None').press('Space');
  await verdictIs(page, 'Confirmed');
});

test('every order of every rule set has a form that accuses nobody while it is blank', async (t) => {
  const page = await open(t, '#/check/incident');
  await choose(page, 'House rules from a file', sample('mechanisms.xml'));
  await radio(page, 'Aces').waitFor();
  const names = await rulesList(page)
    .locator('option')
    .evaluateAll((all) => all.map(({ value }) => value));
  assert.equal(
    names.length,
    umpire(['rules', '--format', 'json']).out.trim().split('\n').length + 1,
  );
  const orders = page.locator('.ui-field', { hasText: 'What kind of order was it?' });
  for (const name of names) {
    await rulesList(page).selectOption(name);
    await verdictIs(page, 'Cannot tell');
    for (const order of await orders.locator('input, option').all()) {
      if ((await order.getAttribute('type')) === 'radio') await order.dispatchEvent('click');
      else await orders.locator('select').selectOption(await order.getAttribute('value'));
      await verdictIs(page, 'Cannot tell');
      await assertNoSidewaysScroll(page);
    }
  }
});

test('pools, further throws, named faces and chits are tapped in', async (t) => {
  const page = await open(t, '#/check/incident');
  await choose(page, 'House rules from a file', sample('mechanisms.xml'));
  for (const [order, facts, taps, result, right] of [
    ['Swords', { Pool: 2, Most: 9 }, ['Sword', 'Blank', 'Thrown again…', 'Helmet'], 'Hits', 2],
    ['Bag', { Red: 3, Blue: 3, Draws: 3 }, ['Red', 'Blue', 'Red'], 'Reds', 2],
  ]) {
    await radio(page, order).tap();
    const number = (name) => page.getByRole('spinbutton', { name, exact: true });
    for (const [name, value] of Object.entries(facts)) await number(name).fill(String(value));
    for (const face of taps) await button(page, face).tap();
    await number(result).fill(String(right));
    await verdictIs(page, 'Confirmed');
    await number(result).fill(String(right + 1));
    await verdictIs(page, 'Possible');
    await button(page, 'Those were all the dice').tap();
    await verdictIs(page, 'Wrong');
  }
  await assertSound(page);
});

test('a sample’s mistakes have their places, and lead to its debrief', async (t) => {
  const page = await open(t, '#/check');
  await assertSound(page);
  await page.getByRole('link', { name: /with mistakes/ }).tap();
  await summaryIs(page, '7 mistakes');
  const first = page.locator('.check-listed').first();
  assert.match(
    await first.innerText(),
    /turn 1 .*The Cuirassiers move from I3 to I4.*moves once a turn/is,
  );
  assert.ok(await first.getByRole('img', { name: 'Where it happened' }).isVisible());
  assert.ok(!(await first.locator('mark').isVisible()));
  await first.getByText('Show the lines of the file').tap();
  assert.equal(await first.locator('mark').innerText(), '<order');
  await assertSound(page);
  await button(page, 'Read its debrief').tap();
  await page.waitForURL(/#\/game\/.+\/debrief/);
  await page.goBack();
  await summaryIs(page, '7 mistakes');
});

test('missing house rules are asked for by name, and reload keeps the files', async (t) => {
  const page = await open(t, '#/check');
  const packed = gzipSync(readFileSync(sample('piccolo-examples.xml')));
  await choose(page, 'Choose files', [
    file('club.xml', readFileSync(sample('club-report.xml'))),
    file('blog.xml.gz', packed),
  ]);
  await summaryIs(page, '1 mistake: 1 slip');
  await page.getByText('club-rules.xml').waitFor();
  await choose(page, 'Add that file', sample('club-rules.xml'));
  await page.locator('.check-summary').nth(1).waitFor();
  await assertSound(page);
  const summaries = await page.locator('.check-summary').allInnerTexts();
  await page.reload();
  await page.locator('.check-summary').nth(1).waitFor();
  assert.deepEqual(await page.locator('.check-summary').allInnerTexts(), summaries);
});

test('a saved blog page is checked, and as prose is kept as prose', async (t) => {
  const page = await open(t, '#/check');
  const report = `<report rules="${NAPOLEONIC}"><order type="fire"><roll name="shot" dice="4" result="hit"/></order></report>`;
  const post = `<!DOCTYPE html><html><body><p>Our game</p><pre>${report.replaceAll('<', '&lt;')}</pre></body></html>`;
  await choose(page, 'Choose files', file('post.html', post));
  await summaryIs(page, '1 wrong');
  await page.getByRole('checkbox', { name: /prose/ }).tap();
  await summaryIs(page, 'No mistakes found');
  await button(page, 'Read its debrief').tap();
  await page.frameLocator('iframe').getByText('No mistakes found').first().waitFor();
});

test('by keyboard, pasted prose gets the benefit of the doubt, and bad text its place', async (t) => {
  const page = await open(t, '#/check', { device: 'desktop' });
  const paste = async (text) => {
    await tabTo(page, page.getByLabel('The text of a report or notes'));
    await page.keyboard.press('Control+A');
    await page.keyboard.insertText(text);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  };
  await tabTo(page, page.locator('summary', { hasText: 'Or paste it' }));
  await page.keyboard.press('Enter');
  await paste(
    `<report rules="${NAPOLEONIC}" title="&lt;img src=x&gt;"><order type="fire"><roll name="shot" dice="4" result="hit"/></order></report>`,
  );
  await summaryIs(page, '1 wrong');
  await page.getByRole('heading', { name: '<img src=x>' }).waitFor();
  await tabTo(page, page.getByRole('checkbox', { name: /prose/ }));
  await page.keyboard.press('Space');
  await summaryIs(page, 'No mistakes found');
  assert.match(await page.locator('.check-listed').innerText(), /Possible.*general/s);

  await page.goBack();
  assert.equal(hashOf(page), '#/check');
  await paste(`<report rules="${NAPOLEONIC}">\n<order type="fier"/></report>`);
  await summaryIs(page, 'could not be read');
  assert.match(await page.locator('.check-listed').innerText(), /line 2.*did you mean "fire"/is);
  assert.equal(await page.locator('mark').innerText(), 'fier');
  await assertSound(page);

  await go(page, '#/check');
  await paste('fire unit.type=artillery shot=6\n');
  await page.getByLabel('Rules', { exact: true }).selectOption(NAPOLEONIC);
  await summaryIs(page, 'No mistakes found in 1 order');
  await page.reload();
  await summaryIs(page, 'No mistakes found in 1 order');
});

test('a big report can be stopped, and its findings come a few at a time', async (t) => {
  const page = await open(t, '#/check');
  // The tap is made in the page, as soon as it can be, so the check cannot finish first.
  await page.evaluate(() => {
    const watch = new MutationObserver(() => {
      if (!document.querySelector('.check-report .ui-busy button')) return;
      watch.disconnect();
      // The work starts just after the first paint of its button.
      const stop = document.querySelector('.check-report .ui-busy button');
      requestAnimationFrame(() => setTimeout(() => setTimeout(() => stop.click())));
    });
    watch.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const order = '<order type="fire"><roll name="shot" dice="1" result="hit"/></order>\n';
  await choose(
    page,
    'Choose files',
    file('big.xml', `<report rules="${NAPOLEONIC}">\n${order.repeat(4000)}</report>`),
  );
  await page.getByText('Stopped.').waitFor();
  await button(page, 'Try again').tap();
  await summaryIs(page, '4000 mistakes');
  assert.equal(await page.locator('.check-listed').count(), 20);
  for (let shown = 40; shown <= 120; shown += 20) {
    await button(page, 'Show more').dispatchEvent('click');
    await page.getByText(`${shown} of 4,000 shown`).waitFor();
  }
  assert.match(await page.locator('.check-listed').last().innerText(), /order 120 /i);
});
