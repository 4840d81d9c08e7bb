import { expect, test } from './player.js';

const TITLE = '<img src=x onerror=alert(1)>&amp;<b>';
const BOARD = `title: ${TITLE}\nA A C\nB B C\nD D .\n`;

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copy(player, row) {
  await player.press('Share');
  await player.press(row);
  await expect(player.voice).toContainText('Copied');
  const copied = await player.page.evaluate(() => navigator.clipboard.readText());
  return copied.match(/http\S+#\S+/)[0];
}

async function openBoard(player) {
  await player.arrive();
  await player.openFile(BOARD);
  await player.press('Start');
  await player.expectTiles(8);
}

test('a friend opens a shared link and finishes the ghost race; the title stays text', async ({ player, seat, browser }) => {
  await openBoard(player);
  const board = await player.board();
  await player.clearBoard();
  const link = await copy(player, 'Copy ghost race');

  const friend = seat(await browser.newPage());
  await friend.visit(link);
  await expect(friend.screen).toContainText(TITLE);
  await expect(friend.page.locator('#mirror, #voice').locator('img, b')).toHaveCount(0);
  await expect(friend.page).toHaveURL(player.host.url);
  await friend.press('Race it');
  await friend.press('Start');
  await expect.poll(() => friend.board()).toEqual(board);
  await friend.clearBoard();
  await expect(friend.screen).toContainText(/You won the race|The ghost won|A dead heat/);
  await friend.page.close();
});

test('a link opens in a running game, and a cut-off one is refused', async ({ player, page }) => {
  await openBoard(player);
  await player.clearBoard();
  const link = await copy(player, 'Copy board');
  await page.goto(link.slice(0, -5));
  await expect(player.screen).toContainText(/cut off|typo|mistyped/i);
  await page.goto(link.toLowerCase());
  await expect(player.button('Start')).toBeAttached();
  await expect(player.screen).toContainText(TITLE);
});

test('a dropped file opens', async ({ player, page }) => {
  await player.arrive();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'board.txt'));
    return dragged;
  }, BOARD);
  await page.locator('#canvas').dispatchEvent('drop', { dataTransfer });
  await expect(player.screen).toContainText(TITLE);
});

test('a phone takes a pasted link in a real text field', { tag: '@phone' }, async ({ player, page }) => {
  await openBoard(player);
  await player.clearBoard();
  const link = await copy(player, 'Copy board');
  await player.reload();
  await player.press('More ways to play');
  await player.press('Open a shared board');
  await player.place('Open a file');
  const field = player.screen.getByRole('textbox');
  await player.touch(await field.boundingBox());
  await expect(field).toBeFocused();
  await page.keyboard.insertText(link);
  await page.keyboard.press('Enter');
  await expect(player.screen).toContainText(TITLE);
});
