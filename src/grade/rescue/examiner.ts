import type { Random } from '../../core/game/random';
import { THRUSTS } from '../../games/rescue/rules/space';
import type { Point } from '../../games/rescue/rules/types';
import type { Exhibit } from '../marks';
import type { Subject } from '../subject';
import { judgeCollision } from './collision';
import { Conversation, Mistake, type Result } from './conversation';
import { Flight, hasBothShips, hasWords, Unsuitable, type Scenario } from './flight';
import { partingQuestion, type Reply } from './reply';
import { isDestroyed } from './scenarios';

/** The program deals its own ships, and half of all deals cannot be won. This many in a row will not be chance. */
const MOST_DEALS = 30;
const SIZES = { least: 5, choices: 6 };

/** Where a program put the ships. */
export interface Deal {
  size: number;
  rescuer: Point;
  disabled: Point;
}

export const strayIn = ({ size, rescuer, disabled }: Deal): Point | undefined =>
  [rescuer, disabled].find(({ x, y }) => Math.min(x, y) < 0 || Math.max(x, y) > size);

/** Plays games against one program, and remembers what bears on later ones. */
export class Examiner {
  /** Routes use only those that work, so that one wrong action does not fail every check. */
  thrusts = THRUSTS;
  readonly deals: Deal[] = [];
  /** For each game whose ships started on one cell, how the program took it. */
  readonly collisions: Result[] = [];
  /** For each game that was played to its end, how the program exited. */
  readonly exits: Result[] = [];
  /** The last of those games. */
  wholeGame: Exhibit | undefined;
  private readonly prompts = new Set<string>();

  constructor(
    private readonly subject: Subject,
    private readonly random: Random,
  ) {}

  /** Starts the program, and holds a conversation from its first prompt. */
  async converse(script: (talk: Conversation) => Promise<unknown>): Promise<Result> {
    const talk = new Conversation(this.subject, this.prompts);
    try {
      const greeting = await talk.listen(hasWords);
      if (talk.hasEnded || !hasWords(greeting)) throw talk.mistake('a prompt for the grid size');
      await script(talk);
      if (talk.hasEnded) {
        this.exits.push(
          talk.trouble ? talk.mistake('it to exit without an error once the game was over') : 'passed',
        );
        if (talk.typed.length > 1) this.wholeGame = talk.exhibit;
      }
      return 'passed';
    } catch (error) {
      if (error instanceof Mistake) return error;
      if (error instanceof Unsuitable) return 'untried';
      throw error;
    } finally {
      await talk.hangUp();
    }
  }

  /** Plays the scenario on the first deal that suits it. */
  async play(scenario: Scenario): Promise<Result> {
    for (let tries = 0; tries < MOST_DEALS; tries++) {
      // The size keeps changing, for a program whose random numbers start alike on every run.
      const size = SIZES.least + tries + this.random.below(SIZES.choices);
      const result = await this.converse(async (talk) => {
        const deal = await this.deal(talk, size);
        if (!deal || strayIn(deal)) throw new Unsuitable();
        await scenario(new Flight(talk, size, deal.rescuer, deal.disabled, this.thrusts));
      });
      if (result !== 'untried') return result;
    }
    return 'untried';
  }

  /** Types the size, and notes where the ships start. Undefined if that is on one cell. */
  async deal(talk: Conversation, size: number): Promise<Deal | undefined> {
    const isOver = (heard: Reply) => partingQuestion(heard) !== undefined;
    const reply = await talk.say(String(size), (heard) =>
      isDestroyed(heard) ? isOver(heard) : hasBothShips(heard),
    );
    const { rescuer, disabled } = reply;
    if (rescuer && disabled) this.deals.push({ size, rescuer, disabled });
    if (isDestroyed(reply)) return void this.collisions.push(await judgeCollision(talk));
    if (!rescuer || !disabled) {
      const mistake = talk.mistake(
        'both starting positions, as in "Initial position of the rescue Space ship is x = 9 and y = 6"',
      );
      throw hasWords(reply) && !talk.trouble ? mistake.unreadable() : mistake;
    }
    if (talk.hasEnded) throw talk.mistake('a prompt for the number of attempts');
    return { size, rescuer, disabled };
  }
}
