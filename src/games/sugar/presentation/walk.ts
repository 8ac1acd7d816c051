import type { Plan } from '../../../core/display/controls';
import { HEADINGS, type Jungle } from '../rules/jungle';
import type { Direction, PublicEvent, Sugar, SugarOptions, SugarView } from '../rules/types';
import { WARMTH_WORDS } from './sentences';

/** Each has its own message already, so the walk ends without another. */
const INTERRUPTIONS: readonly PublicEvent['type'][] = ['wall', 'pit', 'stopped', 'found', 'end'];

/**
 * Walks to a cell by a shortest way round the known walls and pits, one guess a step, until something happens.
 * A cell beside the player is a plain step, taken whatever stands there.
 */
export function* walk(options: SugarOptions, jungle: Jungle, view: SugarView, target: number): Plan<Sugar> {
  const towards = (isNext: (cell: number) => boolean) =>
    jungle.directions.filter((direction) => {
      const cell = jungle.step(view.player, direction);
      return cell !== undefined && isNext(cell);
    });
  if (jungle.distance(view.player, target) <= 1) {
    yield towards((cell) => cell === target)[0] ?? 'wait';
    return undefined;
  }

  if (view.walls.has(target)) return `The wall at ${jungle.label(target)} is impassable.`;
  const isClear = (cell: number) => cell === view.player || (!view.walls.has(cell) && !view.pits.has(cell));
  // Searching the largest jungle takes a tenth of a second, and open ground needs no search.
  const searched = view.walls.size + view.pits.size > 0 ? jungle.stepsFrom(target, isClear) : undefined;
  const stepsLeft = (cell: number) => searched?.[cell] ?? jungle.distance(cell, target);
  if (stepsLeft(view.player) === -1) return `There is no way to ${jungle.label(target)}.`;

  const isNearPredator = (cell: number) =>
    view.predators.some((predator) => jungle.distance(predator, cell) <= 1);
  const isSafe = (direction: Direction) => !isNearPredator(jungle.step(view.player, direction)!);
  const gapAlong = (direction: Direction) => {
    const { axis } = HEADINGS[direction];
    return Math.abs(jungle.coordinate(target, axis) - jungle.coordinate(view.player, axis));
  };

  while (view.player !== target) {
    if (view.walls.size < options.walls && isNearPredator(view.player)) {
      return 'The walk stops: a predator is beside you, and a hidden wall would leave you there.';
    }
    const ways = towards((cell) => stepsLeft(cell) === stepsLeft(view.player) - 1).filter(isSafe);
    const [direction] = ways.sort((a, b) => gapAlong(b) - gapAlong(a));
    if (!direction) return 'The walk stops: the next step would end on or beside a predator.';

    // Sugar hides out of range, so a search that has no warmth yet is cold.
    const before = view.warmth ?? 'cold';
    const seen = view.history.length;
    yield direction;
    if (view.history.slice(seen).some(({ type }) => INTERRUPTIONS.includes(type))) return undefined;
    if (view.warmth && view.warmth !== before && view.player !== target) {
      return `The walk stops: it is now ${WARMTH_WORDS[view.warmth]}.`;
    }
  }
  return undefined;
}
