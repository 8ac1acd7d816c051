import type { Game } from '../../core/game';
import { startMatch } from '../../core/game/match';
import { override, type Options } from '../../core/game/options';
import { chanceOf } from '../../core/game/random';
import { cleanName } from '../../core/limits';
import type { Console } from '../io/console';
import { Prompter } from '../io/prompter';

const HOW_TO_LEAVE = 'Type quit to leave.';

/** Undefined if the player leaves instead. */
export function askName(console: Console, usual: string): Promise<string | undefined> {
  const help = () => [
    `Your name appears in messages and scores. An empty line gives "${usual}". ${HOW_TO_LEAVE}`,
  ];
  return new Prompter(console).ask(['Enter your name'], help, (answer) => cleanName(answer) || usual, usual);
}

/** Asks for the options that are still open. Undefined if the player leaves instead. */
export async function askOptions(
  console: Console,
  game: Game,
  given: Options,
  { seed, player }: { seed: string; player: string },
): Promise<{ options: Options; hasShownOpening: boolean } | undefined> {
  let options: Options | undefined = given;
  let hasShownOpening = false;
  while (options) {
    const current: Options = options;
    const question = game.question?.(current);
    if (!question) return { options, hasShownOpening };
    if (question.afterDeal && !hasShownOpening) {
      const { view } = startMatch(game.rules(current), chanceOf(seed, 1));
      console.print(game.present(current).narrator.opening(view, { name: player, elapsed: 0 }));
      hasShownOpening = true;
      if (view.outcome) return { options, hasShownOpening };
    }
    const spec = game.optionSpecs.find(({ key }) => key === question.key)!;
    options = await new Prompter(console).ask(
      [question.prompt],
      () => [game.tagline, `${spec.label}: ${spec.help}. ${HOW_TO_LEAVE}`],
      (answer) => game.checkOptions(override([spec], current, { [spec.key]: answer })),
    );
  }
  return undefined;
}
