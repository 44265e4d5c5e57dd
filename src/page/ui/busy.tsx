import type { ComponentChildren } from 'preact';
import type { Progress } from '../engine/engine';
import './busy.css';
import { Button } from './button';
import type { Job } from './job';
import { Notice } from './notice';

interface BusyProps {
  label: string;
  progress?: Progress;
  onStop?: () => void;
}

/** It shows only after a moment, so that quick work does not flicker. */
export function Busy({ label, progress, onStop }: BusyProps) {
  const share = progress?.fraction === undefined ? undefined : Math.round(100 * progress.fraction);
  return (
    <div class="ui-busy">
      <div>
        <span role="status">{label}</span>
        <div class="ui-progress" role="progressbar" aria-label={label} aria-valuenow={share}>
          <div style={share === undefined ? undefined : { width: `${share}%` }} />
        </div>
      </div>
      {onStop && <Button onClick={onStop}>Stop</Button>}
    </div>
  );
}

interface JobViewProps<T> {
  job: Job<T>;
  /** What is being done, as "Working out the odds". */
  label: string;
  children?: (value: T) => ComponentChildren;
}

/** A job's progress, its failure or its answer. An old answer is dimmed until the new one comes. */
export function JobView<T>({ job, label, children }: JobViewProps<T>) {
  const again = <Button onClick={job.again}>Try again</Button>;
  if (job.error)
    return (
      <Notice tone="grave" actions={again}>
        {job.error.message}
      </Notice>
    );
  if (job.stopped) return <Notice actions={again}>Stopped.</Notice>;
  const busy = job.busy && <Busy label={label} progress={job.progress} onStop={job.stop} />;
  if (job.value === undefined || !children) return busy || null;
  return (
    <div class="ui-job">
      {busy}
      <div class="ui-answer" aria-busy={job.busy}>
        {children(job.value)}
      </div>
    </div>
  );
}
