import { defineConfig } from 'vitest/config';

const SLOW = 'test/**/*.slow.test.ts';

export default defineConfig({
  test: {
    // Tests that only call the rules need no build.
    globalSetup: process.env.SPELLWRIGHT_NO_BUILD ? [] : 'test/support/setup.ts',
    // The rules keep no state, so test files can share one loaded copy of the tables.
    isolate: false,
    // Compiling the sources takes longer than most tests do.
    experimental: { fsModuleCache: true },
    pool: 'forks',
    maxWorkers: '100%',
    testTimeout: 180_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          globalSetup: [],
          include: ['test/**/*.test.ts'],
          exclude: [SLOW, 'test/browser/**'],
        },
      },
      { extends: true, test: { name: 'slow', globalSetup: [], include: [SLOW], testTimeout: 900_000 } },
    ],
  },
});
