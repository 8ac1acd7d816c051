import type { Task } from '../../core/host/task';
import { UNRANKED } from '../../play/live/ranking';
import { Session, type Deal } from '../../play/session';
import { LONGEST_REMARK, Recording } from '../../replay/recording';
import type { FaultFacts } from '../../stats/faults';
import { newGameId } from '../../store/saved-games';
import type { Deals } from './deals';

/** A contender's game, in as little as will give all of it again. */
export interface PlayedGame {
  player: string;
  deal: Deal;
  moves: readonly unknown[];
  fault?: FaultFacts;
}

const remark = (text: string) => text.slice(0, LONGEST_REMARK);

/** Plays the moves again, into an ordinary recording. */
export function* recordingOf({ setup, seed }: Deals, game: PlayedGame): Task<Recording> {
  const { player, deal, moves, fault } = game;
  const { gameNumber, board } = deal;
  const started = new Date().toISOString();
  const facts = { id: newGameId(setup.game.name, started), seed, gameNumber, player, started };
  const recording = Recording.begin(setup, { ...facts, unranked: UNRANKED.byBot }, board);
  const session = new Session(recording.restartMatch(), deal, recording);
  for (const move of moves) {
    session.playChosen(move);
    yield recording.turns.length / moves.length;
  }
  const { view } = session;
  if (view.outcome) recording.addNote({ note: 'result', outcome: view.outcome, moves: view.moves });
  if (fault)
    recording.addNote({ note: 'fault', cause: remark(fault.summary), stderr: fault.stderr.map(remark) });
  return recording;
}
