import { Screen } from '../ui';

export function CheckPlace() {
  return <Screen title="Check" />;
}
