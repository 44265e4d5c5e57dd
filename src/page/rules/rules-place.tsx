import { Screen } from '../ui';

export function RulesPlace() {
  return <Screen title="Rules" />;
}
