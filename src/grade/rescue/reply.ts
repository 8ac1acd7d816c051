import { normalise } from '../../core/text';
import { MOVES } from '../../games/rescue/rules/space';
import type { Point } from '../../games/rescue/rules/types';
import { linesShown } from '../../node/program/captured-run';

/** What a program printed after one typed line. */
export interface Reply {
  rescuer: Point | undefined;
  disabled: Point | undefined;
  /** Its lines, without the menu's actions or an echo of what was typed. */
  lines: string[];
  /** Those that hold no position. */
  words: string[];
  hasMenu: boolean;
  /** The actions that its menu leaves out: all of them, if it has none. */
  unlisted: string[];
}

const NUMBER = String.raw`(-?\d{1,16})(?:\.0+)?`;
const MENTION = new RegExp(
  [
    String.raw`(disabled|stranded|damaged|broken|distress|target|ship to rescue)`,
    String.raw`(rescuer?|\byour?\b|player)`,
    String.raw`\bx\b[a-z :=-]{0,16}?${NUMBER}[^\d-]{1,12}?\by\b[a-z :=-]{0,16}?${NUMBER}`,
    String.raw`(?<!\d)${NUMBER} ?, ?${NUMBER}`,
  ].join('|'),
  'g',
);
const ACTION = new RegExp(`\\b(${MOVES.toSorted((a, b) => b.length - a.length).join('|')})\\b`, 'g');
const MENU_ITEM = new RegExp(`^[\\W\\d]*(${MOVES.join('|')})\\b`);
/** A reply that names this many actions offers them. */
const ACTIONS_IN_MENU = 6;
const LONGEST_LINE = 1000;
const MOST_LINES = 1000;

export function readReply(text: string, typed: string): Reply {
  const all = linesShown(text)
    .slice(-MOST_LINES)
    .map((line) => line.slice(0, LONGEST_LINE));
  const spelt = all.map((line) => normalise(line.replace(/[_-]/g, ' ')));
  const actions = new Set(spelt.flatMap((line) => line.match(ACTION) ?? []));
  const hasMenu = actions.size >= ACTIONS_IN_MENU;
  // A short menu may offer them as "port [up|down]".
  const vocabulary = new Set(spelt.flatMap((line) => line.split(/\W+/)));
  const isListed = (move: string) =>
    hasMenu ? actions.has(move) : move.split(' ').every((word) => vocabulary.has(word));
  const unlisted = MOVES.filter((move) => !isListed(move));
  const reply: Reply = { rescuer: undefined, disabled: undefined, lines: [], words: [], hasMenu, unlisted };
  let ship: 'rescuer' | 'disabled' | undefined;
  for (const [index, line] of all.entries()) {
    const plain = normalise(line);
    if (index === 0 && plain === normalise(typed)) continue;
    // A menu may list each action's offsets, which are no position.
    if (MENU_ITEM.test(plain) && hasMenu && !/invalid|not |ship (is|at)/.test(plain)) continue;
    let hasPosition = false;
    let namesShip = false;
    for (const [, disabled, rescuer, x1, y1, x2, y2] of plain.matchAll(MENTION)) {
      if (disabled ?? rescuer) [ship, namesShip] = [disabled ? 'disabled' : 'rescuer', true];
      else if (ship) [reply[ship], hasPosition] = [{ x: Number(x1 ?? x2), y: Number(y1 ?? y2) }, true];
    }
    // A ship's name reaches to the next line only if its own line gave no position.
    if (hasPosition || !namesShip) ship = undefined;
    reply.lines.push(line.trim());
    if (!hasPosition) reply.words.push(line.trim());
  }
  return reply;
}

const WON =
  /rescued|success|congrat|saved the|(is|been) saved|you('ve| have)? w[io]n|mission (is )?(accomplished|complete)|well done|victory|(reached|found) the (disabled|stranded)/;
const NO_WIN =
  /\bnot\b|n't|\bnever\b|nobody|no.one|unsuccess|unable|fail|before|\bmoved? (was )?success|success\w* moved/;
const LOST =
  /(out of|no|no more|used all|used up|exhausted)( your| the| of your)? (fuel|attempts|moves|tries)|(fuel|attempts|moves|tank).{0,20}(exhausted|empty|depleted|r[au]n out|gone|used up)|fail|unsuccess|you (lose|lost\W*$)/;
const ABANDONED = /abandon|abort|return(ing|ed|s)|goodbye|g[ai]ven? up/;
const OFFER = /(play|try|go) again ?(\?|\(|\[)|another (game|mission|round)|press .* to (exit|quit|close)/;

/** How these lines say that the game ended. A faulty program may say more than one. */
export function claimsIn(lines: readonly string[]): { won: boolean; lost: boolean; abandoned: boolean } {
  const plain = lines.map(normalise);
  const isWin = (line: string) => WON.test(line) && !NO_WIN.test(line);
  const won = plain.some(isWin);
  // "Game over" follows a win as readily as a loss, and a win may mention that no fuel is left.
  const isLoss = (line: string) => (LOST.test(line) && !isWin(line)) || (!won && line.includes('game over'));
  return { won, lost: plain.some(isLoss), abandoned: plain.some((line) => ABANDONED.test(line)) };
}

/** A last question, such as "Play again?", which shows that the game is over though the program is not. */
export function partingQuestion({ lines }: Reply): string | undefined {
  return lines.find((line) => OFFER.test(normalise(line)));
}
