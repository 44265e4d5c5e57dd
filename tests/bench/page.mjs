// Usage: node tests/bench/page.mjs BUILD_FOLDER
// Times the page in Chromium, on a screen the size of a phone's. Each figure is a median, and runs
// from the opening of the file, or the lifting of a finger, until the answer has been drawn.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { OPENING, playOrders } from '../page/long-game.mjs';

const RUNS = 11;
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const build = resolve(process.argv[2] ?? 'build');
const file = join(build, 'umpire.html');
const address = pathToFileURL(file).href;

const print = (name, figure, unit) =>
  console.log(`${`page: ${name}`.padEnd(56)}${figure.padStart(9)} ${unit}`);
const printMedian = (name, times) =>
  print(name, times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(1), 'ms');

/** A report of so many orders, played by the native program. */
async function gameOf(orders) {
  const cwd = mkdtempSync(join(tmpdir(), 'umpire-bench-'));
  writeFileSync(join(cwd, 'game.xml'), OPENING);
  const native = spawn(join(build, 'tests/support/requests'), { cwd });
  const replies = createInterface({ input: native.stdout })[Symbol.asyncIterator]();
  try {
    return await playOrders(async (...words) => {
      native.stdin.write([words.length, ...words, ''].join('\0'));
      return JSON.parse((await replies.next()).value);
    }, orders);
  } finally {
    native.stdin.end();
    rmSync(cwd, { recursive: true });
  }
}

/** In the page. `drawn` gives the time at which something that matches has been painted. */
function stopwatch() {
  addEventListener('pointerup', (event) => (self.lifted = event.timeStamp), true);
  self.drawn = (selector) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  self.opened = { home: self.drawn('main h1'), game: self.drawn('[data-look=ready]') };
}

async function newTab(context, hash) {
  const page = await context.newPage();
  await page.addInitScript(stopwatch);
  await page.goto(address + hash);
  return page;
}

async function timeOpening(context, hash, what) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await newTab(context, hash);
    times.push(await page.evaluate((what) => self.opened[what], what));
    await page.close();
  }
  return times;
}

async function timeTap(page, target, answer) {
  await page.evaluate((selector) => void (self.answered = self.drawn(selector)), answer);
  await target.tap();
  return page.evaluate(async () => (await self.answered) - self.lifted);
}

/** Chooses a unit, moves it, and undoes the move. */
async function timeTaps(page) {
  const cell = (name) => `[data-cell=${name}]`;
  const first = (look) => page.locator(`[data-cell][data-look=${look}]`).first();
  const times = { 'choosing a unit': [], 'moving it': [], undo: [] };
  for (let run = 0; run < RUNS; run++) {
    const home = await first('ready').getAttribute('data-cell');
    times['choosing a unit'].push(await timeTap(page, first('ready'), '[data-look=move]'));
    const to = await first('move').getAttribute('data-cell');
    times['moving it'].push(await timeTap(page, first('move'), `${cell(to)}[aria-label*="("]`));
    const undo = page.getByRole('button', { name: /^Undo/ }).first();
    times.undo.push(await timeTap(page, undo, `${cell(home)}[data-look=ready]`));
  }
  return times;
}

async function timeGame(browser, orders) {
  const context = await browser.newContext(PHONE);
  const page = await newTab(context, '#/games');
  const buffer = Buffer.from(await gameOf(orders));
  const picker = page.locator('input[type=file]').first();
  await picker.setInputFiles({ name: 'game.xml', mimeType: 'text/xml', buffer });
  await page.locator('[data-look=ready]').first().waitFor();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  for (const [name, times] of Object.entries(await timeTaps(page)))
    printMedian(`${name}, after ${orders} orders`, times);
  const { hash } = new URL(page.url());
  await page.close();
  printMedian(`opening, to a game of ${orders} orders`, await timeOpening(context, hash, 'game'));
  await context.close();
}

print('size', (statSync(file).size / 1e6).toFixed(2), 'MB');
const executablePath = execFileSync('sh', ['-c', 'command -v chromium || command -v chromium-browser']);
const browser = await chromium.launch({ executablePath: String(executablePath).trim() });
try {
  const context = await browser.newContext(PHONE);
  printMedian('opening, to the first screen', await timeOpening(context, '#/', 'home'));
  await context.close();
  await timeGame(browser, 10);
  await timeGame(browser, 200);
} finally {
  await browser.close();
}
