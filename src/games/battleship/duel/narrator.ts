import type { ManualSection, Narrator, PlayerStatus } from '../../../core/display/narrator';
import type { Line } from '../../../core/display/picture';
import type { Tone } from '../../../core/display/tone';
import type { State } from '../../../core/game/rules';
import { sumOf } from '../../../core/numbers';
import { capitalise, count } from '../../../core/text';
import { describeLaying, describeReports } from '../presentation/narrator';
import { describeFleet, endsOf, shipNames } from '../rules/names';
import { MISS } from '../rules/types';
import { answersIn } from '../rules/view';
import { shotsLeft } from './salvo';
import type { Duel, DuelMove, DuelOptions, DuelView, Shot, Side } from './types';

const HOW_TO_TYPE = 'Or type: map, help, give up, quit.';

const SALVO_RULE =
  'A turn is one shot for each ship that you have afloat, all chosen before any is answered.';

export const ABOUT_LINKS =
  "Neither machine is sent the other's fleet until the end. A side that has lied is caught then, and loses. A browser runs the host's own page, so a guest in a browser trusts the host. If either side leaves, the duel waits.";

/** The duel in sentences. `label` names a cell. */
export class DuelNarrator implements Narrator<Duel> {
  private readonly ships: string[];
  private readonly roster: string;

  constructor(
    private readonly options: DuelOptions,
    private readonly label: (cell: number) => string,
  ) {
    this.ships = shipNames(options.fleet);
    this.roster = describeFleet(options.fleet);
  }

  private get isFriendly(): boolean {
    return this.options.opponent === 'friend';
  }

  /** What an opponent did to forfeit. */
  private get fault(): string {
    return this.options.opponent === 'remote' ? 'cheated' : 'faulted';
  }

  /** The player is "You", unless two share the keyboard. */
  names(name: string): [string, string] {
    return [this.isFriendly ? name : 'You', this.options.against];
  }

  opening(_view: DuelView, { name }: PlayerStatus): string[] {
    const { size, against, again, salvo, second } = this.options;
    const rule = again ? ' A hit earns another shot.' : salvo ? ` ${SALVO_RULE}` : '';
    const how = salvo
      ? 'a salvo on one line, such as A1 C3 E5'
      : `a cell to fire at, such as ${this.label(size + 1)}`;
    return [
      `${name} against ${against}, on a ${size}x${size} board: ${this.roster}.${rule}${second ? ` ${against} fires first.` : ''}`,
      `Type ${how}. ${HOW_TO_TYPE}`,
    ];
  }

  prompt(view: DuelView, name: string): string[] {
    const { searches, turn } = view;
    const what = this.options.salvo ? `salvo of ${shotsLeft(view)}` : `shot ${searches[turn].moves + 1}`;
    return [this.isFriendly ? `${this.names(name)[turn]}, ${what}` : capitalise(what)];
  }

  tell(events: readonly Duel['event'][], view: DuelView, { name }: Pick<PlayerStatus, 'name'>): string[] {
    return events.flatMap((event) => (event.type === 'probe' ? this.news(event, view, name).text : []));
  }

  /** A side's latest turn, as far as this shot, in a sentence. */
  turnNews(shot: Shot, view: DuelView, name: string): Line {
    const { side } = shot;
    const search = view.searches[side];
    const volley = answersIn(search).slice(view.volleyStarts[side], search.probes.indexOf(shot.cell) + 1);
    if (volley.length < 2) return this.news(shot, view, name);
    const hits = volley
      .filter(({ ship }) => ship !== MISS)
      .map((probe) => this.judge({ ...probe, side }, view));
    const sinkings = hits.filter(({ result }) => result === 'sank');
    const sunk =
      sinkings.length > 1 ? `${sinkings.length} ships` : `${this.whose(side)} ${sinkings[0]?.ship}`;
    const how =
      hits.length > 0 ? `hit with ${hits.length} of ${volley.length}` : `missed with all ${volley.length}`;
    return {
      text: `${this.names(name)[side]} ${sinkings.length > 0 ? `sank ${sunk}!` : `${how}.`}`,
      tone: (sinkings[0] ?? hits[0])?.tone ?? 'plain',
    };
  }

  private whose(shooter: Side): string {
    return shooter === 1 && !this.isFriendly ? 'your' : 'the';
  }

  /** A shot in a whole sentence. */
  private news(shot: Shot, view: DuelView, name: string): Line {
    const { result, ship, tone } = this.judge(shot, view);
    const [shooter, cell] = [this.names(name)[shot.side], this.label(shot.cell)];
    if (result === 'miss') return { text: `${shooter} missed at ${cell}.`, tone };
    return {
      text: `${shooter} ${result} ${ship ? `${this.whose(shot.side)} ${ship}` : 'a ship'} at ${cell}${result === 'sank' ? '!' : '.'}`,
      tone,
    };
  }

  log(move: DuelMove, [event]: readonly Duel['event'][], _name: string, view: DuelView): Line[] {
    if (event?.type !== 'probe') return [{ text: move === 'forfeit' ? this.fault : 'gave up', tone: 'bad' }];
    const { result, ship, tone } = this.judge(event, view);
    return [{ text: [this.label(event.cell), result, ship].filter(Boolean).join(' '), tone }];
  }

  /** The verdict, how close it was, and where the two fleets lay. */
  ending({ secret, view }: State<Duel>, name: string): string[] {
    const { fleet, against } = this.options;
    const { won, ending } = view.outcome!;
    const [winner, loser] = won ? ([0, 1] as const) : ([1, 0] as const);
    const names = this.names(name);
    const shots = count(view.searches[winner].moves, 'shot');
    const how =
      ending === 'won' || ending === 'lost'
        ? `${winner === 0 || this.isFriendly ? 'you sank the' : `${against} sank your`} fleet in ${shots}`
        : `${names[loser] === 'You' ? 'you' : names[loser]} ${ending === 'forfeit' ? this.fault : 'gave up'}`;
    const verdict = this.isFriendly ? `You win, ${names[winner]}` : `You ${won ? 'win' : 'lose'}`;

    const { hits, probes, marks } = view.searches[loser];
    const left = sumOf(fleet) - probes.filter((cell) => marks[cell] !== MISS).length;
    const afloat = this.ships.filter((_, ship) => hits[ship]! < fleet[ship]!);
    const margin = `${names[loser]} needed ${count(left, 'more hit')}, on ${afloat.length === 1 ? `the ${afloat[0]}` : `${afloat.length} ships`}.`;
    const fleets = ([1, 0] as const).map((seeker) => {
      const ships = secret[seeker]?.layout.map(
        (placement, ship) =>
          `${this.ships[ship]} ${endsOf(placement, fleet[ship]!).map(this.label).join(' to ')}`,
      );
      return `${seeker === 1 ? name : against}'s fleet: ${ships?.join(', ') ?? 'not known'}`;
    });
    return [`${verdict}: ${how}.`, margin, ...fleets];
  }

  manual(): ManualSection[] {
    const { size, again, salvo } = this.options;
    return [
      {
        heading: 'The duel',
        paragraphs: [
          `Each side hides a fleet on a ${size}x${size} board: ${this.roster}. ${describeLaying(this.options)}`,
          `${salvo ? SALVO_RULE : `You take turns to fire one shot${again ? ', and a hit earns another' : ''}.`} Whoever sinks the other's fleet wins. ${describeReports(this.options)} An opponent sees only the answers to its own shots.`,
          ...(this.options.opponent === 'remote' ? [ABOUT_LINKS] : []),
          'Your wins and losses are kept for each opponent, on presets only, and without a given seed or the coach. Giving up is a loss.',
        ],
      },
    ];
  }

  /** `ship` is the name of the ship hit or sunk, if the answer gave one. */
  private judge(
    { side, cell, ship }: Shot,
    { searches }: DuelView,
  ): { result: string; ship?: string; tone: Tone } {
    if (ship === MISS) return { result: 'miss', tone: 'plain' };
    const sunk = searches[side].sunkAt.indexOf(cell);
    if (sunk < 0) return { result: 'hit', ship: this.ships[ship], tone: 'warn' };
    return { result: 'sank', ship: this.ships[sunk], tone: side === 0 || this.isFriendly ? 'good' : 'bad' };
  }
}
