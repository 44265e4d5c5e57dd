// Zooming a drawing in a window that scrolls. The browser pans it under one finger.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Point {
  x: number;
  y: number;
}

const WHEEL_PER_DOUBLING = 300;
const PINCH_PER_DOUBLING = 70;

function spanOf({ touches }: TouchEvent) {
  const [a, b] = touches;
  if (!a || !b) return undefined;
  return {
    x: (a.clientX + b.clientX) / 2,
    y: (a.clientY + b.clientY) / 2,
    length: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
  };
}

/** A zoom of 1 fits the window. The caller sizes `sheet` by it. */
export function useZoom(most: number) {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  // A share of the sheet's width and height, and where on the screen that is to stay.
  const held = useRef<{ share: Point; at: Point }>();

  const keepHeld = () => {
    const box = sheet.current?.getBoundingClientRect();
    if (!box || !held.current) return;
    const { share, at } = held.current;
    frame.current?.scrollBy(
      box.x + share.x * box.width - at.x,
      box.y + share.y * box.height - at.y,
    );
  };
  useLayoutEffect(keepHeld, [zoom]);

  const zoomBy = (factor: number, about?: Point, movedTo?: Point) => {
    const outer = frame.current?.getBoundingClientRect();
    const box = sheet.current?.getBoundingClientRect();
    if (!outer || !box) return;
    const from = about ?? { x: outer.x + outer.width / 2, y: outer.y + outer.height / 2 };
    const share = { x: (from.x - box.x) / box.width, y: (from.y - box.y) / box.height };
    held.current = { share, at: movedTo ?? from };
    keepHeld();
    setZoom((old) => Math.max(1, Math.min(most, old * factor)));
  };
  const latest = useRef(zoomBy);
  latest.current = zoomBy;

  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    let last: ReturnType<typeof spanOf>;
    const pinch = (event: TouchEvent) => {
      const span = spanOf(event);
      if (span && event.cancelable) event.preventDefault();
      if (span && last && event.type === 'touchmove')
        latest.current(span.length / last.length, last, span);
      last = span;
    };
    // A trackpad's pinch comes as a wheel with Ctrl. A plain wheel is left to a page that scrolls.
    const wheel = (event: WheelEvent) => {
      const pageScrolls = document.documentElement.scrollHeight > innerHeight + 1;
      if (!event.ctrlKey && (pageScrolls || event.deltaX !== 0)) return;
      event.preventDefault();
      const doublings = -event.deltaY / (event.ctrlKey ? PINCH_PER_DOUBLING : WHEEL_PER_DOUBLING);
      latest.current(2 ** Math.max(-0.5, Math.min(0.5, doublings)), {
        x: event.clientX,
        y: event.clientY,
      });
    };
    const leaving = new AbortController();
    const options = { passive: false, signal: leaving.signal };
    for (const type of ['touchstart', 'touchmove', 'touchend'] as const)
      element.addEventListener(type, pinch, options);
    element.addEventListener('wheel', wheel, options);
    return () => leaving.abort();
  }, []);

  return { frame, sheet, zoom: Math.min(zoom, most), zoomBy };
}
