// The frame that every panel has, and the controls that several share.
import type { ComponentChildren } from 'preact';
import type { Facing, Unit } from '../../game';
import { Choice, Icon } from '../../ui';
import { colourOf, useTableContext } from '../context';
import './panel.css';

interface PanelProps {
  title: string;
  /** What to do next. */
  hint?: string;
  colour?: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  /** Buttons that stay in sight below. */
  foot?: ComponentChildren;
  /** It may take room from the map, which is not needed for it. */
  grows?: boolean;
  /** The title takes the focus. */
  isFirst?: boolean;
  children?: ComponentChildren;
}

export function Panel({
  title,
  hint,
  colour,
  actions,
  foot,
  grows,
  isFirst,
  children,
}: PanelProps) {
  return (
    <section
      class="table-panel"
      aria-label="What to do"
      data-grows={grows}
      style={{ '--side': colour }}
    >
      <div class="table-panel-head">
        <div>
          <h2 tabIndex={-1} data-first={isFirst || undefined}>
            {title}
          </h2>
          {hint && <p>{hint}</p>}
        </div>
        {actions}
      </div>
      <div class="table-panel-body" role="group" aria-label={title} tabIndex={0}>
        {children}
      </div>
      {foot && <div class="table-panel-foot">{foot}</div>}
    </section>
  );
}

export function DiceSwitch({ isLabelled }: { isLabelled?: boolean }) {
  const { dice, client } = useTableContext();
  return (
    <Choice
      class="table-dice-switch"
      label="Who throws the dice"
      hideLabel={!isLabelled}
      hint={isLabelled && 'You can change this at any roll.'}
      look="segments"
      value={dice}
      onChange={client.setDice}
      options={[
        { value: 'umpire', label: 'Umpire throws' },
        { value: 'own', label: isLabelled ? 'We throw our own' : 'We throw' },
      ]}
    />
  );
}

export function UnitChips({
  label,
  units,
  onPick,
}: {
  label: string;
  units: readonly Unit[];
  onPick: (unit: Unit) => void;
}) {
  const { view } = useTableContext();
  if (units.length === 0) return null;
  return (
    <div class="table-chips" role="group" aria-label={label}>
      <span class="eyebrow" aria-hidden="true">
        {label}
      </span>
      {units.map((unit) => (
        <button
          key={unit.id}
          type="button"
          style={{ '--side': colourOf(view, unit.side) }}
          onClick={() => onPick(unit)}
        >
          {unit.name}
        </button>
      ))}
    </div>
  );
}

interface ArrowsProps {
  label: string;
  facings: readonly Facing[];
  value?: string;
  onPick: (facing: string) => void;
}

export function Arrows({ label, facings, value, onPick }: ArrowsProps) {
  return (
    <div class="table-arrows" role="group" aria-label={label}>
      {facings.map((facing) => (
        <button
          key={facing.value}
          type="button"
          class="ui-button"
          aria-label={facing.label}
          title={facing.label}
          aria-pressed={value === undefined ? undefined : facing.value === value}
          onClick={() => onPick(facing.value)}
        >
          <span style={{ rotate: `${facing.bearing - 90}deg` }}>
            <Icon name="move" size={24} />
          </span>
        </button>
      ))}
    </div>
  );
}
