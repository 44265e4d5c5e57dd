// The state of play that belongs to this screen: the unit in hand, and what came of the last step.
import { useRef, useState } from 'preact/hooks';
import type { RuleSet } from '../forms/rule-set';
import {
  entry,
  withValues,
  type GameClient,
  type GameView,
  type Offers,
  type Question,
  type Step,
} from '../game';
import { useDraft, type Game } from '../store';
import { messageOf, useJob } from '../ui';
import { unitOf } from './context';
import { afterTap, isUnplaced, type Selection, type Tapped } from './selection';

/** A move with nothing to choose, set or throw is made at the first tap. */
function plainMove({ aim, facing }: Selection, ruleSet: RuleSet | undefined) {
  const [only, second] = aim?.candidates ?? [];
  if (only?.cell === undefined || second || only.findings || aim?.other !== undefined)
    return undefined;
  const order = ruleSet?.orders.find(({ id }) => id === only.order);
  const hasMore =
    order &&
    (order.rolls.length > 0 ||
      order.facts.some(
        (fact) => fact.owner === undefined && !fact.measured && fact.bears === 'results',
      ));
  return hasMore ? undefined : withValues(only.entry, { facing });
}

export function usePlay(
  game: Game,
  view: GameView,
  question: Question | undefined,
  client: GameClient,
  ruleSet: RuleSet | undefined,
) {
  const { revision } = game;
  const [kept, keep] = useDraft<{ revision: number; selection?: Selection } | undefined>(
    `table/${game.id}/selection`,
    undefined,
  );
  const selection =
    kept?.revision === revision && unitOf(view, kept.selection?.unit) ? kept.selection : undefined;
  const [last, setLast] = useState<{ step: Step; revision: number }>();
  const [problem, setProblem] = useState<string>();
  const isBusy = useRef(false);

  const select = (next: Selection | undefined) => {
    setProblem(undefined);
    keep(next && { revision, selection: next });
  };

  const asked = useRef<{ key: string; offers: Promise<Offers> }>();
  const offersOf = (unit: string) => {
    const key = `${revision} ${unit}`;
    if (asked.current?.key !== key) {
      asked.current = { key, offers: client.offers(unit) };
      asked.current.offers.catch(() => (asked.current = undefined));
    }
    return asked.current.offers;
  };
  const held = question ? undefined : selection?.unit;
  const offering = useJob(held === undefined ? undefined : () => offersOf(held), [held, revision]);

  /** A second tap while the first is in hand is dropped, so that nothing is entered twice. */
  const change = async (work: () => Promise<Step>) => {
    if (isBusy.current) return false;
    isBusy.current = true;
    try {
      const step = await work();
      setProblem(undefined);
      if (client.state.status === 'open') setLast({ step, revision: client.state.game.revision });
      return true;
    } finally {
      isBusy.current = false;
    }
  };
  const fail = (error: unknown) => setProblem(messageOf(error));
  const act = (work: () => Promise<Step>) => void change(work).catch(fail);

  const tap = (tapped: Tapped) => {
    const { cell } = tapped;
    if (question) {
      const isAnswer =
        question.kind === 'cell' &&
        (question.anyCell || question.answers.some(({ value }) => value === cell));
      if (isAnswer && cell !== undefined) act(() => client.answer(cell));
      else setProblem('Answer this first, or take it back.');
      return;
    }
    if (isBusy.current) return;
    const unit = unitOf(view, selection?.unit);
    if (unit && cell !== undefined && tapped.units.length === 0 && isUnplaced(unit, view))
      return act(() => client.give(entry('change', { unit: unit.id, at: cell })));
    afterTap(view, client, selection, offersOf, tapped).then((next) => {
      const move = next && plainMove(next, ruleSet);
      if (move) return act(() => client.give(move));
      select(next);
      if (next) offersOf(next.unit).catch(fail);
    }, fail);
  };

  return {
    selection,
    select,
    tap,
    change,
    act,
    offers: offering.busy ? undefined : offering.value,
    step: last?.revision === revision ? last.step : undefined,
    problem: problem ?? offering.error?.message,
  };
}

export type Play = ReturnType<typeof usePlay>;
