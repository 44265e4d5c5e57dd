import { useState } from 'preact/hooks';
import { href } from '../app/router';
import { remove, useGames, type Head } from '../store';
import { Button, Dialog, Empty, IconButton, List, Row, Screen, toast } from '../ui';
import { progressOf, titleOf } from './describe';
import './games.css';
import { OpenFiles } from './open-files';
import { bringBack, EraseDialog, focusHeading, RecentlyDeleted } from './recently-deleted';
import { saveAsFile, useTrouble } from './storage-notice';

export function GameDetail({ head }: { head: Head }) {
  return (
    <>
      <span class="games-rules">{head.summary.rules}</span>{' '}
      <span class="games-progress">{progressOf(head)}</span>
    </>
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

export function GamesPlace() {
  const heads = useGames();
  const trouble = useTrouble();
  const [chosen, setChosen] = useState<Head>();
  const [doomed, setDoomed] = useState<Head>();
  const games = heads?.filter((head) => head.deleted === undefined) ?? [];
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
      <RecentlyDeleted kind="game" />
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
