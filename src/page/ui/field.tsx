// The controls of a form. Each has a label, and tells `onChange` the new value, not an event.
import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useId, useState } from 'preact/hooks';
import { IconButton } from './button';
import { classes } from './classes';
import './field.css';
import { Icon } from './icon';

export interface Labelled {
  label: string;
  /** The label is then only for a screen reader. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  error?: ComponentChildren;
  disabled?: boolean;
  class?: string;
}

interface Valued<T> extends Labelled {
  value: T;
  onChange: (value: T) => void;
}

export interface Option<T extends string = string> {
  value: T;
  label: string;
  detail?: string;
  disabled?: boolean;
}

interface ControlProps {
  id: string;
  disabled?: boolean;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

function Remarks({ id, hint, error }: { id: string } & Pick<Labelled, 'hint' | 'error'>) {
  if (!hint && !error) return null;
  return (
    <div id={id} class="ui-remarks">
      {error && (
        <div class="ui-error" role="alert">
          {error}
        </div>
      )}
      {hint && <div>{hint}</div>}
    </div>
  );
}

/** Labels any control, which takes the attributes given to `children`. */
export function Field(
  props: Labelled & { children: (control: ControlProps) => ComponentChildren },
) {
  const { label, hint, error, disabled } = props;
  const id = useId();
  return (
    <div class={classes('ui-field', props.class)}>
      <label for={id} class={props.hideLabel ? 'unseen' : 'ui-label'}>
        {label}
      </label>
      {props.children({
        id,
        disabled,
        'aria-describedby': hint || error ? `${id}-remarks` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      <Remarks id={`${id}-remarks`} hint={hint} error={error} />
    </div>
  );
}

interface TextFieldProps extends Valued<string> {
  placeholder?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  autofocus?: boolean;
  inputMode?: InputHTMLAttributes['inputMode'];
}

export function TextField({
  value,
  onChange,
  placeholder,
  rows,
  autofocus,
  inputMode,
  ...rest
}: TextFieldProps) {
  const shared = {
    class: 'ui-input',
    value,
    placeholder,
    autofocus,
    inputMode,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <Field {...rest}>
      {(control) =>
        rows ? (
          <textarea {...control} {...shared} rows={rows} />
        ) : (
          <input {...control} {...shared} type="text" autocomplete="off" />
        )
      }
    </Field>
  );
}

export function Select<T extends string>({
  value,
  onChange,
  options,
  ...rest
}: Valued<T> & { options: readonly Option<T>[] }) {
  return (
    <Field {...rest}>
      {(control) => (
        <div class="ui-select">
          <select
            {...control}
            class="ui-input"
            value={value}
            onChange={(event) => onChange(event.currentTarget.value as T)}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value} disabled={option.disabled}>
                {option.label}
              </option>
            ))}
          </select>
          <Icon name="down" size={16} />
        </div>
      )}
    </Field>
  );
}

export function Checkbox({ label, hint, value, onChange, disabled, ...rest }: Valued<boolean>) {
  return (
    <label class={classes('ui-checkbox', rest.class)}>
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label} {hint && <span class="ui-remarks">{hint}</span>}
      </span>
    </label>
  );
}

interface ChoiceProps<T extends string> extends Labelled {
  value: T | undefined;
  onChange: (value: T) => void;
  options: readonly Option<T>[];
  /** Chips wrap; segments share one line, so suit a few short words; cards show each `detail`. */
  look?: 'chips' | 'segments' | 'cards';
}

/** One of a few, all in sight. */
export function Choice<T extends string>(props: ChoiceProps<T>) {
  const { label, hint, error, value, onChange, options, look = 'chips' } = props;
  const id = useId();
  return (
    <fieldset
      class={classes('ui-field', props.class)}
      disabled={props.disabled}
      aria-describedby={hint || error ? id : undefined}
    >
      <legend class={props.hideLabel ? 'unseen' : 'ui-label'}>{label}</legend>
      <div class="ui-choice" data-look={look}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span> {option.detail && <small>{option.detail}</small>}
          </label>
        ))}
      </div>
      <Remarks id={id} hint={hint} error={error} />
    </fieldset>
  );
}

interface StepperProps extends Labelled {
  /** Undefined is blank. */
  value: number | undefined;
  onChange: (value: number) => void;
  /** Without it, a box that is emptied goes back to its value. */
  onBlank?: () => void;
  min?: number;
  max?: number;
  placeholder?: string;
}

/** A whole number, tapped up and down or typed. */
export function Stepper({
  value,
  onChange,
  onBlank,
  min = -Infinity,
  max = Infinity,
  placeholder,
  ...rest
}: StepperProps) {
  // "1" may be out of range on the way to "12", so what is typed stands until the box is left.
  const [typed, setTyped] = useState<string>();
  const within = (number: number) => Math.min(max, Math.max(min, number));
  const read = (text: string) => (/^[-+]?\d{1,15}$/.test(text.trim()) ? Number(text) : undefined);
  const step = (by: number) => {
    setTyped(undefined);
    onChange(within(value === undefined ? Math.max(by, 0) : value + by));
  };
  const type = (text: string) => {
    const number = read(text);
    setTyped(text);
    if (text.trim() === '') onBlank?.();
    else if (number !== undefined && number === within(number)) onChange(number);
  };
  const leave = () => {
    const number = read(typed ?? '');
    if (number !== undefined && number !== within(number)) onChange(within(number));
    setTyped(undefined);
  };
  const press = (event: KeyboardEvent) => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  };
  return (
    <Field {...rest}>
      {(control) => (
        <div class="ui-stepper">
          <IconButton
            icon="minus"
            label={`Less: ${rest.label}`}
            tabIndex={-1}
            disabled={rest.disabled || (value !== undefined && value <= min)}
            onClick={() => step(-1)}
          />
          <input
            {...control}
            type="text"
            role="spinbutton"
            inputMode={min < 0 ? 'text' : 'numeric'}
            autocomplete="off"
            aria-valuenow={value}
            aria-valuemin={isFinite(min) ? min : undefined}
            aria-valuemax={isFinite(max) ? max : undefined}
            placeholder={placeholder}
            value={typed ?? value ?? ''}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={leave}
            onKeyDown={press}
          />
          <IconButton
            icon="plus"
            label={`More: ${rest.label}`}
            tabIndex={-1}
            disabled={rest.disabled || (value !== undefined && value >= max)}
            onClick={() => step(1)}
          />
        </div>
      )}
    </Field>
  );
}
