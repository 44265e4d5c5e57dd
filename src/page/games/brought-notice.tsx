import { houseRulesFiles, loadHouseRules, useLibrary } from '../store';
import { Button, counted, FileButton, Notice } from '../ui';
import { bareName, type Brought } from './intake';

const MOST_NAMED = 5;

export const isReadable = ({ missing, problem }: Brought): boolean =>
  missing === undefined && !problem;

/** Whatever a lone file is called, it was chosen as the one that is wanted. */
const renamed = (picked: File[], wanted: string) =>
  picked.length === 1 && !/\.zip$/i.test(picked[0]?.name ?? '')
    ? [new File(picked, bareName(wanted))]
    : picked;

interface Props {
  brought: Brought;
  isRules?: boolean;
  onAdd: (picked: File[]) => void;
}

function MissingRules({ brought, missing, onAdd }: Props & { missing: string }) {
  const own = useLibrary()?.find((head) => head.name.toLowerCase() === missing.toLowerCase());
  const takeOwn = async (name: string) => {
    const file = await loadHouseRules(name);
    if (file)
      onAdd(
        [...houseRulesFiles(file)].map(
          ([path, bytes]) => new File([bytes as BlobPart], bareName(path)),
        ),
      );
  };
  return (
    <Notice
      tone="slight"
      title={brought.title}
      actions={
        <>
          <FileButton icon="upload" multiple onFiles={(picked) => onAdd(renamed(picked, missing))}>
            Add that file
          </FileButton>
          {own && <Button onClick={() => takeOwn(own.name)}>Use the one under Rules</Button>}
        </>
      }
    >
      It needs the house rules in the file <b>{missing}</b>, which did not come with it.
    </Notice>
  );
}

/** Says how a report or house rules stand, and asks for what they lack. */
export function BroughtNotice(props: Props) {
  const { brought, isRules, onAdd } = props;
  const { title, missing, problem, missingPhotos } = brought;
  if (missing !== undefined) return <MissingRules {...props} missing={missing} />;
  if (problem) {
    const place =
      problem.line !== undefined &&
      ` at line ${problem.line} of ${bareName(problem.file ?? brought.name)}`;
    return (
      <Notice tone={isRules ? 'slight' : 'grave'} title={title}>
        <p>
          {isRules
            ? 'These house rules are kept under Rules, where you can mend a mistake'
            : 'This cannot be opened, because of a fault'}
          {place}.
        </p>
        <p>{problem.message}</p>
      </Notice>
    );
  }
  const [first] = missingPhotos;
  if (first === undefined)
    return (
      <Notice tone="good" title={title}>
        {isRules ? 'These house rules are kept under Rules.' : 'Ready to add.'}
      </Notice>
    );
  const more = missingPhotos.length - MOST_NAMED;
  return (
    <Notice
      tone="slight"
      title={title}
      actions={
        <FileButton
          icon="camera"
          accept="image/*"
          multiple
          onFiles={(picked) => onAdd(missingPhotos.length === 1 ? renamed(picked, first) : picked)}
        >
          {missingPhotos.length === 1 ? 'Add that photo' : 'Add photos'}
        </FileButton>
      }
    >
      It names {counted(missingPhotos.length, 'photo')} that did not come with it:{' '}
      <b>{missingPhotos.slice(0, MOST_NAMED).map(bareName).join(', ')}</b>
      {more > 0 && ` and ${more} more`}. You can add the game all the same.
    </Notice>
  );
}
