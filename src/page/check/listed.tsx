// One order or statement with what the umpire has to say of it, and where it is.
import { useState } from 'preact/hooks';
import { bareName } from '../games/intake';
import { Disclosure, Picture, Verdict } from '../ui';
import type { Listed, ListedFinding, SourceLine } from './replies';

function Line({ number, text, marked }: SourceLine) {
  const spot = /^<?[^\s<>="]*/.exec(marked ?? '')?.[0] ?? '';
  const length = Math.max(spot.length, [...(marked ?? '')][0]?.length ?? 0);
  return (
    <div data-marked={marked !== undefined}>
      <span>{number}</span>
      <code>
        {text}
        {marked !== undefined && (
          <>
            <mark>{marked.slice(0, length) || ' '}</mark>
            {marked.slice(length)}
          </>
        )}
      </code>
    </div>
  );
}

/** Findings in one order have the same lines, each with its own spot. */
function sourceOf(findings: ListedFinding[]): SourceLine[] {
  const lines = new Map<number, SourceLine>();
  for (const line of findings.flatMap(({ source }) => source))
    if (lines.get(line.number)?.marked === undefined) lines.set(line.number, line);
  return [...lines.values()].sort((a, b) => a.number - b.number);
}

function placeOf({ turn, order, line, findings }: Listed, report: string): string {
  const file = findings[0]?.file;
  const ofFile = file !== undefined && file !== report ? ` of ${bareName(file)}` : '';
  const parts = [
    turn && `turn ${turn}`,
    order && `order ${order}`,
    line && `line ${line}${ofFile}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

interface Props {
  listed: Listed;
  /** The report's file, which need not be named. */
  report: string;
  /** The lines of the file are shown at once. */
  unfolded?: boolean;
}

export function ListedItem({ listed, report, unfolded = false }: Props) {
  const [isOpen, setOpen] = useState(unfolded);
  const { findings, details } = listed;
  const source = sourceOf(findings);
  const fold = [details.length > 0 && 'the working', source.length > 0 && 'the lines of the file']
    .filter(Boolean)
    .join(' and ');
  return (
    <li class="check-listed" data-tone={listed.tone}>
      <div class="stack tight">
        <div class="cluster">
          <Verdict tone={listed.tone}>{listed.label}</Verdict>
          <span class="check-place small faint">{placeOf(listed, report)}</span>
        </div>
        {listed.what && <p class="faint">{listed.what}</p>}
        {listed.doubt && (
          <p>
            <b>{listed.doubt}</b>
          </p>
        )}
        {findings.map(({ message, notes, earlier }, at) => (
          <div key={at}>
            <p>
              <b>{message}</b>
            </p>
            {(notes.length > 0 || earlier) && (
              <ul class="check-lines">
                {notes.map((note, place) => (
                  <li key={place}>{note}</li>
                ))}
                {earlier && <li>Earlier: {earlier}</li>}
              </ul>
            )}
          </div>
        ))}
      </div>
      {listed.map && <Picture svg={listed.map} label="Where it happened" />}
      {fold && (
        <Disclosure summary={`Show ${fold}`} open={isOpen} onToggle={setOpen}>
          {details.length > 0 && (
            <ul class="check-lines">
              {details.map((detail, at) => (
                <li key={at}>{detail}</li>
              ))}
            </ul>
          )}
          {source.length > 0 && (
            <div class="check-source">
              {source.map((line) => (
                <Line key={line.number} {...line} />
              ))}
            </div>
          )}
        </Disclosure>
      )}
    </li>
  );
}
