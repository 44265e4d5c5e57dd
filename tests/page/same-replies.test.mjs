// The page's engine gives the native program's reply to each request, byte for byte.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { assertSameRun, assertSameText, filesIn, newEngine } from './both-engines.mjs';
import { sameSession, textFiles } from './both-engines.mjs';
import { TOP, UMPIRE, scratch } from './harness.mjs';
import { OPENING, playOrders } from './long-game.mjs';

test('a game of 200 orders, which then checks clean', async (t) => {
  const report = await playOrders(sameSession(t, textFiles({ 'game.xml': OPENING })), 200);
  assert.ok(report.match(/<order /g).length >= 200);
  const ran = assertSameRun(t, ['check', 'game.xml'], textFiles({ 'game.xml': report }));
  assert.equal(ran.status, 0, ran.out);
});

/** What the native program was asked and replied, while a Python test ran. */
function exchangesOf(t, script) {
  const transcript = join(scratch(t), 'transcript');
  execFileSync('python3', ['-B', join(TOP, 'tests/support/harness.py'), script], {
    env: { ...process.env, UMPIRE, UMPIRE_TRANSCRIPT: transcript },
  });
  return readFileSync(transcript, 'utf8').trimEnd().split('\n').map(JSON.parse);
}

const atFullPath = (folder, files) =>
  [...files].map(([name, bytes]) => [join(folder, name), bytes]);

describe('the requests of', () => {
  const folder = join(TOP, 'tests/cli');
  const samples = atFullPath(join(TOP, 'samples'), filesIn(join(TOP, 'samples')));
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.py'))) {
    if (!/^(import|from) asking\b/m.test(readFileSync(join(folder, name), 'utf8'))) continue;
    test(name, (t) => {
      const engines = new Map();
      for (const exchange of exchangesOf(t, join(folder, name))) {
        const { session, words, reply } = exchange;
        if (!engines.has(session)) engines.set(session, newEngine());
        const own = Object.entries(exchange.files).map(([path, hex]) => [
          path,
          Buffer.from(hex, 'hex'),
        ]);
        const files = new Map([...own, ...atFullPath(exchange.folder, own), ...samples]);
        assertSameText(
          engines.get(session).ask(words, files),
          reply,
          words.join(' ').slice(0, 200),
        );
      }
    });
  }
});
