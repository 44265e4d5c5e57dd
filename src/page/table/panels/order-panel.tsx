// An order before it is given: its chances or why it is not allowed, and the facts to set.
import { withValues, type Entry, type GameClient, type Step, type Unit } from '../../game';
import { Button, Choice, IconButton, Notice, Select, useJob } from '../../ui';
import { colourOf, unitOf, useTableContext } from '../context';
import { OrderFields } from '../order-fields';
import type { Aim, Candidate, Selection } from '../selection';
import { Chances, Findings } from '../told';
import type { Play } from '../use-play';
import { DiceSwitch, Panel } from './panel';

const MOST_CHIPS = 4;

/** He has read why it is illegal, so he is not asked again. */
async function insist(client: GameClient, order: Entry): Promise<Step> {
  const step = await client.give(order);
  const keep = step.question?.kind === 'illegal' ? step.question.answers[0] : undefined;
  return keep ? client.answer(keep.value) : step;
}

interface OrderPanelProps {
  play: Play;
  unit: Unit;
  selection: Selection;
  aim: Aim;
}

export function OrderPanel({ play, unit, selection, aim }: OrderPanelProps) {
  const { view, client, ruleSet, act } = useTableContext();
  const { candidates } = aim;
  const candidate = candidates[aim.chosen];
  const { facing } = selection;
  const offered =
    candidate &&
    (facing && candidate.entry.values.to
      ? withValues(candidate.entry, { facing })
      : candidate.entry);
  const order = aim.entry ?? offered;
  const isAsOffered = order === candidate?.entry;
  const preview = useJob(order && !isAsOffered ? () => client.preview(order) : undefined, [
    JSON.stringify(order),
  ]);
  const tried = isAsOffered ? undefined : preview.value;
  const isLegal = tried?.legal ?? !candidate?.findings;
  const type = ruleSet?.orders.find(({ id }) => id === candidate?.order);

  const reaim = (changes: Partial<Aim>) =>
    play.select({ ...selection, aim: { ...aim, ...changes } });
  const cancel = (
    <IconButton
      icon="close"
      label="Cancel this order"
      onClick={() => play.select({ ...selection, aim: undefined })}
    />
  );
  const other = unitOf(view, aim.other);
  const instead = other && !isLegal && (
    <Button kind="quiet" onClick={() => play.select({ unit: other.id })}>
      Pick up {other.name} instead
    </Button>
  );
  const colour = colourOf(view, unit.side);
  if (!candidate || !order)
    return (
      <Panel title={unit.name} colour={colour} actions={cancel} isFirst>
        <p>
          These rules have no order that {other ? `is aimed at ${other.name}` : 'moves it there'}.
        </p>
        {other && (
          <Button onClick={() => play.select({ unit: other.id })}>
            Pick up {other.name} instead
          </Button>
        )}
      </Panel>
    );

  const whither = ({ values: { target, to } }: Entry) =>
    unitOf(view, target)?.name ?? (to === 'off' ? 'off the board' : to);
  const isOneKind = candidates.every((each) => each.order === candidate.order);
  const isOneAim = candidates.every((each) => whither(each.entry) === whither(candidate.entry));
  const nameOf = ({ label, entry }: Candidate) =>
    [!isOneKind && label, !isOneAim && whither(entry)].filter(Boolean).join(': ') || label;
  const Picker = candidates.length > MOST_CHIPS ? Select<string> : Choice<string>;
  const hasDice = type?.rolls.length !== 0;
  return (
    <Panel
      title={[unit.name, whither(order)].filter(Boolean).join(' → ')}
      hint={isLegal ? candidate.label : `${candidate.label} is not allowed.`}
      colour={colour}
      actions={cancel}
      grows={isLegal}
      isFirst={!isLegal}
      foot={
        isLegal ? (
          <>
            {hasDice && <DiceSwitch />}
            <Button kind="primary" data-first onClick={() => act(() => client.give(order))}>
              {hasDice ? 'Throw' : 'Give the order'}
            </Button>
          </>
        ) : (
          <>
            <Button onClick={() => play.select({ ...selection, aim: undefined })}>Leave it</Button>
            <Button kind="danger" onClick={() => act(() => insist(client, order))}>
              Do it all the same
            </Button>
          </>
        )
      }
    >
      {candidates.length > 1 && (
        <Picker
          label="Which order"
          hideLabel
          value={String(aim.chosen)}
          onChange={(at) => reaim({ chosen: Number(at), entry: undefined })}
          options={candidates.map((each, at) => ({ value: String(at), label: nameOf(each) }))}
        />
      )}
      {preview.error && <Notice tone="grave">{preview.error.message}</Notice>}
      <Findings findings={tried?.findings ?? candidate.findings ?? []} />
      {!preview.error && <Chances harms={tried?.harms ?? candidate.harms ?? []} />}
      {instead}
      {type && (
        <OrderFields
          type={type}
          order={order}
          fixed={Object.keys(candidate.entry.values)}
          isPresent
          onChange={(entry) => reaim({ entry })}
        />
      )}
    </Panel>
  );
}
