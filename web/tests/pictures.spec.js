// Pictures in word lists, and what the page fetches for them.

import { readFileSync } from 'node:fs';
import { expect, PHONE, routes, test } from './player.js';
import { test as withServer } from './server.js';

/** As a screen reader has the tiles. None is among the classic pictures, which the program holds. */
const LIST = [['Picture: red apple', '苹果'], ['Picture: giraffe', '长颈鹿'], ['Picture: zebra', '斑马'], ['Picture: dog', '狗']];
const COLUMN = LIST.map(([, word]) => word).join('\n');

const fetched = (host) => [...new Set(host.asked.flatMap((name) => name.match(/(?<=emoji-).*(?=\.bin)/) ?? []))].sort();

async function keepColumn(teacher) {
  await teacher.arrive();
  await teacher.follow('Word pairs');
  await teacher.drop(COLUMN);
  await teacher.press('Keep this list');
  teacher.list = LIST;
}

/** Notes each emoji that is left to the browser's own font. */
function noteEmojiAsText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.emojiAsText = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    if (/\p{Emoji_Presentation}/u.test(text)) window.emojiAsText.push(text);
    fillText.call(this, text, ...place);
  };
}

async function playDrawn(pupil) {
  await pupil.follow('Play', 'Skip');
  await pupil.expectTiles(8);
  await pupil.place('Picture: zebra');
  await pupil.look('board');
  await pupil.clearBoard();
  expect(await pupil.page.evaluate(() => window.emojiAsText)).toEqual([]);
}

test('a column gets pictures, and one is changed by searching', { tag: '@phone' }, async ({ player, page, host }) => {
  await player.arrive();
  await player.follow(routes.NEW_LIST);
  expect(fetched(host)).toEqual([]);
  await player.drop('apple, banana, carrot, slow');
  await expect(player.screen).toContainText('Left out for lack of a picture: slow.');
  expect(fetched(host).filter((name) => name.startsWith('words'))).toEqual(['words-en']);
  await player.look('proposal');
  await player.press('slow');
  await player.type('snail');
  await player.place('snail');
  await player.look('search');
  await player.press('snail');
  await expect(player.button('Keep this list')).toContainText('4 pairs');
  await player.follow('Keep this list', 'More');

  const coming = page.waitForEvent('download');
  await player.press('Worksheet');
  const worksheet = readFileSync(await (await coming).path(), 'utf8');
  // The site's content policy would refuse the worksheet's style.
  await page.goto('about:blank');
  await page.setContent(worksheet);
  const picture = page.getByRole('img', { name: '🐌' }).first().locator('use').last();
  expect((await picture.boundingBox()).width).toBeGreaterThan(40);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test("a pupil's page fetches only the list's pictures, and has them with no network", async ({ player, host, seat, browser }) => {
    await keepColumn(player);
    await player.waitUntilKept();
    await player.press('Hand out');
    const coming = player.page.waitForEvent('download');
    await player.press('Save as a file');
    const link = readFileSync(await (await coming).path(), 'utf8').trim();
    await player.page.close();
    host.asked.length = 0;

    const context = await browser.newContext({ ...PHONE, serviceWorkers: 'allow' });
    await context.addInitScript(noteEmojiAsText);
    const pupil = Object.assign(seat(await context.newPage()), { list: LIST, hasTouch: true });
    await pupil.visit(link);
    await pupil.waitUntilKept();
    const stored = async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.filter(({ url }) => url.includes('/emoji-')).length;
    };
    await expect.poll(() => pupil.page.evaluate(stored)).toBe(4);
    expect(fetched(host).map((name) => name.replace(/\d+/, 'sheet'))).toEqual(['sheet', 'sheet', 'sheet', 'names-en']);

    host.stop();
    await context.setOffline(true);
    await pupil.page.goto('about:blank');
    await pupil.visit(link);
    await playDrawn(pupil);
    await context.close();
  });
});

test("a board whose pictures cannot be fetched is played with the browser's own", async ({ player, page, host }) => {
  await page.addInitScript(noteEmojiAsText);
  // As a school's filter may answer.
  host.intercept = (name, response) => /emoji-\d/.test(name) && response.writeHead(200, { 'Content-Type': 'text/html' }).end('Blocked');
  await keepColumn(player);
  await player.follow('Play', 'Skip');
  await player.expectTiles(8);
  await player.place('Picture: zebra');
  await player.clearBoard();
  expect(await page.evaluate(() => window.emojiAsText)).toContain('🦓');
});

withServer('a class races on pictures', async ({ server, guest }) => {
  const [teacher, pupil] = [await guest(server, {}), await guest(server, PHONE)];
  await keepColumn(teacher);
  await teacher.follow('Race in class', 'Create a room');
  await pupil.page.addInitScript(noteEmojiAsText);
  await pupil.visit(await teacher.screen.getByText(server.url).textContent());
  await pupil.type('Ann');
  await pupil.press('Join');
  await expect(teacher.button('Pupils')).toContainText('1 / 50');
  await teacher.press('Start');
  pupil.list = LIST;
  await pupil.place('Picture: zebra');
  await pupil.look('race');
  await pupil.clearBoard();
  expect(await pupil.page.evaluate(() => window.emojiAsText)).toEqual([]);
});
