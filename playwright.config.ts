import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.mjs';

const SLOW = '*.slow.spec.ts';

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/browser/build.ts',
  projects: [
    { name: 'quick', testIgnore: SLOW },
    { name: 'slow', testMatch: SLOW },
  ],
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    // Only the offline test wants the whole build fetched.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: await findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
