import { UsageError } from '../../../core/errors';
import { integerOption, parseInteger, switchOption, type OptionSpec } from '../../../core/game/options';
import { grouped, normalise, percent } from '../../../core/text';
import { cellCount } from './jungle';
import type { SugarOptions } from './types';

/**
 * The most of each kind, as a share of the cells. Even with all four at their limits there is room to hide and to walk.
 */
const GREATEST_SHARES = { predators: 0.1, poachers: 0.1, walls: 0.2, pitfalls: 0.05 };
type Counted = keyof typeof GREATEST_SHARES;

function countOption(key: Counted, label: string, help: string): OptionSpec {
  const limit = `up to ${percent(GREATEST_SHARES[key])} of the cells`;
  return integerOption({ key, label, help: `${help}, ${limit}` }, 0, 100_000);
}

function parseTrail(text: string): SugarOptions['trail'] {
  const word = normalise(text);
  if (word === 'permanent') return word;
  return word === 'off' ? 0 : parseInteger('a trail that is not "permanent"', text, 0, 100_000);
}

export const optionSpecs: OptionSpec[] = [
  integerOption({ key: 'size', label: 'Jungle size', help: 'rows and columns, 10 to 50' }, 10, 50),
  integerOption({ key: 'dimensions', label: 'Dimensions', help: '3 adds levels, 4 adds realms too' }, 2, 4),
  integerOption({ key: 'depth', label: 'Depth', help: 'the levels and realms of 3D and 4D, 2 to 5' }, 2, 5),
  countOption('predators', 'Predators', 'they end the game'),
  countOption('poachers', 'Poachers', 'they cost guesses and free Sugar'),
  countOption('walls', 'Walls', 'invisible and impassable'),
  countOption('pitfalls', 'Pitfalls', 'invisible pits that restart the search'),
  {
    key: 'trail',
    label: 'Trail',
    help: 'Sugar avoids his own trail: permanent, or for N turns (0 for none)',
    argument: 'permanent|N',
    choices: ['0', '10', 'permanent'],
    parse: parseTrail,
  },
  switchOption({ key: 'restless', label: 'Restless', help: 'Sugar takes 0 to 3 steps a turn' }),
  switchOption({ key: 'diagonal', label: 'Diagonal', help: 'Sugar may also step diagonally' }),
  switchOption({ key: 'battle', label: 'Battle', help: 'Sugar must be won over once found' }),
];

export function checkOptions(options: SugarOptions): SugarOptions {
  const cells = cellCount(options);
  for (const key of Object.keys(GREATEST_SHARES) as Counted[]) {
    const most = Math.floor(cells * GREATEST_SHARES[key]);
    if (options[key] > most) {
      throw new UsageError(
        `${grouped(options[key])} ${key} are too many to play with: a jungle of ${grouped(cells)} cells ` +
          `holds at most ${grouped(most)} (${percent(GREATEST_SHARES[key])}).`,
      );
    }
  }
  return options;
}
