// Changing or deleting an earlier entry, and what came of that.
import { DiceInput } from '../../forms/dice-input';
import { Fields } from '../../forms/fields';
import type { RuleSet, Values } from '../../forms/rule-set';
import { entry, withValues, type Entry, type Listed, type Step } from '../../game';
import { Button, Dialog, Disclosure, Notice, TextField } from '../../ui';
import { capitalised, useTableContext } from '../context';
import { cellField, fieldsOf, namesFor, unlessSaid } from '../entry-fields';
import { isHouseModifier } from '../order-fields';
import { Findings, ToldEntry } from '../told';
import { AnyOrderFields } from './change-dialogs';
import { FormDialog, useFormDraft } from './form-dialog';
import { NoteFields } from './note-dialog';

interface Mend {
  changed: Entry;
  /** Just what the player has changed, by the place of the roll in the entry's `dice`. */
  faces: Record<number, string[] | undefined>;
  /** An order's results and retreats, likewise. */
  results: Values;
  retreats: Values;
}

const isRetreat = (name: string) => name.endsWith('.to');

/** An order is sent without what followed from its old dice. The C keeps all of that which still fits. */
function mended(listed: Listed, { changed, faces, results, retreats }: Mend): Entry {
  const thrown = listed.dice.flatMap((roll, at) => {
    const value = faces[at]?.join(roll.separator);
    return value ? [{ name: roll.name, values: { [roll.field]: value } }] : [];
  });
  if (changed.kind !== 'order')
    return thrown.reduce((sum, { values }) => withValues(sum, values), changed);

  const { values } = listed.entry;
  const way =
    changed.values.to === values.to && changed.values.unit === values.unit ? values.via : undefined;
  const said = Object.fromEntries(
    Object.entries(changed.values).filter(([name]) => !isRetreat(name)),
  );
  const isSameKind = changed.values.type === values.type;
  const names = new Set([
    ...changed.children.filter(({ kind }) => kind === 'roll').map((roll) => roll.values.name),
    ...(isSameKind ? thrown.map(({ name }) => name) : []),
  ]);
  const rolls = [...names].flatMap((name) => {
    const old = changed.children.find(
      (child) => child.kind === 'roll' && child.values.name === name,
    );
    const dice = isSameKind ? thrown.find((roll) => roll.name === name)?.values : undefined;
    if (old?.values.house === 'yes') return [withValues(old, dice ?? {})];
    const modifiers = old?.children.filter(isHouseModifier) ?? [];
    return dice || modifiers.length > 0 ? [entry('roll', { name, ...dice }, modifiers)] : [];
  });
  const claims = isSameKind && Object.keys(results).length > 0 ? [entry('result', results)] : [];
  return entry('order', { ...said, via: way, ...retreats }, [...rolls, ...claims]);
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
    retreats: {},
  });
  const { changed } = mend;
  const { kind } = changed;
  const setEntry = (next: Entry) => setMend({ ...mend, changed: next });
  const isSameKind = changed.values.type === listed.entry.values.type;
  const type =
    kind === 'order' && isSameKind
      ? rules.orders.find(({ id }) => id === changed.values.type)
      : undefined;
  const retreats = Object.entries(listed.entry.values)
    .filter(([name]) => isRetreat(name))
    .flatMap(([name, cell]) =>
      cellField(view, name, 'Falls back to').map((field) => ({ ...field, default: cell })),
    );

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
            values={mend.retreats}
            onChange={(values) => setMend({ ...mend, retreats: values })}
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
