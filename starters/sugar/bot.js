// A Searching for Sugar bot for gridseek. Try it: gridseek bot check sugar "node bot.js"
// Stdout is only for moves. To debug, use console.error.
// A cell is [row, column], followed by the level and the realm in 3D and 4D.
const STEPS = {
  up: [-1, 0, 0, 0],
  down: [1, 0, 0, 0],
  left: [0, -1, 0, 0],
  right: [0, 1, 0, 0],
  descend: [0, 0, -1, 0],
  climb: [0, 0, 1, 0],
  out: [0, 0, 0, -1],
  in: [0, 0, 0, 1],
  wait: [0, 0, 0, 0],
};
const REMEDIES = { hungry: 'feed', sleepy: 'sing', playful: 'tickle' };

const told = {}; // the words of the latest line of each kind: told.warmth may be ['hot']
let predators = [];
let visits = {}; // how often you have stood on each cell

const distance = (a, b) => a.reduce((total, value, axis) => total + Math.abs(value - b[axis]), 0);

// CHANGE THIS FUNCTION. It returns one of the words in told.legal.
function choose() {
  if (told.legal.includes('hug')) return REMEDIES[told.battle[2]];
  const cost = (move) => {
    const there = told.you.map((value, axis) => Number(value) + STEPS[move][axis]);
    const danger = 1000 * predators.filter((predator) => distance(there, predator) <= 1).length;
    const homeward = told.carrying[0] === 'yes' ? 2 * distance(there, told.camp) : 0;
    return danger + homeward + (visits[there] ?? 0);
  };
  return [...told.legal].sort((a, b) => cost(a) - cost(b))[0];
}

function hear(line) {
  const [word, ...values] = line.split(' ');
  told[word] = values;
  if (word === 'new' || word === 'found') visits = {};
  if (word === 'you') {
    visits[values] = (visits[values] ?? 0) + 1;
    predators = [];
  }
  if (word === 'predator') predators.push(values.map(Number));
  if (word === 'pit') visits[values] = 500;
  if (word === 'move') console.log(choose());
}

import('node:readline').then(({ createInterface }) => createInterface(process.stdin).on('line', hear));
