import type { Cue, Presentation, Soundtrack } from '../../../core/display/presentation';
import { Jungle } from '../rules/jungle';
import type { Sugar, SugarEvent, SugarOptions } from '../rules/types';
import { sugarControls } from './controls';
import { sugarNarrator } from './narrator';
import { sugarPainter } from './painter';

const CUES: Partial<Record<SugarEvent['type'], Cue>> = {
  found: 'hit',
  wall: 'bump',
  stopped: 'bump',
  pit: 'fall',
  escape: 'fall',
  hint: 'tip',
  round: 'tip',
};

const soundtrack: Soundtrack<Sugar> = {
  cue: (event) => CUES[event.type],
  tune: (view) => (view.battle ? 'battle' : view.carrying ? 'homeward' : (view.warmth ?? 'cold')),
};

export function presentSugar(options: SugarOptions): Presentation<Sugar> {
  const jungle = new Jungle(options);
  return {
    painter: sugarPainter(options, jungle),
    narrator: sugarNarrator(options, jungle),
    controls: sugarControls(options, jungle),
    soundtrack,
    pace: 10,
  };
}
