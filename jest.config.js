const shared = {
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
};

export default {
  // Most tests wait for real processes. No test asserts on time, so this only ends a hang.
  testTimeout: 120_000,
  maxWorkers: 3,
  reporters: ['default', '<rootDir>/__tests__/support/tally.js'],
  projects: [
    {
      ...shared,
      displayName: 'main',
      testMatch: ['<rootDir>/__tests__/**/*.test.ts', '!**/__tests__/e2e/**'],
      globalSetup: '<rootDir>/__tests__/support/fresh-bundle.js',
    },
    { ...shared, displayName: 'e2e', testMatch: ['<rootDir>/__tests__/e2e/*.test.ts'] },
  ],
};
