import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/chromium.js';
import { PHONE } from './tests/player.js';

export default defineConfig({
  testDir: 'tests',
  outputDir: '../target/web-tests',
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  // Generous, since only a failing test waits this long.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    locale: 'en-GB',
    screenshot: 'only-on-failure',
    actionTimeout: 30_000,
    launchOptions: launchOptions('--disable-3d-apis'),
    // Storing the whole site takes time, so only the tests of that do it.
    serviceWorkers: 'block',
    // So does animation without a graphics card.
    contextOptions: { reducedMotion: 'reduce' },
  },
  projects: [
    { name: 'desktop', grepInvert: /@phone|@plain-only/, use: { viewport: { width: 1024, height: 720 } } },
    { name: 'phone', grep: /@phone/, use: PHONE },
    // As in a classroom: `lianliankan serve`, and none of what a browser keeps for HTTPS.
    { name: 'plain', grep: /@plain/, use: { ...PHONE, deviceScaleFactor: 1, hosting: 'plain' } },
  ],
});
