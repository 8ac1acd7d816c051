import fc from 'fast-check';
import { readReports } from '../../src/grade/battleship/reports';
import { claimsIn, readReply } from '../../src/grade/rescue/reply';

describe("a Battleship program's output", () => {
  const TITLES = ['Horizontal Sweep', 'Random Search', 'Strategic Search'];
  const COUNTS = [117, 1490, 82];
  const ENDS = [
    ['(0,0)', '(0,4)'],
    ['(4,15)', '(4,17)'],
  ];
  const SHIPS = 'Carrier found: (0,0) to (0,4)\nSubmarine found: (4,15) to (4,17)';
  const usual = (title, count) => `Strategy: ${title}\nNumber of cells searched: ${count}\n${SHIPS}`;

  /** Two games, whose counts differ by 1 so that a mix-up shows. */
  function output({ section = usual, header = (game) => `Game ${game}:`, titles = TITLES, footer = '' }) {
    const game = (index) => titles.map((title, at) => section(title, COUNTS[at] + index));
    return [header(1), ...game(0), footer, header(2), ...game(1), footer].join('\n');
  }

  const factsIn = (text) =>
    readReports(text, 2).map(({ sweep, random, strategic }) =>
      [sweep, random, strategic].map(
        (each) => each && [each.cellsSearched, ...each.ships.map((cells) => [...cells].sort())],
      ),
    );
  const FACTS = [0, 1].map((game) => COUNTS.map((count) => [count + game, ...ENDS]));

  test.each([
    'Strategy: $T\nNumber of Cells searched:$N\nCarrier found:(0,0)to(0,4)Submarine found:(4,15)to(4,17)',
    'Strategy: $TNumber of cells searched: $NCarrier found: (0,0) to (0,4)Submarine found: (4,15) to (4,17)',
    'Strategy: $T\r\nCells: $N\r\nCarrier found at 0,0\r\nSubmarine found at 4,17\r\nCarrier found at 0,4\r\nSubmarine found at 4,15',
    '=== $T ===\nSearching...\nFound the SUB at [4][15] - [4][17]\nFound the CARRIER at [0][0] - [0][4]\nTotal cells searched = $N\nTime: 3 ms',
    'Strategy: $T\nCarrier: (0,0) (0,4) Sub: (4,15) (4,17)\nCells searched: $N\nCells remaining: 7\nPercent of cells searched: 19',
    '$T: $N\n  carrier 0,0-0,4\n  submarine 4,15-4,17',
    '$T searched $N cells. Carrier: [0, 0] -> [0, 4]. Submarine: [4, 15] -> [4, 17].',
    'It took $N guesses using $T\n(0, 0) to (0, 4) is the carrier\n(4, 15) to (4, 17) is the submarine',
    'Strategy:\n$T\nNumber of cells searched:\n$N\nCarrier:\n  start (0,0)\n  end (0,4)\nSubmarine:\n  start (4,15)\n  end (4,17)',
    'Strategy 1 - $T\nChecking (3,3)\nCarrier (5 cells) from row 0, column 0 to row 0, column 4\nChecking (9,9)\nSubmarine (3 cells) from row 4 col 15 to row 4 col 17\nCells checked: $N',
    '\x1b[1mStrategy: $T\x1b[0m\nCells searched: \x1b[32m$N\x1b[0m\nCarrier: java.awt.Point[x=0,y=0] java.awt.Point[x=0,y=4]\nSubmarine: (4 15) (4 17)',
    '$T found the carrier at (0,0)-(0,4), horizontal\n$T found the submarine at (4,15)-(4,17), horizontal\n$T made $N probes',
    'Strategy: $T\nCarrier found: (0,0) to (0,4), cells searched: 5\nSubmarine found: (4,15) to (4,17), cells searched: $N',
  ])('is read as %j', (form) => {
    const section = (title, count) => form.replaceAll('$T', title).replaceAll('$N', count);
    expect(factsIn(output({ section }))).toEqual(FACTS);
  });

  test.each([
    ['no game numbers', { header: () => '-----' }],
    ['games numbered from 0', { header: (game) => `Game #${game - 1}` }],
    ['every game called 1', { header: () => 'Game Number: 1' }],
    ['a number and 1 joined as text', { header: (game) => `Game ${game - 1}1` }],
    ['the input echoed', { header: (game) => `Game ${game} of 2\nCarrier: (9,9)(9,8)\nSubmarine: (7,7)` }],
    ['a banner that names the strategies', { header: (game) => `Sweep, random and strategic\nGame ${game}` }],
    [
      'a summary',
      { footer: 'Best strategy: Strategic, 9 cells\nTotal cells searched: 1689\nAverage cells: 563' },
    ],
    ['thousands grouped', { section: (title, count) => usual(title, count.toLocaleString('en-US')) }],
    ['class names', { titles: ['HorizontalSweepStrategy', 'RandomSearchStrategy', 'MySearchStrategy'] }],
    [
      'strategies that are only numbered',
      { titles: [1, 2, 3], section: (title, count) => `Strategy #${title}:\n${SHIPS}\nCells: ${count}` },
    ],
    ['a random search that sounds clever', { titles: ['Sweep', 'Optimized Random', 'Every Third'] }],
    ['two random searches', { titles: ['Sweep', 'Random', 'Smart Random'] }],
    ['two sweeps', { titles: ['Horizontal Sweep', 'Random Sweep', 'Every Third Sweep'] }],
    ['a strategy named after its steps', { titles: ['Horizontal', 'Random Guesses', 'Three Cell Skip'] }],
    [
      'an unknown name with no label',
      {
        titles: ['Sweep', 'Random', 'Zigzag'],
        section: (title, count) => `${title}\n${count} cells\n${SHIPS}`,
      },
    ],
    [
      'sentences about strategies with names of their own',
      {
        titles: ['The typewriter', 'Random', 'My spiral'],
        section: (title, count) => `${title} found both ships after ${count} shots.\n${SHIPS}`,
        footer: 'In total it took 1689 shots.',
      },
    ],
  ])('is read with %s', (_, style) => {
    expect(factsIn(output(style))).toEqual(FACTS);
  });

  test('may go through the games under each strategy, in any order', () => {
    const games = (count) =>
      [0, 1].map((game) => `Game ${game + 1}\nCells searched: ${count + game}\n${SHIPS}`);
    const text = [2, 0, 1].flatMap((at) => [`Strategy: ${TITLES[at]}`, ...games(COUNTS[at])]).join('\n');
    expect(factsIn(text)).toEqual(FACTS);
  });

  test('is not guessed at where nothing tells the strategies apart', () => {
    expect(readReports(output({ section: (_, count) => `${SHIPS}\nCells: ${count}` }), 2)).toEqual([{}, {}]);
  });

  test('leaves a game that was skipped empty', () => {
    const text = ['Game 2', ...TITLES.map((title, at) => usual(title, COUNTS[at] + 1))].join('\n');
    expect(factsIn(text)).toEqual([[undefined, undefined, undefined], FACTS[1]]);
  });

  test.each([
    'Carrier: A1 to E1',
    'Ship found: (0,0) to (0,4)',
    'Carrier and submarine: (0,0) (0,4) (4,15) (4,17)',
  ])('keeps %j as a line that it could not read', (line) => {
    const [{ sweep }] = readReports(`Strategy: Sweep\nCells searched: 117\n${line}`, 1);
    expect(sweep).toMatchObject({ cellsSearched: 117, unread: line });
  });

  test('is read whatever its letter case and surplus spaces', () => {
    const text = output({});
    const changes = fc.array(fc.boolean(), { minLength: text.length, maxLength: text.length });
    const change = (character) => (/[ :(,]/.test(character) ? `${character} \t` : character.toUpperCase());
    fc.assert(
      fc.property(changes, (isChanged) => {
        const restyled = [...text].map((character, at) => (isChanged[at] ? change(character) : character));
        expect(factsIn(restyled.join(''))).toEqual(FACTS);
      }),
    );
  });
});

describe("a Rescue program's reply", () => {
  test.each([
    'Position of the disabled Space ship is x = 2 and y = 7\nPosition of the rescue Space ship is x = -1 and y = 6',
    'RESCUE SHIP (-1,6)  DISABLED SHIP (2, 7)',
    'You moved from (1,6) to (-1,6).\nThe stranded ship is at [2, 7]',
    'Disabled ship:\n  X: 2.0, Y: 7.0\nRescuer:\n  X: -1.0, Y: 6.0',
    'Disabled ship at x=2 y=7\nPort it is: the rescue ship is at x=-1 y=6',
    'The ship to rescue is at (2,7)\nYour ship is at (-1,6)',
  ])('gives both positions in %j', (text) => {
    expect(readReply(text, 'port')).toMatchObject({ disabled: { x: 2, y: 7 }, rescuer: { x: -1, y: 6 } });
  });

  test("takes neither a warning nor the menu's offsets for a position", () => {
    const menu = ['port', 'starboard', 'full up', 'full down', 'port up', 'port down'].map(
      (name) => `${name} (2,0)`,
    );
    const text = ['Disabled ship out of range', 'Rescue ship at (9,9)', 'Rescue menu', ...menu].join('\n');
    expect(readReply(text, 'port')).toMatchObject({
      disabled: undefined,
      rescuer: { x: 9, y: 9 },
      hasMenu: true,
    });
  });

  test.each([
    ['Ship rescued with no fuel left!\nGame over', 'won'],
    ['Congratulations, you win', 'won'],
    ['You saved the crew', 'won'],
    ['Out of fuel: the ship was not rescued.', 'lost'],
    ['Mission unsuccessful', 'lost'],
    ['GAME OVER', 'lost'],
    ['You ran out of attempts', 'lost'],
    ['Returning to base', 'abandoned'],
    ['Move successful. You lost contact with the ship. Fuel left: 3', undefined],
  ])('%j says that the game was %s', (text, ending) => {
    const claims = Object.entries(claimsIn(text.split('\n')));
    expect(claims.filter(([, isMade]) => isMade).map(([name]) => name)).toEqual(ending ? [ending] : []);
  });
});
