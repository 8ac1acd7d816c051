import { coachService } from '../../../src/play/coach/service';
import { movesOf, recordingOf, setupOf } from '../../support/games';

test('among walls, the live coach advises the same after a resume as it would have move by move', () => {
  const setup = setupOf('sugar', 'wild');
  const { recording } = recordingOf(setup, 'walls', movesOf(setup, 'walls').slice(0, 20));
  const [stepwise, resumed] = [coachService(), coachService()];
  stepwise.coach(recording.header);
  const advice = recording.turns.map((turn) => {
    stepwise.follow([turn]);
    return stepwise.advise();
  });
  const afterResuming = recording.turns.map((_, turn) => {
    resumed.coach(recording.header);
    resumed.follow(recording.turns.slice(0, turn + 1));
    return resumed.advise();
  });
  expect(afterResuming).toEqual(advice);
});
