// Counts one less, puts the submarine first, and leaves out spaces and line breaks.
const { readFileSync } = require('node:fs');
const orders = require('./lib/orders');

const name = (cell) => `(${Math.floor(cell / 25)},${cell % 25})`;
const ends = (ship) => `${name(Math.min(...ship))}to${name(Math.max(...ship))}`;

function search(ships, [start, afterHit]) {
  const waiting = [...start];
  const seen = new Set();
  while (!ships.every((cell) => seen.has(cell))) {
    const cell = waiting.shift();
    if (!seen.has(cell) && ships.includes(cell)) waiting.unshift(...afterHit(cell));
    seen.add(cell);
  }
  return seen.size - 1;
}

const games = readFileSync('src/input.txt', 'utf8').trim().split('\n');
games.forEach((line, game) => {
  const ships = [...line.matchAll(/(\d+),(\d+)/g)].map(([, row, column]) => 25 * row + Number(column));
  console.log(`GAME: ${game + 1}`);
  for (const [title, order] of Object.entries(orders)) {
    console.log(`strategy: ${title}\nNumber of Cells searched:${search(ships, order)}`);
    console.log(`Submarine found:${ends(ships.slice(5))}Carrier found:${ends(ships.slice(0, 5))}`);
  }
});
