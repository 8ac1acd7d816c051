import { Grid } from '../../core/game/grid';
import { normalise } from '../../core/text';
import { Adviser } from '../../play/elsewhere';
import type { LiveGame } from '../../play/live/live-game';
import type { Console } from '../io/console';
import { Prompter } from '../io/prompter';
import { closingAfter, Dialogue } from './play';

/** Until the game is over, or the player leaves or takes an answer back. */
async function takeAnswers(dialogue: Dialogue): Promise<'over' | 'left' | LiveGame> {
  const { live } = dialogue;
  const adviser = new Adviser(live);
  const grid = new Grid(live.recording.setup.options.size as number);
  while (!live.view.outcome) {
    const { move, reason } = adviser.advice;
    const result = await dialogue.ask(
      (text) => (text === 'undo' ? live.withoutLastTurn() : adviser.report(text)),
      {
        before: [`Try ${grid.label(move)}. ${reason}`],
      },
    );
    if (!Array.isArray(result)) return result ?? 'left';
    dialogue.tell(result);
  }
  return 'over';
}

/** Only a person is asked, since a script would not expect another question once its game is over. */
async function regretsLastAnswer(console: Console): Promise<boolean> {
  if (!console.streams.stdin.isTTY) return false;
  const prompt = 'Press Enter to finish, or type undo';
  return (await new Prompter(console).ask([prompt], () => [`${prompt}.`], normalise, '')) === 'undo';
}

/** Advice on a game played elsewhere, line by line. */
export function adviseElsewhere(console: Console, first: LiveGame): Promise<void> {
  let dialogue = new Dialogue(console, first);
  return closingAfter(
    () => dialogue.live.close(),
    async () => {
      dialogue.open();
      for (;;) {
        const result = await takeAnswers(dialogue);
        if (result === 'left') return dialogue.leave();
        if (result === 'over') await dialogue.end();
        if (result === 'over' && !(await regretsLastAnswer(console))) return;
        dialogue = new Dialogue(console, result === 'over' ? dialogue.live.withoutLastTurn() : result);
        dialogue.open(true);
        console.print(['The last answer is taken back.']);
      }
    },
  );
}
