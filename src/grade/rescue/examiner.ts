import type { Random } from '../../core/random';
import { THRUSTS } from '../../games/rescue/rules/space';
import type { Program } from '../program/program';
import { Conversation, Mistake } from './conversation';
import { Flight, hasBothShips, hasWords, pointName, Unreadable, Unsuitable } from './flight';
import type { Scenario } from './flight';
import { isDestroyed } from './scenarios';

/** The program deals its own ships, and half of all deals cannot be won. This many in a row will not be chance. */
const MOST_DEALS = 30;
/** Each costs a whole timeout, so after this many the remaining checks are skipped. */
const MOST_STALLS = 3;
const SIZES = { least: 5, choices: 6 };

/** A check cannot be made. The message says why. */
export class Prevented extends Error {}

/** Plays games against one program, and remembers what bears on later ones. */
export class Examiner {
  /** Routes use only those that work, so that one wrong action does not fail every check. */
  thrusts = THRUSTS;
  /** For each game that was played to its end, what was wrong with the program's exit. */
  readonly exits: (Mistake | undefined)[] = [];
  private stalls = 0;

  constructor(
    private readonly program: Program,
    private readonly random: Random,
  ) {}

  /** Starts the program, and holds a conversation from its first prompt. Undefined if it makes no mistake. */
  async converse(script: (talk: Conversation) => Promise<void>): Promise<Mistake | undefined> {
    if (this.stalls >= MOST_STALLS)
      throw new Prevented('Not checked, because the program kept running out of time.');
    const talk = new Conversation(this.program);
    try {
      const greeting = await talk.listen(hasWords);
      if (talk.hasEnded || !hasWords(greeting)) throw talk.mistake('a prompt for the grid size');
      await script(talk);
      if (talk.hasEnded)
        this.exits.push(talk.trouble && talk.mistake('it to exit without an error once the game was over'));
      return undefined;
    } catch (error) {
      if (error instanceof Mistake) return error;
      throw error;
    } finally {
      await talk.hangUp();
      if (talk.hasStalled) this.stalls++;
    }
  }

  /** Plays the scenario on the first deal that suits it. */
  async play(scenario: Scenario): Promise<Mistake | undefined> {
    for (let deal = 0; deal < MOST_DEALS; deal++) {
      // The size keeps changing, for a program whose random numbers start alike on every run.
      const size = SIZES.least + deal + this.random.below(SIZES.choices);
      try {
        return await this.converse(async (talk) => scenario(await this.launch(talk, size)));
      } catch (error) {
        if (!(error instanceof Unsuitable)) throw error;
      }
    }
    throw new Prevented(
      `Not checked: on none of ${MOST_DEALS} deals could its working actions fly the route.`,
    );
  }

  private async launch(talk: Conversation, size: number): Promise<Flight> {
    const reply = await talk.say(String(size), (heard) => hasBothShips(heard) || isDestroyed(heard));
    if (isDestroyed(reply) && !talk.trouble) throw new Unsuitable();
    const { rescuer, disabled } = reply;
    if (!rescuer || !disabled) {
      const mistake = talk.mistake(
        'both starting positions, as in "Initial position of the rescue Space ship is x = 9 and y = 6"',
      );
      throw hasWords(reply) && !talk.trouble ? new Unreadable(mistake.lines) : mistake;
    }
    if (talk.hasEnded) throw talk.mistake('a prompt for the number of attempts');
    const stray = [rescuer, disabled].find(({ x, y }) => Math.min(x, y) < 0 || Math.max(x, y) > size);
    if (stray)
      throw talk.mistake(`both ships to start from 0 to ${size} in x and y`, `got ${pointName(stray)}`);
    return new Flight(talk, size, rescuer, disabled, this.thrusts);
  }
}
