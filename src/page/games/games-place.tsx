import { useState } from 'preact/hooks';
import { href } from '../app/router';
import { erase, remove, restore, useGames, type Head } from '../store';
import { Button, Dialog, Disclosure, Empty, IconButton, List, Row, Screen, toast } from '../ui';
import { progressOf, titleOf, when } from './describe';
import './games.css';
import { OpenFiles } from './open-files';
import { saveAsFile, useTrouble } from './storage-notice';

export function GameDetail({ head }: { head: Head }) {
  return (
    <>
      <span class="games-rules">{head.summary.rules}</span>{' '}
      <span class="games-progress">{progressOf(head)}</span>
    </>
  );
}

/** For when the row that had the focus goes. */
const focusHeading = () =>
  document.querySelector<HTMLElement>('main h1')?.focus({ preventScroll: true });

async function bringBack(head: Head) {
  focusHeading();
  toast(
    (await restore(head.id))
      ? 'The game is back in your list.'
      : 'The browser would not bring it back. Try again.',
  );
}

function GameMenu({
  head,
  onClose,
  onDelete,
}: {
  head: Head;
  onClose: () => void;
  onDelete: () => void;
}) {
  const save = () => {
    onClose();
    void saveAsFile(head);
  };
  return (
    <Dialog title={titleOf(head)} onClose={onClose}>
      <List>
        <Row icon="dice" title="Play on" href={href(['game', head.id])} />
        <Row
          icon="chart"
          title="Debrief"
          detail="The story, the map and the dice"
          href={href(['game', head.id, 'debrief'])}
        />
        <Row
          icon="download"
          title="Save as a file"
          detail="With its house rules and photos, to keep or to send"
          onClick={save}
        />
        <Row icon="trash" title="Delete" detail="You can bring it back" onClick={onDelete} />
      </List>
    </Dialog>
  );
}

function EraseDialog({ head, onClose }: { head: Head; onClose: () => void }) {
  const confirm = async () => {
    onClose();
    toast(
      (await erase(head.id)) ? 'Deleted for good.' : 'The browser would not delete it. Try again.',
    );
    focusHeading();
  };
  return (
    <Dialog
      title="Delete for good?"
      onClose={onClose}
      actions={
        <>
          <Button icon="download" onClick={() => saveAsFile(head)}>
            Save as a file
          </Button>
          <Button kind="danger" onClick={confirm}>
            Delete for good
          </Button>
        </>
      }
    >
      {head.deleted === undefined && (
        <p>The browser would not set this game aside, but it may still delete it outright.</p>
      )}
      <p>“{titleOf(head)}” and its photos will be gone from this browser. This cannot be undone.</p>
    </Dialog>
  );
}

export function GamesPlace() {
  const heads = useGames();
  const trouble = useTrouble();
  const [chosen, setChosen] = useState<Head>();
  const [doomed, setDoomed] = useState<Head>();
  const games = heads?.filter((head) => head.deleted === undefined) ?? [];
  const deleted = (heads?.filter((head) => head.deleted !== undefined) ?? []).sort(
    (a, b) => (b.deleted ?? 0) - (a.deleted ?? 0),
  );
  const discard = async (head: Head) => {
    setChosen(undefined);
    if (await remove(head.id))
      toast(`Deleted “${titleOf(head)}”.`, { undo: () => void bringBack(head) });
    else setDoomed(head);
    focusHeading();
  };
  const newGame = (
    <Button kind="primary" icon="plus" href={href(['new'])}>
      New game
    </Button>
  );
  return (
    <Screen title="Your games" width="narrow" actions={games.length > 0 && newGame}>
      {heads && games.length === 0 && (
        <Empty icon="dice" title="No games yet">
          <p>
            Choose your rules, lay out a board and muster two armies. Umpire keeps each entry as you
            play.
          </p>
          {newGame}
        </Empty>
      )}
      {games.length > 0 && (
        <List label="Games">
          {games.map((head) => (
            <Row
              key={head.id}
              title={titleOf(head)}
              detail={<GameDetail head={head} />}
              href={href(['game', head.id])}
              actions={
                <>
                  <Button
                    class="games-debrief"
                    kind="quiet"
                    icon="chart"
                    href={href(['game', head.id, 'debrief'])}
                    aria-label={`Debrief of ${titleOf(head)}`}
                  >
                    Debrief
                  </Button>
                  <IconButton
                    icon="more"
                    label={`More for ${titleOf(head)}`}
                    onClick={() => setChosen(head)}
                  />
                </>
              }
            />
          ))}
        </List>
      )}
      {heads && <OpenFiles placeOf={(id) => href(['game', id])} />}
      {deleted.length > 0 && (
        <Disclosure summary={`Recently deleted (${deleted.length})`}>
          <List label="Recently deleted">
            {deleted.map((head) => (
              <Row
                key={head.id}
                title={titleOf(head)}
                detail={`Deleted ${when(head.deleted ?? 0)}`}
                actions={
                  <>
                    <Button
                      kind="quiet"
                      aria-label={`Bring back ${titleOf(head)}`}
                      onClick={() => bringBack(head)}
                    >
                      Bring back
                    </Button>
                    <IconButton
                      icon="trash"
                      label={`Delete ${titleOf(head)} for good`}
                      onClick={() => setDoomed(head)}
                    />
                  </>
                }
              />
            ))}
          </List>
        </Disclosure>
      )}
      {games.length > 0 && !trouble && (
        <p class="faint small">
          Your games are kept in this browser, on this device only. Clearing the browser’s data
          would lose them, so save a file of any that you prize.
        </p>
      )}
      {chosen && (
        <GameMenu
          head={chosen}
          onClose={() => setChosen(undefined)}
          onDelete={() => void discard(chosen)}
        />
      )}
      {doomed && <EraseDialog head={doomed} onClose={() => setDoomed(undefined)} />}
    </Screen>
  );
}
