import type { HTMLAttributes } from 'preact';
import { classes } from './classes';
import './picture.css';

interface PictureProps extends Omit<HTMLAttributes<HTMLDivElement>, 'class' | 'children'> {
  /** Only ever from the C, which escapes users' words. */
  svg: string;
  /** Without it the drawing speaks for itself, as one with parts to tap must. */
  label?: string;
  /** In the dark, a map is dimmed and a chart is inverted. */
  kind?: 'map' | 'chart' | 'plain';
  class?: string;
}

export function Picture({ svg, label, kind = 'map', ...rest }: PictureProps) {
  return (
    <div
      role={label ? 'img' : undefined}
      aria-label={label}
      {...rest}
      class={classes('ui-picture', rest.class)}
      data-kind={kind}
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}
