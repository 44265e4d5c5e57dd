// Where a new game comes from: nothing, a draft, a sample or an earlier game.
import { href, navigate, useRoute } from '../app/router';
import { featured, loadSample } from '../app/samples';
import type { Files, RunOptions } from '../engine/engine';
import { diceWayOf } from '../game';
import { gameFiles, loadGame, useGames } from '../store';
import {
  Busy,
  counted,
  IconButton,
  List,
  Notice,
  Row,
  Screen,
  toast,
  useJob,
  useTask,
  type Work,
} from '../ui';
import { newDraft, titleOf, unitsOf, type Draft } from './draft';
import { draftFrom } from './entries';
import { askOpening } from './requests';
import type { Drafts } from './use-setup';

async function fromSample(file: string, options: RunOptions): Promise<Draft> {
  const files: Files = new Map([[file, await loadSample(file)]]);
  return draftFrom(await askOpening(file, files, options), new Map());
}

async function fromGame(id: string, options: RunOptions): Promise<Draft> {
  const game = await loadGame(id);
  if (!game) throw new Error('That game is no longer kept in this browser.');
  const opening = await askOpening(game.name, gameFiles(game), options);
  return { ...draftFrom(opening, game.rules), dice: diceWayOf(id) };
}

function Unfinished({ drafts, draft }: { drafts: Drafts; draft: Draft }) {
  const units = unitsOf(draft).length;
  const discard = () => {
    drafts.drop(draft);
    toast('The set-up has been discarded.', { undo: () => drafts.take(draft) });
  };
  return (
    <Row
      icon="edit"
      title={`Go on with ${titleOf(draft)}`}
      detail={units > 0 ? `Not yet begun, with ${counted(units, 'unit')}` : 'Not yet begun'}
      href={href(['new', units > 0 ? 'armies' : 'rules'])}
      onClick={() => drafts.take(draft)}
      actions={<IconButton icon="trash" label={`Discard ${titleOf(draft)}`} onClick={discard} />}
    />
  );
}

export function Beginnings({ drafts }: { drafts: Drafts }) {
  const games = useGames()?.filter((game) => game.deleted === undefined) ?? [];
  const task = useTask<Draft>();
  const { from } = useRoute().query;
  const begin = async (work: Work<Draft>) => {
    const draft = await task.start(work);
    if (!draft) return;
    drafts.take(draft);
    navigate(href(['new', 'start']), { replace: from !== undefined });
  };
  useJob(from ? () => begin((options) => fromGame(from, options)) : undefined, [from]);

  return (
    <Screen title="New game" width="narrow" back={href([])}>
      <List>
        {drafts.all.map(
          (draft) => draft.changed && <Unfinished key={draft.key} drafts={drafts} draft={draft} />,
        )}
        <Row
          icon="brush"
          title="Set up your own"
          detail="Choose rules, paint a board and muster two armies"
          href={href(['new', 'rules'])}
          onClick={() => drafts.take(newDraft())}
        />
      </List>
      {task.error && (
        <Notice tone="grave" title="That game could not be set up again">
          {task.error.message}
        </Notice>
      )}
      <section class="stack tight">
        <h2>Ready to play</h2>
        <p class="faint">
          The board and the armies are laid out. You can change them before you start.
        </p>
        <List>
          {featured.games.map(({ file, title, words }) => (
            <Row
              key={file}
              icon="map"
              title={title}
              detail={words}
              onClick={() => void begin((options) => fromSample(file, options))}
            />
          ))}
        </List>
      </section>
      {games.length > 0 && (
        <section class="stack tight">
          <h2>Refight one of yours</h2>
          <List>
            {games.map(({ id, summary }) => (
              <Row
                key={id}
                icon="rotate"
                title={summary.title}
                detail={summary.rules}
                onClick={() => void begin((options) => fromGame(id, options))}
              />
            ))}
          </List>
        </section>
      )}
      {task.busy && <Busy label="Laying out the game" />}
    </Screen>
  );
}
