import * as v from 'valibot';
import { UsageError } from '../../../core/errors';
import { defineGame, type Schemas, type Setup } from '../../../core/game';
import type { Coach, Grade } from '../../../core/game/coach';
import { choiceOption, switchOption, type OptionSpec } from '../../../core/game/options';
import { describeOptions, sameOptions, setUp } from '../../../core/game/setup';
import { cleanName } from '../../../core/limits';
import { normalise, pickByName } from '../../../core/text';
import { endEventSchema } from '../../../core/text/schema';
import { battleship } from '..';
import { coach } from '../coach';
import { oddsOfKnowing } from '../luck';
import { probeSchema } from '../rules/schemas';
import type { BattleshipOptions } from '../rules/types';
import { fleetOf, OPPONENTS, opponentsBelief } from './opponents';
import { presentDuel } from './presentation';
import { duelRules } from './rules';
import { OPPONENT_KINDS, type Duel, type DuelOptions } from './types';

export const FRIEND = 'friend';

export const AGAIN = switchOption({
  key: 'again',
  label: 'Fire again',
  help: 'in a duel, a hit earns another shot',
});

const OWN_SPECS: OptionSpec[] = [
  { key: 'against', label: 'Against', help: "the opponent's name", argument: 'NAME', parse: cleanName },
  choiceOption({ key: 'opponent', label: 'Opponent', help: 'what kind it is' }, OPPONENT_KINDS),
  AGAIN,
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

function describeRules(options: DuelOptions): string {
  return (
    describeOptions({ ...battleship, presets: SOLO_PRESETS }, soloOptions(options)) +
    (options.again ? ', again' : '')
  );
}

function isPreset(options: DuelOptions): boolean {
  return !options.again && SOLO_PRESETS.some((preset) => sameOptions(battleship, preset.options, options));
}

function schemas(options: DuelOptions): Schemas<Duel> {
  const { board } = battleship.schemas(options);
  const shot = v.object({ ...probeSchema(options).entries, side: v.picklist([0, 1]) });
  return { board: v.strictTuple([board, board]), event: v.variant('type', [shot, endEventSchema]) };
}

/** It grades the player's shots. Between friends, it advises whoever is to fire. */
const duelCoach: Coach<Duel> = {
  measure: (options) => coach.measure(options),
  follow(options, view, medium) {
    const judges = view.searches.map((search) => coach.follow(options, search, medium));
    const current = () => judges[options.opponent === 'friend' ? view.turn : 0]!;
    return {
      advise: () => current().advise(),
      heat: () => current().heat(),
      movesLeft: () => (view.turn === 0 ? judges[0]!.movesLeft() : 0),
      grade: (move) =>
        view.turn === 0 && move !== 'forfeit'
          ? (judges[0]!.grade(move) as Grade<Duel> | undefined)
          : undefined,
    };
  },
};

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
    return { ...options, ...battleship.checkOptions(options) };
  },
  describe: (options) => `against ${options.against}, ${describeRules(options)}`,
  rules: duelRules,
  coach: duelCoach,
  ranking: {
    tableOptions: (options) => options,
    tieBreak: ({ view }) => view.moves,
    clockWaits: true,
    objection(options, { outcome }) {
      if (outcome?.ending === 'forfeit') return 'the bot faulted';
      return isPreset(options) ? undefined : 'its rules are not a preset';
    },
  },
  seats: {
    solo: (options) => setUp(battleship, soloOptions(options)),
    opponent: ({ opponent, against }) => (opponent === 'friend' ? FRIEND : against),
    searched: ([, theirs]) => theirs,
    people: ({ opponent }) => (opponent === 'friend' ? 2 : 1),
    belief: opponentsBelief,
    isDealt: (options, [, theirs], chance) =>
      options.opponent === 'friend' ||
      fleetOf(options, chance).every(
        ({ start, step }, ship) => start === theirs[ship]?.start && step === theirs[ship].step,
      ),
  },
  oddsOfKnowing: (options, { secret, view }) =>
    oddsOfKnowing(options, secret[0].layout, view.searches[0].probes),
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
