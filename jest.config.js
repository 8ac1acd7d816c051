const shared = {
  // jest cannot run import(), so that becomes require, and the .js that it names is the .ts beside it.
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: { isolatedModules: true, module: 'commonjs', target: 'es2023' } }],
  },
  moduleNameMapper: { '^(\\.\\.?/(?:commands/\\w+|dashboard|search-bots))\\.js$': '$1' },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/isolate.ts'],
};

const SLOW = '<rootDir>/__tests__/**/*.slow.test.ts';

module.exports = {
  projects: [
    { ...shared, displayName: 'quick', testMatch: ['<rootDir>/__tests__/**/*.test.ts', `!${SLOW}`] },
    // Real compilers, browsers, tmux and soaks.
    { ...shared, displayName: 'slow', testMatch: [SLOW] },
  ],
  globalSetup: '<rootDir>/__tests__/support/environment.js',
  // By default jest leaves one core idle, which on a machine of two is half of it.
  maxWorkers: '100%',
  // Generous, because it only has to catch a hang: no test measures time.
  testTimeout: 120_000,
};
