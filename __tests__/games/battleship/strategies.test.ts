import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { playChosen, playOut, searcherFor, type StartSearch } from '../../../src/core/game/strategy';
import { battleshipRules } from '../../../src/games/battleship/rules';
import { cellsOf, placementsOf } from '../../../src/games/battleship/rules/fleet';
import {
  MISS,
  type Battleship,
  type BattleshipOptions,
  type Layout,
} from '../../../src/games/battleship/rules/types';
import { strategies } from '../../../src/games/battleship/strategies';
import book from '../../../src/games/battleship/strategies/book.json';
import { CacheCursor, PositionCache } from '../../../src/games/battleship/strategies/position-cache';

const STANDARD: BattleshipOptions = { size: 25, fleet: [5, 3], until: 'located' };
const CLASSIC: BattleshipOptions = { size: 10, fleet: [5, 4, 3, 3, 2], until: 'sunk' };

const prepare = (name: string, options: BattleshipOptions) =>
  strategies.find((strategy) => strategy.name === name)!.prepare(options);

/** A function that plays the numbered deal, or the given layout, and returns the probes. */
function player(options: BattleshipOptions, start: StartSearch<Battleship>) {
  const rules = battleshipRules(options);
  return (game: number, layout?: Layout) => {
    const match = startMatch(rules, chanceOf('strategies', game), layout);
    playOut(match, searcherFor(match, 'any', start));
    return match.view.probes;
  };
}

function totalProbes(name: string, options: BattleshipOptions): number {
  const play = player(options, prepare(name, options));
  const allDeals = battleshipRules(options).allDeals!;
  let probes = 0;
  for (let index = 0; index < allDeals.span; index++) {
    const layout = allDeals.board(index);
    if (layout) probes += play(index, layout).length;
  }
  return probes;
}

describe('sweep', () => {
  const at = (row: number, column: number, step: number) => ({ start: row * 25 + column, step });
  const sample = [
    [at(0, 0, 1), at(4, 15, 1)],
    [at(5, 9, 1), at(20, 5, 1)],
    [at(15, 3, 25), at(24, 6, 1)],
  ];

  it.each([
    ['located', [117, 507, 607]],
    ['sunk', [118, 508, 609]],
  ] as const)("gives the handout's counts until %s", (until, counts) => {
    const options = { ...STANDARD, until };
    const play = player(options, prepare('sweep', options));
    expect(sample.map((layout) => play(0, layout).length)).toEqual(counts);
  });
});

describe.each(strategies.map(({ name }) => name))('%s', (name) => {
  const boards = [
    { size: 5, fleet: [2] },
    { size: 5, fleet: [5, 5, 5, 5, 5] },
    { size: 6, fleet: [4, 3, 3, 3, 2, 2, 2, 2] },
    { size: 13, fleet: [13, 8, 2] },
    { size: 25, fleet: [3, 5] },
  ].flatMap((board) => (['located', 'sunk'] as const).map((until) => ({ ...board, until })));

  it.each(boards)('wins on %j, also from a position that others reached', (options) => {
    const rules = battleshipRules(options);
    const start = prepare(name, options);
    for (let game = 0; game < 4; game++) {
      const match = startMatch(rules, chanceOf('legal', game));
      const stranger = searcherFor(match, 'stranger', prepare('random', options));
      for (let turn = 0; turn < 4 * game; turn++) if (!match.view.outcome) match.play(stranger.choose());
      playOut(match, searcherFor(match, name, start));
      expect(match.view.outcome?.ending).toBe(options.until);
    }
  });

  it.each([STANDARD, CLASSIC])(
    'shows its heat and its reasons on %j, and plays the same for it',
    (options) => {
      const match = startMatch(battleshipRules(options), chanceOf('strategies', 1));
      const searcher = searcherFor(match, 'any', prepare(name, options));
      while (!match.view.outcome) {
        const heat = searcher.heat!();
        const cell = searcher.choose() as number;
        const warmth = heat(cell % options.size, Math.floor(cell / options.size), 0);
        expect(warmth > 0 && warmth <= 1).toBe(true);
        expect(searcher.explain!(cell)).toMatch(/^(?=.*\d)[ -~]{10,72}$/);
        playChosen(match, cell);
      }
      expect(searcher.heat!()(0, 0, 0)).not.toBeNaN();
      expect(match.view.probes).toEqual(player(options, prepare(name, options))(1));
    },
  );
});

describe('remembered positions', () => {
  it.each([
    ['strategic', STANDARD],
    ['strategic', { ...STANDARD, until: 'sunk' }],
    ['strategic', { size: 6, fleet: [4, 3, 2], until: 'located' }],
    ['density', { size: 6, fleet: [4, 3, 2], until: 'sunk' }],
  ] as const)('do not change how %s plays on %j', (name, options) => {
    const veteran = player(options, prepare(name, options));
    for (let game = 0; game < 150; game++) veteran(game);
    for (let game = 140; game < 160; game++) {
      expect(veteran(game)).toEqual(player(options, prepare(name, options))(game));
    }
  });

  it('are worked out once while there is room, and every time after', () => {
    const cache = new PositionCache(4);
    const decisionsInAGame = () => {
      const view = { marks: new Int8Array(25).fill(MISS), probes: [] as number[], hits: [0] };
      const decide = jest.fn(() => [2 * view.probes.length]);
      const cached = new CacheCursor(cache, view, decide);
      for (let turn = 0; turn < 6; turn++) view.probes.push(cached.nextProbe());
      expect(view.probes).toEqual([0, 2, 4, 6, 8, 10]);
      return decide.mock.calls.length;
    };
    expect([decisionsInAGame(), decisionsInAGame(), decisionsInAGame()]).toEqual([6, 2, 2]);
  });
});

describe('strategic', () => {
  const cellsOfEvery = (length: number) => placementsOf(25, length).map((next) => cellsOf(next, length));
  const escaping = (ships: number[][], probes: number[]) => {
    const probed = new Set(probes);
    return ships.filter((cells) => !cells.some((cell) => probed.has(cell)));
  };

  it('has a book whose every route catches every ship', () => {
    const carriers = cellsOfEvery(5);
    expect(escaping(cellsOfEvery(3), book.opening)).toEqual([]);
    expect(book.carrierHunts).toHaveLength(book.opening.length);
    book.carrierHunts.forEach((hunt, turn) => {
      expect(escaping(carriers, [...book.opening.slice(0, turn + 1), ...hunt])).toEqual([]);
    });
  });

  it.each([
    { size: 5, fleet: [3, 2], until: 'located' },
    { size: 6, fleet: [4, 2], until: 'sunk' },
  ] as const)('needs fewer probes than density and parity over every layout of %j', (options) => {
    const rivals = ['density', 'parity'].map((name) => totalProbes(name, options));
    expect(totalProbes('strategic', options)).toBeLessThan(Math.min(...rivals));
  });

  it('follows the opening, and after hitting the carrier probes it where the submarine could be too', () => {
    const [first] = book.opening as [number];
    const layout = [
      { start: first - 2, step: 1 },
      { start: 0, step: 1 },
    ];
    const probes = player(STANDARD, prepare('strategic', STANDARD))(0, layout);
    expect(probes[0]).toBe(first);
    expect([3, 3 * 25]).toContain(Math.abs(probes[1]! - first));
  });
});
