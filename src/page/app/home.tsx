import { useGames } from '../store';
import { List, Row, useHeading } from '../ui';
import { href } from './router';
import { featured, sampleName } from './samples';

export function Home() {
  const heading = useHeading('');
  const latest = useGames()?.find((game) => !game.deleted);
  const { debrief, audit } = featured;
  return (
    <div class="ui-screen home">
      <h1 ref={heading} tabIndex={-1}>
        Umpire
      </h1>
      <List>
        {latest && (
          <Row icon="flag" title={latest.summary.title} href={href(['game', latest.id])} />
        )}
        <Row icon="dice" title="Start a game" href={href(['new'])} />
        <Row
          icon="map"
          title={debrief.title}
          href={href(['debrief', 'sample', sampleName(debrief.file)])}
        />
        <Row icon="book" title={audit.title} href={href(['rules', audit.rules, 'audit'])} />
      </List>
    </div>
  );
}
