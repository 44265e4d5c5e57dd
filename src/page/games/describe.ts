// A game's line in a list.
import type { Head } from '../store';

/** "today at 14:05", "yesterday" or "3 Mar 2026". */
export function when(time: number): string {
  const date = new Date(time);
  const day = new Date();
  if (date.toDateString() === day.toDateString())
    return `today at ${date.toLocaleTimeString(undefined, { hour: 'numeric', minute: '2-digit' })}`;
  day.setDate(day.getDate() - 1);
  if (date.toDateString() === day.toDateString()) return 'yesterday';
  return date.toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

export const titleOf = (head: Head): string => head.summary.title || 'Untitled game';

export function progressOf({ summary, changed }: Head): string {
  return summary.turn > 0 ? `Turn ${summary.turn} · ${when(changed)}` : `Saved ${when(changed)}`;
}
