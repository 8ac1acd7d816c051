// Loaded into every test and every gridseek that a test starts, so that none can meet a fresh seed or
// today's date, even by accident.
const alea = require('seedrandom/lib/alea');

const EPOCH = Date.UTC(2020, 0, 1, 12);
let random, time;

function resetWorld(name, start = EPOCH) {
  random = alea(name);
  time = start;
}

resetWorld('start');

Math.random = () => random();

// Each reading is a millisecond later, so that games keep their order.
const now = () => ++time;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args) => new RealDate(...(args.length > 0 ? args : [now()])),
  get: (RealDate, key) => (key === 'now' ? now : RealDate[key]),
});

module.exports = { resetWorld };
