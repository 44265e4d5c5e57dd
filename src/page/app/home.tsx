import type { ComponentChildren } from 'preact';
import type { RunOptions } from '../engine/engine';
import { request } from '../game';
import { useGames, type Head } from '../store';
import { Button, Die, Icon, List, Picture, Row, useHeading, useJob } from '../ui';
import './home.css';
import { href } from './router';
import { featured, loadSample, sampleName } from './samples';

let cover: string | undefined;

/** The featured game's last deciding moment, drawn once. */
async function drawCover(options: RunOptions) {
  const { file } = featured.debrief;
  cover ??= (
    await request<{ moments: { svg?: string }[] }>(
      ['moments', `file=${file}`],
      new Map([[file, await loadSample(file)]]),
      options,
    )
  ).moments.at(-1)?.svg;
  return cover;
}

interface FeatureProps {
  to: string;
  title: string;
  words: string;
  action: string;
  children: ComponentChildren;
}

function Feature({ to, title, words, action, children }: FeatureProps) {
  return (
    <a class="home-feature" href={to}>
      <div class="home-art" aria-hidden="true">
        {children}
      </div>
      <div class="home-words">
        <h3>{title}</h3>
        <p>{words}</p>
        <b>
          {action} <Icon name="forward" size={14} />
        </b>
      </div>
    </a>
  );
}

function Features() {
  const { debrief, audit } = featured;
  const svg = useJob(drawCover, []).value ?? cover;
  return (
    <section class="home-features" aria-labelledby="home-features">
      <h2 class="eyebrow" id="home-features">
        See it at work
      </h2>
      <Feature
        {...debrief}
        to={href(['debrief', 'sample', sampleName(debrief.file)])}
        action="Read the debrief"
      >
        {svg && <Picture svg={svg} />}
      </Feature>
      <Feature {...audit} to={href(['rules', audit.rules, 'audit'])} action="See it cured">
        <div class="home-dice">
          {[1, 2, 3, 4, 5, 6].map((face) => (
            <span key={face}>
              <Die face={face} />
              {audit.throws}
            </span>
          ))}
        </div>
      </Feature>
    </section>
  );
}

function CarryOn({ game: { id, summary } }: { game: Head }) {
  return (
    <List>
      <Row
        icon="flag"
        href={href(['game', id])}
        title={`Carry on: ${summary.title}`}
        detail={summary.turn > 0 ? `Turn ${summary.turn} · ${summary.rules}` : summary.rules}
      />
    </List>
  );
}

export function Home() {
  const heading = useHeading('');
  const latest = useGames()?.find((game) => !game.deleted);
  return (
    <div class="ui-screen home">
      <div class="home-top">
        <h1 ref={heading} tabIndex={-1}>
          An umpire for your wargames table
        </h1>
        <p>
          It keeps your game, checks each order against the rules, and tells the story afterwards.
        </p>
        {latest && <CarryOn game={latest} />}
        <div class="cluster">
          <Button kind="primary" href={href(['new'])}>
            Start a game
          </Button>
          <Button href={href(['check'])}>Check a report</Button>
        </div>
      </div>
      <Features />
      <p class="home-foot">
        It needs no connection, and your games stay on this device.{' '}
        <a href={href(['about'])}>About Umpire</a>
      </p>
    </div>
  );
}
