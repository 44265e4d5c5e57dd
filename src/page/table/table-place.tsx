import { href } from '../app/router';
import { useTable } from '../game';
import { saveGameAsFile } from '../games/export';
import { Busy, Button, Notice, Screen } from '../ui';
import { TableScreen } from './table-screen';

export function TablePlace({ id }: { id: string }) {
  const [state, client] = useTable(id);
  const back = { href: href(['games']), label: 'your games' };
  switch (state.status) {
    case 'open':
      return <TableScreen {...state} client={client} />;
    case 'loading':
      return (
        <Screen title="Your game" back={back} width="full" class="table-loading">
          <Busy label="Laying out the table" />
        </Screen>
      );
    case 'missing':
      return (
        <Screen
          title="That game is not here"
          width="narrow"
          lead="It has been deleted, or it is kept in another browser."
        >
          <Button kind="primary" href={back.href}>
            See your games
          </Button>
        </Screen>
      );
    case 'broken':
      return (
        <Screen title={state.game.summary.title} back={back} width="narrow">
          <Notice tone="grave" title="This game cannot be played as it stands">
            {state.message}
          </Notice>
          <p>It is still kept, just as it was.</p>
          <div class="cluster">
            <Button kind="primary" onClick={() => void client.catchUp()}>
              Try again
            </Button>
            <Button icon="download" onClick={() => void saveGameAsFile(state.game)}>
              Save as a file
            </Button>
          </div>
        </Screen>
      );
  }
}
