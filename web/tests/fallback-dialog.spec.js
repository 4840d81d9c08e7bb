// Text and files that a browser may not take: with no HTTPS there is no clipboard, and the browser
// inside another app may ignore a download.

import { expect, routes, test } from './player.js';

const box = (page) => page.getByRole('dialog');

async function exportProgress(player) {
  await player.startCampaign();
  await player.match();
  const board = await player.board();
  await player.follow('Pause', routes.SETTINGS, 'Export progress');
  return board;
}

test('on plain HTTP a long link shows whole in a field, and can be copied from there', { tag: '@plain-only' }, async ({ player, page }) => {
  await player.arrive();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await player.follow(routes.NEW_LIST);
  const word = (number) => (number * 2654435761).toString(36);
  await player.pick('Open a file', Array.from({ length: 200 }, (_, row) => `q${word(row + 1)},a${word(row + 999)}`).join('\n'));
  await player.follow('Keep this list', 'Hand out', 'Copy the link');
  const link = await box(page).getByRole('textbox').inputValue();
  expect(link.length).toBeGreaterThan(2000);
  await expect(player.voice).not.toContainText('Copied');
  await player.look('link');

  await box(page).getByRole('button', { name: 'Copy' }).tap();
  await expect(player.voice).toContainText('Copied');
  await expect(box(page)).toBeHidden();
  await player.reload();
  await player.follow(routes.OPEN);
  await page.getByRole('textbox').press('Control+v');
  await expect(page.getByRole('textbox')).toHaveValue(link);
});

test('a download that goes nowhere is not called saved, and its copied content opens', { tag: '@plain' }, async ({ player, page }) => {
  await page.addInitScript(() => (HTMLAnchorElement.prototype.click = () => {}));
  const board = await exportProgress(player);
  await expect(box(page)).toContainText('lianliankan-progress.txt');
  await expect(page.locator('#voice, #mirror').filter({ hasText: /Saved/ })).toHaveCount(0);
  await expect(box(page).getByRole('button', { name: 'Share' })).toBeHidden();
  await player.look('download');
  await box(page).getByRole('button', { name: 'Copy' }).click();
  await expect(player.voice).toContainText('Copied');

  // The next start is a newcomer's.
  await page.addInitScript(() => (sessionStorage.wasCleared ??= String(localStorage.clear())));
  await player.arrive();
  await page.keyboard.press('Control+v');
  await player.press('Import progress');
  await player.reload();
  await player.resume();
  await expect.poll(() => player.board()).toEqual(board);
});

test('a phone that can share files is offered that', { tag: '@phone' }, async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = ({ files }) => files[0].type === 'text/plain';
    navigator.share = async ({ files: [file] }) => (window.shared = [file.name, file.size > 0]);
  });
  await player.arrive();
  await player.follow(routes.SETTINGS, 'Export progress');
  await box(page).getByRole('button', { name: 'Share' }).tap();
  expect(await page.evaluate(() => window.shared)).toEqual(['lianliankan-progress.txt', true]);
});

test('keys work the box and not the game behind it, and Escape or a press outside closes it', async ({ player, page }) => {
  await player.arrive();
  await player.follow(routes.SETTINGS, 'Export progress');
  await page.keyboard.press('Tab');
  await expect(box(page).getByRole('button', { name: 'Copy' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(box(page)).toBeHidden();

  await player.press('Export progress');
  await expect(box(page)).toBeVisible();
  await player.press('Back');
  await expect(box(page)).toBeHidden();
  await player.place(routes.HOME);
});
