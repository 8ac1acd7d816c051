// The game that a replay is shown beside: a strategy's on the same board, or another person's.
import { UsageError } from '../../core/errors';
import type { Setup } from '../../core/game';
import { rosterOf } from '../../core/game/lineup';
import { sameOptions, soloSetup } from '../../core/game/setup';
import type { Task } from '../../core/host/task';
import { pickByName } from '../../core/text';
import { Recording } from '../../replay/recording';
import { BuiltIn } from '../contender/built-in';
import { UNRANKED } from '../live/ranking';
import { Session } from '../session';

/** In place of a strategy's name. A game for two then shows its own two sides. */
export const NO_RIVAL = 'none';

/** A strategy's name, NO_RIVAL, or a game that has been played. */
export type Rival = string | Recording;

/** The board that the first player searched, with the rules of that search. */
function searchOf({ setup, header }: Recording): { setup: Setup; board: unknown } {
  const { seats } = setup.game;
  return { setup: soloSetup(setup), board: seats ? seats.searched(header.board) : header.board };
}

/** The strategies that can play a game's board, the best first. */
export function rivalNames(recording: Recording): string[] {
  const { setup, board } = searchOf(recording);
  const { game, options } = setup;
  if (board === null || game.unmeasurable?.(options) !== undefined) return [];
  const names = rosterOf(game).map(({ name }) => name);
  return names.toSorted((a, b) => Number(b === game.champion) - Number(a === game.champion));
}

/** A game against an opponent has its rival already. */
export function usualRival(recording: Recording): string {
  return (recording.setup.game.seats ? undefined : rivalNames(recording)[0]) ?? NO_RIVAL;
}

/** Throws a UsageError unless that is a rival for this game. */
export function checkRival(recording: Recording, rival: Rival): Rival {
  if (rival !== NO_RIVAL && searchOf(recording).board === null)
    throw new UsageError('The fleet of this game was never shown, so it has no rival.');
  if (typeof rival === 'string')
    return pickByName(
      'rival',
      rival,
      [...rivalNames(recording), NO_RIVAL].map((name) => ({ name })),
    ).name;
  const [ours, theirs] = [searchOf(recording), searchOf(rival)];
  const { game, options } = ours.setup;
  if (game !== theirs.setup.game || !sameOptions(game, options, theirs.setup.options))
    throw new UsageError('The rival was played under other rules, so it cannot go beside this game.');
  if (JSON.stringify(ours.board) !== JSON.stringify(theirs.board))
    throw new UsageError('The rival was played on another board, so it cannot go beside this game.');
  return rival;
}

/** A strategy's game on the same board, before its first move. It meets the same chance. */
export function rivalStart(recording: Recording, name: string): Recording {
  const { setup, board } = searchOf(recording);
  const { id, seed, gameNumber, started } = recording.header;
  return Recording.begin(
    setup,
    { id, seed, gameNumber, started, player: name, unranked: UNRANKED.byBot },
    board,
  );
}

/** Lets the strategy that a `rivalStart` names play it out. */
export function* playingRival(recording: Recording): Task<Recording> {
  const { setup, header } = recording;
  const player = new BuiltIn(pickByName('strategy', header.player, rosterOf(setup.game)), setup);
  const session = new Session(recording.restartMatch(), header, recording);
  const most = setup.rules.mostMoves(session.view);
  while (!session.view.outcome) {
    player.takeTurn(session);
    yield session.view.moves / most;
  }
  return recording;
}

/** A rival's game, all on this thread. */
export function* gameOf(recording: Recording, rival: Rival): Task<Recording | undefined> {
  if (typeof rival !== 'string') return rival;
  return rival === NO_RIVAL ? undefined : yield* playingRival(rivalStart(recording, rival));
}
