// What Umpire must be told before an order can go on.
import { useState } from 'preact/hooks';
import type { ChoiceQuestion } from '../../game';
import { Button, Stepper } from '../../ui';
import { useTableContext } from '../context';
import { Findings, Rolls } from '../told';
import { Arrows, Panel } from './panel';

function NumberAnswer({
  question,
  from,
  to,
}: {
  question: ChoiceQuestion;
  from: number;
  to: number;
}) {
  const { client, act } = useTableContext();
  const usual = Number(question.usual);
  const [number, setNumber] = useState(Number.isInteger(usual) ? usual : undefined);
  const submit = (event: Event) => {
    event.preventDefault();
    if (number !== undefined) act(() => client.answer(String(number)));
  };
  return (
    <form class="cluster" onSubmit={submit}>
      <Stepper
        label={question.text}
        hideLabel
        placeholder="?"
        min={from}
        max={to}
        value={number}
        onChange={setNumber}
      />
      <Button type="submit" kind="primary" disabled={number === undefined}>
        Answer
      </Button>
    </form>
  );
}

export function QuestionPanel({ question }: { question: ChoiceQuestion }) {
  const { view, client, act } = useTableContext();
  const { kind, answers, numbers } = question;
  const answer = (value: string) => act(() => client.answer(value));
  const facings =
    kind === 'facing'
      ? (view.board?.facings ?? []).filter(({ value }) =>
          answers.some((each) => each.value === value),
        )
      : [];
  const rest = answers.filter(({ value }) => !facings.some((facing) => facing.value === value));
  const isOnMap = kind === 'cell' && view.board !== undefined;
  const tapHint = answers.length > 0 ? 'Tap a shaded cell.' : 'Tap a cell on the map.';
  return (
    <Panel
      title={question.text}
      hint={isOnMap ? tapHint : question.order}
      grows={kind !== 'cell' && kind !== 'facing'}
      isFirst
      foot={
        <>
          <Button
            kind={kind === 'illegal' ? 'primary' : 'quiet'}
            onClick={() => act(client.takeBack)}
          >
            Take back
          </Button>
          {question.mayStayOpen && <Button onClick={() => act(client.leaveOpen)}>Not known</Button>}
        </>
      }
    >
      <Findings findings={question.findings} />
      {facings.length > 0 && <Arrows label="Facings" facings={facings} onPick={answer} />}
      {rest.length > 0 && (
        <div class="table-answers" data-explained={rest.some(({ meaning }) => meaning)}>
          {rest.map(({ value, label, meaning }) => (
            <Button
              key={value}
              kind={kind === 'illegal' ? 'danger' : 'plain'}
              onClick={() => answer(value)}
            >
              {label} {meaning && <small>{meaning}</small>}
            </Button>
          ))}
        </div>
      )}
      {numbers && <NumberAnswer key={question.text} question={question} {...numbers} />}
      {question.detail && <p class="faint small">{question.detail}</p>}
      <Rolls rolls={question.rolls} />
    </Panel>
  );
}
