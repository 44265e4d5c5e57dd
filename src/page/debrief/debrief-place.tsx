// #/debrief, #/debrief/sample/NAME and #/game/ID/debrief. The last two may end with /blog.
import { useMemo } from 'preact/hooks';
import { href, useRoute } from '../app/router';
import { featured, loadSample, sampleName } from '../app/samples';
import { run, type RunOptions } from '../engine/engine';
import { titleOf } from '../games/describe';
import { GameDetail } from '../games/games-place';
import { identify } from '../games/identify';
import { OpenFiles } from '../games/open-files';
import { fileStem, gameFiles, loadPhotos, useGame, useGames } from '../store';
import { Button, JobView, List, PageFrame, Row, saveFile, Screen, useJob } from '../ui';
import { Blog } from './blog';
import './debrief.css';
import type { Subject } from './subject';

type Way = (...more: string[]) => string;

async function writeDebrief({ name, files, photos }: Subject, options: RunOptions) {
  const { out } = await run(
    ['debrief', '--', name],
    new Map([...files, ...(await photos())]),
    options,
  );
  if (out !== '') return out;
  const { problem } = await identify(name, files, options);
  throw new Error(`This game cannot be told. ${problem?.message ?? ''}`);
}

function Debrief({
  subject,
  way,
  back,
}: {
  subject: Subject;
  way: Way;
  back: { href: string; label: string };
}) {
  const job = useJob((options) => writeDebrief(subject, options), [subject]);
  const html = job.value;
  const save = () => html !== undefined && saveFile(`${subject.stem}.html`, html, 'text/html');
  return (
    <Screen
      title="Debrief"
      lead={subject.remark}
      width="fill"
      back={back}
      actions={
        <>
          <Button
            class="debrief-save"
            kind="quiet"
            icon="download"
            disabled={html === undefined}
            onClick={save}
          >
            Save as a page
          </Button>
          <Button kind="primary" href={way('blog')}>
            For your blog
          </Button>
        </>
      }
    >
      {html === undefined ? (
        <div class="debrief-waiting">
          <JobView job={job} label="Writing the debrief" />
        </div>
      ) : (
        <PageFrame html={html} title={`Debrief of ${subject.title}`} />
      )}
    </Screen>
  );
}

function Missing({ title }: { title: string }) {
  return (
    <Screen
      title={title}
      width="narrow"
      lead="Games are kept only in the browser in which they were played or opened."
    >
      <div>
        <Button kind="primary" href={href(['debrief'])}>
          Choose a game
        </Button>
      </div>
    </Screen>
  );
}

function GameDebrief({ id, isBlog }: { id: string; isBlog: boolean }) {
  const game = useGame(id);
  const subject = useMemo<Subject | null | undefined>(
    () =>
      game && {
        title: titleOf(game),
        stem: fileStem(game.summary.title, 'game'),
        name: game.name,
        files: gameFiles(game),
        photos: () => loadPhotos(id),
      },
    [game, id],
  );
  const way: Way = (...more) => href(['game', id, 'debrief', ...more]);
  if (subject === null) return <Missing title="That game is not here" />;
  if (!subject) return null;
  return isBlog ? (
    <Blog subject={subject} back={way()} />
  ) : (
    <Debrief subject={subject} way={way} back={{ href: href(['game', id]), label: 'the game' }} />
  );
}

function SampleDebrief({ name, isBlog }: { name: string; isBlog: boolean }) {
  const sample = [...featured.games, ...featured.checks].find(
    ({ file }) => sampleName(file) === name,
  );
  const { value: subject } = useJob<Subject>(
    sample &&
      (async () => ({
        title: sample.title,
        remark: sample.words,
        stem: name,
        name: sample.file,
        files: new Map([[sample.file, await loadSample(sample.file)]]),
        photos: () => Promise.resolve(new Map()),
      })),
    [sample],
  );
  const way: Way = (...more) => href(['debrief', 'sample', name, ...more]);
  if (!sample) return <Missing title="There is no such sample" />;
  if (!subject) return null;
  return isBlog ? (
    <Blog subject={subject} back={way()} />
  ) : (
    <Debrief
      subject={subject}
      way={way}
      back={{ href: href(['debrief']), label: 'the list of games' }}
    />
  );
}

function Chooser() {
  const heads = useGames();
  const games = heads?.filter((head) => head.deleted === undefined) ?? [];
  const placeOf = (id: string) => href(['game', id, 'debrief']);
  return (
    <Screen
      title="Debrief"
      width="narrow"
      lead="Was it the dice or the general? Read a game’s story on its map, and get it ready for your blog."
    >
      {games.length > 0 && (
        <section class="stack tight">
          <h2>Your games</h2>
          <List>
            {games.map((head) => (
              <Row
                key={head.id}
                title={titleOf(head)}
                detail={<GameDetail head={head} />}
                href={placeOf(head.id)}
              />
            ))}
          </List>
        </section>
      )}
      {heads && (
        <>
          <section class="stack tight">
            <h2>Samples</h2>
            <List>
              {featured.games.map(({ file, title, words }) => (
                <Row
                  key={file}
                  icon="map"
                  title={title}
                  detail={words}
                  href={href(['debrief', 'sample', sampleName(file)])}
                />
              ))}
            </List>
          </section>
          <OpenFiles placeOf={placeOf} />
        </>
      )}
    </Screen>
  );
}

export function DebriefPlace() {
  const [first, second, third, part] = useRoute().path;
  const isBlog = part === 'blog';
  if (first === 'game' && second !== undefined) return <GameDebrief id={second} isBlog={isBlog} />;
  if (second === 'sample' && third !== undefined)
    return <SampleDebrief key={third} name={third} isBlog={isBlog} />;
  return <Chooser />;
}
