import { gridseek } from '../support/cli';
import { SAMPLE } from '../support/folder';

test.each([
  ['', /needs a terminal[^]*--plain/],
  ['plya rescue', /Did you mean "play"/],
  ['--colour', /Unknown option --colour/],
  ['play suger', /Did you mean "sugar"/],
  ['play sugar --preset wlid', /Did you mean "wild"/],
  ['bench sugar --strategies traker', /Did you mean "tracker"/],
  ['bot init pyhton sugar', /Did you mean "python"/],
  ['play sugar --szie 12', /Did you mean --size/],
  ['play', /missing required argument/],
  ['play rescue --fleet 5', /Rescue has no --fleet/],
  ['play rescue --size 2', /from 3 to/],
  ['play rescue --size 5 --disabled 6,1 --rescuer 0,0', /grid runs from 0 to 5/],
  ['play rescue --disabled 1,1', /give --disabled and --rescuer/],
  ['play sugar --trail always', /"permanent"/],
  [`play sugar --name ${'x'.repeat(65)}`, /limit is 64/],
  [`play sugar --seed ${'x'.repeat(201)}`, /limit is 200/],
  ['play sugar --resume --seed 1', /cannot go with --resume/],
  ['bench rescue --preset classic --size 9', /give --attempts/],
  ['bench rescue --size 1000000', /take too long/],
  ['bench battleship --preset classic --exact', /too many deals/],
  ['bench sugar --exact', /too many games/],
  ['bench sugar --input input.txt', /games of Battleship/],
  ['bench sugar --games 0', /--games must be a whole number from 1/],
  ['bench sugar --bot python3', /NAME=COMMAND/],
  ['bench sugar --bot tracker=true', /is taken/],
  ['scores --format xml', /text, json, csv/],
  ['play sugar --record folder/', /name of a file/],
  ['bot check sugar python3 -u bot.py', /Put COMMAND in quotes/],
  ['replay --verify', /needs the FILE/],
  ['deal sugar', /only battleship can be dealt/],
  ['deal battleship --games 0', /--games must be a whole number from 1/],
  ['deal battleship --size 5 --fleet 6', /does not fit/],
  ['grade sugar .', /Choose from: battleship, rescue/],
  ['grade rescue', /missing required argument/],
  ['grade rescue . --timeout soon', /number of seconds from 0.1/],
  ['grade rescue . --run=', /--run needs a command/],
])('"gridseek %s" is bad usage, and says why', async (args, cause) => {
  expect(await gridseek(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

test('help lists every command, and a game command lists every option', async () => {
  expect((await gridseek('--help')).stdout).toMatch(
    /play[^]*watch[^]*search[^]*bench[^]*replay[^]*review[^]*scores[^]*bot[^]*deal[^]*grade/,
  );
  expect((await gridseek('help play')).stdout).toMatch(
    /--fleet[^]*--poachers[^]*--detector[^]*--preset tesseract/,
  );
});

describe('bench', () => {
  const RESCUE = 'rescue --seed =1 --jobs 1';

  test('plays 1,000 games of every strategy, and JSON has the agreed fields', async () => {
    const number = expect.any(Number);
    const { game, seed, strategies } = JSON.parse((await gridseek(`bench ${RESCUE} --format json`)).stdout);
    expect([game, seed, strategies.map(({ name }) => name)]).toEqual([
      'rescue',
      '=1',
      ['navigator', 'random'],
    ]);
    expect(strategies[0]).toMatchObject({
      games: 1000,
      wins: 1000,
      faults: 0,
      mean: number,
      ci95: [number, number],
      median: number,
      max: number,
    });
    expect(strategies[0].gamesPerSecond).toBeGreaterThan(0);
  });

  test('CSV has a row for each strategy, and the seed stays text', async () => {
    const rows = (await gridseek(`bench ${RESCUE} --games 5 --format csv`)).stdout.trim().split('\n');
    expect(rows).toEqual([
      expect.stringMatching(/^name,games,wins/),
      expect.stringMatching(/^navigator,5,5,0,.*,'=1,/),
      expect.any(String),
    ]);
  });

  test('is what watch does without a terminal, in ASCII if asked', async () => {
    const { stdout } = await gridseek(
      'watch battleship --preset classic --games 30 --seed 1 --jobs 1 --ascii',
    );
    expect(stdout).toMatch(/95% interval[^]*than \w+, the best[^]*within noise[^]*Won games by probes/);
    expect(stdout).toMatch(/^[\n -~]*$/);
  });

  test("plays an input file's games", async () => {
    const { stdout } = await gridseek([
      'bench',
      'battleship',
      '--input',
      SAMPLE,
      '--strategies',
      'sweep',
      '--jobs',
      '2',
      '--format',
      'json',
    ]);
    expect(JSON.parse(stdout).strategies[0].histogram).toEqual([
      [117, 1],
      [507, 1],
      [607, 1],
    ]);
  });
});

describe('the verdict of bench', () => {
  const rescue = async (flags) =>
    (await gridseek(`bench rescue --preset classic --seed 1 --jobs 1 ${flags}`)).stdout;

  test('goes to the strategy that wins more, not to the one whose few wins are quick', async () => {
    expect(JSON.parse(await rescue('--size 12 --attempts 2 --exact --format json')).best).toBe('navigator');
  });

  test('calls a mean exact only where no random number was drawn', async () => {
    const text = await rescue('--size 3 --attempts 1 --exact');
    expect(text).toMatch(/navigator +[\d.]+ +exact[^]*random +[\d.]+ +1\.\d\d to [12]\.\d\d/);
  });

  test('says how many deals a comparison rests on', async () => {
    expect(await rescue('--size 100 --attempts 5 --games 3000')).toContain('over 3,000 deals');
  });

  test('keeps the released CSV columns first', async () => {
    expect(await rescue('--size 5 --attempts 5 --games 2 --format csv')).toMatch(
      /^name,games,wins,faults,mean,ci95Low,ci95High,median,max,gamesPerSecond,difference,differenceLow,differenceHigh,withinNoise,game,seed,cost,rank,notPlayed,/,
    );
  });
});
