import type { Line } from '../../../core/display/picture';
import type { Tone } from '../../../core/display/tone';
import { columnLabel } from '../../../core/game/grid';
import { count } from '../../../core/text';
import { damageOf, HUG_BLOW, STRONG_BLOW } from '../rules/battle';
import type { Jungle } from '../rules/jungle';
import type { Direction, Mood, SugarEvent, Tip, Warmth } from '../rules/types';

export const WARMTH_WORDS: Record<Warmth, string> = { hot: 'very hot', warm: 'getting warmer', cold: 'cold' };
export const WARMTH_TONES: Record<Warmth, Tone> = { hot: 'bad', warm: 'warn', cold: 'cool' };

export const BATTLE_ADVICE =
  `Feed him if hungry, sing if sleepy, tickle if playful: he loses ${STRONG_BLOW}, or you do if you are wrong. ` +
  `A hug costs you both ${HUG_BLOW}.`;

const SIGNS: Record<Mood, string> = {
  hungry: 'smacks his lips',
  sleepy: 'yawns',
  playful: 'waves his claws',
};

const BEARINGS: Record<Direction, string> = {
  left: 'further left (west)',
  right: 'further right (east)',
  up: 'further up (north)',
  down: 'further down (south)',
  climb: 'on a higher level',
  descend: 'on a lower level',
  in: 'in a realm further in',
  out: 'in a realm further out',
};

export function describeTell(tell: readonly Mood[]): string {
  return `Sugar ${tell.map((mood) => SIGNS[mood]).join(' and ')}${tell.length > 1 ? ', so he is in one of two moods' : ''}.`;
}

export function describeRound({ action, mood }: Extract<SugarEvent, { type: 'round' }>): Line {
  const { player, sugar } = damageOf(action, mood);
  if (player === 0) return { text: `He was ${mood}, and loses ${sugar}.`, tone: 'good' };
  if (sugar === 0) return { text: `He was ${mood}, so you lose ${player}.`, tone: 'bad' };
  return { text: `He was ${mood}. You both lose ${player}.` };
}

function describeTip(tip: Tip): string {
  switch (tip.kind) {
    case 'distance':
      return `${count(tip.value, 'step')} away`;
    case 'row':
      return `in row ${tip.value + 1}`;
    case 'column':
      return `in column ${columnLabel(tip.value)}`;
    case 'direction':
      return BEARINGS[tip.value];
  }
}

/** The sentence for an event that is news. Steps, warmth and the ending are told elsewhere. */
export function describeEvent(jungle: Jungle, event: SugarEvent, name: string): Line | undefined {
  switch (event.type) {
    case 'wall':
      return { text: `The way to ${jungle.label(event.cell)} is impassable.`, tone: 'warn' };
    case 'pit':
      return { text: `${name} falls into a pit, and starts again from camp.`, tone: 'bad' };
    case 'stopped':
      return {
        text: `A poacher holds ${name} up for ${count(event.guesses, 'guess', 'guesses')}.`,
        tone: 'warn',
      };
    case 'found':
      return { text: `${name} found Sugar!`, tone: 'good' };
    case 'carry':
      return { text: 'Sugar climbs on. Carry him back to camp!', tone: 'good' };
    case 'escape':
      return { text: 'Sugar hides somewhere new.', tone: 'warn' };
    case 'round':
      return describeRound(event);
    case 'hint':
      return { text: `Hint: Sugar is ${describeTip(event.tip)}.`, tone: 'special' };
    case 'cheat':
      return { text: `Cheat: Sugar is at ${jungle.label(event.cell)}.`, tone: 'special' };
    default:
      return undefined;
  }
}
