import { Screen } from '../ui';

export function SetupPlace() {
  return <Screen title="New game" />;
}
