import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith } from '../../support/bot-files';
import { gridseek } from '../../support/cli';
import { isInstalled, testIf } from '../../support/processes';

const PATIENT = ['--start-timeout', '100000', '--move-timeout', '100000'];
const script = (source, name) => join(folderWith({ [name]: source }), name);

describe.each([
  ['javascript', 'bot.js', `"${process.execPath}"`, test],
  ['python', 'bot.py', 'python3', testIf(isInstalled('python3', '--version'), 'Python')],
  ['java', 'Bot.java', 'java', testIf(isInstalled('javac', '-version'), 'Java')],
])('the %s starter', (language, file, runner, testHere) => {
  testHere.each(['rescue', 'battleship', 'sugar'])('plays 20 games of %s without a fault', async (game) => {
    const { stdout: source } = await gridseek(['bot', 'init', language, game]);
    expect(source.match(/CHANGE THIS FUNCTION/g)).toHaveLength(1);
    const preset = { rescue: 'winnable', battleship: 'classic', sugar: 'wild' }[game];
    const bot = `starter=${runner} "${script(source, file)}"`;
    const args = [
      'bench',
      game,
      '--preset',
      preset,
      '--games',
      '20',
      '--seed',
      '1',
      '--strategies',
      'none',
      '--format',
      'json',
    ];
    const [result] = JSON.parse((await gridseek([...args, '--bot', bot, ...PATIENT])).stdout).strategies;
    expect(result).toMatchObject({ games: 20, faults: 0 });
    expect(result.wins).toBeGreaterThan(10);
  });

  testHere('remembers its own shots in a salvo', async () => {
    const { stdout: source } = await gridseek(['bot', 'init', language, 'battleship']);
    const input = 'new\nsalvo on\nsize 5\nfleet 3 2\nmove\nmove\nmiss 0 0\nmiss 0 1\nmove\n';
    const { stdout } = spawnSync(`${runner} "${script(source, file)}"`, {
      shell: true,
      input,
      encoding: 'utf8',
    });
    expect(stdout.trim().split(/\r?\n/)).toEqual(['0 0', '0 1', '0 2']);
  });

  testHere('knows which ships it has sunk, where hits name them', async () => {
    const { stdout: source } = await gridseek(['bot', 'init', language, 'battleship']);
    const [place, shown] = {
      javascript: ['function choose() {', ' console.error(game.sunk.includes(0), game.sunk.includes(1));'],
      python: ['def choose():', '\n    print(0 in sunk, 1 in sunk, file=sys.stderr)'],
      java: ['int[] choose() {', ' System.err.println(sunk[0] + " " + sunk[1]);'],
    }[language];
    const input = 'new\nsize 5\nfleet 3 2\nhit 0 0 1\nhit 1 0 0\nmove\nhit 0 1 1\nmove\n';
    const command = `${runner} "${script(source.replace(place, place + shown), file)}"`;
    const { stderr } = spawnSync(command, { shell: true, input, encoding: 'utf8' });
    expect(stderr.toLowerCase()).toMatch(/false false\s+false true/);
  });
});
