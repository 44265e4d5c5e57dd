// Odds and fights: a form, and the answer beside it. On a phone the form is a sheet over the answer.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { RunOptions } from '../engine/engine';
import type { Order } from '../forms/rule-set';
import { rulesFiles } from '../forms/use-rule-set';
import { Refusal, request } from '../game';
import {
  Button,
  Card,
  Dialog,
  Disclosure,
  Empty,
  JobView,
  Notice,
  Select,
  Tabs,
  useJob,
  type Job,
} from '../ui';
import { ArticleView, gistOf, StepsView } from './answer';
import type { OpenRules } from './open-rules';
import {
  BLANK,
  chosenOrder,
  fitted,
  ordersFor,
  questionWords,
  useQuestion,
  type Kind,
  type Question,
} from './question';
import { CompareForm, SituationForm, VaryForm, type FormProps } from './question-form';
import type { Answer, Article } from './requests';
import { useWide } from '../ui/use-wide';
import { useChartWord } from './chart-word';

const PARTS = [
  { value: 'situation', label: 'Situation', Form: SituationForm },
  { value: 'vary', label: 'Vary', Form: VaryForm },
  { value: 'compare', label: 'Compare', Form: CompareForm },
] as const;
type Part = (typeof PARTS)[number]['value'];

async function answer<T>(words: string[], rules: OpenRules, question: Question, how: RunOptions) {
  const others = await Promise.all(
    question.beside.flatMap((one) => (one.rules ? [rulesFiles(one.rules)] : [])),
  );
  return request<T>(words, new Map([...others, rules.files].flatMap((files) => [...files])), how);
}

/** One situation as a table and a chart, which are drawn only if they are asked for. */
function ChartOnRequest({
  work,
  inputs,
}: {
  work: (how: RunOptions) => Promise<Article>;
  inputs: unknown[];
}) {
  const [isOpen, setOpen] = useState(false);
  const job = useJob(isOpen ? work : undefined, inputs);
  return (
    <Disclosure summary="As a chart and a table, to save or post" onToggle={setOpen}>
      <JobView job={job} label="Drawing the chart">
        {(article) => <ArticleView article={article} />}
      </JobView>
    </Disclosure>
  );
}

function Gist({ job }: { job: Job<Answer> }) {
  return (
    <p class="rules-gist" role="status" data-refused={job.error !== undefined} aria-busy={job.busy}>
      {job.error?.message ?? (job.value && gistOf(job.value))}
    </p>
  );
}

interface TabProps {
  rules: OpenRules;
  kind: Kind;
  options: ComponentChildren;
}

export function QuestionTab(props: TabProps) {
  const [question, setQuestion] = useQuestion(props.rules.name);
  const orders = ordersFor(props.rules.ruleSet, props.kind);
  const order = chosenOrder(orders, question);
  if (!order)
    return (
      <Empty
        icon="dice"
        title={
          props.kind === 'odds' ? 'Nothing is left to the dice' : 'There is no fight to follow'
        }
      >
        <p>
          {props.kind === 'odds'
            ? 'No order in these rules has a result.'
            : 'No order in these rules throws dice against a target.'}
        </p>
      </Empty>
    );
  return (
    <Asking
      {...props}
      orders={orders}
      order={order}
      setQuestion={setQuestion}
      question={fitted(question, props.rules.ruleSet, order, props.kind)}
    />
  );
}

interface AskingProps extends TabProps {
  orders: Order[];
  order: Order;
  question: Question;
  setQuestion: (question: Question) => void;
}

function Asking({ rules, kind, options, orders, order, question, setQuestion }: AskingProps) {
  const isWide = useWide(960);
  const [part, setPart] = useState<Part>();
  const words = [...questionWords(kind, rules, question), useChartWord()];
  const inputs = [JSON.stringify(words), rules.files];
  const job = useJob((how) => answer<Answer>(words, rules, question, how), inputs);

  const change = (changes: Partial<Question>) => setQuestion({ ...question, ...changes });
  const form: FormProps = { rules, order, kind, question, change };
  const counts = {
    situation: Object.keys(question.facts).length,
    vary: question.varied.length,
    compare: question.beside.length,
  };
  const parts = PARTS.map((one) => ({
    ...one,
    label: counts[one.value] > 0 ? `${one.label} (${counts[one.value]})` : one.label,
  }));
  const { Form, value, label } = PARTS.find((one) => one.value === part) ?? PARTS[0];

  const orderField = (
    <Select
      label="Order"
      hideLabel={!isWide}
      value={order.id}
      options={orders.map(({ id, label }) => ({ value: id, label }))}
      onChange={(id) => setQuestion({ ...BLANK, facts: question.facts, order: id })}
    />
  );
  const shown =
    job.error instanceof Refusal ? (
      <Notice tone="slight" title="That cannot be worked out as it stands">
        {job.error.message}
      </Notice>
    ) : (
      <JobView job={job} label={kind === 'odds' ? 'Working out the odds' : 'Fighting it out'}>
        {(found) =>
          'steps' in found ? (
            <>
              <StepsView answer={found} />
              <ChartOnRequest
                inputs={inputs}
                work={(how) => answer([...words, 'table=yes'], rules, question, how)}
              />
            </>
          ) : (
            <Card>
              <ArticleView article={found} />
            </Card>
          )
        }
      </JobView>
    );

  if (isWide)
    return (
      <div class="rules-asking">
        <Card class="rules-form">
          {orderField}
          <Tabs label="The question" tabs={parts} value={value} onChange={setPart} />
          <Form {...form} />
        </Card>
        <section class="stack rules-answer" aria-label="The answer" tabIndex={0}>
          {shown}
        </section>
      </div>
    );
  return (
    <>
      <div class="stack tight">
        <div class="rules-tools rules-order">
          {orderField}
          {options}
        </div>
        <div class="rules-parts">
          {parts.map((one) => (
            <Button
              key={one.value}
              kind={one.value === 'situation' ? 'primary' : 'plain'}
              onClick={() => setPart(one.value)}
            >
              {one.label}
            </Button>
          ))}
        </div>
      </div>
      <section class="stack" aria-label="The answer">
        {shown}
      </section>
      <Dialog
        title={label}
        class="rules-form-dialog"
        open={part !== undefined}
        onClose={() => setPart(undefined)}
        actions={
          <>
            <Gist job={job} />
            <Button kind="primary" onClick={() => setPart(undefined)}>
              Done
            </Button>
          </>
        }
      >
        <Form {...form} />
      </Dialog>
    </>
  );
}
