import { expect, routes, test } from './player.js';

const TITLE = '<img src=x onerror=alert(1)>&amp;<b>';
const BOARD = `title: ${TITLE}\nA A C\nB B C\nD D .\n`;
const ANOTHER = 'LLK880GW0006R0080G0004080G30G1040G3JGC5G98';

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
  await friend.reload();
  await friend.follow('Continue', 'Start');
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

test('a second link in another tab does not lose the first board', async ({ player, seat, context }) => {
  await openBoard(player);
  await player.match();
  const board = await player.board();
  await player.press('Pause');

  const other = seat(await context.newPage());
  await other.visit(`${player.host.url}#${ANOTHER}`);
  await other.follow('Start');
  await other.place(/^(Start|Pause)/);
  if (await other.button('Start').count()) await other.press('Start');
  await other.match();
  await other.follow('Pause', 'Main menu', routes.BRING_BACK);
  await other.press(new RegExp('<img'));
  await other.resume();
  await expect.poll(() => other.board()).toEqual(board);
});

test('a refused clipboard is not called copied, and the link shows in a box', async ({ player, page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'))));
  await openBoard(player);
  await player.clearBoard();
  await player.follow('Share', 'Copy board');
  await expect(page.getByRole('textbox', { name: 'Copy this' })).toHaveValue(new RegExp(`^${player.host.url}#`));
  await expect(player.voice).not.toContainText('Copied');
});

test('a phone shares through its sheet, within the tap', { tag: '@phone' }, async ({ player, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = { url, during: window.event?.type })));
  await openBoard(player);
  await player.clearBoard();
  await player.follow('Share', 'Send board');
  expect(await page.evaluate(() => window.shared)).toEqual({ url: expect.stringContaining(`${player.host.url}#`), during: 'pointerup' });
});

test('a phone types in a real field, through an input method too', { tag: '@phone' }, async ({ player, page }) => {
  await openBoard(player);
  await player.clearBoard();
  const link = await copy(player, 'Copy board');
  await player.reload();
  await player.follow(routes.OPEN);
  const field = page.getByRole('textbox');
  await field.tap();
  await expect(field).toBeFocused();

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: 'lai wan', selectionStart: 7, selectionEnd: 7 });
  await player.waitAMoment();
  await page.keyboard.insertText('来玩 ');
  await page.keyboard.insertText(link);
  await expect(field).toHaveValue(`来玩 ${link}`);
  await page.keyboard.press('Enter');
  await expect(player.screen).toContainText(TITLE);
  await expect(field).toBeHidden();
});
