// One of several things, chosen by its picture.
import { useId } from 'preact/hooks';
import { classes, Icon, Picture, type IconName } from '../ui';

export interface Tile {
  value: string;
  label: string;
  detail?: string;
  svg?: string;
  /** In place of a picture. */
  icon?: IconName;
}

interface TilesProps {
  label: string;
  tiles: readonly Tile[];
  value: string | undefined;
  onChange: (value: string) => void;
  class?: string;
}

export function Tiles({ label, tiles, value, onChange, ...rest }: TilesProps) {
  const name = useId();
  return (
    <div class={classes('setup-tiles', rest.class)} role="radiogroup" aria-label={label}>
      {tiles.map((tile) => (
        <label key={tile.value}>
          <input
            type="radio"
            name={name}
            checked={tile.value === value}
            onChange={() => onChange(tile.value)}
          />
          {tile.svg && <Picture svg={tile.svg} aria-hidden="true" />}
          {tile.icon && <Icon name={tile.icon} size={32} />}
          <span>
            <b>{tile.label}</b> {tile.detail && <small>{tile.detail}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}
