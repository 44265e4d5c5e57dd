// What a drag over the cells does: it paints them, or with a mouse it pans.
import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';

const SLOP = 5;

const cellAt = (x: number, y: number) =>
  document.elementFromPoint(x, y)?.getAttribute('data-cell') ?? undefined;

interface Drag {
  pointer: number;
  x: number;
  y: number;
  paints: boolean;
  moved: boolean;
  last?: string;
}

export function useStrokes(
  frame: RefObject<HTMLElement>,
  onTap: (cell: string) => void,
  onPaint?: (cell: string, isFirst: boolean) => void,
  onStrokeEnd?: () => void,
) {
  const drag = useRef<Drag>();
  const wasDragged = useRef(false);

  const paint = (now: Drag, x: number, y: number) => {
    const cell = cellAt(x, y);
    if (cell === undefined || cell === now.last) return;
    onPaint?.(cell, now.last === undefined);
    now.last = cell;
  };
  const end = () => {
    if (drag.current?.last !== undefined) onStrokeEnd?.();
    drag.current = undefined;
  };
  return {
    onPointerDown: (event: PointerEvent) => {
      end(); // a second finger makes it a pinch
      wasDragged.current = false;
      const paints = onPaint !== undefined && event.button === 0;
      if (event.isPrimary && (paints || event.pointerType === 'mouse'))
        drag.current = {
          pointer: event.pointerId,
          x: event.clientX,
          y: event.clientY,
          paints,
          moved: false,
        };
    },
    onPointerMove: (event: PointerEvent) => {
      const now = drag.current;
      if (now?.pointer !== event.pointerId || event.buttons === 0) return;
      const across = event.clientX - now.x;
      const down = event.clientY - now.y;
      const length = Math.hypot(across, down);
      if (!now.moved && length < SLOP) return;
      if (!now.moved) frame.current?.setPointerCapture(event.pointerId);
      wasDragged.current = true;
      if (now.paints) {
        // A quick finger passes over cells between two events.
        const steps = Math.max(1, Math.ceil(length / SLOP));
        for (let step = 0; step <= steps; step++)
          paint(now, now.x + (across * step) / steps, now.y + (down * step) / steps);
      } else frame.current?.scrollBy(-across, -down);
      Object.assign(now, { x: event.clientX, y: event.clientY, moved: true });
    },
    // Chromium would take a quick stroke for a fling, and spend the next tap on stopping it.
    onTouchMove: (event: TouchEvent) => {
      if (drag.current?.paints && drag.current.moved && event.cancelable) event.preventDefault();
    },
    onPointerUp: end,
    onPointerCancel: end,
    onClick: ({ target }: MouseEvent) => {
      const cell = target instanceof Element ? target.getAttribute('data-cell') : null;
      if (cell !== null && !wasDragged.current) onTap(cell);
      wasDragged.current = false;
    },
  };
}
