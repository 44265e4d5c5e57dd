// One stored game, run in the engine. The store has the truth: the engine's copy is opened from it
// whenever that is missing or out of date.
import type { RuleSet } from '../forms/rule-set';
import { gameFiles, loadDraft, loadGame, saveDraft, saveGame, type Game } from '../store';
import { entryWords, type Entry } from './entry';
import type { GameView, Listed, Objection, Offers, Preview, Question, Step } from './replies';
import { Refusal, request } from './request';

/** Who throws the dice. */
export type DiceWay = 'umpire' | 'own';

export const diceWayOf = (id: string): DiceWay =>
  loadDraft(`dice/${id}`) === 'own' ? 'own' : 'umpire';

export function setDiceWay(id: string, way: DiceWay): void {
  saveDraft(`dice/${id}`, way);
}

export type TableState =
  | { status: 'loading' | 'missing' }
  | { status: 'broken'; game: Game; message: string }
  | { status: 'open'; game: Game; view: GameView; question?: Question; dice: DiceWay };

/** The requests of an order in hand, with their seeds, so that it comes back with the same dice. */
interface Journal {
  revision: number;
  requests: string[][];
}

/** `report` is in base64, and comes once there is nothing more to ask. */
type StepReply = Step & { view?: GameView; report?: string };

const seed = () => crypto.getRandomValues(new BigUint64Array(1)).join('');
const isClosed = (error: unknown) =>
  error instanceof Refusal && error.problems[0]?.code === 'closed';
const fromBase64 = (letters: string) =>
  Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));

const overtaken = () =>
  new Refusal([
    {
      severity: 'error',
      code: 'overtaken',
      message:
        'This game has moved on in another tab, so that was not recorded. It is now shown as it stands.',
      notes: [],
    },
  ]);

/** Its promises reject with a Refusal or the engine's own errors, and the game is then as it was. */
export class GameClient {
  state: TableState = { status: 'loading' };
  /** Tells the engine's copy from that of any other game or revision. */
  private key = '';
  private journal: string[][] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: string,
    private readonly onState: (state: TableState) => void,
  ) {}

  /** Opens the game, or follows a change that another tab has made. */
  catchUp = (): Promise<void> =>
    this.inTurn(async () => {
      const game = await loadGame(this.id);
      if (game === null || game.deleted !== undefined) this.show({ status: 'missing' });
      else if (this.state.status !== 'open' || this.state.game.revision !== game.revision)
        await this.open(game);
    });

  form = () => this.query<RuleSet>(['game-form']);
  offers = (unit: string) => this.query<Offers>(['game-offers', `unit=${unit}`]);

  /** For each kind of order that could take the unit to that cell, or be aimed at that unit. */
  whyNot = async (
    unit: string,
    aim: { cell: string } | { target: string },
  ): Promise<Objection[]> => {
    const word = 'cell' in aim ? `cell=${aim.cell}` : `target=${aim.target}`;
    return (await this.query<{ barred: Objection[] }>(['game-why-not', `unit=${unit}`, word]))
      .barred;
  };

  preview = (order: Entry) => this.query<Preview>(['game-preview', ...entryWords(order)]);
  entries = async () => (await this.query<{ entries: Listed[] }>(['game-entries'])).entries;

  /** An order, a turn, a note, an outcome, an option, a unit, a change, or a roll with no dice. */
  give = (entry: Entry) => this.step('game-give', entryWords(entry));
  answer = (value: string) => this.step('game-answer', [`value=${value}`]);
  /** One for each die of the question, in its order. */
  answerDice = (faces: readonly string[]) =>
    this.step(
      'game-answer',
      faces.map((face) => `face=${face}`),
    );
  throwForMe = () => this.step('game-answer', ['throw=yes']);
  leaveOpen = () => this.step('game-answer', ['open=yes']);
  takeBack = () => this.step('game-answer', ['back=yes']);

  undo = () => this.step('game-undo', []);
  redo = () => this.step('game-redo', []);
  /** An order keeps those of its dice that still fit, and may ask for others. */
  edit = (number: string, entry: Entry) =>
    this.step('game-edit', [`number=${number}`, ...entryWords(entry)]);
  remove = (number: string) => this.step('game-delete', [`number=${number}`]);
  rename = (unit: string, name: string) =>
    this.step('game-rename', [`unit=${unit}`, `name=${name}`]);

  /** From the next roll on. */
  setDice = (dice: DiceWay): void => {
    setDiceWay(this.id, dice);
    if (this.state.status === 'open') this.show({ ...this.state, dice });
  };

  private show(state: TableState): void {
    this.state = state;
    this.onState(state);
  }

  private showOpen(game: Game, view: GameView, question: Question | undefined): void {
    this.show({
      status: 'open',
      game,
      view,
      dice: diceWayOf(this.id),
      ...(question && { question }),
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private opened() {
    if (this.state.status !== 'open') throw new Error('The game is not open.');
    return this.state;
  }

  private send<T>(game: Game, [name = '', ...words]: string[]): Promise<T> {
    return request<T>([name, `game=${this.key}`, ...words], game.rules);
  }

  /** Gives the engine the stored game, and brings back any order that was in hand. */
  private async load(
    game: Game,
    journal: string[][],
  ): Promise<{ view: GameView; question?: Question | undefined }> {
    const key = seed();
    this.key = '';
    const opening = ['game-open', `game=${key}`, `path=${game.name}`];
    let { view } = await request<{ view: GameView }>(opening, gameFiles(game));
    let question: Question | undefined;
    for (const [name = '', ...words] of journal) {
      const reply = await request<StepReply>([name, `game=${key}`, ...words], game.rules);
      view = reply.view ?? view;
      question = reply.question;
    }
    if (journal.length > 0 && question === undefined) return this.load(game, []);
    this.key = key;
    this.journal = journal;
    return { view, question };
  }

  private async open(game: Game): Promise<void> {
    const kept = loadDraft(`hand/${this.id}`) as Journal | undefined;
    const journal = kept?.revision === game.revision ? kept.requests : [];
    try {
      const { view, question } = await this.load(game, journal).catch((error: unknown) => {
        if (journal.length === 0) throw error;
        return this.load(game, []);
      });
      this.showOpen(game, view, question);
    } catch (error) {
      this.show({
        status: 'broken',
        game,
        message: error instanceof Error ? error.message : String(error),
      });
    }
  }

  /** The engine may have been replaced since the last request, or have opened another game. */
  private async exchange<T>(words: string[]): Promise<T> {
    const { game } = this.opened();
    try {
      return await this.send<T>(game, words);
    } catch (error) {
      if (!isClosed(error)) throw error;
    }
    const { view, question } = await this.load(game, this.journal);
    this.showOpen(game, view, question);
    return this.send<T>(game, words);
  }

  private query<T>(words: string[]): Promise<T> {
    return this.inTurn(() => this.exchange<T>(words));
  }

  private keepJournal(game: Game, requests: string[][]): void {
    this.journal = requests;
    const journal: Journal = { revision: game.revision, requests };
    saveDraft(`hand/${this.id}`, requests.length > 0 ? journal : undefined);
  }

  private async save(game: Game, view: GameView, report: string): Promise<Game> {
    const summary = { title: view.title || game.summary.title, rules: view.rules, turn: view.turn };
    const result = await saveGame(game, { report: fromBase64(report), summary });
    if (result.saved) return result.game;
    await this.open(result.game);
    throw overtaken();
  }

  private step(name: string, rest: string[]): Promise<Step> {
    const meant = this.state;
    return this.inTurn(async () => {
      // A second tap must not answer a question that the first has yet to bring up.
      if (
        name === 'game-answer' &&
        meant.status === 'open' &&
        meant.question !== this.opened().question
      )
        return {
          state: this.opened().question ? 'asks' : 'done',
          told: [],
          news: [],
          remarks: [],
          rejudged: [],
        };
      const words = [name, `dice=${diceWayOf(this.id)}`, `seed=${seed()}`, ...rest];
      const { view: newView, report, ...step } = await this.exchange<StepReply>(words);
      const before = this.opened();
      const view = newView ?? before.view;
      const game = report === undefined ? before.game : await this.save(before.game, view, report);
      this.keepJournal(game, step.question ? [...this.journal, words] : []);
      this.showOpen(game, view, step.question);
      return step;
    });
  }
}
