// Opening files as games. What is whole is simply kept; anything else gets a dialog.
import { useCallback, useState } from 'preact/hooks';
import { href, navigate } from '../app/router';
import type { Files, RunOptions } from '../engine/engine';
import { Button, counted, Dialog, FileDrop, JobView, Notice, toast, useTask } from '../ui';
import { BroughtNotice, isReadable } from './brought-notice';
import { droppedFiles, takeIn, type Brought, type Intake } from './intake';
import { keepGame, keepHouseRules } from './keep';
import { NotesCard } from './notes-card';

interface Opening extends Intake {
  /** The names in the library of the house rules that were brought. */
  library: string[];
}

const READING = 'Reading the files';

const isWhole = ({ reports, houseRules, notes, refused }: Intake) =>
  notes.length + refused.length === 0 &&
  [...reports, ...houseRules].every(
    (brought) => isReadable(brought) && brought.missingPhotos.length === 0,
  );

/** `placeOf` gives the address at which a game that comes alone is shown. */
export function OpenFiles({ placeOf }: { placeOf: (id: string) => string }) {
  const task = useTask<undefined>();
  const [opening, setOpening] = useState<Opening>();
  const [fromNotes, setFromNotes] = useState<Record<string, Brought | undefined>>({});
  const noteMade = useCallback(
    (name: string, made: Brought | undefined) => setFromNotes((old) => ({ ...old, [name]: made })),
    [],
  );
  const close = () => {
    task.reset();
    setOpening(undefined);
    setFromNotes({});
  };

  async function keep(
    reports: Brought[],
    library: string[],
    { signal }: RunOptions,
  ): Promise<undefined> {
    const kept = [];
    for (const report of reports) kept.push(await keepGame(report));
    if (signal?.aborted) return;
    close();
    const added = kept.filter(({ isNew }) => isNew).length;
    const old = kept.length - added;
    const news = [
      added > 0 && `Added ${counted(added, 'game')}.`,
      old > 0 && (kept.length === 1 ? 'You had this game already.' : `You had ${old} already.`),
      library.length > 0 && 'The house rules are kept under Rules.',
    ];
    toast(news.filter(Boolean).join(' '));
    if (kept.length === 1 && kept[0]) navigate(placeOf(kept[0].game.id));
    else if (kept.length === 0 && library.length === 1) navigate(href(['rules', ...library]));
  }

  const open = (picked: File[], earlier?: Files) =>
    void task.start(async (options) => {
      const intake = await takeIn(picked, earlier, options);
      const library = [];
      for (const brought of intake.houseRules.filter(({ missing }) => missing === undefined))
        library.push((await keepHouseRules(brought)).name);
      if (isWhole(intake)) await keep(intake.reports, library, options);
      else if (!options.signal?.aborted) setOpening({ ...intake, library });
      return undefined;
    });

  const ready = [
    ...(opening?.reports.filter(isReadable) ?? []),
    ...Object.values(fromNotes).filter((made) => made !== undefined),
  ];
  const add = (picked: File[]) => open(picked, opening?.files);
  return (
    <>
      <FileDrop label="Open files" readDrop={droppedFiles} onFiles={(picked) => open(picked)}>
        <b>Have a game in a file?</b>
        <p class="small faint">
          A report, a zip, notes or a saved blog page, with any house rules and photos.
        </p>
      </FileDrop>
      {!opening && <JobView job={task} label={READING} />}
      {opening && (
        <Dialog
          title="Opening your files"
          onClose={close}
          class="games-opening"
          actions={
            ready.length === 0 ? (
              <Button onClick={close}>
                {opening.notes.length > 0 || opening.reports.some(({ missing }) => missing)
                  ? 'Cancel'
                  : 'Done'}
              </Button>
            ) : (
              <>
                <Button onClick={close}>Cancel</Button>
                <Button
                  kind="primary"
                  disabled={task.busy}
                  onClick={() =>
                    void task.start((options) => keep(ready, opening.library, options))
                  }
                >
                  Add {ready.length === 1 ? 'the game' : counted(ready.length, 'game')}
                </Button>
              </>
            )
          }
        >
          <JobView job={task} label={READING} />
          {opening.refused.map(({ name, message }) => (
            <Notice key={name} tone="grave" title={name}>
              {message}
            </Notice>
          ))}
          {opening.reports.map((brought) => (
            <BroughtNotice key={brought.source} brought={brought} onAdd={add} />
          ))}
          {opening.houseRules.map((brought) => (
            <BroughtNotice key={brought.source} brought={brought} onAdd={add} isRules />
          ))}
          {opening.notes.map((notes) => (
            <NotesCard
              key={notes.name}
              notes={notes}
              brought={opening.files}
              usualRules={opening.library[0]}
              onMade={noteMade}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}
