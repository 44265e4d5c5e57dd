// Putting the armies on the board.
import { useEffect, useRef } from 'preact/hooks';
import { href, setQuery, useRoute } from '../app/router';
import { BoardView, type CellMark } from '../board';
import type { RunOptions } from '../engine/engine';
import type { Board } from '../game';
import {
  Button,
  capitalised,
  Choice,
  counted,
  IconButton,
  Notice,
  Select,
  toast,
  useTask,
} from '../ui';
import {
  sideName,
  withSide,
  withUnit,
  withUnits,
  type Draft,
  type DraftSide,
  type DraftUnit,
} from './draft';
import { edgeOf, entriesOf, hostOf, kindOf, unitName } from './entries';
import { Problems } from './problems';
import { askToLineUp } from './requests';
import { Tiles } from './tiles';
import { useUndo, type Setup } from './use-setup';

/** In degrees, looking across the board from each edge. */
const AHEAD: Record<string, number | undefined> = { south: 0, west: 90, north: 180, east: 270 };

interface Standing {
  side: DraftSide;
  unit: DraftUnit;
  name: string;
  leads: boolean;
  /** Undefined for a reserve. */
  cell?: string;
}

function standingsOf(setup: Setup, board: Board): Standing[] {
  const cells = new Set<string | undefined>(board.cells.map(({ name }) => name));
  return setup.draft.sides.flatMap((side) =>
    side.units.map((unit) => {
      const { cell } = hostOf(setup, side, unit) ?? unit;
      const leads = kindOf(setup, unit.values)?.leads ?? false;
      return {
        side,
        unit,
        leads,
        name: unitName(setup, side, unit),
        cell: cells.has(cell) ? cell : undefined,
      };
    }),
  );
}

async function linedUp(
  setup: Setup,
  sides: readonly DraftSide[],
  options: RunOptions,
): Promise<Draft> {
  const isMoving = (key: string) =>
    sides.some(({ units }) => units.some((unit) => unit.key === key));
  let draft = withUnits(setup.draft, ({ key }) =>
    isMoving(key) ? { cell: undefined } : undefined,
  );
  for (const side of sides) {
    // A leader who is with a unit needs no place of his own.
    const alone = withSide(draft, side.key, ({ units }) => ({
      units: units.filter((unit) => !hostOf(setup, side, unit)),
    }));
    const edge = edgeOf(setup, side);
    const places = await askToLineUp(
      setup.rules,
      entriesOf({ ...setup, draft: alone }),
      { key: side.key, edge },
      options,
    );
    draft = withUnits(draft, (unit) => places.find(({ key }) => key === unit.key));
    const left = places.filter(({ cell }) => cell === undefined).length;
    if (left > 0)
      toast(`${sideName(draft, side)}: no room for ${counted(left, 'unit')}, left in reserve.`);
  }
  return draft;
}

function marksOf(
  standings: readonly Standing[],
  chosen: Standing | undefined,
): Map<string, CellMark> {
  const marks = new Map<string, CellMark>();
  for (const { cell, name } of standings) {
    if (cell === undefined) continue;
    const says = [marks.get(cell)?.says, name].filter(Boolean).join(', ');
    marks.set(cell, { says, look: cell === chosen?.cell ? 'chosen' : undefined });
  }
  return marks;
}

function hintFor(chosen: Standing | undefined): string {
  if (!chosen) return 'Tap a unit to move or turn it. Any left off the board are reserves.';
  const what =
    chosen.cell === undefined
      ? 'Tap its place on the board'
      : 'Tap a new place, or tap it again to turn it';
  return chosen.leads ? `${what}. He joins a friend that you tap.` : `${what}.`;
}

function Deploy({ setup, board }: { setup: Setup; board: Board }) {
  const { draft, palette, written } = setup;
  const { query } = useRoute();
  const { mark, undo } = useUndo(setup);
  const task = useTask<Draft>();
  const standings = standingsOf(setup, board);
  const chosen = standings.find(({ unit }) => unit.key === query.unit);
  const side = chosen?.side ?? draft.sides.find(({ key }) => key === query.side) ?? draft.sides[0];
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    panel.current
      ?.querySelector('.setup-roster :checked')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [query.unit]);
  if (!side) return null;

  const own = standings.filter((one) => one.side === side);
  const isBare = standings.every(({ cell }) => cell === undefined);
  const choose = (one: Standing | undefined) =>
    setQuery({ unit: one?.unit.key, side: (one?.side ?? side).key });
  const change = (key: string, changes: Partial<DraftUnit>) => {
    mark();
    setup.change((old) => withUnit(old, key, changes));
  };
  const turn = (one: Standing) => {
    const unit = hostOf(setup, side, one.unit) ?? one.unit;
    const faces = (facing?: string) => board.facings.findIndex(({ value }) => value === facing);
    const shown = written.units.find(({ key }) => key === unit.key)?.facing;
    const now = faces(unit.facing) < 0 ? faces(shown) : faces(unit.facing);
    change(unit.key, { facing: board.facings[(now + 1) % board.facings.length]?.value });
  };
  const place = (one: Standing, cell: string, joins?: string) => {
    const ahead = board.facings.find(({ bearing }) => bearing >= (AHEAD[edgeOf(setup, side)] ?? 0));
    change(one.unit.key, { cell, joins, facing: one.unit.facing ?? ahead?.value });
    const waiting = (other: Standing) =>
      other !== one && other.cell === undefined && !hostOf(setup, side, other.unit);
    choose(one.cell === undefined ? own.find(waiting) : undefined);
  };
  const tap = (cell: string) => {
    const there = standings
      .filter((one) => one.cell === cell)
      .sort((a, b) => Number(a.leads) - Number(b.leads));
    const [first] = there;
    if (chosen?.cell === cell) turn(chosen);
    else if (!chosen && isBare && own[0]) place(own[0], cell);
    else if (!chosen || (first && first.side !== side)) choose(first);
    else if (!first) place(chosen, cell);
    else if (chosen.leads) place(chosen, cell, first.unit.key);
    else if (chosen.cell === undefined && (palette.stacking || first.leads)) place(chosen, cell);
    else choose(first);
  };
  const lineUp = async (sides: readonly DraftSide[]) => {
    const lined = await task.start((options) => linedUp(setup, sides, options));
    if (!lined) return;
    mark();
    setup.change((old) => ({ ...old, sides: lined.sides }));
    choose(undefined);
  };
  const armies = {
    label: 'Army',
    hideLabel: true,
    value: side.key,
    options: draft.sides.map((one) => ({ value: one.key, label: sideName(draft, one) })),
    onChange: (key: string) => setQuery({ side: key, unit: undefined }),
  };

  return (
    <div class="setup-table">
      <BoardView
        board={board}
        marks={marksOf(standings, chosen)}
        current={chosen?.cell}
        onTap={tap}
        tools={<IconButton icon="undo" label="Undo" aria-disabled={!undo} onClick={undo} />}
      />
      <div class="setup-panel" ref={panel}>
        <div class="setup-side-bar">
          {draft.sides.length > 2 ? <Select {...armies} /> : <Choice {...armies} look="segments" />}
          <Select
            label="Its own edge"
            hideLabel
            value={edgeOf(setup, side)}
            onChange={(edge) => setup.change((old) => withSide(old, side.key, () => ({ edge })))}
            options={palette.edges.map((edge) => ({
              value: edge,
              label: `${capitalised(edge)} edge`,
            }))}
          />
        </div>
        <div class="setup-deeds">
          {chosen?.cell !== undefined ? (
            <>
              <Button key="turn" icon="rotate" onClick={() => turn(chosen)}>
                Turn
              </Button>
              <Button
                key="reserve"
                onClick={() => change(chosen.unit.key, { cell: undefined, joins: undefined })}
              >
                To reserve
              </Button>
              <Button key="done" onClick={() => choose(undefined)}>
                Done
              </Button>
            </>
          ) : own.length === 0 ? (
            <Button href={href(['new', 'armies'])}>Add units to {sideName(draft, side)}</Button>
          ) : (
            <Button
              key="line"
              icon="flag"
              onClick={() => void lineUp(isBare ? draft.sides : [side])}
            >
              {isBare
                ? `Line up ${draft.sides.length > 2 ? 'all the' : 'both'} armies`
                : 'Line up on its own edge'}
            </Button>
          )}
        </div>
        <p class="small faint" role="status">
          {isBare && !chosen ? 'Or tap the board, to put each unit in its place.' : hintFor(chosen)}
        </p>
        {task.error && <Notice tone="grave">{task.error.message}</Notice>}
        <Problems setup={setup} only={({ part, field }) => part === 'unit' && field === 'at'} />
        <Tiles
          label={`Units of ${sideName(draft, side)}`}
          class="setup-roster"
          value={chosen?.unit.key}
          onChange={(unit) => setQuery({ unit })}
          tiles={own.map(({ unit, name, cell }) => {
            const told = written.units.find(({ key }) => key === unit.key);
            const facing = board.facings
              .find(({ value }) => value === told?.facing)
              ?.label.toLowerCase();
            const detail =
              cell === undefined
                ? 'Off the board'
                : [cell, facing].filter(Boolean).join(', facing ');
            return { value: unit.key, label: name, detail, svg: told?.svg };
          })}
        />
      </div>
    </div>
  );
}

export function DeployStep({ setup }: { setup: Setup }) {
  return setup.written.board ? <Deploy setup={setup} board={setup.written.board} /> : null;
}
