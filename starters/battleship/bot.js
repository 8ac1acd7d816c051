// A Battleship bot for gridseek. Try it: gridseek bot check battleship "node bot.js"
// Stdout is only for moves. To debug, use console.error.
const UNPROBED = -2;
const MISS = -1;
const HIT = -3; // under "--reports sunk", where a hit does not name its ship
const AIMED = -4; // in a salvo, where the answers come only after the last shot

const game = {
  size: 0,
  fleet: [], // the length of each ship
  sunk: [], // the index in fleet of each ship sunk
  apart: false, // whether no two ships touch
  salvo: false, // whether a turn is several shots
  board: [], // board[row][column] is UNPROBED, AIMED, MISS, HIT, or the index in fleet of the ship hit
};

// CHANGE THIS FUNCTION. It returns the [row, column] of a cell that is not yet probed.
function choose() {
  for (let row = 0; row < game.size; row++) {
    for (let column = 0; column < game.size; column++) {
      if (game.board[row][column] === UNPROBED) return [row, column];
    }
  }
}

function hear(line) {
  const [word, ...rest] = line.split(' ');
  const values = rest.map(Number);
  if (word === 'size') {
    // Sent at the start of every game.
    game.size = values[0];
    game.sunk = [];
    game.board = Array.from({ length: game.size }, () => Array(game.size).fill(UNPROBED));
  }
  if (word === 'fleet') game.fleet = values;
  if (word === 'miss') game.board[values[0]][values[1]] = MISS;
  if (word === 'hit') {
    const [row, column, ship] = values;
    game.board[row][column] = ship < 0 ? HIT : ship;
    if (game.board.flat().filter((mark) => mark === ship).length === game.fleet[ship]) game.sunk.push(ship);
  }
  if (word === 'sunk') game.sunk.push(values[0]); // sent only where a hit does not name its ship
  if (word === 'apart') game.apart = true;
  if (word === 'salvo') game.salvo = true;
  if (word === 'move') {
    const [row, column] = choose();
    if (game.salvo) game.board[row][column] = AIMED;
    console.log(`${row} ${column}`);
  }
}

import('node:readline').then(({ createInterface }) => createInterface(process.stdin).on('line', hear));
