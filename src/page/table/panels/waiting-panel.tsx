// With no unit in hand: what has just happened, and who is to act.
import { href } from '../../app/router';
import type { Action, GameView, Unit } from '../../game';
import { Button, Notice } from '../../ui';
import { colourOf, useTableContext } from '../context';
import { isForSide } from '../order-fields';
import { ToldEntry } from '../told';
import type { Play } from '../use-play';
import { DiceSwitch, Panel, UnitChips } from './panel';

function hintOf({ stage, turn, phase, board }: GameView, isDue: boolean): string | undefined {
  const when = turn > 0 && `${[`Turn ${turn}`, phase?.toLowerCase()].filter(Boolean).join(', ')}.`;
  const next =
    stage === 'units' && !isDue && (board ? 'Tap a unit ringed in gold.' : 'Tap a gold unit.');
  return [when, next].filter(Boolean).join(' ');
}

export function WaitingPanel({ play }: { play: Play }) {
  const { game, view, client, ruleSet, act, open } = useTableContext();
  const { step } = play;
  const having = (status: Unit['status']) => view.units.filter((unit) => unit.status === status);
  const pick = (unit: Unit) => play.tap({ units: [unit] });
  const button = (action: Action) => (
    <Button
      key={action.kind + action.label}
      kind={action.due ? 'primary' : 'plain'}
      onClick={() =>
        action.kind === 'outcome' ? open({ name: 'outcome' }) : act(() => client.give(action.entry))
      }
    >
      {action.label}
    </Button>
  );
  const actions = view.actions.filter(({ kind, due }) => kind !== 'outcome' || due);
  const chief =
    actions.find(({ due }) => due) ??
    actions.find(({ kind }) => kind === 'draw') ??
    actions.find(({ kind }) => kind === 'turn');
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
  const news = step?.news.filter(({ kind }) => kind !== 'game-over' || !view.result) ?? [];

  return (
    <Panel
      title={view.go}
      hint={hintOf(
        view,
        actions.some(({ due }) => due),
      )}
      colour={colourOf(view, view.side)}
      actions={chief && button(chief)}
    >
      {view.result && (
        <Notice tone="good" title={view.result.text} actions={debrief}>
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
      {view.latest.map((told, at) => (
        <ToldEntry key={`${game.revision} ${at}`} told={told} />
      ))}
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
      {view.board && (
        <UnitChips label="Yet to act after that" units={having('later')} onPick={pick} />
      )}
      {rest.length > 0 && <div class="cluster">{rest.map(button)}</div>}
    </Panel>
  );
}
