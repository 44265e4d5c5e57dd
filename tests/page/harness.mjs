// Drives the built page in Chromium. UMPIRE_PAGE names the page, and UMPIRE the native program.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

export const TOP = fileURLToPath(new URL('../..', import.meta.url));
export const PAGE = resolve(process.env.UMPIRE_PAGE ?? join(TOP, 'build/umpire.html'));
export const UMPIRE = resolve(process.env.UMPIRE ?? join(TOP, 'build/umpire'));
// Only a test that fails waits so long.
const PATIENCE_MS = 30_000;

export const DEVICES = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1366, height: 768 } },
};

export const address = (hash = '#/', file = PAGE) => pathToFileURL(file).href + hash;
export const sample = (name) => join(TOP, 'samples', name);

function findChromium() {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, 'there is no chromium on PATH');
  return found;
}

/** In the page: Umpire's dice fall the same way in every run. The count survives a reload. */
function seedDice() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (numbers) => {
    if (!(numbers instanceof BigUint64Array)) return random(numbers);
    window.name = String(Number(window.name) + 1);
    return numbers.fill(BigInt(window.name));
  };
}

let launched;
after(async () => (await launched)?.close());

/**
 * Opens the page at `hash` in a browser profile of its own, which closes with the test `t`. The test
 * fails if any tab asks the network for something, throws, or logs an error that `expected` does not
 * match. `before` is a function to run in each tab ahead of the page's script, and `file` is
 * another page to open.
 */
export async function open(t, hash = '#/', options = {}) {
  const { device = 'phone', dark = false, before, expected, file, ...rest } = options;
  const browser = await (launched ??= chromium.launch({ executablePath: findChromium() }));
  const context = await browser.newContext({
    ...DEVICES[device],
    colorScheme: dark ? 'dark' : 'light',
    reducedMotion: 'reduce',
    ...rest,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  const note = (text) => expected?.test(text) || faults.push(text);
  await context.setOffline(true);
  context.on('request', (request) => {
    const url = request.url();
    if (!/^(blob|data|about):/.test(url) && !url.startsWith(address('', file)))
      faults.push(`asked for ${url}`);
  });
  context.on('console', (message) => message.type() === 'error' && note(message.text()));
  context.on('weberror', (thrown) => note(thrown.error().stack ?? String(thrown.error())));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.addInitScript(seedDice);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(address(hash, file));
  return page;
}

/** Another tab of the same profile. */
export async function openTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(address(hash));
  return tab;
}

export const hashOf = (page) => new URL(page.url()).hash;

/** Waits until a screen is up and has shown no work in hand for several frames together. */
export async function settled(page) {
  await page.evaluate(() => (window.quietFrames = 0));
  await page.waitForFunction(() => {
    const isQuiet = document.querySelector('main h1') && !document.querySelector('.ui-busy');
    window.quietFrames = isQuiet ? window.quietFrames + 1 : 0;
    return window.quietFrames > 8;
  });
}

export async function go(page, hash) {
  await page.evaluate((to) => (location.hash = to), hash);
  await settled(page);
}

/** Framed pages are left to the tests of the commands that write them. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate((options) => window.axe.run(options), {
    iframes: false,
    preload: false,
    resultTypes: ['violations'],
  });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)}\n${failureSummary}`),
  );
  assert.deepEqual(found, [], `at ${hashOf(page)}:\n${found.join('\n')}`);
}

export async function assertNoSidewaysScroll(page) {
  // A phone widens its window to fit, so the window's own width would tell nothing.
  const wide = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(wide <= page.viewportSize().width, `${hashOf(page)} is ${wide} px wide`);
}

export async function assertSound(page) {
  await settled(page);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);
}

/** Saves a picture, if UMPIRE_SHOTS names a folder for them. */
export async function screenshot(page, name, options = {}) {
  const folder = process.env.UMPIRE_SHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`), ...options });
}

/** A folder that goes with the test. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'umpire-page-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The file that the page saves when `act` is done. */
export async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Runs the native program. */
export function umpire(words, options = {}) {
  const ran = spawnSync(UMPIRE, words, {
    cwd: TOP,
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  });
  if (ran.error) throw ran.error;
  return { status: ran.status, out: ran.stdout, err: ran.stderr };
}
