// Where a program puts its ships. On the smallest grid, a few dozen games show every edge and a collision.
import { setTimeout as sleep } from 'node:timers/promises';
import { rangeBetween } from '../../games/rescue/rules/space';
import { fail, pass, skip, unsure, type Verdict } from '../marks';
import { verdictOn } from './cases';
import { Mistake } from './conversation';
import { strayIn, type Deal, type Examiner } from './examiner';
import { pointName } from './flight';

/**
 * Games to start. Fair starts miss a sight in `forSights` games, or a collision in `forEachCell` games for each cell of
 * the grid, in under one program of 100,000. Nor do they start `alike` games in a row on the same cells.
 */
const GAMES = { forSights: 70, forEachCell: 12, alike: 8 };
/** Long enough for a seed that is taken from the clock's seconds to change. */
const NEXT_SECOND_MS = 1100;

const COORDINATES = (['rescuer', 'disabled'] as const).flatMap((ship) =>
  (['x', 'y'] as const).map((axis) => ({
    name: `the ${ship === 'rescuer' ? 'rescue' : ship} ship's ${axis}`,
    of: (deal: Deal) => deal[ship][axis],
  })),
);

/** What uniform and independent starts soon show, and what to say if they never do. */
const SIGHTS: { isIn: (deal: Deal) => boolean; otherwise: string }[] = [
  ...COORDINATES.flatMap(({ name, of }) => [
    { isIn: (deal: Deal) => of(deal) === 0, otherwise: `${name} was never 0` },
    { isIn: (deal: Deal) => of(deal) === deal.size, otherwise: `${name} was never the size itself` },
  ]),
  ...COORDINATES.flatMap((a, index) =>
    COORDINATES.slice(index + 1).map((b) => ({
      isIn: (deal: Deal) => a.of(deal) !== b.of(deal),
      otherwise: `${a.name} was always ${b.name}`,
    })),
  ),
  ...['even', 'odd'].map((word, remainder) => ({
    isIn: ({ rescuer, disabled }: Deal) => rangeBetween(rescuer, disabled) % 2 === remainder,
    otherwise: `the distance between the ships was never ${word}`,
  })),
];

const cellsOf = ({ rescuer, disabled }: Deal) => `${pointName(rescuer)} and ${pointName(disabled)}`;
const unseenIn = (deals: readonly Deal[]) => SIGHTS.find(({ isIn }) => !deals.some(isIn));

function judgeSpread(deals: readonly Deal[]): Verdict {
  const expected = 'Expected each ship to start anywhere from 0 to the size, in x and in y';
  const outside = deals.find(strayIn);
  if (outside)
    return fail(`${expected}, but got ${pointName(strayIn(outside)!)} on a grid of size ${outside.size}.`);
  const unseen = unseenIn(deals);
  return unseen
    ? fail(`${expected}, but in ${deals.length} games ${unseen.otherwise}.`)
    : pass(`In ${deals.length} games the ships started all over the grid, and never off it.`);
}

export async function judgeStarts(
  examiner: Examiner,
  size: number,
): Promise<{ starts: Verdict; collision?: Verdict }> {
  const { deals, collisions } = examiner;
  const cells = (size + 1) ** 2;
  const earlier = deals.length;
  const start = () => examiner.converse((talk) => examiner.deal(talk, size));
  const isStuck = () =>
    deals.length - earlier >= GAMES.alike && new Set(deals.slice(-GAMES.alike).map(cellsOf)).size === 1;
  const isSettled = (games: number) =>
    (games >= GAMES.forSights || deals.some(strayIn) || !unseenIn(deals)) && collisions.length > 0;

  let games = 0;
  for (; games < GAMES.forEachCell * cells && !isSettled(games) && !isStuck(); games++) {
    const result = await start();
    if (result instanceof Mistake) return { starts: verdictOn([result], '') };
  }
  const collision =
    collisions.length > 0 ? verdictOn(collisions, 'Ships that start on one cell are destroyed.') : undefined;
  if (isStuck()) {
    await sleep(NEXT_SECOND_MS);
    await start();
    const same = `Expected random starts, but on a grid of size ${size} the ships always start at the same cells, ${cellsOf(deals.at(-1)!)}.`;
    const starts = isStuck()
      ? fail(same)
      : unsure('Its starts change only with the clock, too slowly to be checked.');
    return { starts, collision };
  }
  const starts = judgeSpread(deals);
  const never = `in ${games} games on a grid of size ${size} they never did, where one game in ${cells} should.`;
  const neverMet =
    starts.status === 'pass'
      ? fail(`Expected the ships to start on one cell now and then, and be destroyed, but ${never}`)
      : skip('Not checked, because its ships never started on one cell.');
  return { starts, collision: collision ?? neverMet };
}
