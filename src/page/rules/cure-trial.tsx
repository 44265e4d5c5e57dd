// One cure tried: the audit, the odds and the fight, before and after.
import { useMemo } from 'preact/hooks';
import { href, navigate } from '../app/router';
import type { Files } from '../engine/engine';
import { optionWords } from '../forms/use-rule-set';
import { Refusal, request } from '../game';
import { createHouseRules, fileStem, libraryFiles, listLibrary } from '../store';
import {
  ActionBar,
  Button,
  Card,
  Disclosure,
  JobView,
  Notice,
  toast,
  useJob,
  useTask,
} from '../ui';
import { AnomalyCard, BROUGHT, CURED, REMAINING, Tally } from './anomalies';
import { ArticleView } from './answer';
import { decodeRules, encodeRules } from './house-text';
import { rulesHref, type OpenRules } from './open-rules';
import { factWords, type Kind } from './question';
import { search, type Article, type Audit, type Cure, type Example } from './requests';

const BEFORE = 'Before';
const AFTER = 'After';

export const letterOf = (index: number) => String.fromCharCode('A'.charCodeAt(0) + index);

/** Gives the name under which it is kept. One that has been kept before is not kept again. */
async function keep(rules: OpenRules, cure: Cure, letter: string): Promise<string> {
  const files = await libraryFiles();
  const twin = (await listLibrary()).find(
    ({ name }) => decodeRules(files.get(name)) === cure.rules,
  );
  if (twin) return twin.name;
  const title = `${rules.title}, with cure ${letter}`;
  const name = `${fileStem(rules.name.replace(/\.xml$/i, ''), 'rules')}-cured.xml`;
  return (
    await createHouseRules({ title, name, amends: rules.title, bytes: encodeRules(cure.rules) })
  ).name;
}

interface SideBySideProps {
  kind: Kind;
  rules: OpenRules;
  example: Example;
  /** The cure's file, among `files`. */
  cured: string;
  files: Files;
}

function SideBySide({ kind, rules, example, cured, files }: SideBySideProps) {
  const words = [
    kind,
    `rules=${rules.name}`,
    `order=${example.order}`,
    `title=${rules.title}`,
    `beside-rules=${cured}`,
    `name=${BEFORE}`,
    `name=${AFTER}`,
    'narrow=yes',
    ...optionWords(rules.options),
    ...factWords(example.facts),
  ];
  const job = useJob((how) => request<Article>(words, files, how), [files]);
  const title = kind === 'odds' ? 'The odds of one throw' : 'A fight to the finish';
  return (
    <Card title={job.value ? undefined : title}>
      {job.error instanceof Refusal ? (
        <p class="faint">{job.error.message}</p>
      ) : (
        <JobView job={job} label={kind === 'odds' ? 'Working out the odds' : 'Fighting it out'}>
          {(article) => <ArticleView article={article} title={title} />}
        </JobView>
      )}
    </Card>
  );
}

export function CureTrial({ rules, cure, index }: { rules: OpenRules; cure: Cure; index: number }) {
  const letter = letterOf(index);
  const cured = `cure-of-${rules.name}.xml`;
  const files = useMemo(
    () => new Map([...rules.files, [cured, encodeRules(cure.rules)]]),
    [rules.files, cured, cure.rules],
  );
  const words = [
    'audit',
    `rules=${cured}`,
    `before=${rules.name}`,
    `name=${AFTER}`,
    `before-name=${BEFORE}`,
    'narrow=yes',
    ...optionWords(rules.options),
  ];
  const audit = useJob((how) => search<Audit>(words, files, how), [files]);
  const example = audit.value?.cured?.find((one) => one.example)?.example;

  const keeping = useTask<void>();
  const keepAnd = (then: (name: string) => void) => () =>
    void keeping.start(async () => then(await keep(rules, cure, letter)));
  return (
    <>
      <div class="stack tight">
        <div class="rules-tools">
          <h2 class="rules-gap">With cure {letter}</h2>
          <Button kind="quiet" href={rulesHref(rules.name, 'audit', rules.options)}>
            All cures
          </Button>
        </div>
        <p class="rules-sentence">{cure.sentence}</p>
        {audit.value && <Tally audit={audit.value} />}
      </div>
      <JobView job={audit} label="Auditing the cured rules">
        {({ cured: gone = [], brought = [], anomalies }) => (
          <div class="columns rules-trial">
            {brought.map((one) => (
              <AnomalyCard key={`new ${one.number}`} anomaly={one} badge={BROUGHT} />
            ))}
            {gone.map((one) => (
              <AnomalyCard key={`cured ${one.number}`} anomaly={one} badge={CURED} />
            ))}
            {anomalies.map((one) => (
              <AnomalyCard key={one.number} anomaly={one} badge={REMAINING} />
            ))}
            {example && <SideBySide kind="odds" {...{ rules, example, cured, files }} />}
            {example?.fought && <SideBySide kind="fight" {...{ rules, example, cured, files }} />}
          </div>
        )}
      </JobView>
      <p class="faint small">{cure.changes}</p>
      <Disclosure summary="The house rule, as it is written">
        <pre>{cure.rules}</pre>
      </Disclosure>
      {keeping.error && <Notice tone="grave">{keeping.error.message}</Notice>}
      <ActionBar>
        <Button
          disabled={keeping.busy}
          onClick={keepAnd((name) => navigate(rulesHref(name, 'edit')))}
        >
          Edit
        </Button>
        <Button
          disabled={keeping.busy}
          onClick={keepAnd((name) => navigate(href(['new'], { rules: name })))}
        >
          Play by it
        </Button>
        <Button
          kind="primary"
          disabled={keeping.busy}
          onClick={keepAnd(() => toast('Kept among your house rules.'))}
        >
          Keep it
        </Button>
      </ActionBar>
    </>
  );
}
