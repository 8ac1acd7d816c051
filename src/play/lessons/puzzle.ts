import { boardsOf } from '../../core/display/presentation';
import { coachOf } from '../../core/game';
import { Match } from '../../core/game/match';
import { chanceOf } from '../../core/game/random';
import { soloSetup } from '../../core/game/setup';
import type { Task } from '../../core/host/task';
import type { Recording } from '../../replay/recording';
import { PlayExercise } from './play-exercise';
import { coachRule } from './rules';
import type { Exercise } from './types';

/** The position before a turn of a replay, in which to find a move that is no mistake. */
export function* puzzleAt(recording: Recording, turn: number): Task<Exercise> {
  const { header } = recording;
  const setup = soloSetup(recording.setup);
  const state = recording.stateAfter(0);
  const presentation = recording.setup.game.present(recording.setup.options);
  const { view, secret } = boardsOf(presentation, state)[recording.seatOf(turn)]!;
  const coach = coachOf(setup.game);
  const judge = coach.follow(setup.options, view);
  for (let played = 1; played < turn; played++) {
    judge.watch?.();
    recording.applyTurn(state, played);
    // A judge catches up only when it is asked, and must do so in slices.
    judge.heat();
    yield played / turn;
  }
  const match = new Match(setup.rules, { view, secret }, chanceOf(header.seed, header.gameNumber));
  const rule = coachRule(coach.measure(setup.options).mistake / 2, true);
  return new PlayExercise({ setup, match }, rule, { turns: 1, judge, showsHeat: false, keepsAnswer: true });
}
