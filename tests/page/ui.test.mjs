// The parts of src/page/ui that have behaviour, on a page of their own.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { assertAccessible, open, scratch, TOP } from './harness.mjs';

const { outputFiles } = buildSync({
  entryPoints: [join(TOP, 'tests/page/ui-parts.tsx')],
  bundle: true,
  outdir: 'unwritten',
  write: false,
});
const [script, style] = ['.js', '.css'].map(
  (end) => outputFiles.find(({ path }) => path.endsWith(end)).text,
);
// The real page's head, for its security policy.
const head = readFileSync(join(TOP, 'src/page/page.html'), 'utf8').split('<link')[0];

function openParts(t, options) {
  const file = join(scratch(t), 'parts.html');
  writeFileSync(file, `${head}<style>${style}</style><body><script>${script}</script>`);
  return open(t, '#/', { file, ...options });
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const countIs = (page, count) =>
  page.locator('output', { hasText: new RegExp(`^${count}$`) }).waitFor();

test('a stepper lets a number be typed through one that is out of range', async (t) => {
  const page = await openParts(t);
  const box = page.getByRole('spinbutton');
  await box.clear();
  await box.pressSequentially('12');
  await countIs(page, 12);
  await box.press('ArrowUp');
  await countIs(page, 13);
  await box.fill('99');
  await box.blur();
  await countIs(page, 20);
  assert.ok(await button(page, 'More: Count').isDisabled());
  await box.fill('lots');
  await box.blur();
  await button(page, 'Less: Count').tap();
  await countIs(page, 19);
  assert.equal(await box.inputValue(), '19');
});

test('a dialog gives the focus back, however it is closed', async (t) => {
  const page = await openParts(t, { device: 'desktop' });
  for (const close of [
    () => page.keyboard.press('Escape'),
    () => button(page, 'Close').click(),
    () => page.mouse.click(5, 5),
  ]) {
    await button(page, 'Open').press('Enter');
    await page.getByRole('dialog', { name: 'Sheet' }).waitFor();
    await close();
    await page.locator('dialog').waitFor({ state: 'detached' });
    assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Open');
  }
});

test('a toast can be undone over a dialog, and after it has closed', async (t) => {
  const page = await openParts(t);
  await button(page, 'Open').tap();
  for (const closes of [false, true]) {
    await button(page, 'Clear').tap();
    await countIs(page, 3);
    if (closes) await page.keyboard.press('Escape');
    await button(page, 'Undo').tap();
    await countIs(page, 5);
  }
  assert.equal(await button(page, 'Undo').count(), 0);
});

test('a job drops an answer that is out of date, and can be stopped and tried again', async (t) => {
  const page = await openParts(t);
  const begun = (topic) =>
    page.waitForFunction((name) => window.pending[name]?.signal.aborted === false, topic);
  for (const topic of ['old', 'new']) {
    await page.getByLabel('Topic').fill(topic);
    await begun(topic);
  }
  assert.ok(await page.evaluate(() => window.pending.old.signal.aborted));
  await page.evaluate(() => window.pending.old.resolve('Stale'));
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  assert.equal(await page.getByText('Stale').count(), 0);
  await button(page, 'Stop').tap();
  await button(page, 'Try again').tap();
  await begun('new');
  await page.evaluate(() => window.pending.new.reject(new Error('It broke.')));
  await page.getByText('It broke.').waitFor();
  await button(page, 'Try again').tap();
  await begun('new');
  await page.evaluate(() => window.pending.new.resolve('Fresh'));
  await page.getByText('Fresh').waitFor();
});

test('what is typed into the address survives a reload, and adds no step to Back', async (t) => {
  const page = await openParts(t);
  const steps = await page.evaluate(() => history.length);
  const words = 'a&b=c? #1/é 5%';
  await page.getByLabel('Topic').pressSequentially(words);
  await page.reload();
  assert.equal(await page.getByLabel('Topic').inputValue(), words);
  assert.equal(await page.evaluate(() => history.length), steps);
});

test('a framed page follows its own links, is sealed off, and keeps its place', async (t) => {
  const page = await openParts(t, { device: 'desktop' });
  const framed = async () => {
    await page.frameLocator('iframe').getByText('The end', { exact: true }).waitFor();
    return page.mainFrame().childFrames()[0];
  };
  await (await framed()).getByText('To the end').click();
  assert.equal(await (await framed()).evaluate(() => origin), 'null');
  await page.waitForFunction(() => history.state?.frame?.top > 0 && history.state.window > 0);
  const { window: top, frame } = await page.evaluate(() => history.state);
  await page.reload();
  await (
    await framed()
  ).waitForFunction((wanted) => scrollY === wanted, frame.top, { polling: 50 });
  await page.waitForFunction((wanted) => scrollY === wanted, top);
});

for (const dark of [false, true])
  test(`every tone can be read in the ${dark ? 'dark' : 'light'}`, async (t) => {
    await assertAccessible(await openParts(t, { dark }));
  });
