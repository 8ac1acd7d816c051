import { Random } from '../../core/game/random';
import { capitalise, count } from '../../core/text';
import { THRUSTS } from '../../games/rescue/rules/space';
import type { Thrust } from '../../games/rescue/rules/types';
import { pass, unsure, type Assignment, type Verdicts } from '../marks';
import type { Subject } from '../subject';
import { tryEach, verdictOn } from './cases';
import { leaveContact } from './contact';
import { Mistake, type Result } from './conversation';
import { Examiner } from './examiner';
import type { Scenario } from './flight';
import {
  abandon,
  badSize,
  burnFuel,
  fly,
  freeMistake,
  invalidAction,
  menuAfter,
  passOver,
  rescue,
  SMALLEST_SIZE,
} from './scenarios';
import { judgeStarts } from './starts';

const POINTS = {
  builds: 5,
  'ends cleanly': 5,
  'readable output': 5,
  'bad sizes': 5,
  actions: 20,
  'letter case': 5,
  'invalid input': 5,
  contact: 10,
  fuel: 10,
  rescue: 15,
  menu: 5,
  starts: 5,
  collision: 5,
};
type RescueVerdicts = Verdicts<keyof typeof POINTS>;

interface Check {
  name: keyof typeof POINTS;
  /** What a pass means. */
  summary: string;
  /** `earlier` lets it leave out a case that another check has failed the program for already. */
  run(examiner: Examiner, earlier: RescueVerdicts): Promise<Result[]>;
}

const TOO_SMALL = ['2', '-4'];
/** The handout says nothing of these. */
const NO_INTEGERS = ['abc', '4.5'];

const playEach = (examiner: Examiner, ...scenarios: Scenario[]) =>
  tryEach(scenarios, (scenario) => examiner.play(scenario));

const trySizes = (examiner: Examiner) =>
  tryEach([...TOO_SMALL, ...NO_INTEGERS], async (size) => {
    const result = await examiner.converse((talk) => badSize(talk, size));
    return result instanceof Mistake && NO_INTEGERS.includes(size) ? result.allowed() : result;
  });

/** Flies all the thrusts in one game. One that goes wrong is set aside, and shown in a game of its own. */
async function tryActions(examiner: Examiner): Promise<Result[]> {
  const mistakes: Result[] = [];
  while (examiner.thrusts.length > 0) {
    let last: Thrust | undefined;
    const result = await examiner.play(fly(examiner.thrusts, undefined, (thrust) => (last = thrust)));
    if (!(result instanceof Mistake)) {
      const working = examiner.thrusts.map(() => result);
      return [...mistakes, ...working, await examiner.play(abandon('return'))];
    }
    if (result.byHand || last === undefined) return [...mistakes, result];
    const alone = await examiner.play(fly([last]));
    mistakes.push(alone instanceof Mistake ? alone : result);
    examiner.thrusts = examiner.thrusts.filter((thrust) => thrust !== last);
  }
  return mistakes;
}

function tryLetterCase(examiner: Examiner, { actions }: RescueVerdicts): Promise<Result[]> {
  const spellings = [
    (thrust: string) => thrust.toUpperCase(),
    (thrust: string) => thrust.split(' ').map(capitalise).join(' '),
  ];
  const leaving = actions?.status === 'pass' ? [abandon('RETURN')] : [];
  return playEach(examiner, ...spellings.map((spell) => fly(examiner.thrusts, spell)), ...leaving);
}

const CHECKS: Check[] = [
  {
    name: 'bad sizes',
    summary: `It refused the sizes ${[...TOO_SMALL, ...NO_INTEGERS].join(', ')}, and took 3.`,
    run: trySizes,
  },
  { name: 'actions', summary: `The ${THRUSTS.length} moves and "return" work.`, run: tryActions },
  { name: 'letter case', summary: 'Actions work in capitals and in mixed case.', run: tryLetterCase },
  {
    name: 'contact',
    summary: "Contact is lost and regained at all four sides of the detector's square.",
    run: (examiner) => playEach(examiner, leaveContact(1), leaveContact(-1)),
  },
  {
    name: 'fuel',
    summary: 'The game ends with the last attempt, and no sooner.',
    run: (examiner) => playEach(examiner, burnFuel(1), burnFuel(3)),
  },
  {
    name: 'invalid input',
    summary: 'An invalid action gets a message, and changes nothing.',
    run: (examiner) =>
      playEach(examiner, invalidAction('sideways'), invalidAction('portup'), freeMistake('sideways')),
  },
  {
    name: 'rescue',
    summary: 'Ending a move on the disabled ship wins, with the last attempt too. Passing over it does not.',
    run: (examiner, { fuel }) =>
      playEach(examiner, rescue(2), ...(fuel?.status === 'pass' ? [rescue(0)] : []), passOver),
  },
  {
    name: 'menu',
    summary: 'The menu of actions comes before every choice.',
    run: (examiner) => playEach(examiner, menuAfter(0), menuAfter(1)),
  },
];

async function examine(subject: Subject, seed: string): Promise<RescueVerdicts> {
  const examiner = new Examiner(subject, new Random([seed, 'grade rescue']));
  const opening = await examiner.play((flight) => flight.takeFuel(3));
  if (opening === 'untried')
    return { starts: unsure('Its ships never started apart and on the grid, so no game could be played.') };
  if (opening instanceof Mistake) {
    const verdict = unsure(opening.byHand ?? 'It could not be brought to start a game.', ...opening.lines);
    return {
      [opening.isUnreadable ? 'readable output' : 'ends cleanly']: { ...verdict, exhibit: opening.exhibit },
    };
  }

  const verdicts: RescueVerdicts = {};
  for (const check of CHECKS) {
    const verdict = (verdicts[check.name] = verdictOn(await check.run(examiner, verdicts), check.summary));
    if (verdict.byHand || examiner.thrusts.length === 0) return verdicts;
  }
  // A program that is wrong about sizes may refuse the smallest.
  const starts = await judgeStarts(
    examiner,
    SMALLEST_SIZE + Number(verdicts['bad sizes']?.status === 'fail'),
  );
  const { exits, wholeGame } = examiner;
  return {
    ...verdicts,
    ...starts,
    'ends cleanly': verdictOn(exits, `It exited without an error after ${count(exits.length, 'game')}.`),
    'readable output': { ...pass('Its positions and messages were understood.'), exhibit: wholeGame },
  };
}

export const rescueAssignment: Assignment = { name: 'rescue', points: POINTS, sign: /starboard/i, examine };
