import { after, inContact } from '../../games/rescue/rules/space';
import type { Point, Thrust } from '../../games/rescue/rules/types';
import { mayShow, PLENTY, pointName, type Flight, type Scenario } from './flight';
import type { Reply } from './reply';
import { isAt } from './route';

const vocabularyOf = ({ lines }: Reply) =>
  lines
    .join(' ')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** One move, with the detector's verdict on it. `usual` gathers the words that it uses in contact. */
async function scan(flight: Flight, thrust: Thrust, usual: Set<string>): Promise<void> {
  const { talk, disabled, size } = flight;
  const goal = after(flight.at, thrust);
  const isInRange = inContact(goal, disabled, size);
  // A warning may share its line with the rescue ship's position.
  const warns = (heard: Reply) =>
    flight.hasMessage(heard) || vocabularyOf(heard).some((word) => !usual.has(word));
  const reply = await flight.cruise(thrust, thrust, (heard) =>
    isInRange ? heard.disabled !== undefined : warns(heard),
  );
  const gap = `${Math.abs(goal.x - disabled.x)} apart in x and ${Math.abs(goal.y - disabled.y)} in y, and a range of ${size} along each`;
  const got = reply.disabled && `got the disabled ship at ${pointName(reply.disabled)}`;
  if (isInRange && !isAt(reply.disabled, disabled)) {
    const mistake = talk.mistake(
      `contact with the disabled ship at ${pointName(disabled)}, with the ships ${gap}`,
      got ?? 'got no position for it',
    );
    throw !got && mayShow(reply, disabled) ? mistake.unreadable() : mistake;
  }
  if (!isInRange && (isAt(reply.disabled, disabled) || !warns(reply)))
    throw talk.mistake(
      `a warning in place of the disabled ship's position, with the ships ${gap}`,
      got ?? 'got no warning',
    );
  if (isInRange) vocabularyOf(reply).forEach((word) => usual.add(word));
}

/** Out to a corner of the detector's square, then just over each of its two sides and back. */
export function leaveContact(sign: 1 | -1): Scenario {
  return async (flight) => {
    const { size, disabled } = flight;
    const isOffBy = (across: number[], up: number[]) => (cell: Point) =>
      across.includes(sign * (cell.x - disabled.x) - size) &&
      up.includes(sign * (cell.y - disabled.y) - size);
    // Half of all cells cannot be reached, so each stop is a choice of two.
    const stops = [
      isOffBy([0], [0, -1]),
      isOffBy([1], [0, -1]),
      isOffBy([0, -1], [0]),
      isOffBy([0, -1], [1]),
      isOffBy([0], [0, -1]),
    ];
    const usual = new Set<string>();
    await flight.takeFuel(PLENTY);
    for (const isStop of stops) {
      for (const thrust of flight.routeTo(isStop, flight.isNear)) await scan(flight, thrust, usual);
    }
  };
}
