// Ready-made house rules, chosen from lists, for a player who would not write one.
import { useState } from 'preact/hooks';
import type { Files } from '../engine/engine';
import { request } from '../game';
import { Button, Dialog, List, Row, useJob } from '../ui';
import type { Snippet, Snippets } from './requests';

const SNIPPET_KINDS: readonly { kind: Snippet['kind']; label: string; lead: string }[] = [
  { kind: 'modifier', label: 'Change a modifier', lead: 'Choose one, then type its new amount.' },
  {
    kind: 'option',
    label: 'Set an option',
    lead: 'It will hold in every game by these house rules.',
  },
  {
    kind: 'natural',
    label: 'Add a natural',
    lead: 'A natural is what the dice show, before any modifier.',
  },
  {
    kind: 'cap',
    label: 'Cap the modifiers',
    lead: 'Choose a throw. You can change the limits afterwards.',
  },
];

export function SnippetButtons({
  base,
  files,
  onChoose,
}: {
  base: string;
  files: Files;
  onChoose: (snippet: Snippet) => void;
}) {
  const [open, setOpen] = useState<(typeof SNIPPET_KINDS)[number]>();
  const job = useJob((how) => request<Snippets>(['snippets', `rules=${base}`], files, how), [base]);
  const ofKind = (kind?: string) => job.value?.snippets.filter((one) => one.kind === kind) ?? [];
  const offered = ofKind(open?.kind);
  const take = (snippet: Snippet) => () => {
    setOpen(undefined);
    // Only once the dialog has closed can the editor have the focus.
    requestAnimationFrame(() => onChoose(snippet));
  };
  return (
    <div class="rules-snippets">
      {SNIPPET_KINDS.map((one) => (
        <Button
          key={one.kind}
          disabled={ofKind(one.kind).length === 0}
          onClick={() => setOpen(one)}
        >
          {one.label}
        </Button>
      ))}
      {open && (
        <Dialog title={open.label} onClose={() => setOpen(undefined)}>
          <p class="faint">{open.lead}</p>
          {[...new Set(offered.map(({ place }) => place))].map((place) => (
            <div key={place} class="stack tight">
              <h3>{place}</h3>
              <List label={place}>
                {offered
                  .filter((one) => one.place === place)
                  .map((one, at) => (
                    <Row key={at} title={one.label} onClick={take(one)} />
                  ))}
              </List>
            </div>
          ))}
        </Dialog>
      )}
    </div>
  );
}
