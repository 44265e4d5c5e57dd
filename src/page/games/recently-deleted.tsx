// Deleted games and house rules stay until the player deletes them for good.
import { useState } from 'preact/hooks';
import { erase, restore, useDeleted, type Head } from '../store';
import { Button, Dialog, Disclosure, IconButton, List, Row, toast } from '../ui';
import { titleOf, when } from './describe';
import { saveAsFile } from './storage-notice';

/** For when the row that had the focus goes. */
export const focusHeading = () =>
  document.querySelector<HTMLElement>('main h1')?.focus({ preventScroll: true });

export async function bringBack(head: Head) {
  focusHeading();
  toast(
    (await restore(head.id))
      ? `“${titleOf(head)}” is back.`
      : 'The browser would not bring it back. Try again.',
  );
}

export function EraseDialog({ head, onClose }: { head: Head; onClose: () => void }) {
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
      <p>
        “{titleOf(head)}”{head.kind === 'game' && ' and its photos'} will be gone from this browser.
        This cannot be undone.
      </p>
    </Dialog>
  );
}

export function RecentlyDeleted({ kind }: Pick<Head, 'kind'>) {
  const deleted = useDeleted(kind) ?? [];
  const [doomed, setDoomed] = useState<Head>();
  return (
    <>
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
      {doomed && <EraseDialog head={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}
