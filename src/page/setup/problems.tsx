// What is wrong with a draft, and the way to what is at fault.
import { href } from '../app/router';
import { Button, Notice } from '../ui';
import type { Problem } from './requests';
import type { Setup } from './use-setup';

export const isGrave = ({ finding }: Problem): boolean => finding.severity === 'error';

function placeOf({ part, key, field }: Problem): string {
  if (field === 'at' || field === 'facing')
    return href(['new', 'deploy'], part === 'unit' ? { unit: key } : { side: key });
  if (part === 'unit') return href(['new', 'armies'], { unit: key });
  if (part === 'side') return href(['new', 'armies']);
  return href(['new', part === 'board' ? 'board' : 'rules']);
}

interface ProblemsProps {
  setup: Setup;
  only?: (problem: Problem) => boolean;
  /** Each has a link to where it can be put right. */
  linked?: boolean;
}

export function Problems({ setup, only = () => true, linked }: ProblemsProps) {
  return (
    <>
      {setup.written.problems.filter(only).map((problem, at) => (
        <Notice
          key={at}
          tone={isGrave(problem) ? 'grave' : 'slight'}
          actions={linked && <Button href={placeOf(problem)}>Put it right</Button>}
        >
          {[problem.finding.message, ...problem.finding.notes].join(' ')}
        </Notice>
      ))}
    </>
  );
}
