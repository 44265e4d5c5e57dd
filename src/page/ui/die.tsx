import './die.css';

// Places on a grid of three by three, row by row.
const PIPS: Record<string, number[] | undefined> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

interface DieProps {
  /** Undefined is not thrown yet. */
  face?: string | number;
  /** Only a die of six sides has pips. */
  sides?: number;
  /** In pixels. CSS may set `--die` instead. */
  size?: number;
}

export function Die({ face = '?', sides = 6, size }: DieProps) {
  const pips = sides === 6 && /^[1-6]$/.test(String(face)) ? PIPS[face] : undefined;
  return (
    <span
      class="ui-die"
      role="img"
      aria-label={face === '?' ? 'not thrown' : String(face)}
      style={size ? { '--die': `${size}px` } : undefined}
      data-word={String(face).length > 2}
    >
      {pips ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          {pips.map((at) => (
            <circle key={at} cx={6 + 6 * (at % 3)} cy={6 + 6 * Math.floor(at / 3)} r="2.2" />
          ))}
        </svg>
      ) : (
        face
      )}
    </span>
  );
}
