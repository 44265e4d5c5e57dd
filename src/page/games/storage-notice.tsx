import { useEffect, useState } from 'preact/hooks';
import { href } from '../app/router';
import {
  houseRulesFiles,
  listGames,
  loadGame,
  loadHouseRules,
  onChange,
  type Head,
} from '../store';
import { trouble, tryAgain } from '../store/documents';
import { Button, Dialog, Icon, List, Row, toast } from '../ui';
import { saveFiles, saveGameAsFile } from './export';
import './games.css';

const WORDS = {
  refused: {
    brief: 'This browser is not keeping your games.',
    why: 'This browser will not let Umpire keep anything, as may happen in a private window or when sites are barred from storing data.',
  },
  full: {
    brief: 'Storage is full. Your changes are not kept.',
    why: 'This browser has no more room for Umpire. Deleting old games for good, or clearing space on this device, makes some.',
  },
};

export async function saveAsFile(head: Head): Promise<void> {
  const game = head.kind === 'game' && (await loadGame(head.id));
  const rules = head.kind === 'rules' && (await loadHouseRules(head.name));
  if (game) await saveGameAsFile(game);
  else if (rules) saveFiles(rules.name, houseRulesFiles(rules));
}

export function useTrouble() {
  const [state, setState] = useState(trouble);
  useEffect(() => {
    void listGames(); // so that a refusal is known before a game is begun
    return onChange(() => setState(trouble()));
  }, []);
  return state;
}

/** Stays on every screen for as long as the browser is not keeping things. */
export function StorageNotice() {
  const state = useTrouble();
  return state ? <Warning state={state} /> : null;
}

function Warning({ state }: { state: NonNullable<ReturnType<typeof trouble>> }) {
  const [isOpen, setOpen] = useState(false);
  const { brief, why } = WORDS[state.trouble];
  const retry = async () => {
    await tryAgain();
    await listGames();
    toast(trouble() ? 'The browser still will not keep it.' : 'Everything is kept again.');
  };
  return (
    <section class="storage-notice" aria-label="Storage">
      <Icon name="warning" />
      <b role="alert">{brief}</b>
      <Button onClick={() => setOpen(true)}>{state.unsaved.length > 0 ? 'Save…' : 'Why?'}</Button>
      <Dialog
        open={isOpen}
        title="Keep your game as a file"
        onClose={() => setOpen(false)}
        actions={
          <>
            {state.trouble === 'full' && (
              <Button href={href(['games'])} onClick={() => setOpen(false)}>
                Make room
              </Button>
            )}
            <Button onClick={retry}>Try again</Button>
          </>
        }
      >
        <p>{why}</p>
        <p>
          You can play on, but closing or reloading this tab would lose what is not kept. Save the
          game as a file before you stop, and open that file next time.
        </p>
        {state.unsaved.length > 0 && (
          <List label="Not kept">
            {state.unsaved.map((head) => (
              <Row
                key={head.id}
                title={head.summary.title}
                actions={
                  <Button icon="download" onClick={() => saveAsFile(head)}>
                    Save as a file
                  </Button>
                }
              />
            ))}
          </List>
        )}
      </Dialog>
    </section>
  );
}
