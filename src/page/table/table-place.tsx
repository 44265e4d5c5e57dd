import { Screen } from '../ui';

export function TablePlace({ id }: { id: string }) {
  return <Screen title="Game" key={id} />;
}
