// The real program, in processes of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readScores } from '../../src/store/scores';
import { lines } from '../support/cli';
import { BIN, SAMPLE, tempDir, tempFolder } from '../support/folder';
import { movesOf, setupOf, startGame } from '../support/games';
import { isInstalled, posixTest, testIf, until } from '../support/processes';
import { resumeGame } from '../support/recordings';

function start(...args) {
  const child = spawn(process.execPath, [BIN, ...args]);
  const run = { child, stdout: '', stderr: '', status: once(child, 'close').then(([status]) => status) };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (run[stream] += chunk));
  return run;
}

test('twenty games that finish at once lose no score', async () => {
  const folder = tempFolder();
  const runs = Array.from({ length: 20 }, (_, index) => {
    // Five wins in each of four tables, so that every one must be kept.
    const setup = setupOf('rescue', 'winnable', { size: 10 + (index % 4) });
    const game = startGame(folder, setup, `seed ${index}`);
    game.close();
    return {
      moves: movesOf(setup, `seed ${index}`),
      run: start('play', 'rescue', '--resume', game.file.path, '--data-dir', folder.path),
    };
  });
  await until(() => runs.every(({ run }) => run.stdout.includes('>>')));
  for (const { run, moves } of runs) run.child.stdin.end(lines(moves));
  expect(await Promise.all(runs.map(({ run }) => run.status))).toEqual(Array(20).fill(0));
  expect(readScores(folder).map(({ best }) => best.length)).toEqual([5, 5, 5, 5]);
});

test('a game is locked while its program lives, and resumes at once when that is killed', async () => {
  const folder = tempFolder();
  const file = join(folder.path, 'game.jsonl');
  const run = start('play', 'battleship', '--record', file, '--data-dir', folder.path);
  run.child.stdin.write(lines('0,0', '1,1'));
  await until(() => run.stdout.includes('Probe 3'));
  expect(() => resumeGame(folder, file)).toThrow(`process ${run.child.pid}`);
  run.child.kill('SIGKILL');
  await run.status;
  const game = resumeGame(folder, file);
  game.close();
  expect(game.view.moves).toBe(2);
});

test('quit ends the program, though its input stays open', async () => {
  const run = start('play', 'battleship');
  run.child.stdin.write(lines('quit'));
  expect(await run.status).toBe(0);
});

test('a closed pipe ends the command quietly', async () => {
  const file = join(tempDir(), 'input.txt');
  writeFileSync(file, readFileSync(SAMPLE, 'utf8').repeat(20_000));
  const run = start('search', file, '--seed', '1');
  run.child.stdout.once('data', () => run.child.stdout.destroy());
  expect([await run.status, run.stderr]).toEqual([0, '']);
});

posixTest('Ctrl-C in bench prints what has been measured', async () => {
  const run = start('bench', 'rescue', '--games', '1000000000', '--format', 'json');
  await until(() => run.stderr.includes('Seed'));
  run.child.kill('SIGINT');
  expect([await run.status, JSON.parse(run.stdout)]).toEqual([
    130,
    expect.objectContaining({ complete: false }),
  ]);
});

describe.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s', (signal, status) => {
  // Each of these would run for hours, so a command that ignored the signal would fail by the test's timeout.
  const VAST =
    'sugar --size 50 --dimensions 4 --depth 5 --trail 10 --restless --diagonal --predators 0 --seed 1'.split(
      ' ',
    );

  posixTest('stops a benchmark in the middle of its only game', async () => {
    const run = start('bench', ...VAST.slice(0, -2), '--games', '1');
    await until(() => run.stderr.includes('Seed'));
    run.child.kill(signal);
    expect(await run.status).toBe(status);
  });

  posixTest('stops a game that a pipe is feeding', async () => {
    const run = start('play', ...VAST, '--name', 'Ada');
    run.child.stdin.on('error', () => undefined).write('wait\n'.repeat(300_000));
    await until(() => run.stdout.includes('Guess 3 '));
    run.child.kill(signal);
    expect([await run.status, run.stdout.includes('Guess 9000 ')]).toEqual([status, false]);
  });
});

describe('in a real terminal', () => {
  const tmuxTest = testIf(isInstalled('tmux', '-V'), 'tmux');
  const socket = join(tempDir(), 'tmux');
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args], { encoding: 'utf8' });
  const screen = () => tmux('capture-pane', '-p', '-J');
  const modes = () => tmux('display', '-p', '#{alternate_on} #{mouse_any_flag} #{cursor_flag}').trim();
  const type = (line) => tmux('send-keys', line, 'Enter');
  let sessions = 0;

  /** Plays a move, runs `leave`, and returns the exit status once the terminal is seen to be as it was. */
  async function playAndLeave(leave, nodeFlags = '') {
    const folder = tempFolder();
    const [file, pidFile] = ['game.jsonl', 'pid'].map((name) => join(folder.path, name));
    tmux('new-session', '-d', '-s', `s${++sessions}`, '-x', '80', '-y', '24', 'env PS1=ready: sh -i');
    try {
      type('before=$(stty -g)');
      const play = `"${process.execPath}" ${nodeFlags} "${BIN}" play battleship --record "${file}" --data-dir "${folder.path}"`;
      writeFileSync(join(folder.path, 'run'), `echo $$ > "${pidFile}"; exec ${play}`);
      type(`sh "${folder.path}/run"`);
      await until(() => screen().includes('Probes 0'));
      tmux('send-keys', 'Enter');
      await until(() => screen().includes('Probes 1'));
      expect(modes()).toBe('1 1 0');

      await leave(Number(readFileSync(pidFile, 'utf8')));
      await until(() => modes() === '0 0 1' && /ready:\s*$/.test(screen()));
      type('echo "status=$? same=$(test "$before" = "$(stty -g)" && echo yes)."');
      await until(() => /status=\d+ same=\w*\./.test(screen()));
      const game = resumeGame(folder, file);
      game.close();
      expect(game.view.moves).toBe(1);
      return screen();
    } finally {
      tmux('kill-session', '-t', `s${sessions}`);
    }
  }

  tmuxTest.each([
    ['Ctrl-C', 130, () => tmux('send-keys', 'C-c')],
    ['SIGTERM', 143, (pid) => process.kill(pid, 'SIGTERM')],
    ['SIGHUP', 129, (pid) => process.kill(pid, 'SIGHUP')],
  ])('%s restores it, with the game saved', async (_how, status, leave) => {
    expect(await playAndLeave(leave)).toContain(`status=${status} same=yes.`);
  });

  tmuxTest.each(['TERM=screen-256color', 'TERM=alacritty', 'TERM=linux', '-u TERM', 'LANG=C'])(
    'with env %s, the built program draws the race to its end, with nothing on stderr',
    async (setting) => {
      const errors = join(tempDir(), 'stderr');
      const watch = `env -u LC_ALL -u LC_CTYPE -u LANG ${setting} "${process.execPath}" "${BIN}" watch rescue --games 20 --data-dir "${tempDir()}"`;
      tmux(
        'new-session',
        '-d',
        '-s',
        `s${++sessions}`,
        '-x',
        '100',
        '-y',
        '30',
        `${watch} 2>"${errors}"; sleep 600`,
      );
      try {
        await until(() => screen().includes('navigator'));
        tmux('send-keys', '+++');
        await until(() => /results[^]*navigator is best[^]*Where games ended[^]*[█#]{4}/.test(screen()));
        expect(readFileSync(errors, 'utf8')).toBe('');
        expect(/^\p{ASCII}*$/u.test(screen())).toBe(/linux|LANG/.test(setting));
      } finally {
        tmux('kill-session', '-t', `s${sessions}`);
      }
    },
  );

  tmuxTest('Ctrl-Z restores it, and fg brings the game back', async () => {
    const text = await playAndLeave(async () => {
      tmux('send-keys', 'C-z');
      await until(() => modes() === '0 0 1' && screen().includes('Stopped'));
      type('fg');
      await until(() => modes() === '1 1 0' && screen().includes('Probes 1'));
      tmux('send-keys', 'Escape');
      await until(() => screen().includes('Menu'));
      tmux('send-keys', 'q');
    });
    expect(text).toContain('status=0 same=yes.');
  });

  tmuxTest('an internal error restores it before the message, with the game saved', async () => {
    const bug = join(tempDir(), 'bug.js');
    writeFileSync(bug, 'process.on("SIGUSR2", () => { throw new Error("planted"); });');
    const text = await playAndLeave((pid) => process.kill(pid, 'SIGUSR2'), `-r "${bug}"`);
    expect(text).toMatch(/internal error[^]*planted[^]*status=1 same=yes/);
  });
});
