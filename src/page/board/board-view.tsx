// The C's map, with cells that can be picked out, tapped, painted and reached by keyboard.
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board, Cell } from '../game';
import { classes, IconButton, Picture } from '../ui';
import './board.css';
import { useStrokes } from './use-strokes';
import { useZoom } from './use-zoom';

export interface CellMark {
  /** The unit in hand; one whose go it is; a place to go; an enemy; an answer; a place refused. */
  look?: 'chosen' | 'ready' | 'move' | 'attack' | 'pick' | 'barred';
  /** A few letters drawn on the cell, such as a chance. */
  label?: string;
  /** What a screen reader says after the cell's name and ground. */
  says?: string;
}

export interface BoardViewProps {
  board: Pick<Board, 'svg' | 'viewBox' | 'columns' | 'cells'>;
  label?: string;
  /** By cell name. */
  marks?: ReadonlyMap<string, CellMark>;
  /** A cell to bring into sight, and from which the arrow keys start. */
  current?: string;
  onTap?: (cell: string) => void;
  /** With it one finger paints and two move the map. Without `onTap`, a tap is a stroke of one cell. */
  onPaint?: (cell: string, isFirstOfStroke: boolean) => void;
  onStrokeEnd?: () => void;
  /** Icon buttons to go beside those that zoom. */
  tools?: ComponentChildren;
  /** It fills the box that this gives it, and has no height of its own. */
  class?: string;
}

const TOOLS_PX = 44;
/** Pixels to a unit of the drawing, in which a cell is 100 across. */
const LARGEST_FIT = 1.3;
const LARGEST_SCALE = 1.6;
const LEGIBLE_SCALE = 0.42;
const ZOOM_STEP = 1.5;

function useSize() {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, size] as const;
}

function stepFrom(at: number, key: string, columns: number): number | undefined {
  const column = at % columns;
  const steps: Record<string, number | undefined> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < columns - 1 ? 1 : 0,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -column,
    End: columns - 1 - column,
  };
  const step = steps[key];
  return step === undefined ? undefined : at + step;
}

function Mark({ cell, mark }: { cell: Cell; mark: CellMark }) {
  const isRing = mark.look === 'ready' || mark.look === 'chosen';
  const shrink = `translate(${cell.x} ${cell.y}) scale(0.92) translate(${-cell.x} ${-cell.y})`;
  return (
    <g data-look={mark.look}>
      <polygon points={cell.outline} transform={isRing ? undefined : shrink} />
      {isRing && <polygon class="board-ring" points={cell.outline} />}
      {mark.look === 'move' && <circle cx={cell.x} cy={cell.y} r="9" />}
    </g>
  );
}

function Label({ cell, mark, size }: { cell: Cell; mark: CellMark; size: number }) {
  const width = 18 + 17 * (mark.label?.length ?? 0);
  return (
    <g
      class="board-label"
      data-look={mark.look}
      transform={`translate(${cell.x} ${cell.y - 26 - 16 * size}) scale(${size})`}
    >
      <rect x={-width / 2} y="-18" width={width} height="36" rx="18" />
      <text y="10">{mark.label}</text>
    </g>
  );
}

export function BoardView({
  board,
  marks,
  current,
  onTap,
  onPaint,
  onStrokeEnd,
  ...rest
}: BoardViewProps) {
  const { cells, columns } = board;
  const [, , width, height] = board.viewBox;
  const [box, room] = useSize();
  // The buttons go wherever they take least from the map, so that they hide no cell.
  const besideFit = Math.min((room.width - TOOLS_PX) / width, room.height / height);
  const belowFit = Math.min(room.width / width, (room.height - TOOLS_PX) / height);
  const fit = Math.max(0.001, Math.min(LARGEST_FIT, Math.max(besideFit, belowFit)));
  const most = LARGEST_SCALE / fit;
  const { frame, sheet, zoom, zoomBy } = useZoom(most);

  const tap = (cell: string) => {
    if (onTap) return onTap(cell);
    onPaint?.(cell, true);
    onStrokeEnd?.();
  };
  const strokes = useStrokes(frame, tap, onPaint, onStrokeEnd);

  const [reached, setReached] = useState<string>();
  const at = Math.max(
    0,
    cells.findIndex((cell) => cell.name === reached),
  );
  const layer = useRef<SVGGElement>(null);
  const elementOf = (index: number) => layer.current?.children[index] as SVGElement | undefined;
  const currentAt = cells.findIndex((cell) => cell.name === current);
  useLayoutEffect(() => {
    const cell = layer.current?.children[currentAt]?.getBoundingClientRect();
    const seen = frame.current?.getBoundingClientRect();
    if (!cell || !seen) return;
    if (!layer.current?.contains(document.activeElement)) setReached(current);
    if (
      cell.left < seen.left ||
      cell.right > seen.right ||
      cell.top < seen.top ||
      cell.bottom > seen.bottom
    )
      frame.current?.scrollBy(
        (cell.left + cell.right - seen.left - seen.right) / 2,
        (cell.top + cell.bottom - seen.top - seen.bottom) / 2,
      );
  }, [current, currentAt, frame]);

  const press = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = stepFrom(at, event.key, columns);
    const name = cells[at]?.name;
    if (next !== undefined) elementOf(next)?.focus();
    else if (name !== undefined && (event.key === 'Enter' || event.key === ' ')) tap(name);
    else if (event.key === '+' || event.key === '=') zoomBy(ZOOM_STEP);
    else if (event.key === '-') zoomBy(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  };

  const marked = cells.flatMap((cell) => {
    const mark = marks?.get(cell.name);
    return mark ? [{ cell, mark }] : [];
  });
  const labelSize = Math.min(1.5, Math.max(0.8, LEGIBLE_SCALE / (fit * zoom)));
  const hint = useId();
  return (
    <div
      ref={box}
      class={classes('board', rest.class)}
      data-tools={besideFit > belowFit ? 'beside' : 'below'}
    >
      <div
        ref={frame}
        class="board-frame"
        data-paints={onPaint !== undefined}
        data-zoomed={zoom > 1}
        {...strokes}
      >
        <div
          ref={sheet}
          class="board-sheet"
          style={{ width: Math.floor(width * fit * zoom), height: Math.floor(height * fit * zoom) }}
        >
          <Picture svg={board.svg} aria-hidden="true" />
          <svg
            class="board-overlay"
            viewBox={board.viewBox.join(' ')}
            role="application"
            aria-label={rest.label ?? 'The board'}
            aria-describedby={hint}
            onKeyDown={press}
          >
            <g class="board-marks" aria-hidden="true">
              {marked.map((both) => both.mark.look && <Mark key={both.cell.name} {...both} />)}
              {marked.map(
                (both) =>
                  both.mark.label && (
                    <Label key={`${both.cell.name} label`} {...both} size={labelSize} />
                  ),
              )}
            </g>
            <g ref={layer} class="board-cells">
              {cells.map(({ name, outline, ground }, index) => (
                <polygon
                  key={name}
                  points={outline}
                  data-cell={name}
                  data-look={marks?.get(name)?.look}
                  role="button"
                  tabindex={index === at ? 0 : -1}
                  aria-label={[name, ground, marks?.get(name)?.says].filter(Boolean).join(', ')}
                  onFocus={() => setReached(name)}
                />
              ))}
            </g>
          </svg>
        </div>
      </div>
      <div class="board-tools">
        <IconButton
          icon="plus"
          label="Zoom in"
          aria-disabled={zoom >= most}
          onClick={() => zoomBy(ZOOM_STEP)}
        />
        <IconButton
          icon="minus"
          label="Zoom out"
          aria-disabled={zoom <= 1}
          onClick={() => zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton
          icon="fit"
          label="Show the whole board"
          aria-disabled={zoom <= 1}
          onClick={() => zoomBy(0)}
        />
        {rest.tools}
      </div>
      <span id={hint} hidden>
        The arrow keys go from cell to cell, and Enter picks one.
      </span>
    </div>
  );
}
