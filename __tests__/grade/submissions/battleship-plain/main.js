// In the handout's own words.
const fs = require('node:fs');

const cells = Array.from({ length: 625 }, (_, cell) => cell);
const around = (cell) => [cell - 25, cell + 25, cell - 1, cell + 1].filter((near) => near in cells);
const name = (cell) => `(${Math.floor(cell / 25)},${cell % 25})`;
const ends = (ship) => `${name(Math.min(...ship))} to ${name(Math.max(...ship))}`;

const STRATEGIES = [
  ['Horizontal Sweep', cells, false],
  ['Random Search', cells.map((cell) => (cell * 263) % 625), false],
  ['Strategic Search', cells.filter((cell) => (Math.floor(cell / 25) + (cell % 25)) % 3 === 0), true],
];

function search(ships, order, followsHits) {
  const waiting = [...order];
  const seen = new Set();
  while (!ships.every((cell) => seen.has(cell))) {
    const cell = waiting.shift();
    if (followsHits && !seen.has(cell) && ships.includes(cell)) waiting.unshift(...around(cell));
    seen.add(cell);
  }
  return seen.size;
}

function report(title, count, carrier, submarine) {
  console.log(`Strategy: ${title}\nNumber of cells searched: ${count}`);
  console.log(`Carrier found: ${ends(carrier)} Submarine found: ${ends(submarine)}`);
}

const games = fs.readFileSync('input.txt', 'utf8').trim().split('\n');
games.forEach((line, game) => {
  const ships = [...line.matchAll(/(\d+),(\d+)/g)].map(([, row, column]) => 25 * row + Number(column));
  console.log(`Game ${game + 1}:`);
  const counts = STRATEGIES.map(([, order, followsHits]) => search(ships, order, followsHits));
  STRATEGIES.forEach(([title], at) => report(title, counts[at], ships.slice(0, 5), ships.slice(5)));
});
