import { Benchmark, DEFAULT_GAMES } from '../../../arena/benchmark';
import { Deals, type DealSource } from '../../../arena/benchmark/deals';
import { InputFile } from '../../../arena/input-file';
import type { Setup } from '../../../core/game';
import { pickStrategies, rosterOf } from '../../../core/game/lineup';
import { parseInteger } from '../../../core/game/options';
import { freshSeed } from '../../../core/game/random';
import { menuPreset } from '../../../core/game/setup';
import { describeStrategy } from '../../../core/game/strategy';
import { pacer } from '../../../core/host/task';
import { checkSeed, LIMITS } from '../../../core/limits';
import { findGame, games } from '../../../games';
import { Bot } from '../../../play/contender/bot';
import { builtIns } from '../../../play/contender/built-in';
import { DEFAULT_TIMEOUTS } from '../../../play/contender/programs';
import type { Deal } from '../../../play/session';
import type { Shell } from '../../shell/shell';
import { behindDialog } from '../../shell/waiting';
import type { Field, Form } from '../form';
import { botField, optionFields, optionValues, previewer, SEED_FIELD, setupFrom } from '../form/options';

const INPUT_FILE = 'input file';

const FIELDS: Record<'game' | 'games' | 'file' | 'strategies', Field> = {
  game: {
    key: 'game',
    label: 'Game',
    help: "The game to race in, or the assignment's input file.",
    choices: [...games.map(({ name }) => name), INPUT_FILE],
    typing: 'none',
  },
  games: {
    key: 'games',
    label: 'Games',
    help: 'Every strategy plays the same ones.',
    typing: 'number',
    isExtra: true,
  },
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
    isExtra: true,
  },
};

/** Windows puts quotes round a path that is copied, and a terminal round one that is dropped on it. */
const unquoted = (path: string) => path.trim().replace(/^(["'])(.*)\1$/, '$2');

/** The set-up of a race: on seeded deals or, for Battleship, on the games of an input file. */
export function raceForm(shell: Shell, inputFile?: string): Form {
  const { programs, storage, threads, clock } = shell.host;
  const values: Form['values'] = {
    game: inputFile === undefined ? 'battleship' : INPUT_FILE,
    games: String(DEFAULT_GAMES),
    file: inputFile ?? shell.host.inputFile,
    bot: '',
    seed: '',
  };
  const isFromFile = () => values.game === INPUT_FILE;
  const game = () => findGame(isFromFile() ? 'battleship' : values.game!);
  function chooseGame(): void {
    values.strategies = isFromFile() ? 'sweep,random,strategic' : '';
    Object.assign(
      values,
      optionValues(game(), isFromFile() ? game().defaultPreset.bench : menuPreset(game())),
    );
  }
  chooseGame();

  function decided() {
    const setup = setupFrom(game(), values);
    const specs =
      values.bot!.trim() === '' ? [] : [{ name: 'bot', command: values.bot!, ...DEFAULT_TIMEOUTS }];
    const all = game().strategies;
    return {
      setup,
      strategies:
        values.strategies!.trim() === '' ? all : pickStrategies(values.strategies!, rosterOf(game()), specs),
      bots: specs.map((spec) => new Bot(spec, setup, programs!)),
      games: parseInteger('the number of games', values.games!, 1, LIMITS.games),
      seed: checkSeed(values.seed!) || freshSeed(),
    };
  }

  function readDeals(setup: Setup, notes: string[]): Promise<Deal[]> {
    const name = unquoted(values.file!);
    const pace = pacer(clock);
    return behindDialog(shell, 'Reading the file', (checkpoint) => {
      const source = {
        name,
        chunks: storage.read(name, LIMITS.inputFileBytes),
        pause: () => pace().then(checkpoint),
      };
      return InputFile.forSetup(source, setup, (note) => notes.push(note)).allGames();
    });
  }

  async function start(): Promise<void> {
    const { setup, strategies, bots, games, seed } = decided();
    const notes: string[] = [];
    const source: DealSource = isFromFile()
      ? { kind: 'given', deals: await readDeals(setup, notes) }
      : { kind: 'seeded', games };
    const plan = {
      deals: new Deals(setup, seed, source),
      contenders: [...builtIns(strategies, setup), ...bots],
      runOn: { threads, jobs: threads.cores },
    };
    shell.go({ screen: 'watch', benchmark: new Benchmark(plan), notes });
  }

  const preview = previewer();

  return {
    title: 'Watch a race',
    action: 'Watch',
    values,
    fields: () => [
      FIELDS.game,
      ...(isFromFile() ? [FIELDS.file] : []),
      ...optionFields(game(), values).toSpliced(
        1,
        0,
        FIELDS.strategies,
        ...(programs ? [botField(programs)] : []),
        ...(isFromFile() ? [] : [FIELDS.games]),
      ),
      { ...SEED_FIELD, help: 'Any text. The same seed gives the same games.' },
    ],
    changed(key) {
      if (key === 'game') chooseGame();
      if (key === 'preset') Object.assign(values, optionValues(game(), values.preset!));
    },
    about: () => [
      {
        heading: 'Strategies',
        paragraphs: game().strategies.map(describeStrategy),
      },
      ...game().present(decided().setup.options).narrator.manual(),
    ],
    preview: () => preview(decided().setup),
    submit: () => shell.track(start()),
  };
}
