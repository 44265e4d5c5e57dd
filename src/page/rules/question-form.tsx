// The parts of the form for odds and fights.
import { FactFields, Fields } from '../forms/fields';
import { withValue, type Field, type Order } from '../forms/rule-set';
import { listRuleSets, loadRuleSet, rulesFiles } from '../forms/use-rule-set';
import { listLibrary } from '../store';
import { Button, Checkbox, IconButton, List, Row, Select, Stepper, useJob } from '../ui';
import { useOptions, type OpenRules } from './open-rules';
import {
  factsOf,
  isTable,
  MOST_BESIDE,
  optionsOf,
  resultChoices,
  startVarying,
  variables,
  type Beside,
  type Kind,
  type Question,
  type Varied,
} from './question';

export interface FormProps {
  rules: OpenRules;
  order: Order;
  kind: Kind;
  question: Question;
  change: (changes: Partial<Question>) => void;
}

const MOST_ROUNDS = 10000;

export function SituationForm({ rules, order, kind, question, change }: FormProps) {
  const [options, setOptions] = useOptions();
  const isFixed = (id: string) => !question.varied.some((one) => one.id === id);
  // An audit's example may have a value for each of several units, which no field can show.
  const isList = (id: string) => question.facts[id]?.includes(',');
  const facts = factsOf(order).filter(({ id }) => isFixed(id));
  const lists = facts.filter(({ id }) => isList(id));
  const optionFields = optionsOf(rules.ruleSet, order).filter(({ id }) => isFixed(`option.${id}`));
  return (
    <>
      {lists.length > 0 && (
        <List label="Given for each of several units">
          {lists.map(({ id, label }) => (
            <Row
              key={id}
              title={label}
              detail={`For each unit: ${question.facts[id]}`}
              actions={
                <IconButton
                  icon="close"
                  label={`Clear: ${label}`}
                  onClick={() => change({ facts: withValue(question.facts, id, undefined) })}
                />
              }
            />
          ))}
        </List>
      )}
      <FactFields
        facts={facts.filter(({ id }) => !isList(id))}
        values={question.facts}
        onChange={(values) => change({ facts: values })}
      />
      {kind === 'fight' && (
        <fieldset class="stack tight">
          <legend class="eyebrow">The fight</legend>
          <Checkbox
            label="They take turns"
            hint="Each blow is a round, and the unit strikes first."
            value={question.turns ?? false}
            onChange={(turns) => change({ turns })}
          />
          <Stepper
            label="Stop after so many rounds"
            placeholder="no limit"
            min={0}
            max={MOST_ROUNDS}
            value={question.rounds}
            onChange={(rounds) => change({ rounds: rounds || undefined })}
            onBlank={() => change({ rounds: undefined })}
          />
        </fieldset>
      )}
      {optionFields.length > 0 && (
        <fieldset>
          <legend class="eyebrow">Options</legend>
          <Fields fields={optionFields} values={options} onChange={setOptions} />
        </fieldset>
      )}
      <div>
        <Button
          kind="quiet"
          icon="undo"
          disabled={Object.keys(question.facts).length === 0}
          onClick={() => change({ facts: {} })}
        >
          Back to the usual situation
        </Button>
      </div>
    </>
  );
}

interface VariedProps {
  label: string;
  fields: Field[];
  varied: Varied | undefined;
  onChange: (varied: Varied | undefined) => void;
}

function VariedFields({ label, fields, varied, onChange }: VariedProps) {
  const field = fields.find(({ id }) => id === varied?.id);
  const choose = (chosen: string) => {
    const next = fields.find(({ id }) => id === chosen);
    onChange(next && startVarying(next));
  };
  return (
    <div class="stack tight">
      <Select
        label={label}
        value={varied?.id ?? ''}
        onChange={choose}
        options={[
          { value: '', label: 'Nothing' },
          ...fields.map(({ id, label }) => ({ value: id, label })),
        ]}
      />
      {field && varied?.from !== undefined && (
        <div class="cluster">
          <Stepper
            label="From"
            min={field.from}
            max={varied.to}
            value={varied.from}
            onChange={(from) => onChange({ ...varied, from })}
          />
          <Stepper
            label="To"
            min={varied.from}
            max={field.to}
            value={varied.to}
            onChange={(to) => onChange({ ...varied, to })}
          />
        </div>
      )}
    </div>
  );
}

function ResultField({ order, kind, question, change }: FormProps) {
  if (kind !== 'odds' || !isTable(question)) return null;
  return (
    <Select
      label="Show the chance of"
      value={question.result ?? ''}
      onChange={(result) => change({ result: result || undefined })}
      options={[{ value: '', label: 'Whatever changes' }, ...resultChoices(order)]}
    />
  );
}

export function VaryForm(props: FormProps) {
  const { rules, order, kind, question, change } = props;
  const fields = variables(rules.ruleSet, order, kind);
  const [first, second] = question.varied;
  const set = (...varied: (Varied | undefined)[]) =>
    change({ varied: varied.filter((one) => one !== undefined) });
  return (
    <>
      <p class="faint small">See the chances for every value of one thing, or a heat map of two.</p>
      <VariedFields
        label="Vary"
        fields={fields.filter(({ id }) => id !== second?.id)}
        varied={first}
        onChange={(next) => set(next, second)}
      />
      {first && (
        <VariedFields
          label="And also"
          fields={fields.filter(({ id }) => id !== first.id)}
          varied={second}
          onChange={(next) => set(first, next)}
        />
      )}
      {first && <ResultField {...props} />}
    </>
  );
}

/** All the rules that load, with the ids of their orders. */
async function listRivals(): Promise<{ name: string; title: string; orders: string[] }[]> {
  const all = [
    ...(await listLibrary()).map(({ name, summary }) => ({ name, title: summary.title })),
    ...(await listRuleSets()).map(({ id, title }) => ({ name: id, title })),
  ];
  const loaded = await Promise.allSettled(
    all.map(async ({ name, title }) => {
      const { orders } = await loadRuleSet({ name, options: {} }, await rulesFiles(name));
      return { name, title, orders: orders.map(({ id }) => id) };
    }),
  );
  return loaded.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : []));
}

const keyOf = ({ rules, setting }: Beside) => `${rules ?? ''}/${setting ?? ''}`;

export function CompareForm(props: FormProps) {
  const { rules, order, question, change } = props;
  const rivals = useJob(listRivals, []).value ?? [];
  const { beside } = question;
  const offers: Beside[] = [
    ...optionsOf(rules.ruleSet, order).flatMap(({ id, label, choices = [], ...option }) =>
      choices
        .filter(({ value }) => value !== (rules.options[id] ?? option.default))
        .map((choice) => ({
          label: `${label}: ${choice.label}`,
          setting: `option.${id}=${choice.value}`,
        })),
    ),
    ...rivals
      .filter(({ name, orders }) => name !== rules.name && orders.includes(order.id))
      .map(({ name, title }) => ({ label: title, rules: name })),
  ];
  const isChosen = (offer: Beside) => beside.some((one) => keyOf(one) === keyOf(offer));
  const gone = beside.filter((one) => !offers.some((offer) => keyOf(offer) === keyOf(one)));
  const tick = (offer: Beside, isWanted: boolean) =>
    change({
      beside: isWanted ? [...beside, offer] : beside.filter((one) => keyOf(one) !== keyOf(offer)),
    });
  return (
    <>
      <p class="faint small">
        {offers.length > 0
          ? 'Set other options or other rules side by side with these.'
          : 'Once you have house rules for this order, they can be set side by side with these.'}
      </p>
      <div>
        {[...offers, ...gone].map((offer) => (
          <Checkbox
            key={keyOf(offer)}
            label={offer.label}
            value={isChosen(offer)}
            disabled={!isChosen(offer) && beside.length >= MOST_BESIDE}
            onChange={(isWanted) => tick(offer, isWanted)}
          />
        ))}
      </div>
      {beside.length > 0 && <ResultField {...props} />}
    </>
  );
}
