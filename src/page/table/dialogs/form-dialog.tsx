// A dialog that changes the game. It stays, with the reason, if the change is refused.
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Step } from '../../game';
import { clearDraft, useDraft } from '../../store';
import { Button, Dialog, messageOf, Notice } from '../../ui';
import { useTableContext } from '../context';

const formKey = (game: string) => `table/${game}/form`;

export const clearFormDraft = (game: string): void => clearDraft(formKey(game));

/** What is in the open dialog's fields. It outlasts a reload, but not the dialog. */
export function useFormDraft<T>(initial: T) {
  return useDraft(formKey(useTableContext().game.id), initial);
}

export type Work = () => Promise<Step>;

interface FormDialogProps {
  title: string;
  /** On the main button. */
  verb?: string;
  /** Undefined while there is nothing to save. */
  work: Work | undefined;
  remove?: Work;
  /** When the game has been changed. */
  onDone?: () => void;
  children: ComponentChildren;
}

export function FormDialog({
  title,
  verb = 'Save',
  work,
  remove,
  onDone,
  children,
}: FormDialogProps) {
  const { change, open } = useTableContext();
  const [problem, setProblem] = useState<string>();
  const id = useId();
  const close = () => open(undefined);
  const run = (chosen: Work) =>
    void change(chosen).then(
      (isMade) => {
        if (!isMade) return;
        close();
        onDone?.();
      },
      (error: unknown) => setProblem(messageOf(error)),
    );
  const submit = (event: Event) => {
    event.preventDefault();
    if (work) run(work);
  };
  return (
    <Dialog
      title={title}
      onClose={close}
      class="table-dialog"
      actions={
        <>
          {problem && <Notice tone="grave">{problem}</Notice>}
          {remove && (
            <Button kind="danger" icon="trash" onClick={() => run(remove)}>
              Delete
            </Button>
          )}
          <Button kind="primary" type="submit" form={id} disabled={!work}>
            {verb}
          </Button>
        </>
      }
    >
      <form id={id} class="stack" onSubmit={submit}>
        {children}
      </form>
    </Dialog>
  );
}

/** Each after the other. Gives undefined if there are none. */
export function inOrder(works: readonly (Work | false)[]): Work | undefined {
  const [first, ...rest] = works.filter((work) => work !== false);
  return (
    first &&
    (async () => {
      let step = await first();
      for (const work of rest) step = await work();
      return step;
    })
  );
}
