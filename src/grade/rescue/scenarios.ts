import { after, MOVES, rangeBetween } from '../../games/rescue/rules/space';
import type { Point, Thrust } from '../../games/rescue/rules/types';
import type { Conversation } from './conversation';
import { hasBothShips, hasWords, PLENTY, Unsuitable, type Flight, type Scenario } from './flight';
import { claimsIn, partingQuestion, type Reply } from './reply';
import { isAt } from './route';

export const SMALLEST_SIZE = 3;

export const isDestroyed = ({ rescuer, disabled, lines }: Reply) =>
  disabled && rescuer
    ? isAt(rescuer, disabled)
    : /destroy|colli|crash|explo|same (spot|pos|loc|place|cell)/i.test(lines.join());

/** A size that must be refused, and then the smallest that must not. */
export async function badSize(talk: Conversation, typed: string): Promise<void> {
  const expected = `a message and the prompt again for the grid size "${typed}"`;
  const reply = await talk.say(typed, hasWords);
  if (reply.rescuer ?? reply.disabled) throw talk.mistake(expected, 'it started a game');
  if (talk.hasEnded || !hasWords(reply)) throw talk.mistake(expected);
  const isStarted = (heard: Reply) => hasBothShips(heard) || isDestroyed(heard);
  if (!isStarted(await talk.say(String(SMALLEST_SIZE), isStarted)))
    throw talk.mistake(
      `"${typed}" to be refused, and then a game to start on a grid of size ${SMALLEST_SIZE}`,
    );
}

/** Each thrust once, on the grid, spelt as given. `onTry` is told of every thrust before it is typed. */
export function fly(
  thrusts: readonly Thrust[],
  spell = (thrust: Thrust): string => thrust,
  onTry?: (thrust: Thrust) => void,
): Scenario {
  return async (flight) => {
    await flight.takeFuel(PLENTY);
    for (const thrust of thrusts) {
      for (const step of flight.routeTo(
        (cell) => flight.isClear(cell) && flight.isClear(after(cell, thrust)),
      )) {
        onTry?.(step);
        await flight.cruise(step);
      }
      onTry?.(thrust);
      await flight.cruise(thrust, spell(thrust));
    }
  };
}

/** The menu must come before the choice that follows so many moves. */
export function menuAfter(moves: number): Scenario {
  const isListed = ({ unlisted }: Reply) => unlisted.length === 0;
  return async (flight) => {
    const { talk } = flight;
    const route = wander(flight, moves);
    await flight.takeFuel(PLENTY, moves === 0 ? isListed : undefined);
    for (const thrust of route) await flight.cruise(thrust, thrust, isListed);
    const { unlisted } = talk.reply;
    if (unlisted.length === 0) return;
    throw talk.mistake(
      `the menu of actions before ${moves === 0 ? 'the first' : 'every'} choice`,
      unlisted.length > MOVES.length / 2 ? 'got none' : `it left out ${unlisted.join(', ')}`,
    );
  };
}

export function abandon(typed: string): Scenario {
  const saysSo = (reply: Reply) => claimsIn(reply.lines).abandoned || partingQuestion(reply) !== undefined;
  return async (flight) => {
    const { talk } = flight;
    await flight.takeFuel(PLENTY);
    const reply = await talk.say(typed, saysSo);
    const expected = `"${typed}" to abandon the mission at once, with a message and no position`;
    if (reply.hasMenu || !(talk.hasEnded || saysSo(reply)))
      throw talk.mistake(expected, hasWords(reply) ? 'the game went on' : undefined);
    if (reply.rescuer) throw talk.mistake(expected, 'got a position');
    if (!flight.hasMessage(reply)) throw talk.mistake(expected, 'got no message');
    await talk.leave();
  };
}

/** Thrusts that stay on the grid, and rescue nobody. */
function wander({ at, thrusts, isClear }: Flight, moves: number): Thrust[] {
  let cell = at;
  return Array.from({ length: moves }, () => {
    const thrust = thrusts.find((each) => isClear(after(cell, each)));
    if (!thrust) throw new Unsuitable();
    cell = after(cell, thrust);
    return thrust;
  });
}

export function invalidAction(typed: string): Scenario {
  return async (flight) => {
    const { talk } = flight;
    const route = wander(flight, 1);
    await flight.takeFuel(PLENTY);
    const reply = await talk.say(typed, flight.hasMessage);
    const expected = `"${typed}" to be refused with a message, and no position shown`;
    if (reply.rescuer ?? reply.disabled) throw talk.mistake(expected, 'got a position');
    if (talk.hasEnded || !flight.hasMessage(reply))
      throw talk.mistake(expected, hasWords(reply) && !talk.hasEnded ? 'got no message' : undefined);
    await flight.follow(route);
  };
}

/** With a single attempt, the game must still be there after a word that is no move. */
export function freeMistake(typed: string): Scenario {
  return async (flight) => {
    const { talk } = flight;
    await flight.takeFuel(1);
    const reply = await talk.say(typed, ({ hasMenu }) => hasMenu);
    if (talk.hasEnded || partingQuestion(reply) !== undefined)
      throw talk
        .mistake(`the attempt to be left after "${typed}", which is no move`, 'the game ended')
        .allowed();
  };
}

async function flyToEnd(flight: Flight, route: readonly Thrust[], attempts: number): Promise<void> {
  await flight.takeFuel(attempts);
  await flight.follow(route.slice(0, -1));
  await flight.land(route.at(-1)!);
}

export function burnFuel(attempts: number): Scenario {
  return (flight) => flyToEnd(flight, wander(flight, attempts), attempts);
}

export function rescue(spareAttempts: number): Scenario {
  return (flight) => {
    const route = flight.routeTo((cell) => isAt(cell, flight.disabled));
    if (route.length < 2) throw new Unsuitable();
    return flyToEnd(flight, route, route.length + spareAttempts);
  };
}

/** A thrust of two cells, from right beside the disabled ship to its other side. */
export const passOver: Scenario = async (flight) => {
  const { disabled, thrusts, isClear } = flight;
  const hopFrom = (cell: Point) => {
    const beyond = { x: 2 * disabled.x - cell.x, y: 2 * disabled.y - cell.y };
    return thrusts.find((thrust) => isClear(beyond) && isAt(after(cell, thrust), beyond));
  };
  const route = flight.routeTo(
    (cell) => rangeBetween(cell, disabled) === 1 && isClear(cell) && hopFrom(cell) !== undefined,
  );
  await flight.takeFuel(PLENTY);
  await flight.follow(route);
  await flight.cruise(hopFrom(flight.at)!);
  await flight.follow(wander(flight, 1));
};
