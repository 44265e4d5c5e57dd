// Games for the tests of the table, and the ways in which a player gets at them.
import { readFileSync } from 'node:fs';
import { open, sample } from './harness.mjs';

/** A sample as it stood before its first turn. */
export function beforePlay(name) {
  const text = readFileSync(sample(name), 'utf8');
  return `${text.slice(0, text.indexOf('<turn'))}</report>\n`;
}

export const SKIRMISH = `<report rules="portable-napoleonic" record="full" title="The Mill">
  <option name="combat" value="gradualist"/>
  <option name="artillery_range" value="4"/>
  <option name="artillery_move" value="1"/>
  <option name="commander_hit" value="12"/>
  <board grid="square" columns="6" rows="6"><terrain type="wood" at="A3"/></board>
  <side id="french" name="French">
    <unit id="foy" name="Foy" type="infantry" stands="3" at="C3" facing="S"/>
    <unit id="lancers" name="Lancers" type="cavalry" stands="2" at="F1" facing="S"/>
  </side>
  <side id="allies" name="Allies">
    <unit id="guards" name="Guards" type="infantry" stands="3" at="C4" facing="N"/>
    <unit id="rifles" name="Rifles" type="infantry" stands="2" at="A6" facing="N"/>
    <unit id="landwehr" name="Landwehr" type="infantry" stands="2" at="off"/>
  </side>
</report>
`;

export const inFirstTurn = (report) =>
  report.replace('</report>', '<turn number="1" first="french"/></report>');

/** Brings a report in as a player would, with any samples that it needs, and waits for its table. */
export async function bring(page, report, others = []) {
  const files = [
    ['game.xml', Buffer.from(report)],
    ...others.map((name) => [name, readFileSync(sample(name))]),
  ];
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles(files.map(([name, buffer]) => ({ name, mimeType: 'text/xml', buffer })));
  await page.locator('.table-panel').waitFor();
  await page.getByRole('button', { name: 'Dismiss' }).click();
}

export async function openGame(t, report, { others, ...options } = {}) {
  const page = await open(t, '#/games', options);
  await bring(page, report, others);
  return page;
}
