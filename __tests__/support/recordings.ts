// Long work, all at once.
import { finish } from '../../src/core/host/task';
import { DiskStorage } from '../../src/node/disk-storage';
import { LiveGame } from '../../src/play/live/live-game';
import { parsing } from '../../src/replay/parse';
import { reviewing } from '../../src/replay/review';
import { verifying } from '../../src/replay/verify';
import { loadingRecording } from '../../src/store/recording-file';
import { listSavedGames, savedGamePath } from '../../src/store/saved-games';
import { movesOf, recordingOf } from './games';
import { ManualClock } from './host';

export const parseRecording = (bytes) => finish(parsing([bytes], bytes.length));
export const loadRecording = (path) => finish(loadingRecording(new DiskStorage('.'), path));
export const verify = (recording) => finish(verifying(recording));
export const review = (recording, seat = 0) => finish(reviewing(recording, seat));
export const resumeGame = (folder, path) => finish(LiveGame.resuming(folder, new ManualClock(), path));

/** The newest game in a data folder. */
export const latestGame = (folder) =>
  loadRecording(savedGamePath(folder, listSavedGames(folder)[0])).recording;

/** The review of a strategy's game on the board that a seed deals. */
export const reviewOf = (setup, seed, name) =>
  review(recordingOf(setup, seed, movesOf(setup, seed, name)).recording);
