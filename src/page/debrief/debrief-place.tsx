import { Screen } from '../ui';

export function DebriefPlace() {
  return <Screen title="Debrief" />;
}
