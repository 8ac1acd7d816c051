import * as v from 'valibot';
import type { Setup } from '../../../core/game';
import { Match } from '../../../core/game/match';
import { chanceOf } from '../../../core/game/random';
import type { GameEvent, State } from '../../../core/game/rules';
import { shotsLeft } from '../../../games/battleship/duel/salvo';
import type { Duel, DuelMove, DuelOptions, DuelView, Side } from '../../../games/battleship/duel/types';
import { cellNamer } from '../../../games/battleship/presentation/cell-names';
import { doubtAnswer } from '../../../games/battleship/rules/outside';
import { probeSchema } from '../../../games/battleship/rules/schemas';
import { MISS, UNPROBED, type Probe } from '../../../games/battleship/rules/types';
import { answersIn, shipsAfloat, viewAfter } from '../../../games/battleship/rules/view';
import type { LiveGame } from '../../live/live-game';
import { Breach, type Parting, type Statement } from './messages';
import type { SavedLink } from './saved-link';
import { describeAnswer, foulIn, sealOf, type Shown } from './seal';

/** What the duel is waiting for. */
export type Stage = 'their fleet' | 'our shot' | 'their answer' | 'their shot' | 'their proof' | 'over';

/**
 * One duel over a link. It turns what the two sides have said into the turns of an ordinary recording, and decides what
 * this side says next. A shot is recorded once it is answered, and the last shot once both fleets have been shown.
 *
 * What is said is saved before it is sent or recorded, so after a kill `advance` comes to the same place again.
 */
export class Exchange {
  private readonly options: DuelOptions;

  constructor(
    readonly live: LiveGame,
    private readonly saved: SavedLink,
    private readonly save: () => void,
    private readonly onTurn: (events: GameEvent[]) => void,
  ) {
    this.options = (live.recording.setup as Setup<Duel>).options;
  }

  get stage(): Stage {
    if (this.view.outcome) return 'over';
    if (this.saved.said.shown || this.unrecorded(0).length > 0) return 'their proof';
    if (this.heard.seal === undefined) return 'their fleet';
    if (this.view.turn === 1) return 'their shot';
    return this.inFlight.length > 0 ? 'their answer' : 'our shot';
  }

  /** Our shots that are not on the board yet. */
  get inFlight(): number[] {
    const { volley } = this.saved.said;
    return volley?.cells.slice(this.view.searches[0].moves - volley.after) ?? [];
  }

  get hasGivenUp(): boolean {
    return this.saved.duel!.hasGivenUp === true;
  }

  /** A whole legal turn, at the stage `our shot`. */
  fire(cells: number[]): void {
    this.say({ volley: { after: this.view.searches[0].moves, cells } });
  }

  giveUp(): void {
    this.saved.duel!.hasGivenUp = true;
    this.say({ shown: this.ours });
  }

  /** Does all that what has been heard allows. Throws a Breach, and forgets the part that was at fault. */
  advance(): void {
    if (this.view.outcome) return;
    const lie = this.recordAnswers();
    if (lie !== undefined) return this.catchOut(lie);
    this.recordShots();
    this.answerVolley();
    this.recordShots();
    const { shown, seal } = this.heard;
    if (!shown) return;
    const answers = [...answersIn(this.view.searches[0]), ...this.unrecorded(0).slice(0, 1)];
    const foul = foulIn(
      this.options,
      { role: this.saved.role === 'host' ? 'guest' : 'host', seal },
      shown,
      answers,
    );
    if (foul !== undefined) return this.catchOut(foul);
    this.live.setBoard([this.ours.fleet, shown.fleet]);
    this.conclude();
  }

  /** Ends the duel as it stands, with or without a sight of their fleet. */
  conclude(): void {
    const ours = this.ours;
    this.say({ shown: ours });
    const [last] = [...this.unrecorded(0), ...this.unrecorded(1)];
    if (sealOf(this.saved.role, ours) !== this.saved.said.seal) {
      this.live.noteOnce({
        note: 'foul',
        cause: 'Your fleet is not the one that you sealed before the first shot.',
      });
      this.play('give up');
    } else if (last) this.play(last.cell, last);
    else this.play(this.hasGivenUp ? 'give up' : 'concede');
    this.say({ isOver: true });
  }

  private get view(): DuelView {
    return this.live.view as DuelView;
  }

  private get heard(): Statement {
    const { said, heard } = this.saved;
    return heard?.round === said.round ? heard : { round: said.round };
  }

  private get ours(): Required<Statement>['shown'] {
    return { fleet: [...this.view.fleet!], salt: this.saved.duel!.salt } satisfies Shown;
  }

  /** A side's shots that have been answered, but not recorded. */
  private unrecorded(side: Side): Probe[] {
    const { answers } = side === 0 ? this.heard : this.saved.said;
    const rest = answers?.list.slice(this.view.searches[side].moves - answers.after) ?? [];
    return rest.map((answer) => ({ type: 'probe', ...answer }));
  }

  private sinksFleet(side: Side, shot: Probe): boolean {
    return shipsAfloat(this.options, viewAfter(this.options, this.view.searches[side], shot)) === 0;
  }

  /** Returns what was wrong with an answer that no fleet could have given. */
  private recordAnswers(): string | undefined {
    const { options } = this;
    this.checkAnswers();
    for (const answer of this.unrecorded(0)) {
      const doubt = doubtAnswer(options, this.view.searches[0], answer);
      if (doubt !== undefined)
        return `called ${cellNamer(options)(answer.cell)} ${describeAnswer(options, answer)}, which cannot be true. ${doubt}`;
      if (this.sinksFleet(0, answer)) break;
      this.play(answer.cell, answer);
    }
    return undefined;
  }

  /** They must be for the shots that we fired. Until our next volley is answered, the last answers stand. */
  private checkAnswers(): void {
    const { answers } = this.heard;
    const { volley } = this.saved.said;
    if (!answers) return;
    const isOld = volley !== undefined && answers.after + answers.list.length <= volley.after;
    const schema = probeSchema(this.options);
    const fits = (answer: (typeof answers.list)[number], index: number) =>
      answer.cell === volley?.cells[index] &&
      v.is(schema, { type: 'probe', ...answer }) &&
      !(answer.ship === MISS && answer.sank !== undefined);
    if (!isOld && !(answers.after === volley?.after && answers.list.every(fits)))
      this.refuse('answers', 'rubbish');
  }

  private recordShots(): void {
    for (const shot of this.unrecorded(1)) if (!this.sinksFleet(1, shot)) this.play(shot.cell);
  }

  private answerVolley(): void {
    const { view, heard } = this;
    const { said } = this.saved;
    const { volley } = heard;
    if (!volley || said.shown || volley.after === said.answers?.after) return;
    const { cells, after } = volley;
    const { moves, marks } = view.searches[1];
    if (view.turn !== 1 || after !== moves || heard.seal === undefined) this.refuse('volley', 'out of turn');
    const isLegal = cells.every((cell, index) => marks[cell] === UNPROBED && cells.indexOf(cell) === index);
    if (!isLegal || cells.length !== shotsLeft(view)) this.refuse('volley', 'rubbish');

    const { rules } = this.live.recording.setup as Setup<Duel>;
    const trial = new Match(rules, rules.copy!(this.live.state as State<Duel>), chanceOf('', 1));
    const events: Duel['event'][] = [];
    for (const cell of cells) trial.play(cell, events);
    const list = events.flatMap((event) =>
      event.type === 'probe'
        ? { cell: event.cell, ship: event.ship, ...('sank' in event && { sank: event.sank }) }
        : [],
    );
    this.say({ answers: { after, list }, ...(trial.view.outcome && { shown: this.ours }) });
  }

  private catchOut(foul: string): void {
    this.live.noteOnce({ note: 'foul', cause: `${this.options.against} ${foul}` });
    this.play('forfeit');
    this.say({ shown: this.ours, isOver: true });
  }

  private refuse(part: 'volley' | 'answers', parting: Parting): never {
    delete this.heard[part];
    this.save();
    throw new Breach(parting);
  }

  private say(news: Partial<Statement>): void {
    Object.assign(this.saved.said, news);
    this.save();
  }

  private play(move: DuelMove, answer?: Probe): void {
    const played = this.live.play(move, answer && [answer]);
    if ('refusal' in played) throw new Error(`A move that was checked is illegal. ${played.refusal}`);
    this.onTurn(played.events);
  }
}
