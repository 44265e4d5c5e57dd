// A last look, and the game is stored and opened.
import type { ComponentChildren } from 'preact';
import { href, navigate } from '../app/router';
import type { RunOptions } from '../engine/engine';
import { setDiceWay, type DiceWay } from '../game';
import { createGame } from '../store';
import { Button, Choice, counted, List, Notice, Picture, Row, useTask, type Option } from '../ui';
import { ArmyName, armySize } from './armies-step';
import { titleOf } from './draft';
import { entriesOf, fitting } from './entries';
import { isGrave, Problems } from './problems';
import { askToWrite } from './requests';
import type { Setup } from './use-setup';

const DICE: Option<DiceWay>[] = [
  { value: 'umpire', label: 'Umpire throws', detail: 'You give the orders, and see the dice.' },
  { value: 'own', label: 'We throw our own', detail: 'You tap in what you threw.' },
];

/** Gives the game's id. The report is asked for afresh, since the one on show may be behind. */
async function start(setup: Setup, options: RunOptions): Promise<string> {
  const { report, ruleFiles, problems } = await askToWrite(setup.rules, entriesOf(setup), options);
  const grave = problems.find(isGrave);
  if (grave) throw new Error(grave.finding.message);
  const { id } = await createGame({
    report: new TextEncoder().encode(report),
    summary: { title: titleOf(setup.draft), rules: setup.ruleSet.title, turn: 0 },
    rules: new Map([...setup.rules.files].filter(([path]) => ruleFiles.includes(path))),
  });
  setDiceWay(id, setup.draft.dice);
  return id;
}

function rulesDetail({ draft, ruleSet }: Setup): string {
  const values = fitting(draft, ruleSet.options, draft.options);
  const set = ruleSet.options.filter(({ id, default: usual }) => (values[id] ?? usual) !== usual);
  const blank = ruleSet.options.filter(
    ({ id, lacks }) => lacks === 'not_public' && !(id in values),
  );
  return [
    set.length > 0 ? `${counted(set.length, 'option')} set.` : 'The usual options.',
    draft.modifiers.length > 0 && `${counted(draft.modifiers.length, 'house modifier')}.`,
    blank.length > 0 && `${blank.length} from your rule book will be asked for when needed.`,
  ]
    .filter(Boolean)
    .join(' ');
}

interface StartStepProps {
  setup: Setup;
  back: ComponentChildren;
  onStarted: () => void;
}

export function StartStep({ setup, back, onStarted }: StartStepProps) {
  const { draft, ruleSet, written } = setup;
  const { board } = written;
  const task = useTask<string>();
  const begin = async () => {
    const id = await task.start((options) => start(setup, options));
    if (id === undefined) return;
    navigate(href(['game', id]), { replace: true });
    onStarted();
  };
  return (
    <>
      <div
        class={board ? 'setup-page setup-halves setup-summary' : 'setup-page'}
        data-width={board ? undefined : 'narrow'}
      >
        <div class="stack">
          <Problems setup={setup} linked />
          {task.error && <Notice tone="grave">{task.error.message}</Notice>}
          <Choice
            label="Who throws the dice?"
            look="cards"
            options={DICE}
            value={draft.dice}
            onChange={(dice) => setup.change((old) => ({ ...old, dice }))}
          />
          <List label="The game">
            <Row href={href(['new', 'rules'])} title={ruleSet.title} detail={rulesDetail(setup)} />
            <Row
              href={href(['new', 'board'])}
              title={
                board
                  ? `${board.columns} by ${board.rows} ${board.grid === 'hex' ? 'hexes' : 'squares'}`
                  : 'No board'
              }
            />
            {draft.sides.map((side) => {
              const reserves = written.units.filter(
                (unit) => board && !unit.cell && side.units.some(({ key }) => key === unit.key),
              ).length;
              const details = [
                side.player.trim(),
                armySize(setup, side),
                reserves > 0 && `${reserves} in reserve`,
              ];
              return (
                <Row
                  key={side.key}
                  href={href(['new', 'armies'])}
                  title={<ArmyName setup={setup} side={side} />}
                  detail={details.filter(Boolean).join(' · ')}
                />
              );
            })}
          </List>
        </div>
        {board && (
          <Picture class="setup-map" svg={board.svg} label="The board as the game begins" />
        )}
      </div>
      <div class="setup-foot">
        {back}
        <Button
          kind="primary"
          icon="flag"
          disabled={task.busy || written.problems.some(isGrave)}
          onClick={() => void begin()}
        >
          Start the game
        </Button>
      </div>
    </>
  );
}
