import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { hasNavigated, useRoute } from '../app/router';
import { IconButton } from './button';
import { classes } from './classes';
import './screen.css';

interface ScreenProps {
  title: string;
  /** A line under the title. */
  lead?: ComponentChildren;
  /** The way up: an address, or one with the name of what is there. */
  back?: string | { href: string; label: string };
  actions?: ComponentChildren;
  /** `fill` is all of the window that the frame leaves, and `full` hides the frame too. Neither
   * scrolls or has margins: the children, a flex column, see to that. */
  width?: 'narrow' | 'wide' | 'fill' | 'full';
  class?: string;
  children?: ComponentChildren;
}

/** Names the window, and gives the heading the focus on arrival, unless it is on the screen already. */
export function useHeading(title: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  const place = useRoute().path.join('/');
  useLayoutEffect(() => {
    document.title = title ? `${title} – Umpire` : 'Umpire';
  }, [title]);
  useEffect(() => {
    if (hasNavigated() && !document.activeElement?.matches('main *, dialog, dialog *'))
      heading.current?.focus({ preventScroll: true });
  }, [place]);
  return heading;
}

export function Screen({
  title,
  lead,
  back,
  actions,
  width = 'wide',
  children,
  ...rest
}: ScreenProps) {
  const heading = useHeading(title);
  const up = typeof back === 'string' ? { href: back, label: '' } : back;
  return (
    <div class={classes('ui-screen', rest.class)} data-width={width}>
      <div class="ui-screen-head">
        {up && (
          <IconButton
            icon="back"
            href={up.href}
            label={up.label ? `Back to ${up.label}` : 'Back'}
          />
        )}
        <div class="ui-screen-title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <div class="ui-screen-lead">{lead}</div>}
        </div>
        {actions && <div class="ui-screen-actions">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** The buttons that carry a long form on. They stay in sight at the foot of the window. */
export function ActionBar({ children }: { children: ComponentChildren }) {
  return <div class="ui-action-bar">{children}</div>;
}
