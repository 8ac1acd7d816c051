// A Rescue bot for gridseek. Try it: gridseek bot check rescue "node bot.js"
// Stdout is only for moves. To debug, use console.error.
const MOVES = {
  port: [-2, 0],
  starboard: [2, 0],
  'full up': [0, 2],
  'full down': [0, -2],
  'port up': [-1, 1],
  'port down': [-1, -1],
  'starboard up': [1, 1],
  'starboard down': [1, -1],
};

const game = {
  size: 0,
  fuel: 0,
  you: [0, 0], // your [x, y]
  target: null, // the disabled ship's [x, y], once the detector has shown it
  range: null, // |dx| + |dy|, or null out of contact
};

// CHANGE THIS FUNCTION. It returns one of MOVES, or 'return' to give up.
function choose() {
  const [x, y] = game.you;
  const [goalX, goalY] = game.target ?? [game.size / 2, game.size / 2];
  const distanceAfter = (move) => Math.abs(x + MOVES[move][0] - goalX) + Math.abs(y + MOVES[move][1] - goalY);
  return Object.keys(MOVES).sort((a, b) => distanceAfter(a) - distanceAfter(b))[0];
}

function hear(line) {
  const [word, ...rest] = line.split(' ');
  const values = rest.map(Number);
  if (word === 'new') game.target = null;
  if (word === 'size' || word === 'fuel' || word === 'range') game[word] = values[0];
  if (word === 'you' || word === 'target') game[word] = values;
  if (word === 'nocontact') game.range = null;
  if (word === 'move') console.log(choose());
}

import('node:readline').then(({ createInterface }) => createInterface(process.stdin).on('line', hear));
