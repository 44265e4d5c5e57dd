import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon';
import './notice.css';

export type Tone = 'plain' | 'good' | 'slight' | 'grave';

const ICONS: Record<Tone, IconName> = {
  plain: 'info',
  good: 'check',
  slight: 'warning',
  grave: 'warning',
};

interface NoticeProps {
  tone?: Tone;
  title?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Notice({ tone = 'plain', title, actions, children }: NoticeProps) {
  return (
    <div class="ui-notice" data-tone={tone} role={tone === 'grave' ? 'alert' : 'status'}>
      <Icon name={ICONS[tone]} />
      <div class="stack tight">
        {title && <b>{title}</b>}
        {children && <div>{children}</div>}
        {actions && <div class="cluster">{actions}</div>}
      </div>
    </div>
  );
}

const MARKS: Record<Tone, IconName> = {
  plain: 'help',
  good: 'check',
  slight: 'warning',
  grave: 'close',
};

/** A badge, whose mark says what its colour says. The plain one is for what cannot be told. */
export function Verdict({
  tone,
  large,
  children,
}: {
  tone: Tone;
  large?: boolean;
  children: ComponentChildren;
}) {
  return (
    <span class={large ? 'ui-verdict ui-large' : 'ui-verdict'} data-tone={tone}>
      <Icon name={MARKS[tone]} size={large ? 24 : 15} />
      <span>{children}</span>
    </span>
  );
}

export function Tag({ children }: { children: ComponentChildren }) {
  return (
    <span class="ui-verdict" data-tone="plain">
      {children}
    </span>
  );
}
