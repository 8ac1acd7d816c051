import { HEADINGS, type Jungle } from './jungle';
import { pointsFor } from './points';
import type { Scene } from './scene';
import type { Tip } from './types';

/** Whether a tip given to a player on `player` would be true of Sugar on `cell`. */
export function tipFits(jungle: Jungle, tip: Tip, player: number, cell: number): boolean {
  switch (tip.kind) {
    case 'distance':
      return jungle.distance(player, cell) === tip.value;
    case 'column':
      return jungle.coordinate(cell, 0) === tip.value;
    case 'row':
      return jungle.coordinate(cell, 1) === tip.value;
    case 'direction': {
      const { axis, sign } = HEADINGS[tip.value];
      return Math.sign(jungle.coordinate(cell, axis) - jungle.coordinate(player, axis)) === sign;
    }
  }
}

/** Gives one true tip, of another kind than the last, so that two in a row are never the same. */
export function giveHint(scene: Scene): void {
  const { jungle, secret, view, random } = scene;
  const directions = jungle.directions.filter((value) =>
    tipFits(jungle, { kind: 'direction', value }, view.player, secret.sugar),
  );
  const tips: Tip[] = [
    { kind: 'distance', value: jungle.distance(view.player, secret.sugar) },
    { kind: 'column', value: jungle.coordinate(secret.sugar, 0) },
    { kind: 'row', value: jungle.coordinate(secret.sugar, 1) },
    { kind: 'direction', value: random.pick(directions) },
  ];
  const last = view.history.findLast((event) => event.type === 'hint');
  const tip = random.pick(tips.filter(({ kind }) => kind !== last?.tip.kind));
  scene.emit({ type: 'hint', tip, points: pointsFor({ everFound: view.everFound, hints: view.hints + 1 }) });
}
