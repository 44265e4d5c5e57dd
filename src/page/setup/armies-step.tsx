// The sides and their units.
import { setQuery, useRoute } from '../app/router';
import { Fields } from '../forms/fields';
import { Button, Card, counted, Icon, IconButton, Picture, Select, TextField, toast } from '../ui';
import { copyOfArmy, MOST_SIDES, newSide, newUnit, sideName, withSide } from './draft';
import type { DraftSide, DraftUnit } from './draft';
import { fitting, hasBoard, hostOf, kindOf, unitName } from './entries';
import { isGrave, Problems } from './problems';
import { namesFor, SeveralDialog, UnitDialog } from './unit-dialogs';
import type { Setup } from './use-setup';
import { unusual } from './words';

interface ArmyProps {
  setup: Setup;
  side: DraftSide;
}

export function ArmyName({ setup, side }: ArmyProps) {
  const colour = setup.written.sides.find(({ key }) => key === side.key)?.colour;
  return (
    <span class="setup-army-name" style={{ '--side': colour }}>
      {sideName(setup.draft, side)}
    </span>
  );
}

export function armySize({ written }: Setup, side: DraftSide): string {
  const own = written.units.filter((unit) => side.units.some(({ key }) => key === unit.key));
  const strength = own.reduce((sum, unit) => sum + (unit.strength ?? NaN), 0);
  return counted(side.units.length, 'unit') + (strength > 0 ? `, strength ${strength}` : '');
}

function UnitRow({ setup, side, unit }: ArmyProps & { unit: DraftUnit }) {
  const { draft, ruleSet, palette, written } = setup;
  const nameOf = (key: string) => {
    const other = side.units.find((one) => one.key === key);
    const army = draft.sides.find((one) => one.key === key);
    return other ? unitName(setup, side, other) : army && sideName(draft, army);
  };
  const fields = ruleSet.unit.filter(({ id }) => id !== palette.kindAttribute);
  const host = hasBoard(setup) ? hostOf(setup, side, unit) : undefined;
  const details = [
    unit.name.trim() && kindOf(setup, unit.values)?.label,
    ...unusual(fields, fitting(draft, fields, unit.values), nameOf),
    host && `With ${unitName(setup, side, host)}`,
  ];
  const problem = written.problems.find(({ part, key }) => part === 'unit' && key === unit.key);
  return (
    <li>
      <button type="button" onClick={() => setQuery({ unit: unit.key })}>
        <Picture
          svg={written.units.find(({ key }) => key === unit.key)?.svg ?? ''}
          aria-hidden="true"
        />
        <span>
          <b>{unitName(setup, side, unit)}</b> <small>{details.filter(Boolean).join(' · ')}</small>{' '}
          {problem && (
            <small data-tone={isGrave(problem) ? 'grave' : 'slight'}>
              {problem.finding.message}
            </small>
          )}
        </span>
        <Icon name="edit" size={18} />
      </button>
    </li>
  );
}

function Army({ setup, side }: ArmyProps) {
  const { draft, ruleSet, palette } = setup;
  const name = sideName(draft, side);
  const change = (changes: Partial<DraftSide>) =>
    setup.change((old) => withSide(old, side.key, () => changes));
  const add = (...added: DraftUnit[]) =>
    setup.change((old) =>
      withSide(old, side.key, ({ units }) => ({ units: [...units, ...added] })),
    );
  const remove = () => {
    const at = draft.sides.indexOf(side);
    setup.change((old) => ({ ...old, sides: old.sides.filter(({ key }) => key !== side.key) }));
    const undo = () =>
      setup.change((old) => ({
        ...old,
        sides: [...old.sides.slice(0, at), side, ...old.sides.slice(at)],
      }));
    toast(`${name} removed.`, { undo });
  };
  const others = draft.sides.filter(({ key }) => key !== side.key);
  const model = side.units.length === 0 ? others.find(({ units }) => units.length > 0) : undefined;
  const fields = ruleSet.side.filter(
    ({ id, given }) => given === 'setup' && !(hasBoard(setup) && id === palette.edgeAttribute),
  );
  const { kindAttribute } = palette;
  return (
    <Card
      class="setup-army"
      title={<ArmyName setup={setup} side={side} />}
      actions={
        <>
          <span class="faint small" role="status">
            {armySize(setup, side)}
          </span>
          {others.length > 1 && (
            <IconButton icon="trash" label={`Remove ${name}`} onClick={remove} />
          )}
        </>
      }
    >
      <div class="setup-pair">
        <TextField
          label="Army"
          value={side.name}
          placeholder={name}
          onChange={(text) => change({ name: text })}
        />
        <TextField label="Player" value={side.player} onChange={(player) => change({ player })} />
      </div>
      {others.length > 1 && (
        <Select
          label="Fights alongside"
          value={side.ally ?? ''}
          onChange={(ally) => change({ ally })}
          options={[
            { value: '', label: 'Nobody' },
            ...others.map((one) => ({ value: one.key, label: sideName(draft, one) })),
          ]}
        />
      )}
      <Fields
        fields={fields}
        values={fitting(draft, fields, side.values)}
        names={namesFor(setup, side)}
        onChange={(values) => change({ values })}
      />
      <Problems
        setup={setup}
        only={({ key, field }) => key === side.key && field !== undefined && field !== 'at'}
      />
      <div class="setup-adders" role="group" aria-label={`Add to ${name}`}>
        {kindAttribute === undefined ? (
          <Button icon="plus" aria-label="Add a unit" onClick={() => add(newUnit({}))}>
            Unit
          </Button>
        ) : (
          palette.kinds.map(({ value, label }) => (
            <Button
              key={value}
              icon="plus"
              aria-label={`Add ${label}`}
              onClick={() => add(newUnit({ [kindAttribute]: value }))}
            >
              {label}
            </Button>
          ))
        )}
        <Button kind="quiet" onClick={() => setQuery({ several: side.key })}>
          Several alike…
        </Button>
        {model && (
          <Button kind="quiet" icon="copy" onClick={() => add(...copyOfArmy(model.units))}>
            Same as {sideName(draft, model)}
          </Button>
        )}
      </div>
      {side.units.length > 0 && (
        <ul class="setup-units" aria-label={`Units of ${name}`}>
          {side.units.map((unit) => (
            <UnitRow key={unit.key} setup={setup} side={side} unit={unit} />
          ))}
        </ul>
      )}
    </Card>
  );
}

export function ArmiesStep({ setup }: { setup: Setup }) {
  const { sides } = setup.draft;
  const { query } = useRoute();
  const close = () => setQuery({ unit: undefined, several: undefined });
  return (
    <div class="setup-page">
      <div class="setup-halves">
        {sides.map((side) => (
          <Army key={side.key} setup={setup} side={side} />
        ))}
      </div>
      {sides.length < MOST_SIDES && (
        <div>
          <Button
            kind="quiet"
            icon="plus"
            onClick={() => setup.change((old) => ({ ...old, sides: [...old.sides, newSide()] }))}
          >
            Another army
          </Button>
        </div>
      )}
      {sides.map((side) => {
        const unit = side.units.find(({ key }) => key === query.unit);
        if (unit)
          return (
            <UnitDialog key={side.key} setup={setup} side={side} unit={unit} onClose={close} />
          );
        return (
          side.key === query.several && (
            <SeveralDialog key={side.key} setup={setup} side={side} onClose={close} />
          )
        );
      })}
    </div>
  );
}
