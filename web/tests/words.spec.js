import { execFileSync } from 'node:child_process';
import { expect, PHONE, routes, test } from './player.js';

const LIST = [['apple', '苹果'], ['cat', '猫'], ['dog', '狗'], ['<b>panda', '熊猫']];
const GBK = { 苹果: 'c6bbb9fb', 猫: 'c3a8', 狗: 'b9b7', 熊猫: 'd0dcc3a8' };
/** As Excel saves it in China, with a header and numbered rows. */
const FILE = Buffer.concat([
  Buffer.from('No.,Term,Definition\r\n'),
  ...LIST.flatMap(([term, meaning], row) => [Buffer.from(`${row + 1},${term},`), Buffer.from(`${GBK[meaning]}0d0a`, 'hex')]),
]);

async function keepList(player) {
  await player.arrive();
  await player.follow(routes.NEW_LIST);
  await player.pick('Open a file', FILE);
  await expect(player.button('Keep this list')).toContainText('4 pairs');
  await expect(player.screen).toContainText('Left out as a header: row 1.');
  await player.press('Keep this list');
  player.list = LIST;
}

test('a list goes from its file to a cleared board, and a mistake is remembered', { tag: ['@phone', '@plain'] }, async ({ player }) => {
  await keepList(player);
  await player.follow('Play', 'Skip');
  await player.expectTiles(8);
  for (const text of ['cat', '狗']) await player.touch((await player.tiles()).find((tile) => tile.text === text));
  await expect(player.voice).toContainText('do not belong together');
  await player.clearBoard();
  await expect(player.screen).toContainText(/Mistakes 1/);

  await player.reload();
  await player.follow('Word pairs', 'picked');
  await expect(player.screen).toContainText(/To practise 2/);
  await expect(player.screen).not.toContainText('apple');
});

test('a word board continues after a reload', async ({ player }) => {
  await keepList(player);
  await player.follow('Play', 'Skip');
  await player.expectTiles(8);
  await player.match();
  await player.expectTiles(6);
  const texts = async () => (await player.tiles()).map((tile) => tile.text);
  const before = await texts();
  await player.reload();
  await player.press('Continue');
  await expect.poll(texts).toEqual(before);
  await player.clearBoard();
  await expect(player.screen).toContainText('The whole list is done');
});

test('a pupil scans the QR code off the screen and plays the list', async ({ player, page, seat, browser }) => {
  await keepList(player);
  await player.press('Hand out');
  await player.place('Copy the link');
  const picture = test.info().outputPath('hand-out.png');
  await page.screenshot({ path: picture });
  const link = execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', picture], { encoding: 'utf8' }).trim();

  const pupil = Object.assign(seat(await browser.newPage(PHONE)), { list: LIST, hasTouch: true });
  await pupil.visit(link);
  await pupil.follow('Play', 'Skip');
  await pupil.expectTiles(8);
  await pupil.clearBoard();
  await expect(pupil.screen).toContainText('The whole list is done');
  await pupil.page.close();
});

test('a Hebrew phrase is painted from right to left, so that its "!" ends it', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written[text] = `${this.direction} ${this.textAlign}`;
      fillText.call(this, text, ...place);
    };
  });
  await player.arrive();
  await player.follow(routes.NEW_LIST);
  await player.pick('Open a file', Buffer.from('hello!\tשלום!\nthanks\tתודה\n'));
  await player.press('Keep this list');
  await page.evaluate(() => (window.written = {}));
  await player.follow('Play', 'Skip');
  await player.expectTiles(4);
  await expect.poll(() => page.evaluate(() => window.written)).toMatchObject({ 'שלום!': 'rtl left', 'hello!': 'ltr left' });
});
