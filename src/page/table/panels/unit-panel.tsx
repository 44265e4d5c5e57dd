// The unit in hand: how it stands, and all that it may do.
import { withValues, type Offer, type Offers, type Unit } from '../../game';
import { Button, Disclosure, IconButton, List, Row } from '../../ui';
import { colourOf, unitOf, useTableContext } from '../context';
import { describeUnit, STATUS_WORDS } from '../roster';
import { isUnplaced, unitsIn, type Candidate, type Selection } from '../selection';
import type { Play } from '../use-play';
import { Arrows, Panel, UnitChips } from './panel';

function hintOf(unit: Unit, offers: Offers | undefined): string {
  if (!offers) return STATUS_WORDS[unit.status];
  const mayMove = offers.moves.some(({ cell }) => cell !== unit.cell && cell !== 'off');
  const mayAttack = offers.attacks.length > 0;
  if (mayMove)
    return mayAttack ? 'Tap a green cell or a marked enemy.' : 'Tap a green cell to move there.';
  if (mayAttack) return 'Tap a marked enemy to attack.';
  if (offers.others.length + offers.moves.length > 0) return 'Choose an order.';
  return unit.status === 'out' ? 'It is out of play.' : 'It has no order to give just now.';
}

/** Where an order needs no target, that one offer stands for all: its form can still name one. */
function byOrder(offers: readonly Offer[]): Offer[][] {
  return [...new Set(offers.map(({ order }) => order))].map((id) => {
    const group = offers.filter(({ order }) => order === id);
    const unaimed = group.filter(({ target }) => target === undefined);
    return unaimed.length > 0 ? unaimed : group;
  });
}

export function UnitPanel({
  play,
  unit,
  selection,
}: {
  play: Play;
  unit: Unit;
  selection: Selection;
}) {
  const { view, client, act, open } = useTableContext();
  const { offers } = play;
  const { board } = view;
  const aim = (candidates: Candidate[], target?: Unit) =>
    play.select({
      ...selection,
      aim: { candidates, chosen: 0, cell: target?.cell, other: target?.id },
    });
  const moves = offers?.moves ?? [];
  const stay = moves.find(({ cell }) => cell === unit.cell);
  const leave = moves.filter(({ cell }) => cell === 'off');
  const joins = moves.flatMap((move) => {
    const friend = unitsIn(view, move.cell).find(({ side }) => side === unit.side);
    return friend && move.cell !== unit.cell ? [{ move, friend }] : [];
  });
  const { facing } = selection;
  const mover = stay ?? moves[0];
  const attacks = offers?.attacks ?? [];
  const attackRows = attacks.length > 0 && (
    <List label="Attacks">
      {attacks.map((attack) => {
        const target = unitOf(view, attack.target);
        const chances = attack.harms
          .slice(0, 1)
          .map(({ text, percent }) => `${text} ${percent}`)
          .join(' · ');
        return (
          <Row
            key={`${attack.order} ${attack.target}`}
            title={`${attack.label}: ${target?.name ?? ''}`}
            detail={chances || (attack.sure ? undefined : 'If it is allowed')}
            onClick={() => aim([attack], target)}
          />
        );
      })}
    </List>
  );

  return (
    <Panel
      title={unit.name}
      hint={isUnplaced(unit, view) ? 'Tap a cell to put it on the board.' : hintOf(unit, offers)}
      colour={colourOf(view, unit.side)}
      actions={
        <>
          <IconButton
            icon="edit"
            label={`Rename or correct ${unit.name}`}
            onClick={() => open({ name: 'correct', unit: unit.id })}
          />
          <IconButton
            icon="close"
            label={`Put ${unit.name} down`}
            onClick={() => play.select(undefined)}
          />
        </>
      }
    >
      <p class="faint small">{[describeUnit(unit), unit.place].filter(Boolean).join('; ')}</p>
      {unit.status === 'later' && (
        <p class="table-remark">Others have their go first. An order now may pass them over.</p>
      )}
      {board && moves.some(({ sure }) => !sure) && (
        <p class="table-remark">
          It may not reach every green cell. Umpire will ask what it needs.
        </p>
      )}
      {board && attackRows}
      {(leave.length > 0 || Boolean(offers?.others.length) || joins.length > 0) && (
        <div class="table-chips" role="group" aria-label="Other orders">
          <span class="eyebrow" aria-hidden="true">
            Other orders
          </span>
          {byOrder(offers?.others ?? []).map((group) => (
            <Button key={group[0]?.order} onClick={() => aim(group)}>
              {group[0]?.label}
            </Button>
          ))}
          {joins.map(({ move, friend }) => (
            <Button key={`${move.order} ${move.cell}`} onClick={() => aim([move], friend)}>
              {move.label} to {friend.name}
            </Button>
          ))}
          {leave.length > 0 && <Button onClick={() => aim(leave)}>Leave the board</Button>}
        </div>
      )}

      {board && mover && view.units.some((each) => each.facing) && (
        <div class="stack tight">
          <span class="eyebrow">{facing ? 'Now tap where it goes' : 'To end its move facing'}</span>
          <Arrows
            label="To end its move facing"
            facings={board.facings}
            value={facing ?? ''}
            onPick={(next) =>
              play.select({ ...selection, facing: next === facing ? undefined : next })
            }
          />
          {facing && unit.cell && (
            <Button
              icon="rotate"
              onClick={() =>
                act(() =>
                  client.give(withValues(mover.entry, { to: undefined, via: undefined, facing })),
                )
              }
            >
              Turn where it stands
            </Button>
          )}
        </div>
      )}
      <UnitChips
        label="Also here"
        units={unitsIn(view, unit.cell).filter((other) => other !== unit)}
        onPick={({ id }) => play.select({ unit: id })}
      />
      {offers && offers.barred.length > 0 && (
        <Disclosure
          summary="What it may not do, and why"
          open={offers.attacks.length + offers.others.length + moves.length === 0}
        >
          <List>
            {offers.barred.map((barred) => (
              <Row
                key={barred.order}
                title={barred.label}
                detail={barred.findings[0]?.message}
                onClick={() => aim([barred])}
              />
            ))}
          </List>
        </Disclosure>
      )}
    </Panel>
  );
}
