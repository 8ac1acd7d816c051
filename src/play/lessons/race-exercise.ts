import type { MoveTarget } from '../../core/display/controls';
import type { Fact } from '../../core/display/painter';
import { startMatch } from '../../core/game/match';
import { chanceOf } from '../../core/game/random';
import type { Rules } from '../../core/game/rules';
import { menuSetup } from '../../core/game/setup';
import { playOut, searcherFor } from '../../core/game/strategy';
import { meanOf } from '../../core/numbers';
import { pickByName } from '../../core/text';
import { battleship } from '../../games/battleship';
import type { Battleship, BattleshipOptions } from '../../games/battleship/rules/types';
import { Moments } from '../../stats/statistics';
import type { Exercise, ExerciseBoard, Feedback, RaceRound } from './types';

const NAMES = ['A', 'B'] as const;
const ANSWERS = [
  { text: 'a', label: 'A is better' },
  { text: 'b', label: 'B is better' },
  { text: 'c', label: 'Cannot tell yet' },
];

/** Two unnamed strategies on the same boards. What may be concluded follows from the results, as in a benchmark. */
export class RaceExercise implements Exercise {
  isDone = false;
  readonly target: MoveTarget;
  readonly boards: ExerciseBoard[] = [];
  readonly bars: { label: string; value: number }[];
  readonly facts: Fact[];
  private readonly verdict: { right: string; reason: string };

  constructor({ contenders, seed, games }: RaceRound) {
    const { rules, options } = menuSetup(battleship);
    const { painter } = battleship.present(options as BattleshipOptions);
    const [first, second] = contenders.map((name, side) => {
      const start = pickByName('strategy', name, battleship.strategies).prepare(options as BattleshipOptions);
      const matches = Array.from({ length: games }, (_, game) =>
        startMatch(rules as Rules<Battleship>, chanceOf(seed, game + 1)),
      );
      for (const match of matches) playOut(match, searcherFor(match, name, start));
      const { view } = matches.at(-1)!;
      this.boards.push({
        title: `${NAMES[side]}, game ${games}`,
        picture: painter.picture(view),
        legend: painter.legend(false),
      });
      return matches.map((match) => match.view.moves);
    }) as [number[], number[]];

    this.target = {
      picture: () => this.boards[0]!.picture,
      aims: false,
      verb: '',
      example: ANSWERS.map(({ text, label }) => `${text} for "${label}"`).join(', '),
      keys: ANSWERS.map((answer) => ({ ...answer, keys: [answer.text], button: true })),
      startsCell: () => false,
      pointAt: () => '',
    };

    const gap = new Moments();
    first.forEach((probes, game) => gap.add(probes - second[game]!));
    const [low, high] = gap.interval ?? [-Infinity, Infinity];
    const [size, margin] = [Math.abs(gap.mean!), (high - low) / 2];
    this.bars = [first, second].map((probes, side) => ({
      label: NAMES[side]!,
      value: meanOf(probes),
    }));
    this.facts = [
      { label: 'Games', value: String(games) },
      { label: 'Gap', value: `${size.toFixed(1)} probes` },
      { label: 'Luck could give', value: games > 1 ? `up to ${margin.toFixed(1)}` : 'any gap' },
    ];
    const leader = gap.mean! < 0 ? 0 : 1;
    this.verdict =
      size > margin
        ? {
            right: ANSWERS[leader]!.text,
            reason: `The gap is more than luck could give, so ${NAMES[leader]} really needs fewer probes.`,
          }
        : {
            right: 'c',
            reason:
              games > 1
                ? 'The gap is less than luck could give, so either could be the better.'
                : 'One game says next to nothing: a weak search often gets lucky.',
          };
  }

  answer(text: string): Feedback {
    if (!ANSWERS.some((answer) => answer.text === text))
      return { kind: 'refused', text: `Type ${this.target.example}.` };
    this.isDone = text === this.verdict.right;
    return { kind: this.isDone ? 'right' : 'miss', text: this.verdict.reason, choice: text };
  }
}
