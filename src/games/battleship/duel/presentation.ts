import type { Picture } from '../../../core/picture';
import { relabelled, type BoardHeading, type Presentation } from '../../../core/presentation';
import { presentBattleship } from '../presentation';
import { battleshipRules } from '../rules';
import { isSunk } from '../rules/fleet';
import { cellName } from '../rules/names';
import { DuelNarrator } from './narrator';
import { otherSide, type Duel, type DuelOptions, type DuelView, type Side } from './types';

const facingOf = ({ facing = 0 }: DuelView): Side => facing;

/** The solo game's presentation, turned to whichever search is shown. */
export function presentDuel(options: DuelOptions): Presentation<Duel> {
  const solo = presentBattleship(options);
  const { painter, controls } = solo;
  const narrator = new DuelNarrator(options, (cell) => relabelled(solo, cellName(cell, options.size)));
  const rules = battleshipRules(options);
  const isFriendly = options.opponent === 'friend';

  const searchShown = (view: DuelView) => view.searches[facingOf(view)];
  function waters(view: DuelView, side: Side, secret?: Duel['secret']): Picture {
    const own = side === 1 && view.fleet ? rules.start(view.fleet).secret : undefined;
    return painter.picture(view.searches[side], secret?.[side] ?? own);
  }
  function heading(view: DuelView, side: Side, name: string): BoardHeading {
    const afloat = options.fleet.filter((_, ship) => !isSunk(options, view.searches[side], ship)).length;
    const owner = narrator.names(name)[otherSide(side)];
    return {
      title: isFriendly || side === 0 ? `${owner}'s waters` : 'Your fleet',
      aside: `${afloat} afloat`,
    };
  }

  return {
    pace: solo.pace,
    relabel: solo.relabel,
    soundtrack: { cue: (event) => solo.soundtrack?.cue(event) },
    narrator,
    painter: {
      legend: (revealed) => painter.legend(revealed || !isFriendly),
      picture: (view, secret) => waters(view, facingOf(view), secret),
      facts: (view) => painter.facts(searchShown(view)).slice(1),
      spotOf: (move, view) => (move === 'forfeit' ? undefined : painter.spotOf(move, searchShown(view))),
      cast: (view, revealed) => painter.cast!(searchShown(view), revealed),
      effect([event], view) {
        if (event?.type !== 'probe') return undefined;
        return {
          ...painter.effect!([event], view.searches[event.side])!,
          isInset: event.side !== facingOf(view),
        };
      },
    },
    controls: {
      ...controls,
      verb: 'fire',
      startsCell: (key, view) => controls.startsCell!(key, searchShown(view)),
      keys: (view) =>
        controls.keys(searchShown(view)).map((key) => ({
          ...key,
          label: 'give up',
          button: false,
          warning: 'Give up, and lose the duel?',
        })),
      caution: (move, view) => (move === 'forfeit' ? undefined : controls.caution!(move, searchShown(view))),
      pointAt: (spot, view) => controls.pointAt(spot, searchShown(view)),
      plan: (text, view) => controls.plan(text, view.searches[view.turn]),
    },
    sides: {
      names: (name) => narrator.names(name),
      heading: (view, name) => heading(view, facingOf(view), name),
      inset(view, name, secret) {
        const side = otherSide(facingOf(view));
        const picture = waters(view, side, secret);
        return {
          ...heading(view, side, name),
          picture,
          factsTitle: isFriendly || side === 1 ? 'Enemy' : 'Yours',
          lastShot: view.searches[side].moves > 0 ? picture.focus : undefined,
        };
      },
      news: ([event], view, name) => (event?.type === 'probe' ? narrator.news(event, view, name) : undefined),
      prompt: (view, name) =>
        isFriendly
          ? `${narrator.names(name)[facingOf(view)]} to fire.`
          : view.turn === 0
            ? 'Your shot.'
            : `${options.against} is aiming…`,
    },
  };
}
