import type { AnchorHTMLAttributes, ButtonHTMLAttributes } from 'preact';
import './button.css';
import { classes } from './classes';
import { Icon, type IconName } from './icon';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class'> {
  /** A screen has at most one that is primary. */
  kind?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: IconName;
  /** Makes it a link. */
  href?: string;
  /** As wide as its place. */
  wide?: boolean;
  class?: string;
}

export function Button({ kind = 'plain', icon, href, wide, children, ...rest }: ButtonProps) {
  const look = classes('ui-button', `ui-${kind}`, wide && 'ui-wide', rest.class);
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children !== undefined && <span>{children}</span>}
    </>
  );
  return href === undefined || rest.disabled ? (
    <button type="button" {...rest} class={look}>
      {content}
    </button>
  ) : (
    <a {...(rest as AnchorHTMLAttributes<HTMLAnchorElement>)} href={href} class={look}>
      {content}
    </a>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button
      kind="quiet"
      aria-label={label}
      title={label}
      {...rest}
      class={classes('ui-square', rest.class)}
    />
  );
}
