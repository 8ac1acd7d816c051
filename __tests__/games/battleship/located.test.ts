import { startMatch } from '../../../src/core/game/match';
import { chanceOf, type Random } from '../../../src/core/game/random';
import { battleshipRules } from '../../../src/games/battleship/rules';
import { cellsOf, placementsOf } from '../../../src/games/battleship/rules/fleet';
import { layoutsFitting } from '../../../src/games/battleship/rules/located';
import {
  MISS,
  type BattleshipEvent,
  type BattleshipOptions,
  type Layout,
} from '../../../src/games/battleship/rules/types';

/** Every layout, as the mark that a probe would leave on each cell. */
function everyLayout(size: number, fleet: readonly number[]): Int8Array[] {
  let boards = [new Int8Array(size * size).fill(MISS)];
  fleet.forEach((length, ship) => {
    const placements = placementsOf(size, length).map((placement) => cellsOf(placement, length));
    boards = boards.flatMap((board) =>
      placements
        .filter((cells) => cells.every((cell) => board[cell] === MISS))
        .map((cells) => board.map((mark, cell) => (cells.includes(cell) ? ship + 1 : mark))),
    );
  });
  return boards;
}

function shuffledCells(size: number, random: Random): number[] {
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  return [...cells].map(() => cells.splice(random.below(cells.length), 1)[0]!);
}

describe('the located test', () => {
  it.each([
    [5, [2]],
    [6, [5, 3]],
    [5, [3, 3, 2]],
    [5, [5, 4, 4, 3]],
    [5, [5, 5, 5, 5, 4]],
  ])('ends a game on size %i with fleet %j exactly when brute force leaves one layout', (size, fleet) => {
    const options: BattleshipOptions = { size, fleet, until: 'located' };
    const rules = battleshipRules(options);
    const layouts = everyLayout(size, fleet);
    for (let game = 0; game < 60; game++) {
      const match = startMatch(rules, chanceOf('located', game));
      const { view } = match;
      let fitting = layouts;
      const found = [];
      const expected = [];
      for (const cell of shuffledCells(size, match.chance('order'))) {
        match.play(cell);
        const mark = view.marks[cell];
        fitting = fitting.filter((layout) => layout[cell] === mark);
        found.push([view.outcome !== null, layoutsFitting(options, view, 20).length]);
        expected.push([fitting.length === 1, Math.min(20, fitting.length)]);
        if (view.outcome) break;
      }
      expect(found).toEqual(expected);
      expect(layoutsFitting(options, view, 2)).toEqual([match.state.secret.layout]);
    }
  });

  it('goes on while two ships could trade places, though neither could move alone', () => {
    const rules = battleshipRules({ size: 5, fleet: [3, 2], until: 'located' });
    const layout: Layout = [
      { start: 0, step: 1 },
      { start: 3, step: 1 },
    ];
    const match = startMatch(rules, chanceOf('trade', 1), layout);
    for (let cell = 5; cell < 25; cell++) match.play(cell);
    expect(match.view.outcome).toBeNull();
    match.play(2);
    expect(match.view.outcome).toBeNull();
    match.play(0);
    expect(match.view.outcome?.ending).toBe('located');
  });

  it('catches up with a game that was rebuilt from its events', () => {
    const rules = battleshipRules({ size: 8, fleet: [4, 3, 2], until: 'located' });
    for (let game = 0; game < 20; game++) {
      const played = startMatch(rules, chanceOf('resume', game));
      const events: BattleshipEvent[] = [];
      for (const cell of shuffledCells(8, played.chance('order'))) played.play(cell, events);

      const resumed = startMatch(rules, chanceOf('resume', game));
      const [first, ...later] = played.view.probes;
      resumed.play(first!);
      for (const event of events.slice(1, -3)) rules.apply(resumed.state, event);
      for (const cell of later.slice(-2)) resumed.play(cell);
      expect(resumed.state).toEqual(played.state);
    }
  });

  it.each([
    [100, [100, 99, 98, 97, 60, 5, 4, 3, 3, 2]],
    [5, [2, 2, 2, 2, 2, 2, 2, 2]],
    [7, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]],
  ])('locates the true layout on size %i with fleet %j', (size, fleet) => {
    const options: BattleshipOptions = { size, fleet, until: 'located' };
    const match = startMatch(battleshipRules(options), chanceOf('extremes', 1));
    for (const cell of shuffledCells(size, match.chance('order'))) match.play(cell);
    expect(match.view.outcome?.ending).toBe('located');
    expect(layoutsFitting(options, match.view, 2)).toEqual([match.state.secret.layout]);
  });
});
