import { mapHeat, type HeatMap } from '../../core/display/heat-map';
import { viewFrom, type Presentation } from '../../core/display/presentation';
import { finish } from '../../core/host/task';
import { setupOf } from '../../replay/parse';
import { Recording, type BodyLine, type Header, type TurnLine } from '../../replay/recording';
import { Reviewer } from '../../replay/review';
import { skillOf } from '../progress/backlog';

export interface Advice {
  move: unknown;
  reason: string;
  heat: HeatMap;
}

/** The coach of one game. It runs on a worker, because on a large board one move can take it a quarter of a second. */
export function coachService() {
  let reviewer: Reviewer;
  let presentation: Presentation;
  const heatMap = () =>
    mapHeat(reviewer.judge.heat(), presentation.painter.picture(viewFrom(presentation, reviewer.state.view)));

  return {
    coach(header: Pick<Header, 'game' | 'mode' | 'options' | 'board'>): void {
      const setup = setupOf(header);
      reviewer = new Reviewer(setup, header.board);
      presentation = setup.game.present(setup.options);
    },

    follow(turns: TurnLine[]): void {
      for (const turn of turns) reviewer.follow(turn);
      // A judge catches up only when it is asked, and the caller's progress is measured by these calls.
      reviewer.judge.heat();
    },

    advise: (): Advice => ({ ...reviewer.judge.advise(), heat: heatMap() }),

    /** The next turn's grade, and the heat from just before it. */
    grade: (turn: TurnLine) => ({ heat: heatMap(), grade: reviewer.grade(turn) }),

    /** Of a whole game, apart from the one that is being coached. */
    skill(header: Header, lines: BodyLine[]): number | null {
      const recording = new Recording(header, setupOf(header));
      for (const line of lines) recording.add(line);
      return finish(skillOf(recording));
    },

    /** The heat is that of the last position, if the game is unfinished. */
    conclude: () => ({
      summary: reviewer.review.summary,
      heat: reviewer.state.view.outcome ? undefined : heatMap(),
    }),
  };
}

export type CoachService = ReturnType<typeof coachService>;
