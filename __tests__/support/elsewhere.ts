import { PassThrough, Writable } from 'node:stream';
import { createCli } from '../../src/cli/program';
import { Grid, readCoordinates } from '../../src/core/game/grid';
import { shipNames } from '../../src/games/battleship/rules/names';
import { tempFolder } from './folder';
import { matchOf } from './games';
import { latestGame } from './recordings';

/** Fires wherever `--elsewhere` says, at the fleet that the seed deals, and answers as a person would. Returns the recording. */
export async function followAdvice(setup, seed, args = []) {
  const [table, folder, stdin] = [matchOf(setup, seed), tempFolder(), new PassThrough()];
  const names = shipNames(setup.options.fleet);
  function write(chunk, _encoding, done) {
    const [, advice] = /^Try (\w+)/m.exec(chunk) ?? [];
    if (advice) {
      const [cell, events] = [new Grid(setup.options.size).cellAt(readCoordinates(advice.toLowerCase())), []];
      expect(table.play(cell, events)).toBeUndefined();
      const sunk = names[table.view.sunkAt.indexOf(cell)];
      stdin.write(
        sunk ? `sunk ${sunk}\n` : events[0].ship < 0 ? 'miss\n' : `hit ${names[events[0].ship] ?? ''}\n`,
      );
    }
    done();
  }
  const cli = createCli({ stdin, stdout: new Writable({ write }), stderr: process.stderr, env: {} });
  expect(await cli.run(['play', 'battleship', '--elsewhere', ...args, '--data-dir', folder.path])).toBe(0);
  expect(table.view.outcome.won).toBe(true);
  return latestGame(folder);
}
