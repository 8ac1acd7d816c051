import { columnLabel } from '../../../core/grid';
import type { CloseUp, Mark } from '../../../core/picture';
import type { Fact, Painter } from '../../../core/presentation';
import { capitalise } from '../../../core/text';
import { PossibleCells } from '../belief/possible-cells';
import { FULL_HEALTH } from '../rules/battle';
import { WARM_WITHIN } from '../rules/jungle';
import type { Jungle } from '../rules/jungle';
import { isDirection } from '../rules/moves';
import { GUESSES_PER_CELL } from '../rules/points';
import type { Footprint, Sugar, SugarOptions, SugarSecret, SugarView } from '../rules/types';
import { EXPLORER, slothIn, titleCard } from './art';
import * as marks from './marks';
import { BATTLE_ADVICE, describeRound, describeTell, WARMTH_TONES, WARMTH_WORDS } from './sentences';

/** By the step's row, then its column, each from -1. */
const ARROWS = ['↖↑↗', '←·→', '↙↓↘'];

function footprintMark(jungle: Jungle, from: Footprint, to: Footprint | undefined): Mark {
  if (from.how === 'hid') return marks.HIDING_PLACE;
  if (!to || to.how === 'hid') return marks.GOT_AWAY;
  if (jungle.sliceOf(from.cell) !== jungle.sliceOf(to.cell)) return marks.SLICE_CHANGE;
  const along = (axis: number) =>
    Math.sign(jungle.coordinate(to.cell, axis) - jungle.coordinate(from.cell, axis));
  return marks.pathMark(ARROWS[along(1) + 1]!.charAt(along(0) + 1));
}

/** Everything that stands on the grid. Later entries cover earlier ones. */
function placeMarks(jungle: Jungle, view: SugarView, secret: SugarSecret | undefined): Map<number, Mark> {
  const placed = new Map<number, Mark>();
  const put = (cells: Iterable<number>, mark: Mark) => {
    for (const cell of cells) placed.set(cell, mark);
  };
  if (secret) {
    const { path } = secret;
    path.forEach((footprint, index) =>
      placed.set(footprint.cell, footprintMark(jungle, footprint, path[index + 1])),
    );
    put(
      path.filter(({ how }) => how === 'hid').map(({ cell }) => cell),
      marks.HIDING_PLACE,
    );
    put(secret.walls, marks.UNSEEN_WALL);
  }
  // A predator in the next slice is as close as one in the next cell, but far harder to notice.
  const ownSlice = jungle.sliceOf(view.player);
  for (const predator of view.predators.filter((cell) => jungle.sliceOf(cell) !== ownSlice)) {
    put(
      jungle.neighbours(predator).filter((cell) => jungle.sliceOf(cell) === ownSlice),
      marks.THREAT,
    );
  }
  put(view.walls, marks.WALL);
  put(secret?.pits ?? view.pits, marks.PIT);
  put([view.camp], marks.CAMP);
  put(view.poachers, marks.POACHER);
  const sugar = secret?.sugar ?? view.glimpse;
  if (sugar !== null) put([sugar], marks.SUGAR);
  put(view.predators, marks.PREDATOR);
  if (view.outcome?.ending !== 'caught') put([view.player], view.carrying ? marks.CARRYING : marks.PLAYER);
  return placed;
}

function searchFact(view: SugarView): Fact {
  if (view.battle) return { label: 'Sugar', value: 'found', tone: 'special' };
  if (view.carrying) return { label: 'Sugar', value: 'with you', tone: 'special' };
  if (!view.warmth) return { label: 'Sugar', value: 'hidden' };
  return { label: '', value: capitalise(WARMTH_WORDS[view.warmth]), tone: WARMTH_TONES[view.warmth] };
}

function closeUp({ battle, history }: SugarView): CloseUp | undefined {
  if (!battle) return undefined;
  const previous = history.at(-2);
  const fullHealth = FULL_HEALTH;
  return {
    title: 'Win Sugar over',
    sides: [
      { name: 'You', art: EXPLORER, tone: 'accent', health: battle.playerHealth, fullHealth },
      { name: 'Sugar', art: slothIn(battle.tell), tone: 'special', health: battle.sugarHealth, fullHealth },
    ],
    caption: [
      ...(previous?.type === 'round' ? [describeRound(previous)] : []),
      { text: describeTell(battle.tell), tone: 'special' },
      { text: BATTLE_ADVICE, tone: 'dim' },
    ],
  };
}

export function sugarPainter(options: SugarOptions, jungle: Jungle): Painter<Sugar> {
  const { size } = jungle;
  const panes = Array.from({ length: jungle.cells / size ** 2 }, (_, slice) => jungle.sliceLabel(slice));
  const spotOf = (cell: number) => jungle.spotOf(cell);

  let possibleCells: PossibleCells | undefined;

  return {
    legend: (revealed) => marks.legendFor(options, revealed),

    picture(view, secret) {
      const placed = placeMarks(jungle, view, secret);
      const isNear = !secret && (view.warmth === 'hot' || view.warmth === 'warm');
      const isPossible = isNear
        ? (possibleCells ??= new PossibleCells(options, jungle)).given(view)
        : undefined;
      const mayHoldSugar = (cell: number) =>
        jungle.distance(cell, view.player) <= WARM_WITHIN && isPossible?.(cell);
      const sugar = secret?.sugar ?? view.glimpse;
      const landmarks = [view.player, view.camp, ...(sugar === null ? [] : [sugar])];
      return {
        columns: { least: 0, most: size - 1, label: columnLabel },
        rows: { least: 0, most: size - 1, label: (row) => String(row + 1) },
        upward: false,
        ruled: true,
        panes,
        panesAcross: jungle.extents[2] ?? 1,
        focus: spotOf(view.player),
        landmarks: [...new Set(landmarks)].map((cell) => ({
          spot: spotOf(cell),
          mark: placed.get(cell) ?? marks.PLAYER,
        })),
        mark(x, y, pane) {
          const cell = jungle.cellOf(x, y, pane);
          if (placed.has(cell)) return placed.get(cell)!;
          if (mayHoldSugar(cell)) return view.searched[cell] ? marks.SEARCHED_NEAR : marks.NEAR;
          return view.searched[cell] ? marks.SEARCHED : marks.UNSEARCHED;
        },
      };
    },

    facts: (view) => [
      searchFact(view),
      { label: 'You', value: jungle.label(view.player) },
      { label: 'Guesses', value: `${view.moves}/${GUESSES_PER_CELL * jungle.cells}` },
      { label: 'Points', value: String(view.points) },
    ],

    spotOf(move, view) {
      const cell = isDirection(move) ? jungle.step(view.player, move) : undefined;
      return cell === undefined ? undefined : spotOf(cell);
    },

    closeUp,
    titleCard,
  };
}
