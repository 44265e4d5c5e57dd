// Tells this tab and the others that something kept has changed.
import { useEffect, useRef, useState } from 'preact/hooks';

/** `id` is undefined when anything may have changed. */
type Listener = (id: string | undefined) => void;

const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel('umpire');

export function tellThisTab(id?: string): void {
  for (const listener of [...listeners]) listener(id);
}

export function tellAllTabs(id: string): void {
  otherTabs.postMessage(id);
  tellThisTab(id);
}

/** Gives the function that stops it. */
export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
  };
}

otherTabs.onmessage = (event: MessageEvent<string>) => {
  tellThisTab(event.data);
};
// A tab that was asleep has heard no messages.
addEventListener('focus', () => {
  tellThisTab();
});
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) tellThisTab();
});

/** What `load` gives for `key`, kept up to date; undefined until it is first known. While `isSame`
 * holds, the old value stays, so that nothing is worked out afresh. */
export function useKept<T>(
  key: string,
  load: () => Promise<T>,
  isSame: (a: T, b: T) => boolean,
): T | undefined {
  const [known, setKnown] = useState<{ key: string; value: T }>();
  const given = useRef({ load, isSame });
  given.current = { load, isSame };
  useEffect(() => {
    const { load, isSame } = given.current;
    let latest = 0;
    const refresh = () => {
      const mine = ++latest;
      void load().then((value) => {
        if (mine === latest)
          setKnown((old) => (old?.key === key && isSame(old.value, value) ? old : { key, value }));
      });
    };
    refresh();
    const stop = onChange(refresh);
    return () => {
      latest = -1;
      stop();
    };
  }, [key]);
  return known?.key === key ? known.value : undefined;
}
