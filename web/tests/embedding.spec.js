// The site of `serve`, in a frame on a page of another origin.

import { expect, routes } from './player.js';
import { test as base } from './server.js';

const test = base.extend({
  /** The address of that page. */
  school: async ({ host, server }, use) => {
    host.files.set('school.html', `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; overflow: hidden">
      <iframe src="${server.url}" style="border: 0; width: 100vw; height: 100vh"></iframe>`);
    await use(`${host.url}school.html`);
  },
});

test.describe('with its origin named', () => {
  test.use({ serverFlags: ({ host }, use) => use(['--embed-in', new URL(host.url).origin]) });

  test('a page frames the game, which plays and saves there', async ({ school, page, seat }) => {
    const player = seat(page, { url: 'http://127.0.0.1:' });
    for (const way of [[routes.ARRIVE, routes.JOURNEY], ['Continue', 'Resume']]) {
      await page.goto(school);
      player.enter(page.mainFrame().childFrames()[0]);
      await player.waitForGame();
      await player.follow(...way);
      await player.match();
    }
  });
});

test('by default no page may frame the game', async ({ school, page }) => {
  await Promise.all([page.waitForEvent('console', (message) => message.text().includes('frame-ancestors')), page.goto(school)]);
  await expect(page.frameLocator('iframe').locator('#canvas')).toHaveCount(0);
});
