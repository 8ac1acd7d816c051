import type { Random } from '../../core/game/random';
import { normalise } from '../../core/text';
import { completeAtRandom, readPlacement } from '../../games/battleship/duel/placing';
import type { DuelOptions } from '../../games/battleship/duel/types';
import { presentBattleship } from '../../games/battleship/presentation';
import { battleshipRules } from '../../games/battleship/rules';
import { shipNames } from '../../games/battleship/rules/names';
import type { Layout } from '../../games/battleship/rules/types';
import { placersOf, placingRandom, type DuelRequest } from '../../play/duel/start';
import { drawPanes } from '../dialogue/map';
import type { Console } from '../io/console';
import { Prompter } from '../io/prompter';

const HOW =
  'Type a cell and a direction for each ship, such as "B2 right", or its ends: "B2 to B6". Or type: random, undo, map, quit.';
/** Enough to scroll a fleet off a terminal. */
const CURTAIN_LINES = 100;

/** Undefined if the player leaves instead. */
async function askFleet(console: Console, options: DuelOptions, random: Random): Promise<Layout | undefined> {
  const names = shipNames(options.fleet);
  let laid: Layout = [];
  const read = (answer: string): Layout => {
    const text = normalise(answer);
    if (text === 'random') return completeAtRandom(options, laid, random);
    if (text === 'undo') return laid.slice(0, -1);
    if (text === 'map') {
      console.print(drawFleet(options, laid));
      return laid;
    }
    return [...laid, readPlacement(options, laid, text)];
  };
  while (laid.length < names.length) {
    const next = await new Prompter(console).ask(
      [`${names[laid.length]} (${options.fleet[laid.length]})`],
      () => [HOW],
      read,
    );
    if (!next) return undefined;
    laid = next;
  }
  return laid;
}

function drawFleet(options: DuelOptions, laid: Layout): string[] {
  const soFar = { ...options, fleet: options.fleet.slice(0, laid.length) };
  const { view, secret } = battleshipRules(soFar).start(laid);
  const { painter } = presentBattleship(soFar);
  return drawPanes(painter.picture(view, secret), 'all');
}

/** Asks for each fleet that is not laid yet. Undefined if a player leaves instead. */
export async function askFleets(
  console: Console,
  request: DuelRequest,
  given: readonly Layout[],
): Promise<Layout[] | undefined> {
  const placers = placersOf(request);
  const fleets = [...given];
  while (fleets.length < placers.length) {
    const warning = placers.length > 1 ? ` ${placers[1 - fleets.length]}, look away.` : '';
    console.print([`${placers[fleets.length]}, place your fleet.${warning}`, HOW]);
    const fleet = await askFleet(console, request.setup.options, placingRandom(request, fleets.length));
    if (!fleet) return undefined;
    fleets.push(fleet);
    if (placers.length > 1 && console.streams.stdout.isTTY)
      console.print(new Array<string>(CURTAIN_LINES).fill(''));
  }
  return fleets;
}
