import { UsageError } from '../../../core/errors';
import type { Rulebook } from '../../../core/game';
import {
  choiceOption,
  integerOption,
  parseInteger,
  switchOption,
  type OptionSpec,
  type Preset,
} from '../../../core/game/options';
import { Random } from '../../../core/game/random';
import { Dealer } from './fleet';
import { MOST_SHIPS } from './names';
import type { BattleshipOptions } from './types';

export const LARGEST_BOARD = 100;
const CROWDING_DRAWS = 200_000;
const FITS_NEEDED = 10;

function parseFleet(text: string): number[] {
  const lengths = text.trim().split(/\s*,\s*|\s+/);
  if (lengths.length > MOST_SHIPS) throw new UsageError(`A fleet has at most ${MOST_SHIPS} ships.`);
  return lengths.map((length) => parseInteger("a ship's length", length, 1, LARGEST_BOARD));
}

const optionSpecs: OptionSpec[] = [
  integerOption({ key: 'size', label: 'Board size', help: 'rows and columns, 5 to 100' }, 5, LARGEST_BOARD),
  {
    key: 'fleet',
    label: 'Fleet',
    help: 'the lengths of up to 10 ships, such as 5,4,3,3,2',
    argument: 'LENGTHS',
    parse: parseFleet,
  },
  choiceOption(
    { key: 'until', label: 'Search until', help: 'located: only one layout fits; sunk: every cell is hit' },
    ['located', 'sunk'],
  ),
  switchOption({
    key: 'apart',
    label: 'Ships apart',
    help: 'no two ships touch, even at a corner',
    usual: 'off',
  }),
  choiceOption(
    {
      key: 'reports',
      label: 'Reports',
      help: 'ship: a hit names its ship; sunk: only a sinking does, and the game runs until sunk',
      usual: 'ship',
    },
    ['ship', 'sunk'],
  ),
];

export const STANDARD: BattleshipOptions = { size: 25, fleet: [5, 3], until: 'located' };

const CLASSIC: BattleshipOptions = { size: 10, fleet: [5, 4, 3, 3, 2], until: 'sunk' };

const presets: Preset<BattleshipOptions>[] = [
  { name: 'classic', summary: '10x10, five ships, until sunk', options: CLASSIC },
  { name: 'standard', summary: 'the assignment: 25x25, two ships, until located', options: STANDARD },
  {
    name: 'paper',
    summary: 'classic, but a hit does not name its ship',
    options: { ...CLASSIC, reports: 'sunk' },
  },
  {
    name: 'russian',
    summary: 'ten ships that never touch, and unnamed hits',
    options: { ...CLASSIC, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], apart: true, reports: 'sunk' },
  },
];

/** Fleets that have fitted in this run. A tight one takes many draws, and its options are checked often. */
const roomy = new Set<string>();

function isTooCrowded(options: BattleshipOptions): boolean {
  const key = [options.size, options.apart, ...options.fleet].join();
  if (roomy.has(key)) return false;
  const dealer = new Dealer(options);
  const random = new Random(['crowding']);
  let fits = 0;
  for (let draw = 0; draw < CROWDING_DRAWS && fits < FITS_NEEDED; draw++) {
    if (dealer.lay(random)) fits++;
  }
  if (fits >= FITS_NEEDED) roomy.add(key);
  return fits < FITS_NEEDED;
}

function checkOptions(options: BattleshipOptions): BattleshipOptions {
  const { size, fleet } = options;
  const board = `${size}x${size} board`;
  if (Math.max(...fleet) > size) {
    throw new UsageError(`A ship of length ${Math.max(...fleet)} does not fit on a ${board}.`);
  }
  if (isTooCrowded(options)) {
    throw new UsageError(
      `The fleet ${fleet.join(',')} is too crowded for a ${board}: use fewer or shorter ships${options.apart ? ', or let them touch' : ''}.`,
    );
  }
  return options.reports === 'sunk' ? { ...options, until: 'sunk' } : options;
}

/** Apart from the game, so that `search` need not load its art and its coach. */
export const rulebook: Rulebook<BattleshipOptions> = {
  title: 'Battleship',
  optionSpecs,
  presets,
  checkOptions,
};
