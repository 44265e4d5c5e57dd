// Painting the board.
import { useQuery } from '../app/router';
import { BoardView } from '../board';
import { IconButton } from '../ui';
import { withGround } from './draft';
import { Tiles } from './tiles';
import { useUndo, type Setup } from './use-setup';

/** No terrain's id has a bracket in it. */
const ERASER = '(eraser)';

export function TerrainStep({ setup }: { setup: Setup }) {
  const { draft, palette, written, change } = setup;
  const brushes = [
    ...palette.terrains.map(({ id, label, effect, help, svg }) => ({
      value: id,
      label,
      detail: [effect, help].filter(Boolean).join(' ') || 'No effect in these rules.',
      svg,
    })),
    { value: ERASER, label: 'Eraser', detail: 'Back to open ground.', svg: palette.open },
  ];
  const [wanted, setWanted] = useQuery('brush');
  const brush = brushes.find(({ value }) => value === wanted) ?? brushes[0];
  const kind = brush?.value === ERASER ? undefined : brush?.value;
  const { mark, undo } = useUndo(setup);

  const paint = (cell: string, isFirst: boolean) => {
    if (isFirst) mark();
    change((old) => withGround(old, cell, kind, true));
  };
  // A drag only ever adds, so that a road can be carried on from its end.
  const tap = (cell: string) => {
    mark();
    const has = kind !== undefined && draft.terrain[kind]?.includes(cell);
    change((old) => withGround(old, cell, kind, !has));
  };

  return (
    <div class="setup-table">
      {written.board && (
        <BoardView
          board={written.board}
          onTap={tap}
          onPaint={paint}
          tools={<IconButton icon="undo" label="Undo" aria-disabled={!undo} onClick={undo} />}
        />
      )}
      <div class="setup-panel">
        <p class="small">
          <span class="setup-chosen">
            <b>{brush?.label}.</b> {brush?.detail}{' '}
          </span>
          <span class="faint">Tap or drag to paint, and tap again to take it off.</span>
        </p>
        <Tiles
          label="Terrain to paint"
          class="setup-brushes"
          tiles={brushes}
          value={brush?.value}
          onChange={setWanted}
        />
      </div>
    </div>
  );
}
