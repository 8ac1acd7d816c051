import { gaitOf, type Gait } from '../rules/gait';
import { tipFits } from '../rules/hints';
import { HIDING_DISTANCE, HOT_WITHIN, WARM_WITHIN, type Jungle } from '../rules/jungle';
import type { PublicEvent, SugarOptions, SugarView, Warmth } from '../rules/types';

/** A set of cells, one bit each, so that a step of Sugar's from every cell at once is a few shifts. */
type Cells = bigint;

/**
 * A limit on the turns read times the cells, to keep a frame short. Only a long search of a very large jungle reaches
 * it, and then the oldest clues are left out.
 */
const MOST_WORK = 6_000_000;

const only = (cell: number): Cells => 1n << BigInt(cell);

/** How far a history has been read, and where that leaves Sugar and the player. */
interface Progress {
  events: number;
  last: PublicEvent | undefined;
  player: number;
  cells: Cells;
}

/**
 * The cells where Sugar can be, given every warmth and hint since he hid. It never rules out his true cell,
 * and takes no account of his trail or of walls not yet met, which the player cannot know.
 */
export class PossibleCells {
  private readonly everywhere: Cells;
  private readonly axes: { stride: bigint; canGoBack: Cells; canGoOn: Cells }[];
  private readonly gait: Gait;
  private readonly canBeBoxedIn: boolean;
  private progress: Progress | undefined;

  constructor(
    private readonly options: SugarOptions,
    private readonly jungle: Jungle,
  ) {
    this.everywhere = only(jungle.cells) - 1n;
    this.axes = jungle.extents.map((_, axis) => {
      const stride = BigInt(jungle.along(0, axis, 1)!);
      const canGoBack = this.where((cell) => jungle.coordinate(cell, axis) > 0);
      return { stride, canGoBack, canGoOn: canGoBack >> stride };
    });
    this.gait = gaitOf(options, jungle);
    this.canBeBoxedIn = options.trail !== 0 || options.walls + options.pitfalls > 0;
  }

  /** Whether he can be on a cell now. Meaningful only while he is hidden. */
  given(view: Readonly<SugarView>): (cell: number) => boolean {
    const { history } = view;
    const first = Math.max(0, history.length - Math.floor((2 * MOST_WORK) / this.jungle.cells));
    const kept = this.progress;
    const isUsable =
      kept && kept.events >= first && kept.events > 0 && history[kept.events - 1] === kept.last;
    const progress = (this.progress = isUsable ? kept : this.startAt(view, first));
    const closed = [view.camp, ...view.walls, ...view.pits].reduce((cells, cell) => cells | only(cell), 0n);
    for (; progress.events < history.length; progress.events++) {
      progress.last = history[progress.events];
      this.read(view, progress, this.everywhere & ~closed);
    }
    const bits = (progress.cells & ~closed).toString(2);
    return (cell) => bits[bits.length - 1 - cell] === '1';
  }

  private startAt({ history, camp }: Readonly<SugarView>, events: number): Progress {
    const arrival = history.slice(0, events).findLast(({ type }) => type === 'step' || type === 'pit');
    const player = arrival?.type === 'step' ? arrival.to : camp;
    return {
      events,
      last: undefined,
      player,
      cells: events === 0 ? this.hidingPlaces(camp) : this.everywhere,
    };
  }

  private read({ history, camp }: Readonly<SugarView>, progress: Progress, open: Cells): void {
    const { events: index, player, cells } = progress;
    const event = history[index]!;
    if (event.type === 'step') progress.player = event.to;
    else if (event.type === 'pit') progress.player = camp;
    else if (event.type === 'escape') progress.cells = this.hidingPlaces(player);
    else if (event.type === 'cheat') progress.cells = only(event.cell);
    else if (event.type === 'hint')
      progress.cells &= this.where((cell) => tipFits(this.jungle, event.tip, player, cell));
    else if (event.type === 'warmth') {
      // A poacher may have freed him after his own move of this turn.
      const mayHaveStayed = history[index - 1]?.type === 'escape' && history[index - 2]?.type === 'stopped';
      const moved = this.afterTurn(cells, open & ~only(player)) | (mayHaveStayed ? cells : 0n);
      progress.cells = moved & this.giving(event.warmth, player);
    }
  }

  private afterTurn(from: Cells, open: Cells): Cells {
    const { stepCounts } = this.gait;
    let [cells, ends] = [from & open, 0n];
    for (let steps = 0; steps <= Math.max(...stepCounts); steps++) {
      if (steps > 0) {
        const corners = this.options.diagonal ? this.shifted(this.shifted(cells, 0), 1) : 0n;
        cells = (this.beside(cells) | corners | (this.canBeBoxedIn ? cells : 0n)) & open;
      }
      if (stepCounts.includes(steps)) ends |= cells;
    }
    return ends;
  }

  private giving(warmth: Warmth, player: number): Cells {
    const hot = this.within(HOT_WITHIN, only(player));
    if (warmth === 'hot') return hot;
    const warm = this.within(WARM_WITHIN - HOT_WITHIN, hot);
    return warmth === 'warm' ? warm & ~hot : this.everywhere & ~warm;
  }

  private hidingPlaces(player: number): Cells {
    return this.everywhere & ~this.within(HIDING_DISTANCE - 1, only(player));
  }

  private within(steps: number, cells: Cells): Cells {
    return steps === 0 ? cells : this.within(steps - 1, cells | this.beside(cells));
  }

  private beside(cells: Cells): Cells {
    return this.axes.reduce((all, _, axis) => all | this.shifted(cells, axis), 0n);
  }

  /** The cells that are one step from these, either way along an axis. */
  private shifted(cells: Cells, axis: number): Cells {
    const { stride, canGoBack, canGoOn } = this.axes[axis]!;
    return ((cells & canGoBack) >> stride) | ((cells & canGoOn) << stride);
  }

  private where(holds: (cell: number) => boolean): Cells {
    let bits = '0b';
    for (let cell = this.jungle.cells - 1; cell >= 0; cell--) bits += holds(cell) ? '1' : '0';
    return BigInt(bits);
  }
}
