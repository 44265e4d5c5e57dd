import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button';
import { classes } from './classes';
import './dialog.css';
import { Toasts } from './toast';

interface DialogProps {
  title: string;
  /** Or leave it out, and render the dialog only while it is wanted. */
  open?: boolean;
  onClose: () => void;
  /** Buttons at the foot, the main one last. */
  actions?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A sheet from the bottom on a phone, and a box in the middle elsewhere. */
export function Dialog({ open = true, ...rest }: DialogProps) {
  return open ? <OpenDialog {...rest} /> : null;
}

function OpenDialog({ title, onClose, actions, wide, children, ...rest }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (!element?.querySelector('[autofocus]')) element?.focus();
    return () => element?.close(); // which gives the focus back
  }, []);
  return (
    <dialog
      ref={dialog}
      class={classes('ui-dialog', wide && 'ui-wide', rest.class)}
      aria-labelledby={id}
      tabIndex={-1}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => (pressedOutside.current = event.target === event.currentTarget)}
      onClick={(event) =>
        pressedOutside.current && event.target === event.currentTarget && onClose()
      }
    >
      <div class="ui-dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="ui-dialog-body stack">{children}</div>
      {actions && <div class="ui-dialog-foot">{actions}</div>}
      <Toasts />
    </dialog>
  );
}
