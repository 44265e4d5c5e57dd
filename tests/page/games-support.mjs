// What the tests of keeping, opening and debriefing games share.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { go, hashOf, sample, TOP } from './harness.mjs';

export const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
export const TINY_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

export const sampleBytes = (name) => readFileSync(sample(name));
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** A small game, with its title and notes as they stand in the file. */
export const report = ({ title = 'Crossroads', rules = 'portable-napoleonic', notes = '' } = {}) =>
  `<report rules="${rules}" title="${title}">
  <side id="french"><unit id="foy" stands="3" general="yes"/></side>
  <side id="allies"><unit id="guards" stands="2" general="yes"/></side>
  <turn number="1">${notes}</turn>
</report>
`;

/** Picks files, given by name, in the dialog if one is open. */
export async function pick(page, files, within = page.locator('.ui-drop')) {
  const picked = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  }));
  await within.locator('input[type=file]').setInputFiles(picked);
}

/** Opens files that make one whole game, and comes back to the list. Gives its id. */
export async function addGame(page, files) {
  await pick(page, files);
  return arrive(page);
}

export async function arrive(page) {
  await page.waitForURL(/#\/game\//);
  const id = hashOf(page).split('/')[2];
  await go(page, '#/games');
  return id;
}

export async function titles(page) {
  const list = page.getByRole('list', { name: 'Games' });
  await list.waitFor();
  return list.locator('b').allTextContents();
}

export async function fromMenu(page, title, choice) {
  await button(page, `More for ${title}`).click();
  await page.getByRole('dialog').getByRole('button', { name: choice }).click();
}

let storeScript;

/** Gives the tab a copy of src/page/store as `window.store`, which meets the page's as another tab's would. */
export async function addStore(page) {
  storeScript ??= buildSync({
    entryPoints: [join(TOP, 'src/page/store/index.ts')],
    bundle: true,
    write: false,
    globalName: 'window.store',
  }).outputFiles[0].text;
  await page.addScriptTag({ content: storeScript });
}
