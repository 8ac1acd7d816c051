// Players with one bad habit each. Each is given the position, and returns a move only where its habit shows.
// They go by what a player can see, and never by how the coach names a fault.
import { Grid } from '../../src/core/game/grid';
import { startMatch } from '../../src/core/game/match';
import { chanceOf } from '../../src/core/game/random';
import { playChosen } from '../../src/core/game/strategy';
import { leastBy, mostBy, sumOf } from '../../src/core/numbers';
import { beliefOf } from '../../src/games/battleship/belief';
import { BAD_HABITS as AT_SEA } from '../../src/games/battleship/coach/habits';
import { cellsAround } from '../../src/games/battleship/rules/fleet';
import { BAD_HABITS as IN_SPACE } from '../../src/games/rescue/coach/fault';
import { after, rangeBetween, THRUSTS } from '../../src/games/rescue/rules/space';
import { BAD_HABITS as IN_JUNGLE } from '../../src/games/sugar/coach/habits';
import { recordingOf, setupOf } from './games';

const ifAny = (items, choose) => (items.length > 0 ? choose(items) : undefined);

function seaOf({ options, view, random }) {
  const { size, fleet } = options;
  const belief = beliefOf(options, view).update();
  const chances = belief.chances();
  const leads = (cell) => sumOf(belief.hitShips().map(({ counts }) => counts[cell]));
  const open = [...view.marks.keys()].filter((cell) => view.marks[cell] === 0);
  const diagonal = (cell) => Math.floor(cell / size) + (cell % size);
  const isSunk = (cell) =>
    view.marks[cell] > 0 && view.hits[view.marks[cell] - 1] === fleet[view.marks[cell] - 1];
  return {
    open,
    chances,
    leads,
    diagonal,
    live: open.filter((cell) => chances[cell] > 0),
    isHunting: !belief.hasLead(),
    hasHidden: belief.hidden.length > 0,
    isEdge: (cell) => cellsAround(size, cell).length < 8,
    isSunk,
    isByHit: (cell) => cellsAround(size, cell).some((near) => view.marks[near] > 0),
    beside: (cell) => new Grid(size).neighbours(cell),
    likeliest: (cells) => ifAny(cells, (some) => mostBy(some, (cell) => chances[cell])),
    any: (cells) => ifAny(cells, (some) => random.pick(some)),
  };
}

const hunting = (choose) => (position) => {
  const sea = seaOf(position);
  return sea.isHunting ? choose(sea, position.view) : undefined;
};

export const roundWrecks = hunting(({ open, beside, isSunk, any }) =>
  any(open.filter((cell) => beside(cell).some(isSunk))),
);

/** Every third diagonal, though a ship of two slips between them. */
export const coarseLattice = hunting(({ open, diagonal }) => open.find((cell) => diagonal(cell) % 3 === 0));

const SEA_PLAYERS = {
  deadWater: hunting(({ open, chances, isByHit, any }) =>
    any(open.filter((cell) => chances[cell] === 0 && !isByHit(cell))),
  ),
  roundWrecks,
  edges: hunting(({ live, isEdge, diagonal, any }) =>
    any(live.filter((cell) => isEdge(cell) && diagonal(cell) % 2 === 0)),
  ),
  /** Only until the ship of two is hit, after which its lattice would be too fine as well. */
  crampedCells: hunting(({ live, isEdge, isByHit, diagonal, chances }, { hits }) =>
    ifAny(
      live.filter((cell) => hits.at(-1) === 0 && !isEdge(cell) && !isByHit(cell) && diagonal(cell) % 2 === 0),
      (cells) => leastBy(cells, (cell) => chances[cell]),
    ),
  ),
  crowdedProbes: hunting(({ live, beside, likeliest }, { marks }) =>
    likeliest(live.filter((cell) => beside(cell).some((near) => marks[near] < 0))),
  ),
  wideGaps: hunting(({ live, diagonal, isByHit, likeliest }) =>
    likeliest(live.filter((cell) => diagonal(cell) % 4 === 0 && !isByHit(cell))),
  ),
  looseHits(position) {
    const { isHunting, live, leads, likeliest } = seaOf(position);
    return isHunting ? undefined : likeliest(live.filter((cell) => leads(cell) === 0));
  },
  longShots(position) {
    const { open, leads } = seaOf(position);
    return ifAny(
      open.filter((cell) => leads(cell) > 0),
      (cells) => leastBy(cells, leads),
    );
  },
  /** It sinks ships that it need only locate. */
  knownAnswers({ options, view }) {
    const sinking = beliefOf({ ...options, until: 'sunk' }, view).update();
    const chances = sinking.chances();
    return sinking.hasLead() ? mostBy([...chances.keys()], (cell) => chances[cell]) : undefined;
  },
};

/** For each thrust, the ranges that the cells which fit would give. */
function rangesAfter({ options: { size }, view, judge }) {
  const heat = judge.heat();
  const places = Array.from({ length: (size + 1) ** 2 }, (_, at) => ({
    x: at % (size + 1),
    y: Math.floor(at / (size + 1)),
  }));
  const cells = places.filter(({ x, y }) => heat(x, y, 0) > 0);
  return (thrust) => cells.map((cell) => rangeBetween(after(view.now.at, thrust), cell));
}

const SPACE_PLAYERS = {
  detours(position) {
    const [ranges, { view }] = [rangesAfter(position), position];
    const isKnown = ranges('port').length === 1;
    return isKnown && view.moves % 3 === 0
      ? THRUSTS.find((thrust) => ranges(thrust)[0] === view.now.range)
      : undefined;
  },
  blindMoves(position) {
    const ranges = rangesAfter(position);
    return position.view.moves === 0 ? mostBy(THRUSTS, (thrust) => sumOf(ranges(thrust))) : undefined;
  },
  /** It always heads for where most of the cells lie, and of such moves takes the one that tells least. */
  dullReadings(position) {
    const ranges = rangesAfter(position);
    return leastBy(THRUSTS, (thrust) => 10 * sumOf(ranges(thrust)) + new Set(ranges(thrust)).size);
  },
};

function jungleOf({ options, view, judge }) {
  const grid = new Grid(options.size);
  const heat = judge.heat();
  const weights = Array.from({ length: grid.cells }, (_, cell) => heat(...grid.coordinates(cell), 0));
  const offsets = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] };
  const steps = Object.entries(offsets)
    .map(([move, [axis, sign]]) => ({ move, to: grid.along(view.player, axis, sign) }))
    .filter(({ to }) => to !== undefined);
  const nearestPredator = (cell) =>
    Math.min(...view.predators.map((predator) => grid.distance(cell, predator)));
  return {
    grid,
    steps,
    nearestPredator,
    isSafe: nearestPredator(view.player) > 3,
    isNear: view.warmth === 'hot' || view.warmth === 'warm',
    fromHim: (cell) =>
      sumOf(weights.map((weight, other) => weight * grid.distance(cell, other))) / sumOf(weights),
  };
}

/** Only while no predator is near, so that it takes no risks besides. */
const searching = (choose) => (position) => {
  const jungle = jungleOf(position);
  return jungle.isSafe && !position.view.carrying ? choose(jungle, position) : undefined;
};

const JUNGLE_PLAYERS = {
  risks(position) {
    const { steps, nearestPredator } = jungleOf(position);
    return steps.find(({ to }) => nearestPredator(to) === 1)?.move;
  },
  detours(position) {
    const [{ steps, grid, isSafe }, { view }] = [jungleOf(position), position];
    const strays = view.carrying && isSafe && view.moves % 3 === 0;
    return strays ? mostBy(steps, ({ to }) => grid.distance(to, view.camp)).move : undefined;
  },
  lostScent: searching(({ steps, isNear, fromHim }, { view }) =>
    isNear && view.moves % 2 === 0 ? mostBy(steps, ({ to }) => fromHim(to)).move : undefined,
  ),
  coldGround: searching(({ steps, isNear, fromHim }, { view }) =>
    !isNear && view.moves % 3 === 2 ? mostBy(steps, ({ to }) => fromHim(to)).move : undefined,
  ),
  waiting: searching((_, { view }) => (view.moves % 2 === 1 ? 'wait' : undefined)),
  moods: ({ view }) =>
    view.battle && view.rounds < 3 ? (view.battle.tell.includes('hungry') ? 'sing' : 'feed') : undefined,
};

const SETUPS = {
  knownAnswers: setupOf('battleship', 'classic', { until: 'located' }),
  // On the classic board these two cost next to nothing.
  crampedCells: setupOf('battleship', 'classic', { size: 12, fleet: '5,5,4,4,2' }),
  wideGaps: setupOf('battleship', 'standard', { size: 15 }),
  moods: setupOf('sugar', 'classic', { battle: 'on' }),
};

const listOf = (habits, players, setup) =>
  Object.entries(habits).map(([key, { name }]) => ({
    name,
    setup: SETUPS[key] ?? setup,
    stray: players[key],
  }));

/** One for every habit that a coach can name. */
export const BAD_PLAYERS = [
  ...listOf(AT_SEA, SEA_PLAYERS, setupOf('battleship')),
  ...listOf(IN_SPACE, SPACE_PLAYERS, setupOf('rescue', 'ranges')),
  ...listOf(IN_JUNGLE, JUNGLE_PLAYERS, setupOf('sugar')),
];

/** A game that follows the coach, except where `stray` gives a move. */
export function movesPlayedBadly({ game, options, rules }, chance, stray) {
  const match = startMatch(rules, chance);
  const { view } = match;
  const [judge, random, moves] = [game.coach.follow(options, view), match.chance('straying'), []];
  while (!view.outcome) {
    judge.watch?.();
    moves.push(stray({ options, view, judge, random }) ?? judge.advise().move);
    playChosen(match, moves.at(-1));
  }
  return moves;
}

export function playedBadly(setup, seed, stray) {
  const moves = movesPlayedBadly(setup, chanceOf(seed, 1), stray);
  return recordingOf(
    setup,
    seed,
    moves.map((move) => setup.rules.writeMove(move)),
  ).recording;
}
