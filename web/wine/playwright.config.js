// `.ci/windows` runs these tests, with the zip unpacked into a Wine prefix of their own.

import { defineConfig } from '@playwright/test';
import site from '../playwright.config.js';

export default defineConfig({
  ...site,
  testDir: '.',
  outputDir: '../../target/windows-tests',
  // There is one screen, and one folder of progress.
  workers: 1,
  // A build without optimisation draws with no graphics card, and its screen is read from pixels.
  expect: { timeout: 90_000 },
  projects: [{ name: 'wine' }],
});
