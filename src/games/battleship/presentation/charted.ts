import { UnnamedBelief } from '../belief/unnamed';
import { cellsAround, cellsOf } from '../rules/fleet';
import { UNPROBED, type BattleshipOptions, type BattleshipView } from '../rules/types';

/** What the answers alone let a board show. */
export interface Charted {
  /** For each ship, its cells if it is sunk and the answers fix them. */
  wrecks: (number[] | undefined)[];
  /** The unprobed cells where no ship can be, because it would touch another. */
  clear: ReadonlySet<number>;
}

function wrecksIn(options: BattleshipOptions, view: BattleshipView): Charted['wrecks'] {
  const { fleet, reports } = options;
  const { probes, marks, sunkAt } = view;
  const contacts =
    reports === 'sunk' && sunkAt.some((cell) => cell >= 0)
      ? new UnnamedBelief(options, view).update().contacts
      : [];
  return fleet.map((length, ship) => {
    if (sunkAt[ship]! < 0) return undefined;
    if (reports !== 'sunk') return probes.filter((cell) => marks[cell] === ship + 1).sort((a, b) => a - b);
    const { placements } = contacts.find((contact) => contact.ship === ship)!;
    return placements.length === 1 ? cellsOf(placements[0]!, length) : undefined;
  });
}

function clearWater(
  { size }: BattleshipOptions,
  { probes, marks }: BattleshipView,
  wrecks: Charted['wrecks'],
): Set<number> {
  const isCorner = (a: number, b: number) => Math.abs(a - b) !== 1 && Math.abs(a - b) !== size;
  const corners = probes.flatMap((hit) =>
    marks[hit]! > 0 ? cellsAround(size, hit).filter((near) => isCorner(hit, near)) : [],
  );
  const rims = wrecks.flatMap((cells) => cells?.flatMap((cell) => cellsAround(size, cell)) ?? []);
  return new Set([...corners, ...rims].filter((cell) => marks[cell] === UNPROBED));
}

/** Every frame asks, and only a probe changes the answer. */
const known = new WeakMap<BattleshipView, { probes: number; charted: Charted }>();

export function chart(options: BattleshipOptions, view: BattleshipView): Charted {
  if (known.get(view)?.probes !== view.probes.length) {
    const wrecks = wrecksIn(options, view);
    known.set(view, {
      probes: view.probes.length,
      charted: { wrecks, clear: options.apart ? clearWater(options, view, wrecks) : new Set() },
    });
  }
  return known.get(view)!.charted;
}
