// How far a screen was scrolled is kept with its step in the history, for Back and reload.
import { useLayoutEffect } from 'preact/hooks';

type Scrolled = 'window' | 'frame';
type Offsets = Partial<Record<Scrolled, number>>;

// Browsers limit how often the history may be written.
const PAUSE_MS = 150;
const PATIENCE_MS = 5000;
const timers: Offsets = {};

export const recall = (what: Scrolled): number =>
  Number((history.state as Offsets | null)?.[what]) || 0;

export const recallFrame = (): unknown => (history.state as { frame?: unknown } | null)?.frame;

export function remember(what: Scrolled, place: unknown): void {
  const { hash } = location;
  clearTimeout(timers[what]);
  timers[what] = setTimeout(() => {
    if (location.hash === hash) history.replaceState({ ...history.state, [what]: place }, '');
  }, PAUSE_MS);
}

/** A screen grows as the engine answers, so this tries until it is tall enough or is touched. */
export function useScrollKeeping(place: string): void {
  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const top = recall('window');
    const leaving = new AbortController();
    const { signal } = leaving;
    let isRestoring = top > 0;
    const settle = () => (isRestoring = false);
    const growth = new ResizeObserver(() => isRestoring && scrollTo(0, top));
    const timer = setTimeout(settle, PATIENCE_MS);
    scrollTo(0, top);
    growth.observe(document.body);
    for (const type of ['pointerdown', 'wheel', 'keydown'])
      addEventListener(type, settle, { signal });
    addEventListener('scroll', () => isRestoring || remember('window', scrollY), { signal });
    return () => {
      leaving.abort();
      growth.disconnect();
      clearTimeout(timer);
    };
  }, [place]);
}
