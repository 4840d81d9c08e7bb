// Remakes the pictures in this folder from target/site: a link's preview and the manifest's screenshots.
// Their sizes are also in index.html and manifest.webmanifest.

import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/chromium.js';
import { Host } from '../tests/host.js';
import { Player } from '../tests/player.js';

const atHome = (player) => player.arrive();
const atBoard = (player) => player.startCampaign();

const PICTURES = [
  ['preview', { viewport: { width: 1200, height: 630 } }, atBoard],
  ['screenshot-narrow', { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 }, atHome],
  ['screenshot-wide', { viewport: { width: 1280, height: 720 } }, atHome],
];

const host = new Host();
await host.start();
const browser = await chromium.launch(launchOptions());
for (const [name, device, go] of PICTURES) {
  const page = await browser.newPage({ ...device, locale: 'en-GB', reducedMotion: 'reduce', serviceWorkers: 'block' });
  const player = new Player(page, host, false);
  await go(player);
  await page.mouse.move(0, 0);
  // Until any notice has gone.
  for (let moment = 0; moment < 10; moment++) await player.waitAMoment();
  await page.screenshot({ path: fileURLToPath(new URL(`${name}.jpg`, import.meta.url)), quality: 80 });
  await page.close();
}
await browser.close();
host.stop();
