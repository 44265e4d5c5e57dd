// The audit, and the cures that are sought as soon as it has found something.
import type { ComponentChildren } from 'preact';
import { useRoute } from '../app/router';
import type { RunOptions } from '../engine/engine';
import { optionWords } from '../forms/use-rule-set';
import { ActionBar, Button, Card, Empty, JobView, Notice, useJob, Verdict, type Job } from '../ui';
import { AnomalyCard, AuditAsides, BROUGHT, CURED, REMAINING, Tally } from './anomalies';
import { CureTrial, letterOf } from './cure-trial';
import { rulesHref, type OpenRules } from './open-rules';
import { askMistakes, search, type Audit, type Cure, type Cures } from './requests';
import { useWide } from '../ui/use-wide';

/** House rules are set against the rules that they extend. */
async function auditRules(rules: OpenRules, how: RunOptions): Promise<Audit> {
  const base = rules.isHouse
    ? (await askMistakes(rules.name, rules.files, how)).extends
    : undefined;
  const against =
    base === undefined
      ? []
      : [`before=${base}`, 'before-name=Without them', 'name=With your house rules'];
  const words = [
    'audit',
    `rules=${rules.name}`,
    'narrow=yes',
    ...against,
    ...optionWords(rules.options),
  ];
  return search(words, rules.files, how);
}

const seekCures = (rules: OpenRules, how: RunOptions) =>
  search<Cures>(['cures', `rules=${rules.name}`, ...optionWords(rules.options)], rules.files, how);

const trialHref = ({ name, options }: OpenRules, index: number) =>
  rulesHref(name, 'audit', options, letterOf(index));

const inWords = new Intl.ListFormat('en-GB');

function CureCard({
  cure,
  index,
  rules,
  isLead,
}: {
  cure: Cure;
  index: number;
  rules: OpenRules;
  isLead: boolean;
}) {
  const { sentence, ends, brings, changes } = cure;
  return (
    <Card
      level={3}
      title={`Cure ${letterOf(index)}`}
      class="rules-cure"
      actions={
        <Verdict tone={brings.length > 0 ? 'slight' : 'good'}>
          Ends {ends.length > 1 ? 'anomalies' : 'anomaly'} {inWords.format(ends.map(String))}
        </Verdict>
      }
    >
      <p class="rules-sentence">{sentence}</p>
      {brings.map((one) => (
        <p key={one} class="small">
          <b>But it brings this.</b> {one}
        </p>
      ))}
      <p class="faint small">{changes}</p>
      <div>
        <Button kind={isLead ? 'primary' : 'plain'} icon="scales" href={trialHref(rules, index)}>
          Try cure {letterOf(index)}
        </Button>
      </div>
    </Card>
  );
}

/** It earns a tick only if nothing was left out. */
function NothingFound({ audit: { searched, omitted } }: { audit: Audit }) {
  const isWhole = searched && omitted.length === 0;
  return (
    <Empty
      icon={isWhole ? 'check' : 'search'}
      title={
        isWhole
          ? 'Nothing to cure'
          : searched
            ? 'Nothing found, in what could be searched'
            : 'These rules cannot be audited'
      }
    >
      <p>
        The audit looks for harm that is impossible or certain, throws with no result, and modifiers
        that never matter or work backwards.
      </p>
    </Empty>
  );
}

function Findings({ audit, cures, rules }: { audit: Audit; cures: Job<Cures>; rules: OpenRules }) {
  const isWide = useWide(960);
  const { anomalies, cured, brought = [] } = audit;
  const found = cures.busy ? undefined : cures.value;
  const best = found?.cures[0];
  const uncured = (number: number) => found?.uncured.find((one) => one.number === number)?.why;
  const hasFaults = anomalies.length + brought.length > 0;
  return (
    <>
      <div class={hasFaults ? 'rules-two' : undefined}>
        <div class="stack">
          {cured && audit.searched && <Tally audit={audit} />}
          {audit.incomplete && (
            <Notice tone="slight">
              These rules are too large to search in full, so there may be more to find.
            </Notice>
          )}
          {brought.map((one) => (
            <AnomalyCard
              key={one.number}
              anomaly={one}
              badge={BROUGHT}
              rules={rules}
              uncured={uncured(one.number)}
            />
          ))}
          {anomalies.map((one) => (
            <AnomalyCard
              key={one.number}
              anomaly={one}
              badge={cured && REMAINING}
              rules={rules}
              uncured={uncured(one.number)}
            />
          ))}
          {cured?.map((one) => (
            <AnomalyCard key={one.number} anomaly={one} badge={CURED} rules={rules} />
          ))}
          {!hasFaults && !cured?.length && <NothingFound audit={audit} />}
          {(isWide || !hasFaults) && <AuditAsides audit={audit} />}
        </div>
        {hasFaults && (
          <section class="stack" aria-label="Cures">
            <JobView job={cures} label="Looking for cures">
              {({ cures: all, incomplete }) => (
                <>
                  <h2 class={isWide && all.length > 0 ? 'unseen' : undefined}>
                    {all.length > 0 ? 'Cures, the best first' : 'No cure was found'}
                  </h2>
                  {all.map((cure, index) => (
                    <CureCard
                      key={cure.rules}
                      cure={cure}
                      index={index}
                      rules={rules}
                      isLead={isWide && index === 0}
                    />
                  ))}
                  {all.length > 0 && (
                    <p class="faint small">Each cure has been audited in its turn.</p>
                  )}
                  {incomplete && (
                    <p class="faint small">The search reached its limit, so there may be others.</p>
                  )}
                </>
              )}
            </JobView>
            {!isWide && <AuditAsides audit={audit} />}
          </section>
        )}
      </div>
      {!isWide && hasFaults && (best || cures.busy) && (
        <ActionBar>
          <p class="rules-offer small">
            {best ? (
              <>
                <b>A cure.</b> {best.sentence}
              </>
            ) : (
              'Looking for a cure…'
            )}
          </p>
          {best ? (
            <Button kind="primary" class="rules-try" href={trialHref(rules, 0)}>
              Try it
            </Button>
          ) : (
            <Button onClick={cures.stop}>Stop</Button>
          )}
        </ActionBar>
      )}
    </>
  );
}

export function AuditTab({ rules, options }: { rules: OpenRules; options: ComponentChildren }) {
  const tried = useRoute().path[3];
  const inputs = [rules.files, JSON.stringify(rules.options)];
  const audit = useJob((how) => auditRules(rules, how), inputs);
  const found = audit.busy ? undefined : audit.value;
  const hasFaults =
    found !== undefined && found.anomalies.length + (found.brought?.length ?? 0) > 0;
  const cures = useJob(hasFaults ? (how) => seekCures(rules, how) : undefined, inputs);

  const index = cures.value?.cures.findIndex((_, at) => letterOf(at) === tried) ?? -1;
  const cure = cures.busy ? undefined : cures.value?.cures[index];
  if (cure) return <CureTrial key={cure.rules} rules={rules} cure={cure} index={index} />;
  if (tried !== undefined && cures.busy) return <JobView job={cures} label="Looking for cures" />;
  return (
    <>
      <div class="rules-tools">
        <p class="rules-gap rules-summary small" role="status">
          {found?.summary}
        </p>
        {options}
      </div>
      <JobView job={audit} label="Working out every situation">
        {(value) => <Findings audit={value} cures={cures} rules={rules} />}
      </JobView>
    </>
  );
}
