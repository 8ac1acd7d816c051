// The tests that need real compilers, a browser or tmux, and the soaks.
module.exports = { ...require('./jest.config.js'), testMatch: ['<rootDir>/__tests__/**/*.slow.test.ts'] };
