// Checking one incident from a blog, in a form made from the rule set.
import { useRef, useState } from 'preact/hooks';
import { featured } from '../app/samples';
import type { Files } from '../engine/engine';
import { Fields } from '../forms/fields';
import type { Order, RulesChoice, RuleSet, Values } from '../forms/rule-set';
import { RulesPicker } from '../forms/rules-picker';
import { useRuleSet } from '../forms/use-rule-set';
import { request } from '../game/request';
import { loadDraft, saveDraft, useDraft } from '../store';
import {
  Busy,
  Button,
  Card,
  Checkbox,
  Choice,
  Disclosure,
  Icon,
  JobView,
  Notice,
  Select,
  toast,
  useJob,
} from '../ui';
import { fewest, incidentWords, type Incident } from './incident';
import { IncidentForm } from './incident-form';
import { VerdictBadge, VerdictDetails } from './incident-verdict';
import type { IncidentVerdict, Supposing } from './replies';
import { SaveIncident } from './save-incident';

// Each rule set keeps its own options, and each kind of order its own form.
const optionsKey = (rules = '') => `check/options/${rules}`;
const incidentKey = (rules: string, order: string) => `check/incident/${rules}/${order}`;

const MOST_UNFOLDED = 2;
const MOST_ORDER_CHIPS = 8;

interface OptionsProps {
  ruleSet: RuleSet;
  order: Order;
  values: Values;
  onChange: (values: Values) => void;
}

function Options({ ruleSet, order, values, onChange }: OptionsProps) {
  const fields = ruleSet.options.filter(({ id }) => order.options.includes(id));
  if (fields.length === 0) return null;
  const usual = fields.flatMap((field) =>
    field.default === undefined ? [] : [[field.id, field.default] as const],
  );
  const given = fields.filter(({ id }) => id in values).length;
  return (
    <div data-asks="option">
      <Disclosure
        open={fields.length <= MOST_UNFOLDED || undefined}
        summary={
          <>
            The options that they played{' '}
            <span class="form-summary">
              {given} of {fields.length} given
            </span>
          </>
        }
      >
        <Fields fields={fields} blank="unsaid" values={values} onChange={onChange} />
        {usual.length > 0 && (
          <div>
            <Button onClick={() => onChange({ ...Object.fromEntries(usual), ...values })}>
              Fill the blanks as usual
            </Button>
          </div>
        )}
      </Disclosure>
    </div>
  );
}

interface JudgedProps {
  choice: RulesChoice;
  files: Files;
  ruleSet: RuleSet;
  order: Order;
}

function Judged({ choice, files, ruleSet, order }: JudgedProps) {
  const [incident, setIncident] = useDraft<Incident>(incidentKey(choice.name, order.id), {});
  const [isSaving, setSaving] = useState(false);
  const panel = useRef<HTMLHeadingElement>(null);
  const change = (changes: Incident) => setIncident((old) => ({ ...old, ...changes }));
  const words = incidentWords(choice, order, incident);
  const job = useJob(
    (options) => request<IncidentVerdict>(words, files, options),
    [JSON.stringify(words), files],
  );
  const clear = () => {
    setIncident({});
    toast('The form is blank again.', { undo: () => setIncident(incident) });
  };
  const showVerdict = () => {
    panel.current?.scrollIntoView({ block: 'start' });
    panel.current?.focus({ preventScroll: true });
  };
  const suppose = (supposing: Supposing) => {
    const least = order.roles.map((role) => [role.id, String(fewest(role))] as const);
    change(
      supposing === 'dice'
        ? { allDice: true }
        : { units: { ...Object.fromEntries(least), ...incident.units } },
    );
    panel.current?.focus({ preventScroll: true });
  };

  return (
    <>
      <div class="stack">
        <IncidentForm order={order} incident={incident} onChange={change} />
        <button type="button" class="check-glance" onClick={showVerdict} aria-busy={job.busy}>
          {job.value && <VerdictBadge verdict={job.value.verdict} />}
          <span>{job.error?.message ?? job.value?.sentence ?? 'The verdict'}</span>
          <Icon name="down" size={16} />
        </button>
      </div>
      <Card class="check-verdict">
        <h2 ref={panel} tabIndex={-1}>
          The verdict
        </h2>
        <JobView job={job} label="Judging it">
          {(answer) => (
            <VerdictDetails answer={answer} ruleSet={ruleSet} order={order} onSuppose={suppose} />
          )}
        </JobView>
        <hr />
        <Checkbox
          label="Nothing else applied"
          value={incident.complete ?? false}
          onChange={(complete) => change({ complete })}
          hint="Tick this only if the blog tells everything. Blanks about the units and the situation then count as the usual, and a list of modifiers as whole."
        />
        <div class="cluster">
          <Button icon="download" disabled={!job.value} onClick={() => setSaving(true)}>
            Save as a report
          </Button>
          <Button kind="quiet" onClick={clear}>
            Start again
          </Button>
        </div>
      </Card>
      {isSaving && (
        <SaveIncident
          words={words}
          supposing={job.value?.supposing}
          files={files}
          incident={incident}
          onChange={change}
          onClose={() => setSaving(false)}
        />
      )}
    </>
  );
}

export function IncidentView() {
  const [picked, setPicked] = useDraft<{ rules?: string; order?: string }>('check/picked', {});
  const [options, setOptions] = useDraft<Values>(optionsKey(picked.rules), {});
  const choice =
    picked.rules === undefined ? undefined : { name: picked.rules, options, unsaid: true };
  const { ruleSet, files, problem } = useRuleSet(choice);
  const order = ruleSet?.orders.find(({ id }) => id === picked.order) ?? ruleSet?.orders[0];

  const OrderInput = (ruleSet?.orders.length ?? 0) > MOST_ORDER_CHIPS ? Select : Choice;

  const showExample = () => {
    const { rules, order: type, options: played, ...incident } = featured.incident;
    const drafts = [
      [optionsKey(rules), played],
      [incidentKey(rules, type), incident],
    ] as const;
    const old = drafts.map(([key]) => [key, loadDraft(key)] as const);
    for (const [key, value] of drafts) saveDraft(key, value);
    setPicked({ rules, order: type });
    const undo = () => {
      for (const [key, value] of old) saveDraft(key, value);
      setPicked({ ...picked });
    };
    toast(`${incident.title} is filled in.`, { undo });
  };

  return (
    <>
      <p class="faint">
        Say what the blog says, and leave the rest blank. A blank is never held against the players.
      </p>
      <div class="check-incident">
        <Card
          title="The rules"
          actions={
            <Button kind="quiet" onClick={showExample}>
              Show me an example
            </Button>
          }
        >
          <RulesPicker
            look="list"
            label="Which rules were they playing?"
            value={picked.rules}
            onChange={(name) => setPicked({ rules: name })}
          />
          {problem !== undefined && (
            <Notice
              tone="grave"
              actions={
                Object.keys(options).length > 0 && (
                  <Button onClick={() => setOptions({})}>Forget the options</Button>
                )
              }
            >
              {problem}
            </Notice>
          )}
          {choice && !ruleSet && problem === undefined && <Busy label="Reading the rules" />}
          {ruleSet && !order && <Notice>These rules have no orders to check.</Notice>}
          {ruleSet && order && (
            <>
              <OrderInput
                label="What kind of order was it?"
                hint={order.help}
                value={order.id}
                onChange={(id) => setPicked({ ...picked, order: id })}
                options={ruleSet.orders.map(({ id, label }) => ({ value: id, label }))}
              />
              <Options ruleSet={ruleSet} order={order} values={options} onChange={setOptions} />
            </>
          )}
        </Card>

        {choice && ruleSet && order && (
          <Judged
            key={incidentKey(choice.name, order.id)}
            choice={choice}
            files={files}
            ruleSet={ruleSet}
            order={order}
          />
        )}
      </div>
    </>
  );
}
