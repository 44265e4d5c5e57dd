// With no unit in hand: what has just happened, and who is to act.
import { href } from '../../app/router';
import type { Action, GameView, Unit } from '../../game';
import { Button, Notice } from '../../ui';
import { colourOf, useTableContext } from '../context';
import { isForSide } from '../order-fields';
import { ToldEntry } from '../told';
import type { Play } from '../use-play';
import { DiceSwitch, Panel, UnitChips } from './panel';

function hintOf(
  { stage, phase, board }: GameView,
  isDue: boolean,
  mayPass: boolean,
): string | undefined {
  if (stage !== 'units' || isDue) return undefined;
  return [
    phase && `${phase}.`,
    board ? 'Tap a gold ring.' : 'Tap a gold unit.',
    mayPass && 'To pass, tap whoever is next.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function WaitingPanel({ play }: { play: Play }) {
  const { game, view, client, ruleSet, act, open } = useTableContext();
  const { step } = play;
  const having = (status: Unit['status']) => view.units.filter((unit) => unit.status === status);
  const pick = (unit: Unit) => play.tap({ units: [unit] });
  const button = (action: Action) => (
    <Button
      key={action.kind + action.label}
      kind={action.due ? 'primary' : action === chief ? 'quiet' : 'plain'}
      onClick={() => act(() => client.give(action.entry))}
    >
      {action.label}
    </Button>
  );
  const actions = view.actions.filter(({ kind }) => kind !== 'outcome');
  // While others wait for their go, a new turn would be taken for the way to hand over to them.
  const later = having('later');
  const chief =
    actions.find(({ due }) => due) ??
    actions.find(({ kind }) => kind === 'draw') ??
    actions.find(({ kind }) => kind === 'turn' && later.length === 0);
  const rest = actions.filter((action) => action !== chief);
  const isOver = view.stage === 'ended';
  const sideOrders =
    isOver || view.stage === 'no-turn'
      ? []
      : (ruleSet?.orders ?? []).filter(
          (order) =>
            isForSide(order) && !view.actions.some(({ entry }) => entry.values.type === order.id),
        );
  const debrief = (
    <Button
      kind={isOver ? 'primary' : 'plain'}
      icon="chart"
      href={href(['game', game.id, 'debrief'])}
    >
      Read the debrief
    </Button>
  );
  // What came of an order is read first. Anything else gives way to the units that are to act.
  const hasResult = view.latest.some(
    ({ kind, rolls, findings }) =>
      findings.length > 0 || kind === 'note' || (kind === 'order' && rolls.length > 0),
  );
  const latest = view.latest.map((told, at) => (
    <ToldEntry key={`${game.revision} ${at}`} told={told} />
  ));
  const news = step?.news.filter(({ kind }) => kind !== 'game-over' || !view.result) ?? [];

  return (
    <Panel
      title={view.go}
      hint={hintOf(
        view,
        actions.some(({ due }) => due),
        chief === undefined,
      )}
      colour={colourOf(view, view.side)}
      actions={chief && button(chief)}
    >
      {view.result && (
        <Notice
          tone="good"
          title={view.result.text}
          actions={
            <>
              {!isOver && (
                <Button kind="primary" icon="flag" onClick={() => open({ name: 'outcome' })}>
                  End the game
                </Button>
              )}
              {debrief}
            </>
          }
        >
          {!view.result.final && 'You may end the game here, or play on.'}
        </Notice>
      )}
      {isOver && !view.result && debrief}
      {news.length > 0 && (
        <Notice tone="slight">
          {news.map(({ text }) => (
            <p key={text}>
              <b>{text}</b>
            </p>
          ))}
        </Notice>
      )}
      {step?.remarks.map((remark) => (
        <p key={remark} class="table-remark">
          {remark}
        </p>
      ))}
      {hasResult && latest}
      {view.stage === 'no-turn' && <DiceSwitch isLabelled />}
      {sideOrders.length > 0 && (
        <div class="table-chips" role="group" aria-label="For a whole side">
          <span class="eyebrow" aria-hidden="true">
            For a whole side
          </span>
          {sideOrders.map(({ id, label }) => (
            <Button key={id} onClick={() => open({ name: 'order', type: id })}>
              {label}…
            </Button>
          ))}
        </div>
      )}
      <UnitChips label="May do more" units={having('unfinished')} onPick={pick} />
      {view.board && <UnitChips label="To act" units={having('ready')} onPick={pick} />}
      {!hasResult && latest}
      {view.board && (
        <UnitChips
          label={view.stage === 'draw' ? 'Yet to act' : 'Yet to act after that'}
          units={later}
          onPick={pick}
        />
      )}
      <UnitChips label="In reserve" units={having('reserve')} onPick={pick} />
      {rest.length > 0 && <div class="cluster">{rest.map(button)}</div>}
    </Panel>
  );
}
