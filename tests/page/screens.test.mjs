// Every screen, held to the same standard. The harness fails any that asks for the network.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEVICES, go, hashOf, open, screenshot, settled } from './harness.mjs';
import * as checks from './screen-checks.mjs';
import { bring, inFirstTurn, SKIRMISH } from './table-games.mjs';

const heading = (page) => page.locator('h1').innerText();

async function inspect(page, name) {
  await settled(page);
  const faults = [
    ...(await checks.sidewaysScroll(page)),
    ...(await checks.smallTargets(page)),
    ...(await checks.brokenWords(page)),
    ...(await checks.jargon(page)),
    ...(await checks.inaccessible(page)),
  ];
  await screenshot(page, `${name}-phone`);
  faults.push(...(await checks.keyboardFaults(page)));

  await page.emulateMedia({ colorScheme: 'dark' });
  for (const device of ['tablet', 'desktop']) {
    await page.setViewportSize(DEVICES[device].viewport);
    await settled(page);
    faults.push(...(await checks.sidewaysScroll(page)));
    await screenshot(page, `${name}-${device}`);
  }
  faults.push(...(await checks.inaccessible(page)));
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(DEVICES.phone.viewport);
  return faults.map((fault) => `${name}: ${fault}`);
}

/** Each stop is a name, and an address or the way there from the stop before. */
function tour(title, stops) {
  test(title, async (t) => {
    const page = await open(t, '#/about', { before: checks.addProbes });
    const faults = [];
    const visited = new Map();
    for (const [name, way] of Object.entries(stops)) {
      await (typeof way === 'string' ? go(page, way) : way(page));
      faults.push(...(await inspect(page, name)));
      visited.set(await page.evaluate(() => navigation.currentEntry.index), [
        hashOf(page),
        await heading(page),
      ]);
    }
    assert.deepEqual(faults, [], faults.join('\n'));

    await page.reload();
    for (const [index, [hash, words]] of [...visited].reverse()) {
      await page.evaluate(
        (to) =>
          to === navigation.currentEntry.index || history.go(to - navigation.currentEntry.index),
        index,
      );
      await page.waitForURL((url) => url.hash === hash);
      await page.getByRole('heading', { level: 1, name: words, exact: true }).waitFor();
    }
  });
}

const tap = (name) => (page) =>
  page.getByRole('button', { name }).or(page.getByRole('link', { name })).first().tap();

tour('the first screens', { about: '#/about', home: '#/', 'no-games': '#/games' });

tour('setting up', {
  new: '#/new',
  start: tap('Saint-Amour'),
  options: '#/new/rules',
  board: '#/new/board',
  terrain: '#/new/terrain',
  armies: '#/new/armies',
  deploy: '#/new/deploy',
});

tour('playing', {
  table: async (page) => {
    await go(page, '#/games');
    await bring(page, inFirstTurn(SKIRMISH));
  },
  unit: (page) => page.locator('[data-cell=C3]').tap(),
  attack: (page) => page.locator('[data-cell=C4]').tap(),
  roster: tap('Armies'),
  log: tap('Log'),
  games: '#/games',
  'carry-on': '#/',
});

tour('checking', {
  check: '#/check',
  findings: '#/check/sample/saint-amour-hex-mistakes',
  incident: '#/check/incident',
  example: tap('Show me an example'),
});

tour('debriefing', {
  debriefs: '#/debrief',
  debrief: '#/debrief/sample/lindenbruck',
  blog: '#/debrief/sample/lindenbruck/blog?turn=1',
});

const RULES = '#/rules/portable-napoleonic';
tour('exploring rules', {
  rules: '#/rules',
  sheet: `${RULES}/sheet`,
  odds: `${RULES}/odds`,
  situation: tap('Situation'),
  fight: `${RULES}/fight`,
  audit: `${RULES}/audit`,
  'house-rules': `${RULES}/edit`,
  'new-rules': tap('New house rules'),
});

test('each check finds a fault that is planted', async (t) => {
  const page = await open(t, '#/nowhere', { before: checks.addProbes });
  await page.locator('main').evaluate((main) => {
    main.innerHTML = `<button style="width: 20px; outline: none"></button>
      <p style="width: 500px; cursor: pointer">Give --option unit_type in the XML</p>
      <p style="width: 2em">Commander</p>
      <button style="position: fixed; bottom: 0; height: 44px">Under the bar</button>`;
  });
  assert.equal((await checks.sidewaysScroll(page)).length, 1);
  assert.equal((await checks.smallTargets(page)).length, 1);
  assert.equal((await checks.brokenWords(page)).length, 1);
  assert.equal((await checks.jargon(page)).length, 3);
  assert.match((await checks.inaccessible(page)).join(), /button-name/);
  const faults = (await checks.keyboardFaults(page)).join('\n');
  for (const fault of [/does not show/, /hidden .* Under the bar/, /misses <p>/])
    assert.match(faults, fault);
});
