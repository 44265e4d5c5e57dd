// Both armies, as buttons. In a game with no board this stands in for the map.
import type { Side, Unit } from '../game';
import { capitalised, IconButton } from '../ui';
import { useTableContext } from './context';
import { chiefChance } from './marks';
import './roster.css';
import type { Play } from './use-play';

export const STATUS_WORDS: Record<Unit['status'], string> = {
  ready: 'To act',
  unfinished: 'May do more',
  later: 'Acts later',
  acted: 'Has acted',
  idle: '',
  reserve: 'In reserve',
  out: 'Out of play',
};

export const describeUnit = (unit: Unit): string =>
  capitalised(
    [...unit.conditions, unit.strengthText && `strength ${unit.strengthText}`, ...unit.traits]
      .filter(Boolean)
      .join(', '),
  );

interface RosterProps {
  play: Play;
  /** An order is in hand. */
  isLocked: boolean;
  onPick: (unit: Unit) => void;
}

function UnitButton({ unit, play: { selection, offers }, onPick }: RosterProps & { unit: Unit }) {
  const attack = offers?.attacks.find(({ target }) => target === unit.id);
  const status = attack
    ? `${attack.label} ${chiefChance(attack) ?? ''}`
    : STATUS_WORDS[unit.status];
  const { strength, fullStrength } = unit;
  return (
    <button
      type="button"
      class="table-unit"
      title={describeUnit(unit)}
      data-status={attack ? 'target' : unit.status}
      data-aimed={selection?.aim?.other === unit.id}
      aria-pressed={selection?.unit === unit.id}
      onClick={() => onPick(unit)}
    >
      <b>{unit.name}</b> <small>{describeUnit(unit)}</small>{' '}
      {status && <span class="table-status">{status}</span>}
      {strength !== undefined && fullStrength ? (
        <span
          class="table-strength"
          style={{ '--share': `${Math.min(100, (100 * strength) / fullStrength)}%` }}
        />
      ) : null}
    </button>
  );
}

export function Roster(props: RosterProps) {
  const { view, ruleSet, open } = useTableContext();
  const sides: (Side | undefined)[] = view.units.some((unit) => unit.side === undefined)
    ? [...view.sides, undefined]
    : view.sides;
  return (
    <section class="table-roster" aria-label="The armies">
      {sides.map((side) => (
        <div key={side?.id ?? ''} class="table-army" style={{ '--side': side?.colour }}>
          <div class="table-army-head">
            <div>
              <h2>{side?.name ?? (view.sides.length > 0 ? 'Of no side' : 'Units')}</h2>
              <small>
                {capitalised(
                  [side?.player, ...(side?.conditions ?? [])].filter(Boolean).join(', '),
                )}
              </small>
            </div>
            {side && Boolean(ruleSet?.side.length) && (
              <IconButton
                icon="edit"
                label={`Correct ${side.name}`}
                disabled={props.isLocked}
                onClick={() => open({ name: 'correct-side', side: side.id })}
              />
            )}
          </div>
          {view.units
            .filter((unit) => unit.side === side?.id)
            .map((unit) => (
              <UnitButton key={unit.id} unit={unit} {...props} />
            ))}
        </div>
      ))}
      {view.units.length === 0 && (
        <p class="faint">
          This game has no units yet. Bring some on from the menu, as reinforcements.
        </p>
      )}
    </section>
  );
}
