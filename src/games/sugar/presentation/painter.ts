import type { Fact, Painter } from '../../../core/display/painter';
import { WARMTH } from '../../../core/display/palette';
import type { CloseUp, Line, Mark } from '../../../core/display/picture';
import { columnLabel } from '../../../core/game/grid';
import { capitalise } from '../../../core/text';
import { PossibleCells } from '../belief/possible-cells';
import { FULL_HEALTH } from '../rules/battle';
import { HOT_WITHIN, WARM_WITHIN, type Jungle } from '../rules/jungle';
import { isDirection } from '../rules/moves';
import { GUESSES_PER_CELL } from '../rules/points';
import type { Footprint, Sugar, SugarOptions, SugarSecret, SugarView, Warmth } from '../rules/types';
import {
  battleBackdrop,
  EXPLORER_CLOSE_UP,
  jungleCast,
  jungleEffect,
  jungleTile,
  openingTableau,
  slothCloseUp,
} from './jungle-art';
import type { CellFacts } from './marks';
import * as marks from './marks';
import { jungleOverview } from './overview';
import { BATTLE_ADVICE, describeRound, describeTell, WARMTH_TONES, WARMTH_WORDS } from './sentences';
import { EXPLORER, slothIn, titleCard } from './text-art';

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

/** Older searched cells are drawn as cold, so that a frame costs the same however long the search. */
const EVENTS_REMEMBERED = 4000;

/** The latest warmth that was felt on each cell. */
function warmthFelt({ history, camp }: SugarView): Map<number, Warmth> {
  const felt = new Map<number, Warmth>();
  let player = history.length > EVENTS_REMEMBERED ? undefined : camp;
  for (const event of history.slice(-EVENTS_REMEMBERED)) {
    if (event.type === 'step') player = event.to;
    if (event.type === 'pit') player = camp;
    // Sugar has hidden anew, so what was felt says nothing any more.
    if (event.type === 'escape') felt.clear();
    if (event.type === 'warmth' && player !== undefined) felt.set(player, event.warmth);
  }
  return felt;
}

const GAUGE_LIT: Record<Warmth, number> = { cold: 3, warm: 8, hot: WARMTH.length };

function searchFact(view: SugarView): Fact {
  const gauge = (lit: number) => ({ lit, colours: WARMTH });
  if (view.battle) return { label: '', value: 'Found him!', tone: 'special', gauge: gauge(WARMTH.length) };
  if (view.carrying)
    return {
      label: '',
      value: view.outcome?.won ? 'Home!' : 'Take him to camp',
      tone: 'special',
      gauge: gauge(WARMTH.length),
    };
  if (!view.warmth) return { label: '', value: 'Sugar is hidden', gauge: gauge(0) };
  return {
    label: '',
    value: capitalise(WARMTH_WORDS[view.warmth]),
    tone: WARMTH_TONES[view.warmth],
    gauge: gauge(GAUGE_LIT[view.warmth]),
  };
}

function headline(jungle: Jungle, { carrying, camp, warmth }: SugarView): Line {
  if (carrying)
    return { text: `You have Sugar! Carry him to camp at ${jungle.label(camp)}.`, tone: 'special' };
  if (!warmth) return { text: 'Find Sugar. Each step tells how near he is.' };
  const text = {
    cold: `Cold: he is over ${WARM_WITHIN} steps away. Move on.`,
    warm: `Warmer: ${HOT_WITHIN + 1} or ${WARM_WITHIN} steps away. Head for a ?`,
    hot: `Hot: within ${HOT_WITHIN} steps. Step onto a ?`,
  }[warmth];
  return { text, tone: WARMTH_TONES[warmth] };
}

function closeUp({ battle, history }: SugarView): CloseUp | undefined {
  if (!battle) return undefined;
  const previous = history.at(-2);
  const fullHealth = FULL_HEALTH;
  return {
    title: 'Win Sugar over',
    backdrop: battleBackdrop,
    sides: [
      {
        name: 'You',
        art: EXPLORER,
        portrait: EXPLORER_CLOSE_UP,
        tone: 'accent',
        health: battle.playerHealth,
        fullHealth,
      },
      {
        name: 'Sugar',
        art: slothIn(battle.tell),
        portrait: slothCloseUp(battle.tell),
        tone: 'special',
        health: battle.sugarHealth,
        fullHealth,
      },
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
      const isHidden = !secret && !view.carrying && !view.battle && !view.outcome;
      const isPossible = isHidden
        ? (possibleCells ??= new PossibleCells(options, jungle)).given(view)
        : undefined;
      const felt = warmthFelt(view);
      const dangers = new Set(
        view.outcome ? [] : view.predators.flatMap((cell) => [...jungle.neighbours(cell)]),
      );
      const clueAt = (cell: number): CellFacts['clue'] => {
        if (!isPossible) return undefined;
        if (!isPossible(cell)) return 'ruled out';
        return view.warmth === 'warm' || view.warmth === 'hot' ? view.warmth : undefined;
      };
      const factsOf = (cell: number): CellFacts => ({
        felt: view.searched[cell] ? (felt.get(cell) ?? 'cold') : undefined,
        clue: clueAt(cell),
        isInDanger: dangers.has(cell),
        isCamp: cell === view.camp,
      });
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
        quarry: 'Sugar',
        landmarks: [...new Set(landmarks)].map((cell) => ({
          spot: spotOf(cell),
          mark: placed.get(cell) ?? marks.PLAYER,
        })),
        mark(x, y, pane) {
          const cell = jungle.cellOf(x, y, pane);
          return placed.get(cell) ?? marks.groundMark(factsOf(cell));
        },
        tile(x, y, pane) {
          const cell = jungle.cellOf(x, y, pane);
          return jungleTile(x, y, placed.get(cell), factsOf(cell));
        },
      };
    },

    overview(view, secret) {
      // Sugar's own path would cross the explorer's.
      return jungleOverview(options, jungle, this.picture(view, secret && { ...secret, path: [] }), view);
    },

    facts: (view) => [
      searchFact(view),
      { label: 'You', value: jungle.label(view.player) + (view.player === view.camp ? ', camp' : '') },
      { label: 'Guesses', value: `${view.moves}/${GUESSES_PER_CELL * jungle.cells}`, isScore: true },
      { label: 'Points', value: String(view.points), isScore: true },
    ],

    spotOf(move, view) {
      const cell = isDirection(move) ? jungle.step(view.player, move) : undefined;
      return cell === undefined ? undefined : spotOf(cell);
    },

    cast: (view, revealed) => jungleCast(options, view, revealed),
    headline: (view) => headline(jungle, view),
    effect: (events, view) => jungleEffect(jungle, events, view),
    closeUp,
    titleCard: (frame, width) => ({ ...titleCard(frame, width), tableau: openingTableau(frame, width) }),
  };
}
