import { Random } from '../../core/random';
import { capitalise, count } from '../../core/text';
import { THRUSTS } from '../../games/rescue/rules/space';
import { fail, pass, skip, UNREADABLE } from '../marks';
import type { Assignment, Verdicts } from '../marks';
import type { Program } from '../program/program';
import { leaveContact } from './contact';
import { Mistake } from './conversation';
import { Examiner, Prevented } from './examiner';
import { Misflight, Unreadable } from './flight';
import type { Scenario } from './flight';
import { abandon, badSize, burnFuel, fly, invalidAction, passOver, rescue } from './scenarios';

const POINTS = {
  builds: 5,
  'ends cleanly': 5,
  'readable output': 5,
  'bad sizes': 10,
  actions: 20,
  'letter case': 5,
  'invalid input': 10,
  contact: 15,
  fuel: 10,
  rescue: 15,
};
type CheckName = keyof typeof POINTS;

interface Check {
  name: CheckName;
  /** What a pass means. */
  summary: string;
  /** `earlier` lets it leave out what another check has failed the program for already. */
  findMistake(examiner: Examiner, earlier: Verdicts<CheckName>): Promise<Mistake | undefined>;
}

const BAD_SIZES = ['2', '-4', 'abc', '4.5'];
const INVALID_ACTIONS = ['sideways', 'portup'];

/** Each case has a run of its own, and the shortest come first, so that a failure's input is small. */
async function firstMistake<T>(cases: readonly T[], attempt: (each: T) => Promise<Mistake | undefined>) {
  for (const each of cases) {
    const mistake = await attempt(each);
    if (mistake) return mistake;
  }
  return undefined;
}

const playEach = (examiner: Examiner, ...scenarios: Scenario[]) =>
  firstMistake(scenarios, (scenario) => examiner.play(scenario));

/** Flies all the thrusts in one game. One that goes wrong is set aside, and shown in a game of its own. */
async function tryActions(examiner: Examiner): Promise<Mistake | undefined> {
  let first: Mistake | undefined;
  for (;;) {
    const mistake = await examiner.play(fly(examiner.thrusts)).catch((error: unknown) => {
      if (!first || !(error instanceof Prevented)) throw error;
    });
    if (!(mistake instanceof Misflight)) return first ?? mistake ?? examiner.play(abandon('return'));
    first ??= (await examiner.play(fly([mistake.thrust]))) ?? mistake;
    examiner.thrusts = examiner.thrusts.filter((thrust) => thrust !== mistake.thrust);
    if (examiner.thrusts.length === 0) return first;
  }
}

async function tryLetterCase(
  examiner: Examiner,
  { actions }: Verdicts<CheckName>,
): Promise<Mistake | undefined> {
  const { thrusts } = examiner;
  if (thrusts.length === 0) throw new Prevented('Not checked, because no action works in lower case.');
  const spellings = [
    (thrust: string) => thrust.toUpperCase(),
    (thrust: string) => thrust.split(' ').map(capitalise).join(' '),
  ];
  const leaving = actions?.status === 'pass' ? [abandon('RETURN')] : [];
  const games = spellings.map((spell) => fly(thrusts, spell));
  return playEach(examiner, fly(thrusts.slice(0, 1), spellings[0]), ...games, ...leaving);
}

const CHECKS: Check[] = [
  {
    name: 'bad sizes',
    summary: `It refused the sizes ${BAD_SIZES.join(', ')}, and took 3.`,
    findMistake: (examiner) =>
      firstMistake(BAD_SIZES, (size) => examiner.converse((talk) => badSize(talk, size))),
  },
  { name: 'actions', summary: `The ${THRUSTS.length} moves and "return" work.`, findMistake: tryActions },
  { name: 'letter case', summary: 'Actions work in capitals and in mixed case.', findMistake: tryLetterCase },
  {
    name: 'contact',
    summary: "Contact is lost and regained at all four sides of the detector's square.",
    findMistake: (examiner) => playEach(examiner, leaveContact(1), leaveContact(-1)),
  },
  {
    name: 'fuel',
    summary: 'The game ends with the last attempt, and no sooner.',
    findMistake: (examiner) => playEach(examiner, burnFuel(1), burnFuel(3)),
  },
  {
    name: 'invalid input',
    summary: 'An invalid action gets a message, and changes nothing.',
    findMistake: (examiner, { fuel }) =>
      playEach(examiner, ...INVALID_ACTIONS.map((word) => invalidAction(word, fuel?.status === 'pass'))),
  },
  {
    name: 'rescue',
    summary: 'Ending a move on the disabled ship wins, with the last attempt too. Passing over it does not.',
    findMistake: (examiner) => playEach(examiner, rescue(2), rescue(0), passOver),
  },
];

async function examine(program: Program, seed: string): Promise<Verdicts<CheckName>> {
  const examiner = new Examiner(program, new Random([seed, 'grade rescue']));
  const verdicts: Verdicts<CheckName> = {};
  const unreadable = ({ lines }: Mistake) => fail(`Could not follow the game. ${UNREADABLE}`, ...lines);

  const atStart = await examiner
    .play((flight) => flight.takeFuel(1))
    .catch((error: unknown) => {
      if (!(error instanceof Prevented)) throw error;
      return new Mistake(['Expected the ships to start apart, but they met on every deal.']);
    });
  if (atStart instanceof Unreadable) return { 'readable output': unreadable(atStart) };
  if (atStart) return { 'ends cleanly': fail(...atStart.lines) };

  for (const check of CHECKS) {
    try {
      const mistake = await check.findMistake(examiner, verdicts);
      if (mistake instanceof Unreadable) verdicts['readable output'] ??= unreadable(mistake);
      else verdicts[check.name] = mistake ? fail(...mistake.lines) : pass(check.summary);
    } catch (error) {
      if (!(error instanceof Prevented)) throw error;
      verdicts[check.name] = skip(error.message);
    }
  }
  const { exits } = examiner;
  const badExit = exits.find((mistake) => mistake !== undefined);
  if (badExit) verdicts['ends cleanly'] = fail(...badExit.lines);
  else if (exits.length > 0)
    verdicts['ends cleanly'] = pass(`It exited without an error after ${count(exits.length, 'game')}.`);
  return { 'readable output': pass('Its positions and messages were understood.'), ...verdicts };
}

export const rescueAssignment: Assignment = { name: 'rescue', points: POINTS, examine };
