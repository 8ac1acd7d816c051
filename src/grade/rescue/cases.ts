import { count } from '../../core/text';
import { fail, note, pass, skip, unsure, type Verdict } from '../marks';
import { Mistake, type Result } from './conversation';

/** Each case has a run of its own. One that a person must judge ends the series, since it may have taken long. */
export async function tryEach<T>(
  cases: readonly T[],
  attempt: (each: T) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const each of cases) {
    const result = await attempt(each);
    results.push(result);
    if (result instanceof Mistake && result.byHand) break;
  }
  return results;
}

/** A check earns the share of its cases that pass, and shows the first that does not. */
export function verdictOn(results: readonly Result[], summary: string): Verdict {
  const tried = results.filter((result) => result !== 'untried');
  const mistakes = tried.filter((result) => result instanceof Mistake);
  const faults = mistakes.filter(({ isAllowed }) => !isAllowed);
  const doubt = faults.find(({ byHand }) => byHand);
  const { lines, exhibit } = doubt ?? faults[0] ?? mistakes[0] ?? {};
  if (tried.length === 0) return skip('Not checked: no deal had a route that its working actions could fly.');
  if (!lines) return pass(summary);
  if (doubt) return { ...unsure(doubt.byHand!, ...lines), exhibit };
  if (faults.length === 0) return note('The handout leaves this open, so it costs nothing.', ...lines);
  const tally = `This check failed on ${faults.length} of ${count(tried.length, 'case')}.`;
  return { ...fail(...lines, tally), share: 1 - faults.length / tried.length, exhibit };
}
