// The screen on which a game is played: the map or the roster, and the panel of what to do.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { href, useQuery } from '../app/router';
import { BoardView } from '../board';
import type { DiceWay, GameClient, GameView, Question, Unit } from '../game';
import { useDraft, type Game } from '../store';
import { IconButton, JobView, Notice, Screen, Tabs, useJob } from '../ui';
import { TableContext, unitOf, type Opened, type Table } from './context';
import { Dialogs } from './dialogs/dialogs';
import { clearFormDraft } from './dialogs/form-dialog';
import { Log } from './log';
import { marksOf } from './marks';
import { DicePanel } from './panels/dice-panel';
import { OrderPanel } from './panels/order-panel';
import { QuestionPanel } from './panels/question-panel';
import { UnitPanel } from './panels/unit-panel';
import { WaitingPanel } from './panels/waiting-panel';
import { Roster } from './roster';
import { unitsIn } from './selection';
import './table.css';
import { usePlay, type Play } from './use-play';

interface TableScreenProps {
  game: Game;
  view: GameView;
  question?: Question;
  dice: DiceWay;
  client: GameClient;
}

const ROOM_FOR_ROSTER = matchMedia('(min-width: 1240px)');

function useRoomForRoster(): boolean {
  const [, repaint] = useState<Event>();
  useEffect(() => {
    ROOM_FOR_ROSTER.addEventListener('change', repaint);
    return () => ROOM_FOR_ROSTER.removeEventListener('change', repaint);
  }, []);
  return ROOM_FOR_ROSTER.matches;
}

function PlayPanel({ play, question, view }: { play: Play; question?: Question; view: GameView }) {
  const { selection } = play;
  const unit = unitOf(view, selection?.unit);
  if (question?.kind === 'dice') return <DicePanel question={question} />;
  if (question) return <QuestionPanel question={question} />;
  if (!selection || !unit) return <WaitingPanel play={play} />;
  if (selection.aim)
    return <OrderPanel play={play} unit={unit} selection={selection} aim={selection.aim} />;
  return <UnitPanel key={unit.id} play={play} unit={unit} selection={selection} />;
}

/** The focus goes to whatever must be answered. When that is gone, it returns whence it came. */
function useFocusKeeping(stage: unknown) {
  const screen = useRef<HTMLDivElement>(null);
  const cameFrom = useRef<Element | null>(null);
  const lastStage = useRef(stage);
  useLayoutEffect(() => {
    if (lastStage.current === stage || document.querySelector('dialog[open]')) return;
    lastStage.current = stage;
    const find = (selector: string) => screen.current?.querySelector<HTMLElement>(selector);
    const active = document.activeElement;
    const first = find(
      '.table-panel [data-first]:is(button, h2), .table-panel [data-first] :is(.dice-keys, .ui-stepper) > :is(button, input):not([tabindex="-1"])',
    );
    if (active?.closest('.table-stage')) cameFrom.current = active;
    if (first) return first.focus({ preventScroll: true });
    if (active === document.body) {
      const back = cameFrom.current?.isConnected
        ? (cameFrom.current as HTMLElement)
        : find('.table-panel h2');
      back?.focus({ preventScroll: true });
    }
    cameFrom.current = null;
  });
  return screen;
}

export function TableScreen({ game, view, question, dice, client }: TableScreenProps) {
  const forms = useJob(client.form, [JSON.stringify(view.options)]);
  const ruleSet = forms.value;
  const play = usePlay(game, view, question, client, ruleSet);
  const { selection, step, act } = play;
  const [opened, setOpened] = useDraft<Opened | undefined>(`table/${game.id}/dialog`, undefined);
  const open = (next: Opened | undefined) => {
    clearFormDraft(game.id);
    setOpened(next);
  };
  const table: Table = { game, view, client, dice, ruleSet, change: play.change, act, open };

  const { board } = view;
  const isRosterOut = useRoomForRoster() || !board;
  const tabs = [
    { value: 'play', label: 'Play' },
    ...(isRosterOut ? [] : [{ value: 'armies', label: 'Armies' }]),
    { value: 'log', label: 'Log' },
  ];
  const [asked, setTab] = useQuery('show', 'play');
  const tab = tabs.some(({ value }) => value === asked) ? asked : 'play';
  useEffect(() => {
    if (question ?? play.problem) setTab('play');
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only when either arises
  }, [question, play.problem]);

  const tap = (cell: string | undefined, units: Unit[]) => {
    setTab('play');
    play.tap({ cell, units });
  };
  const undo = () => act(question ? client.takeBack : client.undo);
  const undoLabel = question ? 'Take it back' : view.undo && `Undo: ${view.undo}`;
  const redoLabel = !question && view.redo && `Redo: ${view.redo}`;
  const redo = () => redoLabel && act(client.redo);
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (document.querySelector('dialog[open]')) return;
      if (event.key === 'Escape' && !question)
        play.select(selection?.aim && { ...selection, aim: undefined });
      const isTyping =
        event.target instanceof Element && event.target.matches('textarea, [type=text]');
      if (isTyping || !(event.ctrlKey || event.metaKey) || !/^[yz]$/i.test(event.key)) return;
      event.preventDefault();
      if (event.shiftKey || event.key === 'y') redo();
      else if (undoLabel) undo();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
  const screen = useFocusKeeping(
    question ??
      `${game.revision} ${selection?.unit} ${selection?.aim?.cell} ${selection?.aim?.candidates[0]?.order}`,
  );

  // Otherwise the panel does not say whose go it is, so the heading does.
  const isWaiting = tab === 'play' && !question && !selection;
  const roster = (
    <Roster
      play={play}
      isLocked={question !== undefined}
      onPick={(unit) => tap(undefined, [unit])}
    />
  );
  const told =
    step?.state === 'done'
      ? [...step.remarks, ...[...step.told, ...step.news].map(({ text }) => text), view.go]
      : [];
  return (
    <TableContext.Provider value={table}>
      <Screen
        width="full"
        class="table-screen"
        title={view.title || game.summary.title}
        lead={view.turn === 0 ? view.rules : isWaiting ? `Turn ${view.turn}` : view.go}
        back={{ href: href(['games']), label: 'your games' }}
        actions={
          <>
            <IconButton
              icon="undo"
              label={undoLabel ?? 'Undo'}
              aria-disabled={!undoLabel}
              onClick={() => undoLabel && undo()}
            />
            <IconButton
              icon="redo"
              label={redoLabel || 'Redo'}
              aria-disabled={!redoLabel}
              onClick={redo}
            />
            <IconButton
              icon="more"
              label="More"
              aria-haspopup="dialog"
              onClick={() => open({ name: 'menu' })}
            />
          </>
        }
      >
        <div ref={screen} class="table" data-tab={tab} data-board={board !== undefined}>
          <div class="table-stage">
            {isRosterOut && roster}
            {board && (
              <BoardView
                class="table-board"
                board={board}
                marks={marksOf(view, question, selection, play.offers)}
                current={unitOf(view, selection?.unit)?.cell}
                onTap={(cell) => tap(cell, unitsIn(view, cell))}
                tools={
                  <IconButton
                    icon="info"
                    label="Key to the map"
                    onClick={() => open({ name: 'key' })}
                  />
                }
              />
            )}
          </div>
          <div class="table-side">
            <Tabs label="Parts of the game" tabs={tabs} value={tab} onChange={setTab} />
            {tab === 'play' && play.problem && <Notice tone="grave">{play.problem}</Notice>}
            {forms.error && <JobView job={forms} label="Reading the rules" />}
            {tab === 'play' && <PlayPanel play={play} question={question} view={view} />}
            {tab === 'armies' && roster}
            {tab === 'log' && <Log isLocked={question !== undefined} />}
          </div>
        </div>
        <div class="unseen" role="status">
          {question ? question.text : told.join(' ')}
        </div>
        <Dialogs opened={opened} step={step} isLocked={question !== undefined} />
      </Screen>
    </TableContext.Provider>
  );
}
