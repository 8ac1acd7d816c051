import { mapHeat, type HeatMap } from '../../core/display/heat-map';
import type { Painter } from '../../core/display/painter';
import { boardsOf, viewFrom } from '../../core/display/presentation';
import { coachOf, type Setup } from '../../core/game';
import type { Judge } from '../../core/game/coach';
import type { State } from '../../core/game/rules';
import { finish } from '../../core/host/task';
import { setupOf } from '../../replay/parse';
import { Recording, type BodyLine, type Header, type TurnLine } from '../../replay/recording';
import { Reviewer } from '../../replay/review';
import { gradingForRecord } from '../progress/backlog';
import { playingRival } from './rival';

export interface Advice {
  move: unknown;
  reason: string;
  heat: HeatMap;
}

/** Beside a game in play. */
function adviceService() {
  let setup: Setup;
  let state: State;
  let judge: Judge;
  return {
    coach(header: Header): void {
      setup = setupOf(header);
      state = setup.rules.start(header.board);
      judge = coachOf(setup.game).follow(setup.options, state.view);
    },

    follow(turns: TurnLine[]): void {
      for (const { events } of turns) {
        judge.watch?.();
        for (const event of events) setup.rules.apply(state, event);
      }
      // A judge catches up only when it is asked, and the caller's progress is measured by these calls.
      judge.heat();
    },

    advise(): Advice {
      const presentation = setup.game.present(setup.options);
      const picture = presentation.painter.picture(viewFrom(presentation, state.view));
      return { ...judge.advise(), heat: mapHeat(judge.heat(), picture) };
    },
  };
}

/** After it, turn by turn and for every seat. */
function reviewService() {
  let setup: Setup;
  let painter: Painter;
  let reviewers: Reviewer[];
  return {
    review(header: Header): void {
      setup = setupOf(header);
      const presentation = setup.game.present(setup.options);
      painter = presentation.painter;
      reviewers = boardsOf(presentation, setup.rules.start(header.board)).map(
        (_, seat) => new Reviewer(setup, header.board, seat),
      );
    },

    /** The next turn's grade, and what its player could believe just before it. */
    grade(turn: TurnLine) {
      const seat = setup.rules.seatOf?.(turn.events) ?? 0;
      const { judge, view } = reviewers[seat]!;
      const heat = mapHeat(judge.heat(), painter.picture(view));
      return { heat, grade: reviewers.map((reviewer) => reviewer.grade(turn))[seat] };
    },

    conclude: () => reviewers.map(({ review }) => review.summary),
  };
}

/** The coach of one game. It runs on a worker, because on a large board one move can take it a quarter of a second. */
export function coachService() {
  return {
    ...adviceService(),
    ...reviewService(),

    playRival: (header: Header) => finish(playingRival(new Recording(header, setupOf(header)))).turns,

    gradeForRecord(header: Header, lines: BodyLine[]) {
      const recording = new Recording(header, setupOf(header));
      for (const line of lines) recording.add(line);
      return finish(gradingForRecord(recording));
    },
  };
}

export type CoachService = ReturnType<typeof coachService>;
