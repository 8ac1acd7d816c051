import { visit } from '../../../support/dashboard';
import { movesOf, setupOf } from '../../../support/games';
import { latestGame } from '../../../support/recordings';

async function visitTable(options = {}, ...formKeys) {
  const user = await visit(undefined, { letters: true, ...options });
  await user.press('enter', 'left', 'left', ...formKeys, 'enter');
  return user;
}

const askedCell = (user) => /What was the answer at (\w+)\?/.exec(user.text)[1];
const answersOf = (user) =>
  latestGame(user.folder).turns.map(({ move, events: [{ ship }] }) => `${move} ${ship}`);

test('the form leads to paper rules, with the heat and the best cell, and one key answers for it', async () => {
  const user = await visitTable({ terminal: { colours: 0 } });
  const first = askedCell(user);
  expect([user.rows[0], user.board, user.text]).toEqual([
    expect.stringContaining('paper'),
    expect.stringMatching(/[▒▓]{3}[^]*★/),
    expect.stringContaining(`Coach: ${first}.`),
  ]);
  await user.press('m', 'h');
  expect(answersOf(user)).toEqual([
    `${movesOf(setupOf('battleship', 'paper'), '1')[0]} -1`,
    expect.stringMatching(/ 99$/),
  ]);
  await user.press('u');
  await user.type('undo');
  expect([askedCell(user), answersOf(user)]).toEqual([first, []]);
});

test('a click only chooses the cell, and an impossible answer is refused with the reason', async () => {
  const user = await visitTable();
  await user.type('a2 miss', 'b1 miss');
  const { x } = user.find(' A ');
  await user.clickAt(x + 1, user.find(' A ').y + 1);
  expect([askedCell(user), answersOf(user).length]).toEqual(['A1', 2]);
  await user.press('h');
  expect([user.text, answersOf(user).length]).toEqual([
    expect.stringContaining('No ship that is afloat could lie'),
    2,
  ]);
});

test('it asks which ship only where that is in doubt, and the last answer of all can be undone', async () => {
  const user = await visitTable({}, 'tab', 'down', 'down', 'down', '3,2');
  await user.type('a1 hit', 'b1 hit');
  await user.press('s');
  expect(user.panel('Which ship?')).toMatch(/Submarine \(3\).*Destroyer \(2\)/);
  await user.press('s');
  await user.type('a9 hit', 'a10 sunk');
  expect(user.panel('You won')).toContain('sank the fleet in 5 shots');
  await user.press('u');
  await user.type('a10 miss');
  expect(answersOf(user).slice(-2)).toEqual(['(8,0) 99', '(9,0) -1']);
});
