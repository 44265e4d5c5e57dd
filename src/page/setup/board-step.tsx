// Whether there is a board, and its shape and size.
import { Checkbox, Empty, Picture, Stepper } from '../ui';
import type { DraftBoard } from './draft';
import { Problems } from './problems';
import { Tiles } from './tiles';
import type { Setup } from './use-setup';

const NO_BOARD = 'No board';
/** More than any table holds, and few enough to paint without waiting. */
const MOST_CELLS_ACROSS = 40;

export function BoardStep({ setup }: { setup: Setup }) {
  const { draft, ruleSet, palette, written } = setup;
  const { grid, stagger, columns, rows } = draft.board;
  const change = (board: Partial<DraftBoard>) =>
    setup.change((old) => ({ ...old, board: { ...old.board, ...board } }));
  const shape = palette.shapes.find(
    (one) => one.grid === grid && (stagger === undefined || one.staggers.includes(stagger)),
  );
  const choose = (label: string) => {
    const chosen = palette.shapes.find((one) => one.label === label);
    change({ grid: chosen?.grid, stagger: chosen?.staggers[0] });
  };
  const withoutBoard = (
    <p>
      You play from a list of the units, and Umpire asks for what it cannot see, such as a range.
    </p>
  );
  if (!ruleSet.board)
    return (
      <div class="setup-page">
        <Empty icon="list" title="These rules have no board">
          {withoutBoard}
        </Empty>
      </div>
    );

  const size = { min: 2, max: Math.max(MOST_CELLS_ACROSS, columns, rows) };
  return (
    <div class="setup-page setup-halves">
      <div class="stack">
        <h2>What are you playing on?</h2>
        <Tiles
          label="The board"
          class="setup-shapes"
          value={shape?.label ?? NO_BOARD}
          onChange={choose}
          tiles={[
            ...palette.shapes.map(({ label, svg }) => ({ value: label, label, svg })),
            { value: NO_BOARD, label: NO_BOARD, icon: 'list' },
          ]}
        />
        {shape ? (
          <div class="setup-pair">
            <Stepper
              {...size}
              label="Across"
              value={columns}
              onChange={(count) => change({ columns: count })}
            />
            <Stepper
              {...size}
              label="Deep"
              value={rows}
              onChange={(count) => change({ rows: count })}
            />
          </div>
        ) : (
          withoutBoard
        )}
        {shape?.staggers[1] && (
          <Checkbox
            label="Stagger the hexes the other way"
            value={stagger === shape.staggers[1]}
            onChange={(isOther) => change({ stagger: shape.staggers[isOther ? 1 : 0] })}
          />
        )}
        <Problems setup={setup} only={({ part }) => part === 'board'} />
      </div>
      {written.board && <Picture class="setup-map" svg={written.board.svg} label="The board" />}
    </div>
  );
}
