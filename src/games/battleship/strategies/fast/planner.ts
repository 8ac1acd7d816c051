import type { Answers } from '../../belief/belief';
import type { BattleshipOptions } from '../../rules/types';
import { closeIn } from '../targeting';
import { PackedBelief } from './packed-belief';
import { PackedSurvey } from './packed-survey';

/** `strategic`'s next probe on a board without a book. */
export function packedPlanner(options: BattleshipOptions): (view: Answers) => number {
  const belief = new PackedBelief(options);
  const survey = new PackedSurvey(belief);
  const usefulness = () => survey.update().usefulness;
  return (view) => {
    if (belief.follow(view).targets === 0) return survey.update().best;
    const certain = belief.certainHit();
    return certain >= 0
      ? certain
      : closeIn(options, view, belief.contacts(), belief.mask === 0 ? undefined : usefulness);
  };
}
