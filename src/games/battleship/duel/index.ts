import * as v from 'valibot';
import { UsageError } from '../../../core/errors';
import { defineGame, type Schemas, type Setup } from '../../../core/game';
import { choiceOption, switchOption, type OptionSpec } from '../../../core/game/options';
import { describeOptions, sameOptions, setUp } from '../../../core/game/setup';
import { cleanName } from '../../../core/limits';
import { normalise, pickByName } from '../../../core/text';
import { endEventSchema } from '../../../core/text/schema';
import { battleship } from '..';
import { oddsOfKnowing } from '../luck';
import { probeSchema } from '../rules/schemas';
import type { BattleshipOptions } from '../rules/types';
import { duelCoach, seatJudge } from './coach';
import { fleetOf, OPPONENTS, opponentsBelief } from './opponents';
import { presentDuel } from './presentation';
import { duelRules } from './rules';
import { OPPONENT_KINDS, type Duel, type DuelOptions } from './types';

export const FRIEND = 'friend';

/** Until the friend on another machine has given a name. */
export const REMOTE_FRIEND = { against: 'Friend', opponent: 'remote' } as const;

export const AGAIN = switchOption({
  key: 'again',
  label: 'Fire again',
  help: 'in a duel, a hit earns another shot',
});

export const SALVO = switchOption({
  key: 'salvo',
  label: 'Salvo',
  help: 'in a duel, a turn is one shot for each of your ships afloat',
  usual: 'off',
});

const OWN_SPECS: OptionSpec[] = [
  { key: 'against', label: 'Against', help: "the opponent's name", argument: 'NAME', parse: cleanName },
  choiceOption({ key: 'opponent', label: 'Opponent', help: 'what kind it is' }, OPPONENT_KINDS),
  AGAIN,
  SALVO,
  switchOption({ key: 'second', label: 'Second', help: 'the opponent fires first', usual: 'off' }),
];

function soloOptions(options: DuelOptions): BattleshipOptions {
  const entries = Object.entries(options).filter(([key]) => !OWN_SPECS.some((spec) => spec.key === key));
  return Object.fromEntries(entries) as BattleshipOptions;
}

/** Every duel runs until sunk, so that is no departure from a preset. */
const SOLO_PRESETS = battleship.presets.map((preset) => ({
  ...preset,
  options: { ...preset.options, until: 'sunk' },
}));

export function describeRules(options: DuelOptions): string {
  return (
    describeOptions({ ...battleship, presets: SOLO_PRESETS }, soloOptions(options)) +
    (options.again ? ', again' : options.salvo ? ', salvo' : '')
  );
}

export const isAgainstPerson = ({ opponent }: DuelOptions): boolean =>
  opponent === 'friend' || opponent === 'remote';

function isPreset(options: DuelOptions): boolean {
  return (
    !options.again &&
    !options.salvo &&
    SOLO_PRESETS.some((preset) => sameOptions(battleship, preset.options, options))
  );
}

function schemas(options: DuelOptions): Schemas<Duel> {
  const { board } = battleship.schemas(options);
  const shot = v.object({ ...probeSchema(options).entries, side: v.picklist([0, 1]) });
  const theirs = options.opponent === 'remote' ? v.nullable(board) : board;
  return { board: v.strictTuple([board, theirs]), event: v.variant('type', [shot, endEventSchema]) };
}

export const duel = defineGame<Duel>({
  name: battleship.name,
  mode: 'duel',
  title: battleship.title,
  tagline: 'Sink their fleet before they sink yours.',
  unit: { one: 'shot', many: 'shots' },
  optionSpecs: [...battleship.optionSpecs, ...OWN_SPECS],
  presets: battleship.presets.map((preset) => ({
    ...preset,
    options: { ...preset.options, until: 'sunk', against: 'random', opponent: 'strategy', again: false },
  })),
  checkOptions(options) {
    if (options.until !== 'sunk')
      throw new UsageError('A duel runs until sunk, so it takes no other --until.');
    if (options.again && options.salvo)
      throw new UsageError('A duel is played with --again or with --salvo, not both.');
    return { ...options, ...battleship.checkOptions(options) };
  },
  describe: (options) => `against ${options.against}, ${describeRules(options)}`,
  rules: duelRules,
  recordingVersion: ({ opponent, salvo }) => (opponent === 'remote' || salvo ? 3 : undefined),
  coach: duelCoach,
  ranking: {
    tableOptions: (options) => options,
    tieBreak: ({ view }) => view.moves,
    clockWaits: true,
    objection(options, { outcome }) {
      if (outcome?.ending === 'forfeit' && options.opponent === 'bot') return 'the bot faulted';
      return isPreset(options) ? undefined : 'its rules are not a preset';
    },
  },
  seats: {
    solo: (options) => setUp(battleship, soloOptions(options)),
    opponent: (options) => (isAgainstPerson(options) ? FRIEND : options.against),
    searched: ([, theirs]) => theirs,
    people: ({ opponent }) => (opponent === 'friend' ? 2 : 1),
    judge: seatJudge,
    belief: opponentsBelief,
    isDealt: (options, [, theirs], chance) =>
      isAgainstPerson(options) ||
      fleetOf(options, chance).every(
        ({ start, step }, ship) => start === theirs?.[ship]?.start && step === theirs[ship].step,
      ),
  },
  oddsOfKnowing: (options, { secret, view }) =>
    secret[0] ? oddsOfKnowing(options, secret[0].layout, view.searches[0].probes) : 0,
  present: presentDuel,
  schemas,
});

/** The opponent that a name stands for, as the options hold it. Throws a UsageError if there is none. */
export function opponentNamed(
  typed: string,
  bots: readonly { name: string }[] = [],
): Pick<DuelOptions, 'against' | 'opponent'> {
  const bot = bots.find(({ name }) => normalise(name) === normalise(typed));
  if (bot) return { against: bot.name, opponent: 'bot' };
  const { name } = pickByName('opponent', typed, [...OPPONENTS, { name: FRIEND }, ...bots]);
  return name === FRIEND
    ? { against: 'Friend', opponent: 'friend' }
    : { against: name, opponent: 'strategy' };
}

export const isDuel = (setup: Setup): setup is Setup<Duel> => setup.game === duel;
