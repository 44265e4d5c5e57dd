// The client of a game loses nothing, and throws no die twice. It is driven here without its screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { open, openTab, TOP } from './harness.mjs';
import { inFirstTurn, SKIRMISH } from './table-games.mjs';

const script = buildSync({
  stdin: {
    contents: `import * as game from './src/page/game';
      import * as store from './src/page/store';
      Object.assign(window, game, store);`,
    resolveDir: TOP,
  },
  bundle: true,
  write: false,
}).outputFiles[0].text;

async function openClient(page, id) {
  await page.evaluate(script);
  return page.evaluate(
    async ([known, text]) => {
      const report = new TextEncoder().encode(text);
      const summary = { title: 'The Mill', rules: '', turn: 1 };
      const gameId = known ?? (await window.createGame({ report, summary })).id;
      window.client = new window.GameClient(gameId, () => undefined);
      await window.client.catchUp();
      return gameId;
    },
    [id, inFirstTurn(SKIRMISH)],
  );
}

const questionOf = (page) => page.evaluate(() => window.client.state.question);
const stored = (page) =>
  page.evaluate(async () =>
    new TextDecoder().decode((await window.loadGame(window.client.id)).report),
  );
const note = (page, text) =>
  page.evaluate((words) => window.client.give(window.entry('note', {}, words)), text);

/** Umpire throws the first die of an attack, and the second is asked for. */
const beginAttack = (page) =>
  page.evaluate(async () => {
    const { client, entry } = window;
    client.setDice('own');
    await client.give(entry('order', { type: 'combat', unit: 'foy', target: 'guards' }));
    await client.throwForMe();
  });

const finish = (page) =>
  page.evaluate(async () => {
    const { client } = window;
    for (let asked; (asked = client.state.question);)
      await (asked.kind === 'dice' ? client.throwForMe() : client.answer(asked.answers[0].value));
  });

test('an order in hand outlasts a reload and the loss of the engine, with its dice', async (t) => {
  const page = await open(t, '#/', { expected: /the engine is lost/ });
  const id = await openClient(page);
  await beginAttack(page);
  const question = await questionOf(page);
  const [face] = question.rolls[0].faces;
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await openClient(page, id);
    assert.deepEqual(await questionOf(page), question);
  }

  const workers = page.workers();
  const closed = workers.map((worker) => worker.waitForEvent('close'));
  for (const worker of workers)
    await worker.evaluate(() => {
      setTimeout(() => {
        throw new Error('the engine is lost');
      }, 50);
    });
  await Promise.all(closed);
  await finish(page);
  assert.ok((await stored(page)).includes(`<roll name="attacker" dice="${face.label}"/>`));
  await page.reload();
  await openClient(page, id);
  assert.equal(await questionOf(page), undefined);
});

test('a tab that is behind overwrites nothing, and catches up', async (t) => {
  const page = await open(t);
  const id = await openClient(page);
  const other = await openTab(page, '#/');
  await openClient(other, id);
  await note(other, 'First');
  await assert.rejects(note(page, 'Too late'), /moved on in another tab/);
  await note(page, 'Second');
  assert.deepEqual((await stored(page)).match(/(?<=<note>)[^<]*/g), ['First', 'Second']);
});

test('two games take turns in one engine, and a second tap answers nothing', async (t) => {
  const page = await open(t);
  await openClient(page);
  await beginAttack(page);
  const question = await page.evaluate(async () => {
    const { client, createGame, GameClient } = window;
    const { report, summary } = client.state.game;
    await new GameClient((await createGame({ report, summary })).id, () => undefined).catchUp();
    await Promise.all([client.answerDice(['1']), client.answerDice(['1'])]);
    return client.state.question;
  });
  assert.deepEqual(
    question.rolls.map(({ label }) => label),
    ['attacker', 'defender'],
  );
});
