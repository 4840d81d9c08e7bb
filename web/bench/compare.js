// `npm run bench -- FOLDER` measures target/site beside the site in that folder, turn about in one
// browser, as a phone. With no folder it measures target/site twice, which shows the noise.

import { resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/chromium.js';
import { Host, readSite, SITE } from '../tests/host.js';
import { PHONE, Player } from '../tests/player.js';

const LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;
const [LOADS, MATCHES, SHUFFLES] = [5, 8, 2];
const PATIENCE = { timeout: 300_000 };

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

async function serve(files) {
  const host = new Host(new Map([...files].map(([name, content]) => [name, brotliCompressSync(content)])));
  host.headers = { 'Content-Encoding': 'br' };
  await host.start();
  return host;
}

async function onPhone(browser, watch, measure) {
  const page = await browser.newPage({ ...PHONE, locale: 'en-GB', serviceWorkers: 'block' });
  page.setDefaultTimeout(PATIENCE.timeout);
  await page.addInitScript(watch);
  const result = await measure(page, await page.context().newCDPSession(page));
  await page.close();
  return result;
}

function watchCover() {
  new MutationObserver(() => {
    if (document.getElementById('cover')?.hidden) requestAnimationFrame(() => (window.playable ??= performance.now()));
  }).observe(document, { subtree: true, attributeFilter: ['hidden'] });
}

/** From the start of navigation to the frame after the one in which the loading screen goes. */
const firstScreen = (browser, host) => onPhone(browser, watchCover, async (page, devtools) => {
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINE);
  await page.goto(host.url, { waitUntil: 'commit' });
  return (await page.waitForFunction(() => window.playable, null, { polling: 500 })).jsonValue();
});

/** Notes each frame that paints: its time in the game's code, and the time until the next frame. */
function watchFrames() {
  let [hasPainted, script, last] = [false, 0, 0];
  const { clip } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clip = function (...args) {
    hasPainted = true;
    clip.apply(this, args);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((time) => {
    const start = performance.now();
    draw(time);
    script += performance.now() - start;
  });
  window.painted = [];
  (function tick() {
    const now = performance.now();
    if (hasPainted) window.painted.push({ script, whole: now - last, end: now });
    [hasPainted, script, last] = [false, 0, now];
    request(tick);
  })();
}

/** Pairs lie side by side, so the first two tiles always match, and their rows then slide. */
function board(columns, rows) {
  const kind = (row, column) => 1 + (((row * columns + column) >> 1) % Math.min(64, (columns * rows) / 4));
  const line = (row) => Array.from({ length: columns }, (_, column) => kind(row, column)).join(' ');
  return `gravity: left\n${Array.from({ length: rows }, (_, row) => line(row)).join('\n')}\n`;
}

/** Presses unseen elements, and gives the frames that begin in the 400 ms after. */
async function framesAfter(names) {
  const buttons = [...document.querySelectorAll('#mirror button')];
  const start = performance.now();
  for (const name of names) buttons.find((button) => button.textContent.startsWith(name)).click();
  await new Promise((resolve) => setTimeout(resolve, 2500));
  return window.painted.filter(({ whole, end }) => end > start && end - whole < start + 400);
}

const frameTimes = (browser, host, columns, rows) => onPhone(browser, watchFrames, async (page, devtools) => {
  const player = new Player(page, host, true);
  await player.visit();
  await player.drop(board(columns, rows));
  await player.button('Start').waitFor({ state: 'attached' });
  await page.waitForTimeout(1000);
  await page.keyboard.press('Enter');
  await player.button('Pause').waitFor({ state: 'attached' });
  await page.waitForTimeout(5000);

  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const frames = { match: [], shuffle: [] };
  for (let match = 0; match < MATCHES; match++) {
    const pair = await player.nextPair();
    frames.match.push(...(await page.evaluate(framesAfter, pair.map(({ name }) => name))));
  }
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) frames.shuffle.push(...(await page.evaluate(framesAfter, ['Shuffle'])));
  return frames;
});

// npm runs a script in its package's folder, and names the one that it was called from.
const otherSite = resolve(process.env.INIT_CWD ?? '', process.argv[2] ?? SITE);
const hosts = [await serve(readSite(otherSite)), await serve(readSite())];
const browser = await chromium.launch(launchOptions('--force-device-scale-factor=3'));
const table = {};
const note = (what, [other, own]) => {
  table[what] = { other: Math.round(other), 'target/site': Math.round(own), ratio: Number((own / other).toFixed(2)) };
};

const loads = [[], []];
for (let turn = 0; turn < 2 * LOADS; turn++) loads[turn % 2].push(await firstScreen(browser, hosts[turn % 2]));
note('first playable screen', loads.map(median));

for (const [columns, rows] of [[16, 9], [40, 40]]) {
  const both = [await frameTimes(browser, hosts[0], columns, rows), await frameTimes(browser, hosts[1], columns, rows)];
  for (const move of ['match', 'shuffle']) {
    for (const part of ['whole', 'script']) {
      note(`${columns} × ${rows}, ${move}, ${part}`, both.map((frames) => median(frames[move].map((frame) => frame[part]))));
    }
  }
}
console.log('Medians, in milliseconds');
console.table(table);
await browser.close();
hosts.forEach((host) => host.stop());
