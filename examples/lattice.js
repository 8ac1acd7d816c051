const { battleship, benchmark } = require('gridseek');

// Every ship crosses one diagonal in three. Probe those, but the neighbours of a hit first.
const lattice = {
  name: 'lattice',
  prepare({ size }) {
    const cells = [...Array(size * size).keys()];
    const isOnLattice = (cell) => (Math.floor(cell / size) + (cell % size)) % 3 === 0;
    const beside = (cell) => [cell - size, cell + size, cell - 1, cell + 1];

    // For each game. A mark is 0 for a cell not probed, -1 for a miss, and above 0 for a hit.
    return ({ marks, probes }) => ({
      choose() {
        const leads = probes.filter((cell) => marks[cell] > 0).flatMap(beside);
        const isOpen = (cell) => marks[cell] === 0;
        return leads.find(isOpen) ?? cells.find((cell) => isOpen(cell) && isOnLattice(cell));
      },
    });
  },
};

benchmark(battleship, { strategies: [lattice, 'sweep'], games: 100, seed: 'example' }).then((report) => {
  for (const { name, mean } of report.strategies) console.log(name, mean);
});
