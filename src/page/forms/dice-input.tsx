// The faces that some dice showed, tapped in one by one.
import { useState } from 'preact/hooks';
import { Button, Die as DieFace, IconButton, Stepper } from '../ui';
import './dice-input.css';
import type { Die } from './rule-set';

/** A die that nobody wrote down. */
export const UNSEEN = '?';
/** What follows it was thrown again. */
export const THEN = 'then';

const MOST_KEYS = 20;

interface DiceInputProps {
  label: string;
  die: Die;
  /** How many are thrown. Without it there may be any number. */
  count?: number;
  /** Those given so far, as a report writes them. */
  value: readonly string[];
  onChange: (faces: string[]) => void;
  /** Offers `UNSEEN`. */
  unseen?: boolean;
  /** Offers `THEN`, and any number of throws after it. */
  again?: boolean;
}

/** One die with the faces of them all, for a roll whose die depends on the situation. */
export function anyOf(dice: readonly Die[]): Die | undefined {
  const [largest, second] = [...dice].sort((a, b) => b.faces.length - a.faces.length);
  if (!largest || !second) return largest;
  const faces = new Map(
    [largest, ...dice].flatMap((die) => die.faces).map((face) => [face.value, face]),
  );
  return { id: '', label: '', pips: false, faces: [...faces.values()] };
}

/** For a die with too many sides to give each a key. */
function TypedFace({ die, onAdd }: { die: Die; onAdd: (face: string) => void }) {
  const [number, setNumber] = useState<number>();
  const numbers = die.faces.map((face) => Number(face.value));
  const add = () => {
    if (number !== undefined) onAdd(String(number));
    setNumber(undefined);
  };
  return (
    <div
      class="cluster"
      onKeyDown={(event) => {
        if (event.key === 'Enter' && event.target instanceof HTMLInputElement) {
          event.preventDefault();
          add();
        }
      }}
    >
      <Stepper
        label="What the die showed"
        hideLabel
        min={Math.min(...numbers)}
        max={Math.max(...numbers)}
        placeholder="?"
        value={number}
        onChange={setNumber}
        onBlank={() => setNumber(undefined)}
      />
      <Button onClick={add}>Enter</Button>
    </div>
  );
}

export function DiceInput({ label, die, count, value, onChange, unseen, again }: DiceInputProps) {
  // A lone die is simply a choice among its faces.
  const isLone = count === 1 && !again;
  const isFull = count !== undefined && value.length >= count && !value.includes(THEN);
  const add = (face: string) => {
    if (isLone) onChange(value[0] === face ? [] : [face]);
    else onChange(isFull && face !== THEN ? [face] : [...value, face]);
  };
  const isTyped =
    die.faces.length > MOST_KEYS && die.faces.every((face) => /^-?\d+$/.test(face.value));
  const press = (event: KeyboardEvent) => {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (event.key === 'Backspace') onChange(value.slice(0, -1));
    else if (die.faces.length < 10 && die.faces.some((face) => face.value === event.key))
      add(event.key);
  };
  const draw = (face: string, size: number) => (
    <DieFace
      face={die.faces.find((other) => other.value === face)?.label ?? face}
      sides={die.pips ? 6 : 0}
      size={size}
    />
  );
  const missing = Math.max(0, (count ?? 0) - value.length);

  return (
    <fieldset class="dice-input" onKeyDown={press}>
      <legend class="ui-label">{label}</legend>
      {(!isLone || isTyped) && (
        <div class="dice-thrown">
          <div class="cluster" role="status">
            {value.map((face, at) => (
              <span key={at}>{face === THEN ? 'then' : draw(face, 32)}</span>
            ))}
            {Array.from({ length: Math.min(missing, MOST_KEYS) }, (_, at) => (
              <span key={`to-come-${at}`} class="dice-to-come" />
            ))}
            {value.length + missing === 0 && <span class="faint small">Tap each in turn</span>}
            {count !== undefined && (
              <span class={count > MOST_KEYS ? 'faint small' : 'unseen'}>
                {count - missing} of {count}
              </span>
            )}
          </div>
          <IconButton
            icon="undo"
            label="Take back the last"
            aria-disabled={value.length === 0}
            onClick={() => onChange(value.slice(0, -1))}
          />
        </div>
      )}
      <div class="dice-keys">
        {isTyped ? (
          <TypedFace die={die} onAdd={add} />
        ) : (
          die.faces.map((face) => (
            <button
              key={face.value}
              type="button"
              aria-label={face.label}
              aria-pressed={isLone ? value[0] === face.value : undefined}
              onClick={() => add(face.value)}
            >
              {draw(face.value, 40)}
            </button>
          ))
        )}
        {unseen && !isLone && (
          <button type="button" aria-label="One that is not known" onClick={() => add(UNSEEN)}>
            {draw(UNSEEN, 40)}
          </button>
        )}
        {again && (
          <Button disabled={value.length === 0 || value.at(-1) === THEN} onClick={() => add(THEN)}>
            Thrown again…
          </Button>
        )}
      </div>
    </fieldset>
  );
}
