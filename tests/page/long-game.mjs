// Plays a game of any length through the requests of src/request, with the same dice each time.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const sample = readFileSync(new URL('../../samples/saint-amour-hex.xml', import.meta.url), 'utf8');
/** A board and two armies, before the first turn. */
export const OPENING = `${sample.slice(0, sample.search(/<turn\b/))}</report>\n`;

/** So few that both armies last. */
const ORDERS_TO_AN_ATTACK = 8;

const entryWords = ({ kind, values, text, children }) => [
  `<${kind}`,
  ...Object.entries(values).map(([name, value]) => `${name}=${value}`),
  ...(text ? [`:${text}`] : []),
  ...children.flatMap(entryWords),
  '>',
];

/** `ask(...words)` gives a reply, and sees OPENING as game.xml. Gives the report, with a unit to act. */
export async function playOrders(ask, count) {
  let { view } = await ask('game-open', 'game=g', 'path=game.xml');
  let report = OPENING;
  let seed = 0;

  async function step(name, ...words) {
    const reply = await ask(name, 'game=g', 'dice=umpire', `seed=${++seed}`, ...words);
    assert.notEqual(reply.kind, 'refused', JSON.stringify(reply.problems));
    view = reply.view ?? view;
    if (reply.report) report = Buffer.from(reply.report, 'base64').toString();
    const { question } = reply;
    if (question) await step('game-answer', `value=${question.usual ?? question.answers[0].value}`);
  }

  async function choose(orders) {
    for (const unit of view.units.filter(({ status }) => status === 'ready')) {
      const { moves, attacks } = await ask('game-offers', 'game=g', `unit=${unit.id}`);
      const wanted = orders % ORDERS_TO_AN_ATTACK === 0 && attacks.length > 0 ? attacks : moves;
      const offers = wanted.filter(({ sure }) => sure);
      if (offers.length > 0) return offers[(orders * 7) % offers.length].entry;
    }
  }

  for (let orders = 0; ;) {
    assert.notEqual(view.stage, 'ended');
    assert.ok(view.turn <= count, 'nobody has anything to do');
    const due = view.actions.find(({ due, kind }) => due && kind !== 'outcome');
    const order = due ? undefined : await choose(orders);
    if (order && orders++ === count) return report;
    const entry = order ?? (due ?? view.actions.find(({ kind }) => kind === 'turn')).entry;
    await step('game-give', ...entryWords(entry));
  }
}
