// The whole game in one file, opened from a disk. browsers.spec.js plays it in each browser.

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { ONE_FILE } from './host.js';
import { expect, routes, test as base } from './player.js';

const test = base.extend({
  // A player's test fails on a request for anything but this.
  host: async ({ context }, use) => {
    const path = base.info().outputPath('连连看 (1).html');
    copyFileSync(ONE_FILE, path);
    await context.setOffline(true);
    await use({ path, url: pathToFileURL(path).href });
  },
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru' });

  test('it has its texts and its fonts', async ({ player, page }) => {
    await player.visit();
    await player.follow(/^Пропустить/);
    await player.place(/^Настройки/);
    const fonts = () => page.evaluate(() => [...document.fonts].map(({ status }) => status));
    await expect.poll(fonts).toEqual(Array(4).fill('loaded'));
    await player.look('russian');
  });
});

test('it has mahjong tiles, the editor of lists and the licences', async ({ player, page, host }) => {
  await player.arrive();
  await player.follow(routes.SHISEN);
  await player.match();
  await player.look('mahjong');
  await player.reload();
  await player.follow(routes.NEW_LIST);
  await expect(page.locator('#table')).toHaveCSS('position', 'fixed');
  expect(readFileSync(host.path, 'utf8')).toContain('SIL OPEN FONT LICENSE');
});

test('it hands out a code, or a link to the site that it was built for, but never its path', async ({ player, page, host }) => {
  const built = readFileSync(host.path, 'utf8');
  await page.addInitScript(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  for (const site of ['', 'https://example.org/game/']) {
    writeFileSync(host.path, built.replace(/(name="site" content=")[^"]*/, `$1${site}`));
    await player.visit(`${host.url}?${site.length}#${routes.SMALL_BOARD}`);
    await player.follow('Start');
    await player.clearBoard();
    await player.follow('Share', 'Copy board');
    const copied = await page.evaluate(() => window.copied);
    expect(copied.slice(0, copied.indexOf('LLK'))).toBe(site && `${site}#`);
  }
});

test('one that was cut off says so', async ({ page, host }) => {
  const whole = readFileSync(host.path);
  writeFileSync(host.path, whole.subarray(0, whole.length * 0.9));
  await page.goto(host.url);
  await expect(page.getByText('damaged or cut off')).toBeVisible();
});

test('a browser that cannot open its parts is told that it is too old', async ({ page, host }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(host.url);
  await expect(page.getByText(/Firefox\s113, Safari\s16\.4/)).toBeVisible();
});
