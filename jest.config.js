module.exports = {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  transform: { '\\.ts$': 'ts-jest' },
  globalSetup: '<rootDir>/__tests__/support/environment.js',
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/isolate.ts'],
  // Generous, because it only has to catch a hang: no test measures time.
  testTimeout: 120_000,
};
