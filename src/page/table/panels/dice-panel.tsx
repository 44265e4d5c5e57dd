// The dice that the players threw, tapped in.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DiceInput } from '../../forms/dice-input';
import type { DiceQuestion } from '../../game';
import { useDraft } from '../../store';
import { Button } from '../../ui';
import { useTableContext } from '../context';
import { Rolls } from '../told';
import { Panel } from './panel';

export function DicePanel({ question }: { question: DiceQuestion }) {
  const { game, client, act } = useTableContext();
  const asked = `${game.revision} ${JSON.stringify(question)}`;
  const [kept, keep] = useDraft<{ asked: string; faces: string[][] } | undefined>(
    `table/${game.id}/dice`,
    undefined,
  );
  const faces = question.dice.map(
    (_, at) => (kept?.asked === asked ? kept.faces[at] : undefined) ?? [],
  );
  const isLone = question.dice.length === 1 && question.dice[0]?.count === 1;
  const short = question.dice.findIndex(({ count }, at) => faces[at]?.length !== count);

  const settle = (work: typeof client.takeBack) =>
    act(async () => {
      const step = await work();
      keep(undefined);
      return step;
    });
  const enter = (all: string[][]) => settle(() => client.answerDice(all.flat()));
  const throwForMe = () => {
    client.setDice('umpire');
    settle(client.throwForMe);
  };
  const change = (at: number, next: string[]) => {
    const all = faces.map((old, place) => (place === at ? next : old));
    if (isLone && next.length === 1) enter(all);
    else keep({ asked, faces: all });
  };

  // Typed digits run on from one handful to the next, and then Enter is all that is left.
  const groups = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const panel = groups.current?.closest('.table-panel');
    if (!panel?.contains(document.activeElement)) return;
    const next =
      short < 0
        ? panel.querySelector<HTMLElement>('.ui-primary')
        : groups.current?.children[short]?.querySelector<HTMLElement>(
            '.dice-keys :is(button, input):not([tabindex="-1"])',
          );
    next?.focus();
  }, [short]);

  return (
    <Panel
      title={question.text}
      hint={question.order}
      colour={question.colour}
      grows
      foot={
        <>
          <Button kind="quiet" onClick={() => settle(client.takeBack)}>
            Take back
          </Button>
          <Button onClick={throwForMe}>{question.drawn ? 'Umpire draws' : 'Umpire throws'}</Button>
          {!isLone && (
            <Button kind="primary" disabled={short >= 0} onClick={() => enter(faces)}>
              Done
            </Button>
          )}
        </>
      }
    >
      <Rolls rolls={question.rolls} />
      {(question.needs ?? question.detail) && (
        <p class="small">{[question.needs, question.detail].filter(Boolean).join(' ')}</p>
      )}
      <div ref={groups} class="table-dice stack tight" data-first>
        {question.dice.map(({ label, die, count }, at) => (
          <DiceInput
            key={at}
            label={
              isLone ? (question.drawn ? 'Tap what was drawn' : 'Tap the face that came up') : label
            }
            die={die}
            count={count}
            value={faces[at] ?? []}
            onChange={(next) => change(at, next)}
          />
        ))}
      </div>
    </Panel>
  );
}
