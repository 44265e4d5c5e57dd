// The menu, and whichever dialog is open.
import { useState } from 'preact/hooks';
import { href } from '../../app/router';
import type { Step } from '../../game';
import { saveGameAsFile } from '../../games/export';
import { Dialog, List, messageOf, Picture, Row, toast } from '../../ui';
import { unitOf, useTableContext, type Opened } from '../context';
import { DiceSwitch } from '../panels/panel';
import {
  CorrectSideDialog,
  CorrectUnitDialog,
  OptionsDialog,
  OrderDialog,
  OutcomeDialog,
  ReinforceDialog,
} from './change-dialogs';
import { MendDialog, MendedDialog } from './mend-dialog';
import { NoteDialog } from './note-dialog';

function Menu({ isLocked }: { isLocked: boolean }) {
  const { game, view, ruleSet, open } = useTableContext();
  const close = () => open(undefined);
  const save = () => {
    close();
    saveGameAsFile(game).catch((error: unknown) => toast(messageOf(error)));
  };
  return (
    <Dialog title="This game" onClose={close}>
      <DiceSwitch isLabelled />
      {isLocked && <p class="faint">There is more here once the order in hand is finished.</p>}
      <List>
        {!isLocked && (
          <>
            <Row icon="camera" title="Add a note or photo" onClick={() => open({ name: 'note' })} />
            <Row
              icon="unit"
              title="Bring on reinforcements"
              onClick={() => open({ name: 'reinforce' })}
            />
            <Row
              icon="attack"
              title="Give any other order"
              onClick={() => open({ name: 'order' })}
            />
            {Boolean(ruleSet?.options.length) && (
              <Row
                icon="scales"
                title="Change the rules’ options"
                onClick={() => open({ name: 'options' })}
              />
            )}
            {view.stage !== 'ended' && (
              <Row icon="flag" title="End the game" onClick={() => open({ name: 'outcome' })} />
            )}
          </>
        )}
        <Row
          icon="chart"
          title="Read the debrief"
          href={href(['game', game.id, 'debrief'])}
          onClick={close}
        />
        <Row icon="download" title="Save as a file" onClick={save} />
      </List>
    </Dialog>
  );
}

export function Dialogs({
  opened,
  step,
  isLocked,
}: {
  opened: Opened | undefined;
  step: Step | undefined;
  isLocked: boolean;
}) {
  const { game, view, ruleSet, open } = useTableContext();
  // A mend may first ask for dice, so what it changed is shown once it is done.
  const [isMending, setMending] = useState(false);
  if (isMending && step?.state === 'taken-back') setMending(false);
  if (isMending && step?.state === 'done')
    return <MendedDialog step={step} onClose={() => setMending(false)} />;

  if (opened?.name === 'menu') return <Menu isLocked={isLocked} />;
  if (opened?.name === 'key' && view.board)
    return (
      <Dialog title="Key to the map" onClose={() => open(undefined)}>
        <Picture svg={view.board.key} label="The key" />
        <p>
          A unit in a gold ring may act. When you tap it, green cells are where it may go, and each
          enemy that it may attack is marked with the chance of harming it.
        </p>
      </Dialog>
    );
  if (!opened || !ruleSet || isLocked) return null;
  switch (opened.name) {
    case 'note':
      return <NoteDialog />;
    case 'options':
      return <OptionsDialog rules={ruleSet} />;
    case 'reinforce':
      return <ReinforceDialog rules={ruleSet} />;
    case 'outcome':
      return <OutcomeDialog />;
    case 'order':
      return <OrderDialog rules={ruleSet} type={opened.type} />;
    case 'correct': {
      const unit = unitOf(view, opened.unit);
      return unit ? <CorrectUnitDialog rules={ruleSet} unit={unit} /> : null;
    }
    case 'correct-side': {
      const side = view.sides.find(({ id }) => id === opened.side);
      return side ? <CorrectSideDialog rules={ruleSet} side={side} /> : null;
    }
    case 'mend':
      return (
        <MendDialog
          rules={ruleSet}
          listed={opened.listed}
          isStale={opened.revision !== game.revision}
          onDone={() => setMending(true)}
        />
      );
    default:
      return null;
  }
}
