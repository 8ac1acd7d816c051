const cells = Array.from({ length: 625 }, (_, cell) => cell);
const stripe = (cell) => (Math.floor(cell / 25) + (cell % 25)) % 3;
const around = (cell) => [cell - 25, cell + 25, cell - 1, cell + 1].filter((near) => near in cells);

// Each gives the cells to start with, and those to try next after a hit.
module.exports = {
  'horizontal sweep': [cells, () => []],
  'random search': [cells.map((cell) => (cell * 263) % 625), () => []],
  'strategic search': [cells.filter((cell) => stripe(cell) === 0), around],
};
