import type { Conversation, Result } from './conversation';
import { PLENTY } from './flight';
import { claimsIn, partingQuestion, type Reply } from './reply';

const EXPECTED = 'both ships to be destroyed and the game to end, since they start on one cell';

const asksToLeave = (reply: Reply) => partingQuestion(reply) !== undefined;

/** To be called once a program has shown its ships on one cell. */
export async function judgeCollision(talk: Conversation): Promise<Result> {
  const isOver = () => talk.hasEnded || asksToLeave(talk.reply);
  const isLate = !isOver();
  if (isLate) await talk.say(String(PLENTY), (reply) => reply.hasMenu || asksToLeave(reply));
  if (talk.trouble || !isOver()) return talk.mistake(EXPECTED, 'the game went on');
  if (claimsIn(talk.reply.words).won) return talk.mistake(EXPECTED, 'it said that the game was won');
  if (talk.reply.words.length === 0) return talk.mistake(EXPECTED, 'it ended without saying so');
  return isLate ? talk.mistake(EXPECTED, 'it asked for the attempts first').allowed() : 'passed';
}
