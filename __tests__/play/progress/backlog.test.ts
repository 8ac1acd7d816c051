import { finish } from '../../../src/core/host/task';
import { catchingUp } from '../../../src/play/progress/backlog';
import { skillsIn } from '../../../src/play/progress/record';
import { addProgress } from '../../../src/store/progress';
import { tempFolder } from '../../support/folder';
import { enterAll, movesOf, setupOf, startGame } from '../../support/games';

test("an earlier coach's grade is replaced where its recording remains, once, and stands where it does not", () => {
  const [folder, setup] = [tempFolder(), setupOf('rescue')];
  const { id } = enterAll(startGame(folder, setup), movesOf(setup, 'test')).recording.header;
  addProgress(
    folder,
    [id, 'deleted'].map((graded) => ({ entry: 'skill', id: graded, skill: 0.25 })),
  );
  const catchUp = () => finish(catchingUp(folder, { grades: true }));
  const progress = catchUp();
  expect([id, 'deleted'].map((graded) => skillsIn(progress).get(graded).skill)).toEqual([1, 0.25]);
  expect(catchUp()).toHaveLength(progress.length);
});
