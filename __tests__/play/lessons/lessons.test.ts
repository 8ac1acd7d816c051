// Each lesson is taken by two learners who see only what its board shows: one applies the idea as the lesson states
// it, and the other does the obvious thing. Neither asks the code that judges them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { columnLabel, readCoordinates } from '../../../src/core/game/grid';
import { Random } from '../../../src/core/game/random';
import { after, THRUSTS } from '../../../src/games/rescue/rules/space';
import { Attempt, starsIn } from '../../../src/play/lessons/attempt';
import { LESSONS } from '../../../src/play/lessons/catalogue';
import { readProgress } from '../../../src/store/progress';
import { gridseek, lines } from '../../support/cli';
import { ROOT, tempDir, tempFolder } from '../../support/folder';

const LINES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const STEPS = { right: [1, 0], left: [-1, 0], down: [0, 1], up: [0, -1] };
const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const moved = ({ x, y }, [dx, dy], times = 1) => ({ x: x + times * dx, y: y + times * dy });
const nameOf = ({ x, y }) => columnLabel(x) + (y + 1);
const most = (items, measure, best = Math.max(...items.map(measure))) =>
  items.filter((item) => measure(item) === best);

function sight(attempt) {
  const { boards, facts, bars } = attempt.exercise;
  const { picture, heat } = boards[0];
  const cells = [];
  for (let y = picture.rows.least; y <= picture.rows.most; y++)
    for (let x = picture.columns.least; x <= picture.columns.most; x++)
      cells.push({ x, y, ...picture.mark(x, y, 0) });
  const at = ({ x, y }) => cells.find((cell) => cell.x === x && cell.y === y);
  const all = (...labels) => cells.filter(({ label }) => labels.includes(label));
  const length = Number(/(\d) long/.exec(attempt.task)?.[1]);
  return {
    cells,
    at,
    all,
    facts,
    bars,
    heat,
    length,
    me: picture.focus,
    round: attempt.round,
    open: all('not probed'),
  };
}

/** The ways in which the ship can lie, through every hit. */
function places({ cells, at, all, length }) {
  return cells
    .flatMap((cell) =>
      [LINES[0], LINES[2]].map((line) => Array.from({ length }, (_, index) => at(moved(cell, line, index)))),
    )
    .filter(
      (place) =>
        place.every((cell) => cell && cell.label !== 'miss') &&
        all('hit').every((hit) => place.includes(hit)),
    );
}
const across = (seen, cell) => (seen.places ??= places(seen)).filter((place) => place.includes(cell)).length;

const wreckIn = ({ facts }) => {
  const [x, y] = facts
    .find(({ label }) => label === 'Disabled')
    .value.split(',')
    .map(Number);
  return { x, y };
};
const closer = (seen, thrusts = THRUSTS) =>
  most(thrusts, (thrust) => -distance(after(seen.me, thrust), wreckIn(seen)));
const readings = ({ facts }) =>
  facts.map(({ label, value }) => {
    const [x, y, range] = `${label} ${value}`.match(/\d+/g).map(Number);
    return { x, y, range };
  });
const fitting = (seen, known) =>
  seen.cells
    .filter((cell) => known.every((from) => distance(from, cell) === from.range))
    .map(({ x, y }) => `${x},${y}`);

function besideHits({ all, at }) {
  const hits = all('hit');
  const lines = hits.length === 1 ? LINES : LINES.filter(([dx]) => (dx === 0) === (hits[0].x === hits[1].x));
  const room = (from, line) =>
    at(moved(from, line))?.label === 'not probed' ? 1 + room(moved(from, line), line) : 0;
  return hits
    .flatMap((hit) => lines.map((line) => ({ ...moved(hit, line), room: room(hit, line) })))
    .filter(({ room }) => room > 0);
}

function warmthCells(seen, isLevelOrAhead) {
  const [before, now] = seen.facts;
  const [x, y] = readCoordinates(/on (\w+)/.exec(before.label)[1].toLowerCase());
  const steps = now.value === 'warm' ? [3, 4] : [1, 2];
  return seen.cells
    .filter((cell) => steps.includes(distance(cell, seen.me)) && cell.label !== 'camp')
    .filter((cell) =>
      isLevelOrAhead(distance(cell, { x, y }) > distance(cell, seen.me), before.value === 'very hot'),
    )
    .map(nameOf);
}

const stepsFrom = ({ me, at }) => Object.keys(STEPS).filter((step) => at(moved(me, STEPS[step])));
function homeward(seen, steps) {
  const [camp] = seen.all('camp');
  return most(steps, (step) => -distance(moved(seen.me, STEPS[step] ?? [0, 0]), camp));
}
const figure = ({ facts }, label) =>
  Number(/[\d.]+/.exec(facts.find((fact) => fact.label.startsWith(label)).value)?.[0] ?? Infinity);
const leader = ({ bars }) => (bars[0].value < bars[1].value ? ['a'] : ['b']);

/** Each gives every answer that it might choose. */
const LEARNERS = {
  par: { idea: (seen) => closer(seen), naive: (seen) => closer(seen, THRUSTS.slice(0, 4)) },
  parity: {
    idea: (seen) => (distance(seen.me, wreckIn(seen)) % 2 === 1 ? ['return'] : closer(seen)),
    naive: (seen) => closer(seen),
  },
  ranges: {
    idea: (seen) => fitting(seen, readings(seen)),
    naive: (seen) => fitting(seen, readings(seen).slice(-1)),
  },
  'closing-in': {
    idea: (seen) => most(besideHits(seen), ({ room }) => room).map(nameOf),
    naive: (seen) =>
      besideHits(seen)
        .sort((a, b) => a.y - b.y || b.x - a.x)
        .map(nameOf),
  },
  lattices: {
    idea: ({ open, all, length }) => {
      const diagonal = [1, -1]
        .map(
          (slope) =>
            ({ x, y }) =>
              (x + slope * y + 9 * length) % length,
        )
        .find((of) => new Set(all('miss').map(of)).size === 1);
      return open.filter((cell) => diagonal(cell) === diagonal(all('miss')[0])).map(nameOf);
    },
    naive: ({ open }) => open.map(nameOf),
  },
  placements: {
    idea: (seen) => most(seen.open, (cell) => across(seen, cell)).map(nameOf),
    naive: ({ open, cells }) => most(open, (cell) => -distance(cell, cells[cells.length >> 1])).map(nameOf),
  },
  'telling-probe': {
    idea: (seen) =>
      most(seen.open, (cell) => -Math.abs(2 * across(seen, cell) - seen.places.length)).map(nameOf),
    naive: (seen) => besideHits(seen).map(nameOf),
  },
  hiding: {
    idea: ({ round }) =>
      [
        ['A1', 'J1', 'A10', 'J10'],
        ['C3', 'H8', 'E5'],
        ['J10', 'J1', 'J9'],
      ][round],
    naive: ({ round }) => [['E5'], ['J9'], ['B8']][round],
  },
  warmth: {
    idea: (seen) => warmthCells(seen, (isAhead, hasCooled) => isAhead !== hasCooled),
    naive: (seen) => warmthCells(seen, (isAhead, hasCooled) => isAhead === hasCooled),
  },
  tracking: {
    idea(seen) {
      const { cells, heat, me } = seen;
      const ahead = (step) =>
        cells.reduce(
          (sum, cell) =>
            sum + (distance(moved(me, STEPS[step]), cell) < distance(me, cell) ? heat(cell.x, cell.y, 0) : 0),
          0,
        );
      return heat ? most(stepsFrom(seen), ahead) : ['up'];
    },
    naive: (seen) => (seen.round === 1 ? ['left'] : ['down']),
  },
  'safe-way': {
    idea(seen) {
      const predators = seen.all('predator');
      const isSafe = (to) =>
        seen.at(to).label === 'camp' || predators.every((predator) => distance(predator, to) > 1);
      const safe = [...stepsFrom(seen), 'wait'].filter((step) =>
        isSafe(moved(seen.me, STEPS[step] ?? [0, 0])),
      );
      return homeward(seen, safe.length > 0 ? safe : ['wait']);
    },
    naive: (seen) => homeward(seen, stepsFrom(seen)).sort(),
  },
  luck: {
    idea: (seen) => (figure(seen, 'Gap') > figure(seen, 'Luck') ? leader(seen) : ['c']),
    naive: leader,
  },
};

/** After a miss, a learner is put right by the idea, as the lesson's own advice would. */
function take(lesson, learner, pick, folder = tempFolder()) {
  const attempt = new Attempt(lesson, folder);
  const said = [];
  while (!attempt.isOver && said.length < 60) {
    if (attempt.exercise.isDone) attempt.nextRound();
    const answers = LEARNERS[lesson.id][attempt.feedback?.kind === 'miss' ? 'idea' : learner](sight(attempt));
    const answer = pick(answers);
    said.push({ answer, ...attempt.answer(answer) });
  }
  return { stars: attempt.isOver && attempt.stars, said };
}

describe.each(LESSONS)('the lesson "$title"', (lesson) => {
  test('gives three stars to its idea, however its ties are broken', () => {
    for (let seed = 0; seed < (lesson.id === 'luck' ? 1 : 12); seed++) {
      const random = new Random([seed]);
      const { stars, said } = take(lesson, 'idea', (answers) => random.pick(answers));
      expect([stars, said.filter(({ kind }) => kind !== 'right'), said.length < 25]).toEqual([3, [], true]);
    }
  });

  test('gives fewer to the obvious play, and says why', () => {
    const { stars, said } = take(lesson, 'naive', ([first]) => first);
    expect([1, 2]).toContain(stars);
    expect(said.find(({ kind }) => kind === 'miss').text).toMatch(/^[A-Z].{20,}\.$/);
  });

  test('is three sentences at most', () => {
    expect(lesson.idea.match(/\.( |$)/g).length).toBeLessThanOrEqual(3);
  });
});

test('there are twelve, and every habit that names a lesson has it', () => {
  const named = readdirSync(join(ROOT, 'src', 'games'), { recursive: true })
    .filter((file) => /coach.*\.ts$/.test(file))
    .flatMap((file) =>
      [...readFileSync(join(ROOT, 'src', 'games', file), 'utf8').matchAll(/lesson: '(.*)'/g)].map(
        ([, id]) => id,
      ),
    );
  expect([LESSONS.length, named.length > 9]).toEqual([12, true]);
  expect(LESSONS.map(({ id }) => id)).toEqual(expect.arrayContaining(named));
});

test('the best stars are kept, and an answer that is none costs nothing', () => {
  const folder = tempFolder();
  for (const learner of ['naive', 'idea', 'naive']) take(LESSONS[0], learner, ([first]) => first, folder);
  expect([...starsIn(readProgress(folder))]).toEqual([['par', 3]]);
  const attempt = new Attempt(LESSONS[10], folder);
  expect(['cheat', 'hint', 'zzz', 'give up'].map((text) => attempt.answer(text).kind)).toEqual(
    Array(4).fill('refused'),
  );
  expect(attempt.stars).toBe(3);
});

test('a lesson can be taken line by line, and counts in the record', async () => {
  const dataDir = tempDir();
  const { stdout } = await gridseek('learn 2', {
    stdin: lines('port', 'return', 'port up', 'port', 'help', 'return'),
    dataDir,
  });
  expect(stdout).toMatch(/Try again. The range is odd[^]*Round 3 of 3[^]*2 stars of 3/);
  expect((await gridseek('learn', { dataDir })).stdout).toContain(' 2  **.  Boards that');
  expect(await gridseek('learn 13')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from 1 to 12'),
  });
});

test('the same miss twice, however it is typed, costs one star', () => {
  const attempt = new Attempt(LESSONS[7], tempFolder());
  expect(['E5', 'e5', 'e 5', 'F5'].map((cell) => [attempt.answer(cell).kind, attempt.stars])).toEqual(
    [2, 2, 2, 1].map((stars) => ['miss', stars]),
  );
});

test('in every round of hiding, the star is on the cell that the seeker expects least', () => {
  const attempt = new Attempt(LESSONS[7], tempFolder());
  for (const miss of ['E5', 'A1', 'F5']) {
    if (attempt.exercise.isDone) attempt.nextRound();
    expect(attempt.answer(miss).kind).toBe('miss');
    const { cells, heat } = sight(attempt);
    const { better } = attempt.exercise.boards[0];
    const levels = cells.map(({ x, y }) => heat(x, y, 0)).filter(Boolean);
    expect(heat(better.x, better.y, 0)).toBe(Math.min(...levels));
    attempt.answer(nameOf(better));
  }
});
