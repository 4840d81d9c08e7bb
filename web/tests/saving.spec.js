import { readFileSync } from 'node:fs';
import { expect, routes, test } from './player.js';

async function playOneMove(player) {
  await player.startCampaign();
  await player.match();
  return player.board();
}

async function exportProgress(player) {
  await player.follow('Pause', routes.SETTINGS);
  const download = player.page.waitForEvent('download');
  await player.press('Export progress');
  return readFileSync(await (await download).path());
}

test('reloading mid-game continues paused, on the same board', async ({ player }) => {
  const board = await playOneMove(player);
  await player.reload();
  await player.resume();
  await expect.poll(() => player.board()).toEqual(board);
  await player.match();
});

test('closing the tab keeps the game and its clock', async ({ player, seat, context }) => {
  const seconds = async ({ screen }) => Number((await screen.getByText(/\d:\d\d/).first().textContent()).replace(/.*(\d):(\d\d).*/, '$1$2'));
  const board = await playOneMove(player);
  const atLastMove = await seconds(player);
  await expect.poll(() => seconds(player)).toBeLessThan(atLastMove - 4);
  const atClosing = await seconds(player);
  await player.page.close({ runBeforeUnload: true });

  const next = seat(await context.newPage());
  await next.visit();
  await next.resume();
  await expect.poll(() => next.board()).toEqual(board);
  expect(await seconds(next)).toBeLessThanOrEqual(atClosing);
});

test('hiding the tab pauses', async ({ player, page }) => {
  await player.startCampaign();
  // An automated tab is never really hidden.
  const setHidden = (hidden) => page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
  await setHidden(true);
  await setHidden(false);
  await expect(player.screen).toContainText('Paused');
  await player.expectTiles(0);
});

const STORAGES = {
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  },
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [state, spoil] of Object.entries(STORAGES)) {
  test(`${state} storage gives one notice, play goes on, and closing offers an export`, async ({ player, page }) => {
    await page.addInitScript(spoil);
    await page.addInitScript(() => {
      window.said = [];
      const note = ({ target, addedNodes }) => target.id === 'voice' && window.said.push(...[...addedNodes].map((node) => node.textContent));
      new MutationObserver((changes) => changes.forEach(note)).observe(document, { childList: true, subtree: true });
    });
    await playOneMove(player);
    await player.match();
    const said = await page.evaluate(() => window.said);
    expect(said.filter((text) => /SecurityError|QuotaExceededError/.test(text))).toHaveLength(1);
    await expect(player.screen).toContainText('Progress is not saved');

    const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
    await page.close({ runBeforeUnload: true });
    await asked;
    await player.place('Export progress');
  });
}

test('an import that does not fit changes nothing, and says so', async ({ player, seat, browser }) => {
  await playOneMove(player);
  const file = await exportProgress(player);

  const elsewhere = seat(await browser.newPage());
  await elsewhere.arrive();
  await elsewhere.page.evaluate(STORAGES.full);
  const stored = () => elsewhere.page.evaluate(() => Object.entries(localStorage).filter(([key, text]) => text && key.startsWith('lianliankan/')).sort());
  const before = await stored();
  await elsewhere.drop(file);
  await elsewhere.press('Import progress');
  await expect(elsewhere.screen).toContainText('Nothing was imported');
  await expect(elsewhere.screen).toContainText('QuotaExceededError');
  expect(await stored()).toEqual(before);
  await elsewhere.page.close();
});

test('a damaged save is kept aside and reported', async ({ player, page }) => {
  await page.addInitScript(() => localStorage.setItem('lianliankan/campaign', 'not a save'));
  await player.visit();
  await expect(player.screen).toContainText('campaign-aside-1');
  expect(await page.evaluate(() => localStorage.getItem('lianliankan/campaign-aside-1'))).toBe('not a save');
});

test('a tab takes up the progress that another has made', async ({ player, seat, context }) => {
  await playOneMove(player);
  await player.press('Pause');
  const other = seat(await context.newPage());
  await other.visit();
  await other.resume();
  await other.match();
  const board = await other.board();
  await other.press('Pause');

  await player.page.bringToFront();
  await expect(player.voice).toContainText('another window');
  await player.resume();
  await expect.poll(() => player.board()).toEqual(board);
});

test('exported progress continues in another browser', { tag: '@plain' }, async ({ player, seat, browser }) => {
  const board = await playOneMove(player);
  const file = await exportProgress(player);

  const elsewhere = seat(await browser.newPage());
  await elsewhere.arrive();
  await elsewhere.follow(routes.SETTINGS);
  await elsewhere.pick('Import progress', file);
  await expect(elsewhere.screen).toContainText('Records are merged');
  await elsewhere.press('Import progress');
  await expect(elsewhere.voice).toContainText('Progress imported');
  await elsewhere.reload();
  await elsewhere.resume();
  await expect.poll(() => elsewhere.board()).toEqual(board);
  await elsewhere.page.close();
});

test('a race against the computer continues after a reload', async ({ player }) => {
  await player.arrive();
  await player.follow('Play together', 'Against the computer', 'Start');
  await player.match();
  const board = await player.board();
  await player.reload();
  await player.resume();
  await expect.poll(() => player.board()).toEqual(board);
  await player.match();
});
