// Which screen answers to which address.
import type { ComponentChild } from 'preact';
import { CheckPlace } from '../check/check-place';
import { DebriefPlace } from '../debrief/debrief-place';
import { GamesPlace } from '../games/games-place';
import { RulesPlace } from '../rules/rules-place';
import { SetupPlace } from '../setup/setup-place';
import { TablePlace } from '../table/table-place';
import { Button, Screen, type IconName } from '../ui';
import { About } from './about';
import { Home } from './home';
import { href, type Route } from './router';

export const PLACES = [
  { name: 'Play', icon: 'dice', href: href(['games']) },
  { name: 'Check', icon: 'scales', href: href(['check']) },
  { name: 'Debrief', icon: 'map', href: href(['debrief']) },
  { name: 'Rules', icon: 'book', href: href(['rules']) },
] as const satisfies { name: string; icon: IconName; href: string }[];

interface Found {
  place?: (typeof PLACES)[number]['name'];
  screen: ComponentChild;
}

export function findScreen({ path: [first, id, part] }: Route): Found {
  switch (first) {
    case undefined:
      return { screen: <Home /> };
    case 'about':
      return { screen: <About /> };
    case 'games':
      return { place: 'Play', screen: <GamesPlace /> };
    case 'new':
      return { place: 'Play', screen: <SetupPlace /> };
    case 'game':
      if (id === undefined) break;
      if (part === 'debrief') return { place: 'Debrief', screen: <DebriefPlace key={id} /> };
      return { place: 'Play', screen: <TablePlace key={id} id={id} /> };
    case 'check':
      return { place: 'Check', screen: <CheckPlace /> };
    case 'debrief':
      return { place: 'Debrief', screen: <DebriefPlace /> };
    case 'rules':
      return { place: 'Rules', screen: <RulesPlace /> };
  }
  return {
    screen: (
      <Screen title="Off the map" lead="Umpire has nothing at this address." width="narrow">
        <Button kind="primary" href={href([])}>
          Go to the start
        </Button>
      </Screen>
    ),
  };
}
