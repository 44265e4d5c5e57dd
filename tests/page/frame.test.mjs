// Opening the page, its first screen, and going from place to place.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { go, hashOf, open, settled } from './harness.mjs';
import { inFirstTurn, openGame, SKIRMISH } from './table-games.mjs';

const place = (page, name) =>
  page.getByRole('navigation', { name: 'Places' }).getByRole('link', { name });

test('with no JavaScript, it says so', async (t) => {
  const page = await open(t, '#/', { javaScriptEnabled: false });
  const words = await page.locator('body').innerText();
  assert.match(words, /needs JavaScript/);
  assert.doesNotMatch(words, /Opening|WebAssembly/);
});

test('with no WebAssembly, it says so', async (t) => {
  const page = await open(t, '#/', { before: () => delete window.WebAssembly });
  const words = await page.locator('body').innerText();
  assert.match(words, /This browser cannot run Umpire/);
  assert.doesNotMatch(words, /Opening|JavaScript/);
});

test('its policy forbids the network', async (t) => {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  const page = await open(t, '#/', { expected: /Content Security Policy/ });
  const directive = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        fetch(url).catch(() => setTimeout(resolve, 5000));
      }),
    `http://127.0.0.1:${server.address().port}/`,
  );
  assert.equal(directive, 'connect-src');
});

test("one tap shows a sample game's debrief", async (t) => {
  const page = await open(t);
  await page.locator('.home-art svg.map').waitFor();
  await page.getByRole('link', { name: /made-up/ }).tap();
  await page.frameLocator('iframe').getByText('The French won').first().waitFor();
});

test('one tap shows the column that could not be hit, with its cure', async (t) => {
  const page = await open(t);
  await page.getByRole('link', { name: /could not be hit/ }).tap();
  await page
    .getByText(/cannot be hit/)
    .first()
    .waitFor();
  await page
    .getByRole('button', { name: /Try/ })
    .or(page.getByRole('link', { name: /Try/ }))
    .first()
    .waitFor();
});

test('the first screen offers to carry on the latest game', async (t) => {
  const page = await openGame(t, inFirstTurn(SKIRMISH));
  const table = hashOf(page);
  await go(page, '#/');
  await page.getByRole('link', { name: /Carry on: The Mill.*Turn 1/ }).tap();
  await page.locator('.table-panel').waitFor();
  assert.equal(hashOf(page), table);
});

test('each place takes the title and the focus, and Back and reload keep it', async (t) => {
  const page = await open(t, '#/', { device: 'desktop' });
  const visited = [];
  for (const name of ['Play', 'Check', 'Debrief', 'Rules']) {
    await place(page, name).press('Enter');
    await settled(page);
    const heading = await page.locator('h1:focus').innerText();
    assert.equal(await page.title(), `${heading} – Umpire`);
    assert.equal(await place(page, name).getAttribute('aria-current'), 'page');
    visited.unshift([hashOf(page), heading]);
  }
  await page.reload();
  for (const [hash, heading] of visited) {
    await page.getByRole('heading', { level: 1, name: heading }).waitFor();
    assert.equal(hashOf(page), hash);
    await page.goBack();
  }
  await page.getByRole('link', { name: 'Start a game' }).waitFor();
});

test('a new screen starts at its top, and Back returns to where the last was left', async (t) => {
  const page = await open(t, '#/about');
  await settled(page);
  await page.evaluate(() => scrollTo(0, 300));
  await page.waitForFunction(() => history.state?.window === 300);
  await place(page, 'Rules').tap();
  await settled(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.goBack();
  await page.waitForFunction(() => scrollY === 300);
});

test('an address that means nothing leads back to the start', async (t) => {
  const page = await open(t);
  for (const hash of ['#/nowhere', '#/game', '#/%E0%A4%A?%']) {
    await go(page, hash);
    await page.getByRole('link', { name: 'Go to the start' }).tap();
    await page.getByRole('link', { name: 'Start a game' }).waitFor();
  }
});

test('a screen that throws is replaced by a message, and the others still work', async (t) => {
  const page = await open(t, '#/', { expected: /planted/ });
  await settled(page);
  await page.evaluate(() => {
    // The first screen shortens the name of a sample file.
    const { replace } = String.prototype;
    String.prototype.replace = function (...given) {
      if (String(this).endsWith('.xml')) throw new Error('planted');
      return replace.apply(this, given);
    };
  });
  await go(page, '#/about');
  await go(page, '#/');
  await page.getByRole('heading', { name: 'Something went wrong' }).waitFor();
  await go(page, '#/about');
  await page.getByRole('heading', { name: 'About Umpire' }).waitFor();
});

test("it carries its libraries' notices", async (t) => {
  const page = await open(t, '#/about');
  await settled(page);
  const names = (await page.locator('summary').allInnerTexts()).join('\n');
  for (const name of ['gnuplot', 'GNU MP', 'libxml2', 'utf8proc', 'preact', 'pako', 'idb'])
    assert.ok(names.includes(name), name);
  await page
    .getByText(/^GNU MP \(/)
    .first()
    .tap();
  await page.getByText('GNU LESSER GENERAL PUBLIC LICENSE').waitFor();
});
