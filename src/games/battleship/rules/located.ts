import { clash, placementsOf, shipAt } from './fleet';
import { MISS, UNPROBED, type BattleshipView, type Layout, type Placement, type Waters } from './types';

type Answers = Pick<BattleshipView, 'marks' | 'hits'>;

function isUnprobed(marks: Int8Array, { start, step }: Placement, length: number): boolean {
  for (let index = 0; index < length; index++) if (marks[start + index * step] !== UNPROBED) return false;
  return true;
}

/** The placements of one ship that agree with every answer, wherever the other ships may be. */
export function placementsFitting({ size, fleet }: Waters, view: Answers, ship: number): Placement[] {
  const { marks } = view;
  const length = fleet[ship]!;
  const hits = view.hits[ship]!;
  if (hits === 0) return placementsOf(size, length).filter((next) => isUnprobed(marks, next, length));

  const firstHit = marks.indexOf(ship + 1);
  const found: Placement[] = [];
  for (let step = 1; step <= (length > 1 ? size : 1); step += size - 1) {
    const along = step === 1 ? firstHit % size : Math.floor(firstHit / size);
    // Slides a window along the line, from the furthest cell back that the ship could start on.
    let back = 0;
    while (back < along && back < length - 1 && marks[firstHit - (back + 1) * step] === UNPROBED) back++;
    let covered = 0;
    for (let ahead = 0; ahead < length && along + ahead < size; ahead++) {
      const mark = marks[firstHit + ahead * step];
      if (mark === ship + 1) covered++;
      else if (mark !== UNPROBED) break;
      const behind = length - 1 - ahead;
      if (covered === hits && behind <= back) found.push({ start: firstHit - behind * step, step });
    }
  }
  return found;
}

/** Up to `limit` layouts that agree with every answer in the view. */
export function layoutsFitting(options: Waters, view: Answers, limit: number): Layout[] {
  const { fleet } = options;
  const found: Layout[] = [];
  const laid = new Array<Placement>(fleet.length);

  // Laying the ship with the fewest placements first finds a dead end before it can multiply.
  const extend = (waiting: { ship: number; choices: Placement[] }[]): void => {
    const [next, ...others] = waiting.sort((a, b) => a.choices.length - b.choices.length);
    if (!next) return void found.push([...laid]);
    for (const placement of next.choices) {
      if (found.length >= limit) return;
      laid[next.ship] = placement;
      extend(
        others.map(({ ship, choices }) => ({
          ship,
          choices: choices.filter(
            (choice) => !clash(options, placement, fleet[next.ship]!, choice, fleet[ship]!),
          ),
        })),
      );
    }
  };
  extend(fleet.map((_, ship) => ({ ship, choices: placementsFitting(options, view, ship) })));
  return found;
}

function isSame(one: Placement, other: Placement): boolean {
  return one.start === other.start && one.step === other.step;
}

/** `layout.with`, which V8 runs several times slower. */
function moved(layout: Layout, ship: number, to: Placement): Layout {
  const copy = layout.slice();
  copy[ship] = to;
  return copy;
}

/**
 * Decides whether only the true layout fits the answers. Counting layouts would take milliseconds, so it
 * keeps one rival that also fits, and looks for another only when a probe contradicts it.
 */
export class Referee {
  readonly #board: Waters;
  readonly #placements: readonly (readonly Placement[])[];
  readonly #layout: Layout;
  #rival: Layout | undefined;
  /** How many of the probes the rival is known to agree with. */
  #checked = 0;
  /** For each ship, how far its list of placements is used up. One that has failed can never fit again. */
  readonly #rejected: number[];
  /** A bit for each ship that the answers leave only one placement. */
  #pinned = 0;

  /** `placements` lists, for each ship, every way to lay it on an empty board. */
  constructor(board: Waters, placements: readonly (readonly Placement[])[], layout: Layout) {
    this.#board = board;
    this.#placements = placements;
    this.#layout = layout;
    this.#rejected = layout.map(() => 0);
  }

  isLocated(view: BattleshipView): boolean {
    if (!this.#rivalSurvives(view)) {
      this.#rival = this.#swapTwins(view) ?? this.#moveOneShip(view) ?? this.#rearrange(view);
    }
    this.#checked = view.probes.length;
    return !this.#rival;
  }

  #rivalSurvives({ probes, marks }: BattleshipView): boolean {
    if (!this.#rival) return false;
    for (let turn = this.#checked; turn < probes.length; turn++) {
      const cell = probes[turn]!;
      const ship = shipAt(this.#board.fleet, this.#rival, cell);
      if (marks[cell] !== (ship === MISS ? MISS : ship + 1)) return false;
    }
    return true;
  }

  #swapTwins({ hits }: Answers): Layout | undefined {
    const { fleet } = this.#board;
    const layout = this.#layout;
    for (let ship = 0; ship < fleet.length; ship++) {
      for (let twin = 0; twin < ship; twin++) {
        if (fleet[ship] === fleet[twin] && hits[ship] === 0 && hits[twin] === 0) {
          return layout.with(ship, layout[twin]!).with(twin, layout[ship]!);
        }
      }
    }
    return undefined;
  }

  /** A ship that has not been hit is tried first, since that rival outlives the closing in on any other. */
  #moveOneShip(view: Answers): Layout | undefined {
    const layout = this.#layout;
    for (let ship = 0; ship < layout.length; ship++) {
      const elsewhere = view.hits[ship] === 0 && this.#inOpenWater(view, ship);
      if (elsewhere) return moved(layout, ship, elsewhere);
    }
    for (let ship = 0; ship < layout.length; ship++) {
      if (view.hits[ship] === 0 || this.#pinned & (1 << ship)) continue;
      const placements = placementsFitting(this.#board, view, ship);
      if (placements.length === 1) this.#pinned |= 1 << ship;
      for (const next of placements) if (this.#canMove(ship, next)) return moved(layout, ship, next);
    }
    return undefined;
  }

  /** Tries the bottom of the board first, because most searches get there last. */
  #inOpenWater({ marks }: Answers, ship: number): Placement | undefined {
    const placements = this.#placements[ship]!;
    for (; this.#rejected[ship]! < placements.length; this.#rejected[ship]!++) {
      const next = placements[placements.length - 1 - this.#rejected[ship]!]!;
      if (isUnprobed(marks, next, this.#board.fleet[ship]!) && this.#canMove(ship, next)) return next;
    }
    return undefined;
  }

  #canMove(ship: number, to: Placement): boolean {
    const { fleet } = this.#board;
    return this.#layout.every((placement, other) =>
      other === ship
        ? !isSame(placement, to)
        : !clash(this.#board, to, fleet[ship]!, placement, fleet[other]!),
    );
  }

  #rearrange(view: Answers): Layout | undefined {
    if (this.#pinned === (1 << this.#layout.length) - 1) return undefined;
    return layoutsFitting(this.#board, view, 2).find((layout) =>
      layout.some((placement, ship) => !isSame(placement, this.#layout[ship]!)),
    );
  }
}
