import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { SystemSpeaker } from '../../../src/node/speaker';
import { renderWav } from '../../../src/node/wav';
import { PIECES } from '../../../src/tui/sound/pieces';
import { visitGame } from '../../support/dashboard';
import { tempDir } from '../../support/folder';
import { movesOf, setupOf } from '../../support/games';
import { isAlive, posixTest, until } from '../../support/processes';

const samplesOf = (wav) =>
  Array.from({ length: (wav.length - 44) / 2 }, (_, index) => wav.readInt16LE(44 + 2 * index));

test.each(Object.keys(PIECES))(
  '%s is a valid WAV that is audible, does not clip, and ends without a click',
  (name) => {
    const wav = renderWav(PIECES[name]);
    expect([0, 8, 12, 36].map((at) => wav.toString('latin1', at, at + 4))).toEqual([
      'RIFF',
      'WAVE',
      'fmt ',
      'data',
    ]);
    expect([4, 16, 28, 40].map((at) => wav.readUInt32LE(at))).toEqual([
      wav.length - 8,
      16,
      2 * wav.readUInt32LE(24),
      wav.length - 44,
    ]);
    expect([20, 22, 32, 34].map((at) => wav.readUInt16LE(at))).toEqual([1, 1, 2, 16]);
    const samples = samplesOf(wav);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak).toBeGreaterThan(8000);
    expect(peak).toBeLessThan(30_000);
    expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(50);
  },
);

test('the warmer the search, the faster and higher the music, by measurement', () => {
  const [cold, warm, hot] = ['cold', 'warm', 'hot'].map((name) => {
    const wav = renderWav(PIECES[name]);
    const samples = samplesOf(wav);
    const seconds = samples.length / wav.readUInt32LE(24);
    const crossings = samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
    const loudness = Array.from({ length: samples.length / 440 }, (_, at) =>
      Math.max(...samples.slice(440 * at, 440 * at + 440)),
    );
    const onsets = loudness.filter((level, at) => level > 1.5 * (loudness[at - 1] ?? 0)).length;
    return { pitch: crossings / seconds, tempo: onsets / seconds };
  });
  for (const measure of ['pitch', 'tempo']) {
    expect(warm[measure] / cold[measure]).toBeGreaterThan(1.25);
    expect(hot[measure] / warm[measure]).toBeGreaterThan(1.25);
  }
});

/** A first choice of player that fails, and a second that notes what it is asked to play and plays for ever. */
function standIns() {
  const folder = tempDir();
  const log = join(folder, 'log');
  writeFileSync(join(folder, 'afplay'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  writeFileSync(join(folder, 'paplay'), `#!/bin/sh\necho "$$ $1" >> "${log}"\nexec sleep 600\n`, {
    mode: 0o755,
  });
  const started = () =>
    (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [])
      .filter(Boolean)
      .map((line) => ({ pid: parseInt(line), file: line.slice(line.indexOf(' ') + 1) }));
  return { host: { openSpeaker: () => new SystemSpeaker([folder, 'elsewhere'].join(delimiter)) }, started };
}

posixTest(
  'the player starts with its key, follows the warmth, and outlives neither a pause nor the game',
  async () => {
    const { host, started } = standIns();
    const setup = setupOf('sugar');
    const user = await visitGame(setup, { seed: '3' }, { host });
    const playing = () =>
      started()
        .filter(({ pid }) => isAlive(pid))
        .map(({ file }) => /(\w+)\.wav$/.exec(file)[1])
        .join();
    expect(started()).toEqual([]);

    await user.press('m');
    await until(() => playing() === 'cold');
    for (const move of movesOf(setup, '3')) if (!user.text.includes('Getting warmer')) await user.type(move);
    await until(() => playing() === 'warm');
    await user.press('p');
    await until(() => playing() === '');
    await user.press('p');
    await until(() => playing() === 'warm');
    await user.press('ctrl-c');
    await until(() => playing() === '');
    expect(started().filter(({ file }) => existsSync(file))).toEqual([]);
  },
);

test('without a player it says so once, and rings the bell', async () => {
  const user = await visitGame(setupOf('sugar'), { seed: '3' }, { sound: true });
  expect(user.text).toContain('No sound player');
  await user.press('i', 'i');
  expect([user.text.includes('No sound player'), user.bytes.split('\x07').length - 1]).toEqual([false, 2]);
});
