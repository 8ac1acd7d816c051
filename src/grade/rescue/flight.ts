import { after, inContact } from '../../games/rescue/rules/space';
import type { Point, Thrust } from '../../games/rescue/rules/types';
import type { Conversation } from './conversation';
import { claimsIn, partingQuestion, type Reply } from './reply';
import { isAt, shortestRoute } from './route';

/** More attempts than any route needs. */
export const PLENTY = 99;
/** How far beyond the detector's range a route may stray. */
const MARGIN = 4;

const withoutNumbers = (line: string) => line.replace(/\d+/g, '');
export const pointName = ({ x, y }: Point) => `(${x},${y})`;
export const hasWords = ({ lines, hasMenu }: Reply) => lines.length > 0 || hasMenu;
export const hasBothShips = ({ rescuer, disabled }: Reply) => rescuer !== undefined && disabled !== undefined;

/** This deal cannot show what is being checked. Another may. */
export class Unsuitable extends Error {}

/** Plays one game from the prompt for attempts, and throws at the program's first mistake. */
export type Scenario = (flight: Flight) => Promise<void>;

/** One game of a student's program, followed by the rules from the positions that it printed at the start. */
export class Flight {
  private menu = new Set<string>();

  constructor(
    readonly talk: Conversation,
    readonly size: number,
    public at: Point,
    readonly disabled: Point,
    /** Those that have not been seen to go wrong. */
    readonly thrusts: readonly Thrust[],
  ) {}

  /** On the grid, and not on the disabled ship. */
  isClear = (cell: Point): boolean =>
    Math.min(cell.x, cell.y) >= 0 && Math.max(cell.x, cell.y) <= this.size && !isAt(cell, this.disabled);

  /** Like `isClear`, but off the grid too. */
  isNear = (cell: Point): boolean =>
    inContact(cell, this.disabled, this.size + MARGIN) && !isAt(cell, this.disabled);

  routeTo(isGoal: (cell: Point) => boolean, isOpen = this.isClear): Thrust[] {
    const route = shortestRoute(this.at, this.thrusts, isGoal, isOpen);
    if (!route) throw new Unsuitable();
    return route;
  }

  /** What a reply says that the menu does not. */
  messagesIn({ words }: Reply): string[] {
    return words.filter((line) => !this.menu.has(withoutNumbers(line)));
  }

  hasMessage = (reply: Reply): boolean => this.messagesIn(reply).length > 0;

  async takeFuel(attempts: number, isWhole: (reply: Reply) => boolean = hasWords): Promise<void> {
    const reply = await this.talk.say(String(attempts), isWhole);
    if (this.talk.hasEnded || !hasWords(reply)) throw this.talk.mistake('a prompt for the first move');
    this.menu = new Set(reply.words.map(withoutNumbers));
  }

  /** Types a thrust, and checks where the rescue ship ends. `isWhole` says what else to wait for. */
  async thrust(
    thrust: Thrust,
    typed: string = thrust,
    isWhole: (reply: Reply) => boolean = () => true,
  ): Promise<Reply> {
    const goal = after(this.at, thrust);
    const reply = await this.talk.say(typed, (heard) => isAt(heard.rescuer, goal) && isWhole(heard));
    this.checkArrival(reply, typed, goal);
    this.at = goal;
    return reply;
  }

  /** A thrust after which the game must go on. */
  async cruise(thrust: Thrust, typed?: string, isWhole?: (reply: Reply) => boolean): Promise<Reply> {
    // Words that sound like an ending prove nothing, but they are a reason to wait and see.
    const soundsOver = (heard: Reply) =>
      !heard.hasMenu && Object.values(claimsIn(this.messagesIn(heard))).includes(true);
    const reply = await this.thrust(
      thrust,
      typed,
      (heard) => !soundsOver(heard) && (isWhole?.(heard) ?? true),
    );
    if (this.talk.hasEnded || partingQuestion(reply) !== undefined) {
      const where = `the ships at ${pointName(this.at)} and ${pointName(this.disabled)}`;
      throw this.talk.mistake(`the game to go on, with fuel left and ${where}`, 'it ended');
    }
    return reply;
  }

  async follow(route: readonly Thrust[]): Promise<void> {
    for (const thrust of route) await this.cruise(thrust);
  }

  /** The thrust that ends the game, in a rescue or for want of fuel. */
  async land(thrust: Thrust): Promise<void> {
    const goal = after(this.at, thrust);
    const isRescue = isAt(goal, this.disabled);
    const isTold = (reply: Reply) => claimsIn(reply.lines)[isRescue ? 'won' : 'lost'];
    const reply = await this.talk.say(thrust, isTold);
    // The handout asks for the positions only when the game goes on.
    if (reply.rescuer) this.checkArrival(reply, thrust, goal);
    this.at = goal;
    const { won, lost } = claimsIn(reply.lines);
    const expected = isRescue
      ? `a rescue, with both ships at ${pointName(this.at)}`
      : 'the game to end out of fuel, with every attempt used';
    if (isRescue ? lost : won)
      throw this.talk.mistake(expected, `it said that the game was ${isRescue ? 'lost' : 'won'}`);
    const isOver = isTold(reply) || this.talk.hasEnded || partingQuestion(reply) !== undefined;
    if (reply.hasMenu || !isOver) throw this.talk.mistake(expected, 'the game went on');
    if (isTold(reply)) return this.talk.leave();
    const mistake = this.talk.mistake(expected, 'it ended without saying so');
    throw this.hasMessage(reply) && !this.talk.trouble ? mistake.unreadable() : mistake;
  }

  private checkArrival(reply: Reply, typed: string, goal: Point): void {
    if (isAt(reply.rescuer, goal)) return;
    const expected = `"${typed}" to take the rescue ship from ${pointName(this.at)} to ${pointName(goal)}`;
    const got = reply.rescuer && `got ${pointName(reply.rescuer)}`;
    const mistake = this.talk.mistake(
      expected,
      got ?? (hasWords(reply) ? 'got no position for it' : undefined),
    );
    throw !this.talk.trouble && !reply.rescuer && mayShow(reply, goal) ? mistake.unreadable() : mistake;
  }
}

/** Whether a reply holds both numbers of a point, in a form that was not understood. */
export function mayShow({ words }: Reply, { x, y }: Point): boolean {
  return ` ${words.join(' ').match(/-?\d+/g)?.join(' ')} `.includes(` ${x} ${y} `);
}
