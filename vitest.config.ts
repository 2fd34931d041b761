import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    globalSetup: 'test/support/setup.ts',
    // The rules keep no state, so test files can share one loaded copy of the tables.
    isolate: false,
    pool: 'forks',
    maxWorkers: '100%',
    testTimeout: 180_000,
  },
});
