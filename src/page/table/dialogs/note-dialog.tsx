import { entry, withValues, type Entry } from '../../game';
import { addPhoto, clearDraft, useDraft } from '../../store';
import { Busy, Button, FileButton, Notice, TextField, useTask } from '../../ui';
import { useTableContext } from '../context';
import { Photo } from '../told';
import { FormDialog } from './form-dialog';

interface NoteFieldsProps {
  note: Entry;
  onChange: (change: (old: Entry) => Entry) => void;
}

export function NoteFields({ note, onChange }: NoteFieldsProps) {
  const { game } = useTableContext();
  const scaling = useTask<string>();
  const { image } = note.values;
  const setImage = (name: string | undefined) =>
    onChange((old) => withValues(old, { image: name }));
  const take = ([file]: File[]) =>
    file && void scaling.start(() => addPhoto(game, file)).then((name) => name && setImage(name));
  return (
    <>
      <TextField
        label={image ? 'Caption' : 'What happened'}
        rows={3}
        value={note.text ?? ''}
        onChange={(text) => onChange((old) => entry('note', old.values, text))}
      />
      {image && <Photo name={image} caption={note.text ?? ''} />}
      {scaling.busy && <Busy label="Scaling the photo down" />}
      {scaling.error && <Notice tone="grave">{scaling.error.message}</Notice>}
      <div class="cluster">
        <FileButton
          class="table-camera"
          icon="camera"
          accept="image/*"
          capture="environment"
          onFiles={take}
        >
          Take a photo
        </FileButton>
        <FileButton icon="upload" accept="image/*" onFiles={take}>
          Choose a photo
        </FileButton>
        {image && (
          <Button kind="quiet" onClick={() => setImage(undefined)}>
            No photo
          </Button>
        )}
      </div>
    </>
  );
}

export function NoteDialog() {
  const { game, client } = useTableContext();
  // Unlike other forms it outlasts its dialog, which a stray tap or a look at the map closes.
  const key = `table/${game.id}/note`;
  const [note, setNote] = useDraft(key, entry('note'));
  const isEmpty = !note.text?.trim() && !note.values.image;
  return (
    <FormDialog
      title="A note or photo"
      verb="Add to the log"
      onDone={() => clearDraft(key)}
      work={isEmpty ? undefined : () => client.give(note)}
    >
      <NoteFields note={note} onChange={setNote} />
    </FormDialog>
  );
}
