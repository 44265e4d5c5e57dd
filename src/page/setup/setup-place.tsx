// #/new: where to begin, and then the steps of setting up a game.
import { useLayoutEffect } from 'preact/hooks';
import { href, navigate, useRoute } from '../app/router';
import { useOptions } from '../rules/open-rules';
import { Busy, Button, Notice, Screen, Tabs } from '../ui';
import { ArmiesStep } from './armies-step';
import { Beginnings } from './beginnings';
import { BoardStep } from './board-step';
import { DeployStep } from './deploy-step';
import { newDraft, titleOf, type Draft } from './draft';
import { hasBoard } from './entries';
import { RulesStep } from './rules-step';
import './setup.css';
import { StartStep } from './start-step';
import { TerrainStep } from './terrain-step';
import { useDrafts, useSetup, type Drafts } from './use-setup';

const STEPS = [
  { value: 'rules', label: 'Rules' },
  { value: 'board', label: 'Board' },
  { value: 'terrain', label: 'Terrain', onBoard: true },
  { value: 'armies', label: 'Armies' },
  { value: 'deploy', label: 'Deploy', onBoard: true },
  { value: 'start', label: 'Start' },
].map((step) => ({ ...step, href: href(['new', step.value]) }));

function Steps({ drafts, draft, wanted }: { drafts: Drafts; draft: Draft; wanted: string }) {
  const { setup, problem } = useSetup(draft, drafts.change);
  const isOnBoard = setup ? hasBoard(setup) : draft.board.grid !== undefined;
  const steps = STEPS.filter((step) => isOnBoard || !step.onBoard);
  const from = draft.rules ? STEPS.findIndex(({ value }) => value === wanted) : 0;
  const [step, next] = steps.filter((one) => STEPS.indexOf(one) >= from);
  const previous = step && steps[steps.indexOf(step) - 1];
  const back = previous && <Button href={previous.href}>Back</Button>;

  function body() {
    if (step?.value === 'rules')
      return <RulesStep draft={draft} change={drafts.change} setup={setup} problem={problem} />;
    if (problem !== undefined || !setup)
      return (
        <div class="setup-page">
          {problem === undefined ? (
            <Busy label="Reading the rules" />
          ) : (
            <Notice
              tone="grave"
              title="This game cannot be set up under those rules"
              actions={<Button href={href(['new', 'rules'])}>Choose rules</Button>}
            >
              {problem}
            </Notice>
          )}
        </div>
      );
    if (step?.value === 'board') return <BoardStep setup={setup} />;
    if (step?.value === 'terrain') return <TerrainStep setup={setup} />;
    if (step?.value === 'armies') return <ArmiesStep setup={setup} />;
    if (step?.value === 'deploy') return <DeployStep setup={setup} />;
    return <StartStep setup={setup} back={back} onStarted={() => drafts.drop(draft)} />;
  }

  return (
    <Screen
      title="New game"
      lead={draft.rules && titleOf(draft)}
      back={href(['new'])}
      width="full"
      class="setup"
    >
      <Tabs
        label="Steps"
        tabs={draft.rules ? steps : steps.slice(0, 1)}
        value={step?.value ?? ''}
      />
      {body()}
      {next && (
        <div class="setup-foot">
          {back}
          <Button kind="primary" href={next.href} disabled={!draft.rules}>
            Next: {next.label.toLowerCase()}
          </Button>
        </div>
      )}
    </Screen>
  );
}

export function SetupPlace() {
  const { path, query } = useRoute();
  const [options] = useOptions();
  const drafts = useDrafts();
  const draft = drafts.inHand;
  const step = path[1];
  useLayoutEffect(() => {
    if (query.rules !== undefined) {
      drafts.take({ ...newDraft(query.rules), options });
      navigate(href(['new', 'rules']), { replace: true });
    }
  });
  return step !== undefined && draft ? (
    <Steps drafts={drafts} draft={draft} wanted={step} />
  ) : (
    <Beginnings drafts={drafts} />
  );
}
