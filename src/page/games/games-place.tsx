import { Screen } from '../ui';

export function GamesPlace() {
  return <Screen title="Play" />;
}
