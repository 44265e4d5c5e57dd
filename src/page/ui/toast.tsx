import { useEffect, useState } from 'preact/hooks';
import { Button, IconButton } from './button';
import './toast.css';

interface Toast {
  text: string;
  undo?: () => void;
}

const BRIEF_MS = 5000;
const UNDOABLE_MS = 12000;

let current: Toast | undefined;
let timer: number | undefined;
// All outside a modal dialog is inert, so each has a place for toasts, and the latest shows them.
const places: (() => void)[] = [];

function show(next?: Toast): void {
  current = next;
  clearTimeout(timer);
  if (next) timer = setTimeout(show, next.undo ? UNDOABLE_MS : BRIEF_MS);
  for (const repaint of places) repaint();
}

/** Says for a moment that something was done. */
export function toast(text: string, options: { undo?: () => void } = {}): void {
  show({ text, ...options });
}

export const dismissToast = (): void => show();

export function Toasts() {
  const [shown, setShown] = useState<Toast>();
  useEffect(() => {
    const repaint = () => setShown(places.at(-1) === repaint ? current : undefined);
    places.push(repaint);
    if (places.length > 1) show();
    return () => {
      places.splice(places.indexOf(repaint), 1);
      places.at(-1)?.();
    };
  }, []);
  const hold = () => clearTimeout(timer);
  const undo = () => {
    show();
    shown?.undo?.();
  };
  return (
    <div class="ui-toasts" aria-live="polite">
      {shown && (
        <div
          class="ui-toast"
          onFocusIn={hold}
          onPointerEnter={hold}
          onPointerLeave={() => show(current)}
        >
          <span>{shown.text}</span>
          {shown.undo && (
            <Button kind="quiet" onClick={undo}>
              Undo
            </Button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={dismissToast} />
        </div>
      )}
    </div>
  );
}
