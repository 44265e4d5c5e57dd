import { useQuery } from '../app/router';
import { Checkbox } from '../ui';

/** Whether the reports in hand are taken from someone else's prose. */
export function useProse(): [boolean, (isProse: boolean) => void] {
  const [prose, setProse] = useQuery('prose', 'no');
  return [prose === 'yes', (isProse) => setProse(isProse ? 'yes' : 'no')];
}

export function ProseSwitch() {
  const [isProse, setProse] = useProse();
  return (
    <Checkbox
      label="Taken from someone else’s prose"
      hint="Tick this if it was copied from a blog. What it leaves out is then not held against the players."
      value={isProse}
      onChange={setProse}
    />
  );
}
