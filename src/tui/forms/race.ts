import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Benchmark, DEFAULT_GAMES } from '../../arena/benchmark';
import { Bot } from '../../arena/bots/bot';
import { DEFAULT_TIMEOUTS } from '../../arena/bots/spec';
import { Deals } from '../../arena/deals';
import type { DealSource } from '../../arena/deals';
import { checkSeed, LIMITS } from '../../core/limits';
import { pickStrategies } from '../../core/lineup';
import { parseInteger } from '../../core/options';
import { PACKAGE_ROOT } from '../../core/package-root';
import { freshSeed } from '../../core/random';
import { findGame, games } from '../../games';
import { InputFile } from '../../store/input-file';
import type { App } from '../app';
import type { Field, Form } from '../screens/form';
import { WatchScreen } from '../screens/watch';
import { optionFields, optionValues, SEED_FIELD, setupFrom } from './options';

const EXAMPLE_FILE = join(PACKAGE_ROOT, 'examples', 'input.txt');

const FIELDS: Record<'game' | 'games' | 'file' | 'strategies' | 'bot', Field> = {
  game: {
    key: 'game',
    label: 'Game',
    help: 'The game to race in.',
    choices: games.map(({ name }) => name),
    typing: 'none',
  },
  games: { key: 'games', label: 'Games', help: 'Every strategy plays the same ones.', typing: 'number' },
  file: {
    key: 'file',
    label: 'File',
    help: "One game a line, as in the assignment's input.txt.",
    typing: 'text',
  },
  strategies: {
    key: 'strategies',
    label: 'Strategies',
    help: 'Names, with commas between.',
    typing: 'text',
    placeholder: 'all',
  },
  bot: {
    key: 'bot',
    label: 'Your bot',
    help: 'A command to run, such as python3 bot.py. It runs with your own rights.',
    typing: 'text',
    placeholder: 'none',
  },
};

/** The set-up of a race: on seeded deals or, for Battleship, on the games of an input file. */
export function raceForm(app: App, fromFile: boolean): Form {
  const values: Form['values'] = {
    game: 'battleship',
    games: String(DEFAULT_GAMES),
    file: existsSync('input.txt') ? 'input.txt' : EXAMPLE_FILE,
    strategies: fromFile ? 'sweep,random,strategic' : '',
    bot: '',
    seed: '',
  };
  const game = () => findGame(values.game!);
  Object.assign(values, optionValues(game(), game().defaultPreset.bench));

  function decided() {
    const setup = setupFrom(game(), values);
    const specs =
      values.bot!.trim() === '' ? [] : [{ name: 'bot', command: values.bot!, ...DEFAULT_TIMEOUTS }];
    const all = game().strategies;
    return {
      setup,
      strategies: values.strategies!.trim() === '' ? all : pickStrategies(values.strategies!, all, specs),
      bots: specs.map((spec) => new Bot(spec, setup)),
      games: parseInteger('the number of games', values.games!, 1, LIMITS.games),
      seed: checkSeed(values.seed!) || freshSeed(),
    };
  }

  async function start(): Promise<void> {
    const { setup, strategies, bots, games, seed } = decided();
    const screen = app.top;
    const notes: string[] = [];
    const source: DealSource = fromFile
      ? {
          kind: 'given',
          deals: await InputFile.forSetup(values.file!.trim(), setup, (note) => notes.push(note)).allGames(),
        }
      : { kind: 'seeded', games };
    // The user may have left, or pressed Enter again, while the file was being read.
    if (app.top !== screen) return;
    const deals = new Deals(setup, seed, source);
    WatchScreen.open(app, new Benchmark({ deals, strategies, bots, threads: app.options.threads }), notes);
  }

  return {
    title: fromFile ? 'Input file' : 'Benchmarks',
    action: 'Watch',
    values,
    fields: () => [
      fromFile ? FIELDS.file : FIELDS.game,
      FIELDS.strategies,
      FIELDS.bot,
      ...(fromFile ? [] : [FIELDS.games]),
      ...optionFields(game(), values),
      { ...SEED_FIELD, help: 'Any text. The same seed gives the same games.' },
    ],
    changed(key) {
      if (key === 'game') Object.assign(values, { strategies: '', preset: game().defaultPreset.bench });
      if (key === 'game' || key === 'preset') Object.assign(values, optionValues(game(), values.preset!));
    },
    about: () => [
      {
        heading: 'Strategies',
        paragraphs: game().strategies.map(({ name, summary }) => `${name}: ${summary}`),
      },
      ...game().present(decided().setup.options).narrator.manual(),
    ],
    submit: () => app.track(start()),
  };
}
