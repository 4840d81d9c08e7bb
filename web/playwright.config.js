import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const args = ['--enable-unsafe-swiftshader', '--disable-quic'];

export default defineConfig({
  testDir: 'tests',
  outputDir: '../target/web-tests',
  reporter: 'list',
  // WebGL is drawn in software here, and one browser fills two cores.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: { locale: 'en-GB', screenshot: 'only-on-failure', actionTimeout: 30_000 },
  projects: [
    {
      name: 'desktop',
      grepInvert: /@phone/,
      use: { viewport: { width: 1024, height: 720 }, launchOptions: { executablePath, args } },
    },
    {
      name: 'phone',
      grep: /@phone/,
      use: {
        viewport: { width: 390, height: 844 },
        deviceScaleFactor: 3,
        isMobile: true,
        hasTouch: true,
        // Without this the canvas is measured at scale 1, and taps miss.
        launchOptions: { executablePath, args: [...args, '--force-device-scale-factor=3'] },
      },
    },
  ],
});
