// Runs the kernel, whose source is in assembly/. The build compiles that to wasm.json.
import { MISS, type BattleshipOptions, type BattleshipView } from '../rules/types';
import bytes from './wasm.json';

/** Each is explained where it is defined. */
export interface Kernel extends Record<'CLOSED' | 'LEAN' | 'MOST_PLACEMENTS_SOLVED', { value: number }> {
  memory: { buffer: ArrayBuffer };
  setBoard(size: number): void;
  addShip(length: number): void;
  survey(hidden: number, apart: boolean, untilLocated: boolean, hasLean: boolean): void;
  best(): number;
  usefulness(cell: number): number;
  latticeMargin(ship: number, cell: number): number;
  startSolving(placements: number, untilSunk: boolean): void;
  setOdds(placement: number, odds: number): void;
  addLead(cell: number, hits: number, usefulness: number): void;
  solve(): number;
  startGame(): void;
  answer(cell: number, ship: number): void;
  strategicProbe(): number;
  densityProbe(): number;
}

/** Node's types leave this global out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

type Answers = Readonly<Pick<BattleshipView, 'marks' | 'probes'>>;

/** A thread has one kernel, which holds the board that it was last asked about. */
let loaded:
  { kernel: Kernel; options: BattleshipOptions; closed: Uint8Array; lean: Float32Array } | undefined;
/** The game that it is following, if any, and how many of its answers it has had. */
let followed: Answers | undefined;
let answered = 0;

function load(options: BattleshipOptions): NonNullable<typeof loaded> {
  if (loaded?.options === options) return loaded;
  const kernel =
    loaded?.kernel ?? new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes))).exports;
  kernel.setBoard(options.size);
  for (const length of options.fleet) kernel.addShip(length);
  followed = undefined;
  const closed = new Uint8Array(kernel.memory.buffer, kernel.CLOSED.value, options.size ** 2);
  const lean = new Float32Array(kernel.memory.buffer, kernel.LEAN.value, options.size ** 2);
  return (loaded = { kernel, options, closed, lean });
}

export const kernelFor = (options: BattleshipOptions): Kernel => load(options).kernel;

/** The kernel, given the cells where no hidden ship can be, and perhaps a factor for each cell's merit. */
export function kernelOver(options: BattleshipOptions, closed: Uint8Array, lean?: Float64Array): Kernel {
  const tables = load(options);
  tables.closed.set(closed);
  if (lean) tables.lean.set(lean);
  followed = undefined;
  return tables.kernel;
}

/** Whether the kernel can follow such a game by itself. It covers only the common rules. */
export function canFollow({ fleet, until, apart, reports }: BattleshipOptions): boolean {
  return until === 'sunk' && !apart && reports !== 'sunk' && !fleet.includes(1);
}

/** The kernel, once it has had all of a game's answers. */
export function kernelFollowing(options: BattleshipOptions, view: Answers): Kernel {
  const { kernel } = load(options);
  if (followed !== view) {
    kernel.startGame();
    followed = view;
    answered = 0;
  }
  for (const { probes, marks } = view; answered < probes.length; answered++) {
    const cell = probes[answered]!;
    kernel.answer(cell, marks[cell] === MISS ? MISS : marks[cell]! - 1);
  }
  return kernel;
}
