import { playChosen } from '../../src/core/game/strategy';

/** Plays a match out, and returns the judge's grade of each move, with its luck worked out. */
export function gradesOf(match, searcher, judge) {
  const grades = [];
  while (!match.view.outcome) {
    const move = searcher.choose();
    const grade = judge.grade(move);
    playChosen(match, move);
    grades.push({ ...grade, luck: grade.luck() });
  }
  return grades;
}
