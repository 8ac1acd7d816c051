// The inner loops of Battleship's strategies. This is AssemblyScript, which the build compiles to WebAssembly with SIMD.
export { answer, startGame } from './contacts';
export { latticeMargin } from './lattices';
export { densityProbe, strategicProbe } from './players';
export { addLead, MOST_PLACEMENTS_SOLVED, setOdds, solve, startSolving } from './solver';
export { best, survey, usefulness } from './survey';
export { addShip, CLOSED, LEAN, setBoard } from './tables';
