// An entry as it is told: its sentence, dice, verdict, findings and working.
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Finding, Harm, Thrown, Told, Verdict as VerdictName } from '../game';
import { loadPhotos } from '../store';
import { folderOf } from '../store/file-names';
import { capitalised, Die, Disclosure, Verdict, type Tone } from '../ui';
import { useTableContext } from './context';
import './told.css';

const TONES: Record<VerdictName, Tone> = {
  illegal: 'grave',
  wrong: 'grave',
  slip: 'slight',
  unchecked: 'plain',
  possible: 'plain',
  confirmed: 'good',
};

export function Rolls({ rolls }: { rolls: readonly Thrown[] }) {
  if (rolls.length === 0) return null;
  return (
    <div class="table-rolls">
      {rolls.map(({ label, colour, faces }, at) => (
        <div key={at} class="table-roll" style={{ '--side': colour }}>
          {faces.map((face, place) => (
            <span key={place} data-replaced={face.replaced} data-card={face.card}>
              {face.before && <small>{face.before}</small>}
              <Die face={face.pips ?? face.label} sides={face.pips ? 6 : 0} size={28} />
            </span>
          ))}
          <small>{label}</small>
        </div>
      ))}
    </div>
  );
}

export function Findings({ findings }: { findings: readonly Finding[] }) {
  if (findings.length === 0) return null;
  return (
    <ul class="table-findings">
      {findings.map(({ severity, message, working, notes }, at) => (
        <li key={at} data-severity={severity}>
          {message}
          {[working, ...notes].map((note) => note && <small key={note}>{note}</small>)}
        </li>
      ))}
    </ul>
  );
}

export function Chances({ harms }: { harms: readonly Harm[] }) {
  if (harms.length === 0) return null;
  return (
    <ul class="table-chances" aria-label="The chances">
      {harms.map(({ text, chance, percent, words, own }) => (
        <li key={text} data-own={own} style={{ '--share': `${100 * chance}%` }} title={words}>
          <span>{text}</span> <b>{percent}</b>
        </li>
      ))}
    </ul>
  );
}

export function Photo({ name, caption }: { name: string; caption: string }) {
  const { id, name: path } = useTableContext().game;
  const [address, setAddress] = useState<string | null>();
  useEffect(() => {
    const made = loadPhotos(id).then(
      (photos) => {
        const bytes = photos.get(folderOf(path) + name);
        return bytes ? URL.createObjectURL(new Blob([bytes as BlobPart])) : null;
      },
      () => null,
    );
    void made.then(setAddress);
    return () => void made.then((url) => url && URL.revokeObjectURL(url));
  }, [id, path, name]);
  if (address === null)
    return <p class="faint small">The photo {name} is not kept with this game.</p>;
  return address ? (
    <img class="table-photo" src={address} alt={caption || 'A photo of the game'} />
  ) : null;
}

interface ToldEntryProps {
  told: Told;
  /** A verdict that finds nothing amiss is shown too. */
  everyVerdict?: boolean;
  action?: ComponentChildren;
}

export function ToldEntry({ told, everyVerdict, action }: ToldEntryProps) {
  const verdict = everyVerdict || told.verdict !== 'confirmed' ? told.verdict : undefined;
  return (
    <div class="table-told" data-kind={told.kind} style={{ '--side': told.colour }}>
      <div>
        {told.image && <Photo name={told.image} caption={told.text} />}
        <p>
          {told.text} {verdict && <Verdict tone={TONES[verdict]}>{capitalised(verdict)}</Verdict>}
        </p>
        <Rolls rolls={told.rolls} />
        <Findings findings={told.findings} />
        {told.details.length > 0 && (
          <Disclosure summary="The working">
            <ul class="table-working">
              {told.details.map((detail, at) => (
                <li key={at}>{detail}</li>
              ))}
            </ul>
          </Disclosure>
        )}
      </div>
      {action}
    </div>
  );
}
