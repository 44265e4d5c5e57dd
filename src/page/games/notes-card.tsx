import { useEffect } from 'preact/hooks';
import type { Files, RunOptions } from '../engine/engine';
import { RulesPicker } from '../forms/rules-picker';
import { rulesFiles } from '../forms/use-rule-set';
import { useDraft } from '../store';
import { Card, counted, JobView, Notice, useJob } from '../ui';
import { reportFromNotes, type SkippedLine } from './identify';
import { bareName, pictureType, sortOut, type Brought, type Intake } from './intake';

const MOST_LISTED = 20;

interface Props {
  notes: Intake['notes'][number];
  /** For the photos that they name. */
  brought: Files;
  usualRules?: string;
  onMade: (name: string, made: Brought | undefined) => void;
}

async function write({ notes, brought }: Props, rules: string, options: RunOptions) {
  const files = await rulesFiles(rules);
  const { report, taken, skipped } = await reportFromNotes(notes.bytes, rules, files, options);
  const stem = notes.name.replace(/\.\w+$/, '');
  const name = files.has(`${bareName(stem)}.xml`) ? `${stem} game.xml` : `${stem}.xml`;
  const photos = [...brought].filter(([, bytes]) => pictureType(bytes));
  const beside = [...files].map(
    ([path, bytes]) => [name.replace(/[^/]*$/, () => path), bytes] as const,
  );
  const { reports } = await sortOut(
    new Map([...photos, ...beside, [name, new TextEncoder().encode(report)]]),
    options,
  );
  return { made: taken > 0 ? reports[0] : undefined, taken, skipped };
}

function Skipped({ lines }: { lines: SkippedLine[] }) {
  return (
    <ul class="games-skipped">
      {lines.slice(0, MOST_LISTED).map(({ line, text, why }) => (
        <li key={line}>
          Line {line}: <code>{text.slice(0, 200)}</code>
          <br />
          {why}
        </li>
      ))}
      {lines.length > MOST_LISTED && <li>And {lines.length - MOST_LISTED} more.</li>}
    </ul>
  );
}

/** Notes do not say which rules were played, so this asks. */
export function NotesCard(props: Props) {
  const { notes, onMade } = props;
  // All that is pasted has one name, so the size tells other notes from these.
  const size = notes.bytes.length;
  const [chosen, choose] = useDraft<{ size?: number; rules?: string }>(`notes/${notes.name}`, {});
  const rules = chosen.size === size ? chosen.rules : props.usualRules;
  const job = useJob(rules === undefined ? undefined : (options) => write(props, rules, options), [
    rules,
    props.brought,
  ]);
  const made = job.busy ? undefined : job.value?.made;
  useEffect(() => onMade(notes.name, made), [onMade, notes.name, made]);
  return (
    <Card title={bareName(props.notes.name)} level={3}>
      <p>These look like notes of a game. Which rules was it played under?</p>
      <RulesPicker look="list" value={rules} onChange={(name) => choose({ size, rules: name })} />
      <JobView job={job} label="Reading the notes">
        {({ taken, skipped, made: game }) => (
          <Notice
            tone={taken === 0 ? 'grave' : skipped.length > 0 ? 'slight' : 'good'}
            title={
              taken === 0
                ? 'No line could be read under these rules.'
                : skipped.length === 0
                  ? `All ${counted(taken, 'line')} read.`
                  : `${counted(taken, 'line')} read, and ${skipped.length} left out.`
            }
          >
            {skipped.length > 0 && <Skipped lines={skipped} />}
            {game && game.missingPhotos.length > 0 && (
              <p>These photos did not come with the notes: {game.missingPhotos.join(', ')}.</p>
            )}
          </Notice>
        )}
      </JobView>
    </Card>
  );
}
