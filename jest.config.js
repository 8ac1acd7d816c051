module.exports = {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  transform: { '\\.ts$': 'ts-jest' },
  setupFiles: ['<rootDir>/__tests__/support/isolate.ts'],
  // Generous, because it only has to catch a hang: no test measures time.
  testTimeout: 120_000,
};
