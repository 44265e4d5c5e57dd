// Changing or deleting an earlier entry, and what came of that.
import { DiceInput } from '../../forms/dice-input';
import { Fields } from '../../forms/fields';
import type { RuleSet, Values } from '../../forms/rule-set';
import { entry, withValues, type Entry, type Listed, type Step } from '../../game';
import { Button, capitalised, Dialog, Disclosure, Notice, TextField } from '../../ui';
import { useTableContext } from '../context';
import { cellField, fieldsOf, namesFor, unlessSaid } from '../entry-fields';
import { Findings, ToldEntry } from '../told';
import { AnyOrderFields } from './change-dialogs';
import { FormDialog, useFormDraft } from './form-dialog';
import { NoteFields } from './note-dialog';

interface Mend {
  changed: Entry;
  /** Just those that the player has changed, by the place of the roll in the entry's `dice`. */
  faces: Record<number, string[] | undefined>;
  /** An order's results, likewise. */
  results: Values;
}

/** With those values on the first child that `isIt` picks, or else on `fresh`. */
function withChild(
  parent: Entry,
  isIt: (child: Entry) => boolean,
  fresh: Entry,
  values: Values,
): Entry {
  const old = parent.children.find(isIt) ?? fresh;
  const children = old === fresh ? [...parent.children, fresh] : parent.children;
  return {
    ...parent,
    children: children.map((child) => (child === old ? withValues(child, values) : child)),
  };
}

/** An order goes back whole, dice and all. The C takes out whatever then no longer fits. */
function mended(listed: Listed, { changed, faces, results }: Mend): Entry {
  const was = listed.entry.values;
  const isOrder = changed.kind === 'order';
  if (isOrder && changed.values.type !== was.type) return changed;
  let whole = changed;
  for (const [at, { name, field, separator }] of listed.dice.entries()) {
    const thrown = faces[at]?.join(separator);
    if (!thrown) continue;
    const isIt = (child: Entry) => child.kind === 'roll' && child.values.name === name;
    whole = isOrder
      ? withChild(whole, isIt, entry('roll', { name }), { [field]: thrown })
      : withValues(whole, { [field]: thrown });
  }
  if (Object.keys(results).length > 0)
    whole = withChild(whole, ({ kind }) => kind === 'result', entry('result'), results);
  const isSameWay = changed.values.to === was.to && changed.values.unit === was.unit;
  return isSameWay ? whole : withValues(whole, { via: undefined });
}

interface MendDialogProps {
  rules: RuleSet;
  listed: Listed;
  /** The game has changed since it was listed, so its number may now be another's. */
  isStale: boolean;
  onDone: () => void;
}

export function MendDialog({ rules, listed, isStale, onDone }: MendDialogProps) {
  const { view, client } = useTableContext();
  const [mend, setMend] = useFormDraft<Mend>({
    changed: listed.entry,
    faces: {},
    results: {},
  });
  const { changed } = mend;
  const { kind } = changed;
  const setEntry = (next: Entry) => setMend({ ...mend, changed: next });
  const isSameKind = changed.values.type === listed.entry.values.type;
  const type =
    kind === 'order' && isSameKind
      ? rules.orders.find(({ id }) => id === changed.values.type)
      : undefined;
  const retreats = Object.keys(listed.entry.values)
    .filter((name) => name.endsWith('.to'))
    .flatMap((name) => cellField(view, name, 'Falls back to'));

  return (
    <FormDialog
      title="Mend this entry"
      onDone={onDone}
      work={isStale ? undefined : () => client.edit(listed.number, mended(listed, mend))}
      remove={isStale || kind === 'report' ? undefined : () => client.remove(listed.number)}
    >
      {isStale && (
        <Notice tone="slight">
          The game has changed since you began. Close this, and find the entry in the log again.
        </Notice>
      )}
      {kind !== 'note' && <ToldEntry told={{ ...listed, rolls: [], details: [] }} />}
      {isSameKind &&
        listed.dice.map(({ label, die, faces }, at) => {
          const value = mend.faces[at] ?? faces;
          const onChange = (next: string[]) =>
            setMend({ ...mend, faces: { ...mend.faces, [at]: next } });
          return die ? (
            <DiceInput
              key={at}
              label={label}
              die={die}
              count={faces.length === 1 ? 1 : undefined}
              value={value}
              onChange={onChange}
            />
          ) : (
            <TextField
              key={at}
              label={label}
              value={value.join(' ')}
              onChange={(text) => onChange(text.split(' '))}
            />
          );
        })}
      {kind === 'order' && <AnyOrderFields rules={rules} order={changed} onChange={setEntry} />}
      {type && type.results.length + retreats.length > 0 && (
        <Disclosure summary="What the players made of it">
          <Fields
            fields={retreats}
            values={changed.values}
            onChange={(values) => setEntry({ ...changed, values })}
          />
          <Fields
            fields={unlessSaid(type.results)}
            values={mend.results}
            onChange={(results) => setMend({ ...mend, results })}
          />
        </Disclosure>
      )}
      {kind === 'note' && (
        <NoteFields
          note={changed}
          onChange={(change) => setMend((old) => ({ ...old, changed: change(old.changed) }))}
        />
      )}
      <Fields
        fields={fieldsOf(changed, view, rules)}
        values={changed.values}
        names={namesFor(view)}
        onChange={(values) => setEntry({ ...changed, values })}
      />
      {kind === 'outcome' && (
        <TextField
          label="How it ended"
          rows={2}
          value={changed.text ?? ''}
          onChange={(text) => setEntry(entry(kind, changed.values, text))}
        />
      )}
    </FormDialog>
  );
}

export function MendedDialog({ step, onClose }: { step: Step; onClose: () => void }) {
  const { client, act } = useTableContext();
  const undo = () => {
    onClose();
    act(client.undo);
  };
  return (
    <Dialog
      title="What that changed"
      onClose={onClose}
      actions={
        <>
          <Button icon="undo" onClick={undo}>
            Undo it
          </Button>
          <Button kind="primary" autofocus onClick={onClose}>
            Keep it
          </Button>
        </>
      }
    >
      {step.told.map((told, at) => (
        <ToldEntry key={at} told={told} everyVerdict />
      ))}
      {[...step.remarks, ...step.news.map(({ text }) => text)].map((text) => (
        <p key={text}>{text}</p>
      ))}
      {step.rejudged.length === 0 ? (
        <p class="faint">No other entry’s verdict or result changes.</p>
      ) : (
        <h3>Later entries</h3>
      )}
      {step.rejudged.map(({ number, turn, text, was, is, findings }) => (
        <div key={number} class="stack tight">
          <p>
            {turn > 0 && <b>Turn {turn}. </b>}
            {text}
          </p>
          <p class="faint small">
            {was === is
              ? `${capitalised(is)} still, but with another result.`
              : `It was ${was}, and is now ${is}.`}
          </p>
          <Findings findings={findings} />
        </div>
      ))}
    </Dialog>
  );
}
