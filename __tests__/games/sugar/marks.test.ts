import fc from 'fast-check';
import { LANTERNS } from '../../../src/core/display/marks';
import { JungleTables } from '../../../src/games/sugar/belief/jungle-tables';
import { PossibleCells } from '../../../src/games/sugar/belief/possible-cells';
import { SugarBelief } from '../../../src/games/sugar/belief/sugar-belief';
import { isHidden } from '../../../src/games/sugar/rules/scene';
import { ARBITRARY, matchOf, recordingOf, setupOf, sugarOptions } from '../../support/games';

/** The rows, from 1, that glow to say that Sugar may be there. */
function markedRows({ game, options }, view) {
  const { tile } = game.present(options).painter.picture(view);
  const range = [...Array(options.size).keys()];
  return range.filter((y) => range.some((x) => tile(x, y, 0).scenery === LANTERNS.dim)).map((y) => y + 1);
}

test('a step after the hint "row 6", no mark lies beyond the rows beside it', () => {
  const setup = setupOf('sugar');
  const moves = 'right right down right down down down down down down right right hint right'.split(' ');
  const { view } = recordingOf(setup, 'rweg813b0fup', moves).match;
  expect(view.history.findLast(({ type }) => type === 'hint').tip).toEqual({ kind: 'row', value: 5 });
  // Row 5 fits the hint too, but not the warmth before it.
  expect(markedRows(setup, view)).toEqual([6, 7]);
});

test('his true cell is always possible, and without a trail or obstacles the cells are those that Bayes allows', () => {
  let exact = 0;
  const moves = fc.array(ARBITRARY.sugar.move, { maxLength: 50, size: 'max' });
  fc.assert(
    fc.property(sugarOptions, fc.boolean(), fc.string(), moves, (drawn, isOpen, seed, texts) => {
      const setup = setupOf(
        'sugar',
        'classic',
        isOpen ? { ...drawn, trail: 0, walls: 0, pitfalls: 0 } : drawn,
      );
      const match = matchOf(setup, seed);
      const tables = new JungleTables(setup.options);
      const [possible, belief] = [
        new PossibleCells(setup.options, tables.jungle),
        new SugarBelief(tables, match.view),
      ];
      for (const text of texts) {
        match.play(text);
        if (match.view.outcome || !isHidden(match.view)) continue;
        const isPossible = possible.given(match.view);
        expect(isPossible(match.state.secret.sugar)).toBe(true);
        if (!isOpen) continue;
        exact++;
        expect([...belief.chances()].findIndex((chance, cell) => chance > 0 !== isPossible(cell))).toBe(-1);
      }
    }),
    { numRuns: 60 },
  );
  expect(exact).toBeGreaterThan(100);
});
