import type { ComponentChildren } from 'preact';
import './card.css';
import { classes } from './classes';
import { Icon, type IconName } from './icon';

interface CardProps {
  title?: ComponentChildren;
  /** Of its heading. */
  level?: 2 | 3;
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, level = 2, actions, children, ...rest }: CardProps) {
  const Heading = `h${level}` as const;
  return (
    <section class={classes('ui-card', rest.class)}>
      {(title || actions) && (
        <div class="ui-card-head">
          {title && <Heading>{title}</Heading>}
          {actions && <div class="cluster">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

/** Of `Row`s. */
export function List({ label, children }: { label?: string; children: ComponentChildren }) {
  return (
    <ul class="ui-list" aria-label={label}>
      {children}
    </ul>
  );
}

interface RowProps {
  title: ComponentChildren;
  detail?: ComponentChildren;
  icon?: IconName;
  href?: string;
  onClick?: () => void;
  /** Buttons of its own, at the end. */
  actions?: ComponentChildren;
}

export function Row({ title, detail, icon, href, onClick, actions }: RowProps) {
  const content = (
    <>
      {icon && (
        <span class="ui-row-icon">
          <Icon name={icon} size={22} />
        </span>
      )}
      <span class="ui-row-words">
        <b>{title}</b> {detail && <span>{detail}</span>}
      </span>
      {(href || onClick) && !actions && <Icon name="forward" size={16} />}
    </>
  );
  return (
    <li class="ui-row">
      {href ? (
        <a class="ui-row-main" href={href} onClick={onClick}>
          {content}
        </a>
      ) : onClick ? (
        <button class="ui-row-main" type="button" onClick={onClick}>
          {content}
        </button>
      ) : (
        <div class="ui-row-main">{content}</div>
      )}
      {actions && <div class="ui-row-actions">{actions}</div>}
    </li>
  );
}

/** Stands where there is nothing yet, and says what to do about it. */
export function Empty({
  icon = 'hex',
  title,
  children,
}: {
  icon?: IconName;
  title: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="ui-empty">
      <Icon name={icon} size={40} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface DisclosureProps {
  summary: ComponentChildren;
  open?: boolean;
  onToggle?: (open: boolean) => void;
  children: ComponentChildren;
}

export function Disclosure({ summary, open, onToggle, children }: DisclosureProps) {
  return (
    <details
      class="ui-disclosure"
      open={open}
      onToggle={(event) => onToggle?.(event.currentTarget.open)}
    >
      <summary>
        <Icon name="forward" size={16} />
        <span>{summary}</span>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Lets something too wide, such as a table, scroll sideways by itself, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="ui-scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
