// Files as people save them. The readers are the desktop's own; these show that the site has them all.

import { expect, routes, test } from './player.js';

const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
const TITLED = 'title: 小棋盘\r\n1\t2\t2\r\n1\t3\t3\r\n';
const DEALT = '{"rows":[[3,1,2,3],[1,1,1,2]],"gravity":"none","edge":"open","code":"LLK880GW0006R0080G0004080G30G1040G3JGC5G98","seed":1,"solution":[[0,0,0,3],[1,1,1,2],[0,1,1,0],[0,2,1,3]]}\n';

/** Each file, a text of its first screen, its tiles, and a note that comes first. */
const FILES = {
  // 猫,狗,熊猫 and 猫,狗,熊猫 under the title 三年级的动物.
  'a CSV in GBK': [hex('7469746c653a20 c8fdc4eabcb6b5c4b6afceef 0d0a c3a82cb9b72cd0dcc3a8 0d0a c3a82cb9b72cd0dcc3a8 0d0a'), '三年级的动物', 6, 'read as GBK'],
  'a CSV in Windows-1252': [Buffer.from('title: Crème brûlée à gogo\r\ncafé;thé\r\ncafé;thé\r\n', 'latin1'), 'Crème brûlée à gogo', 4, 'read as windows-1252'],
  'UTF-16 with a mark': [Buffer.from(`\ufeff${TITLED}`, 'utf16le'), '小棋盘', 6],
  'UTF-16 the other way round': [Buffer.from(`\ufeff${TITLED}`, 'utf16le').swap16(), '小棋盘', 6],
  'the output of `deal --json`': [DEALT, 'Winnable', 8],
  'emoji of several characters': ['title: Families\n👨‍👩‍👧🇯🇵\n👨‍👩‍👧🇯🇵\n', 'Families', 4],
};

test('the site opens every kind of file that the desktop opens', async ({ player }) => {
  await player.arrive();
  for (const [name, [content, text, tiles, note]] of Object.entries(FILES)) {
    await test.step(name, async () => {
      await player.drop(content);
      if (note) {
        await expect(player.screen).toContainText(note);
        await player.press('OK');
      }
      await expect(player.screen).toContainText(text);
      await player.press('Start');
      await player.expectTiles(tiles);
      await player.clearBoard();
    });
  }
});

test('a file that is no board is refused with its cause', async ({ player, host }) => {
  await player.arrive();
  await player.openFile(host.files.get('icon-192.png'));
  await expect(player.screen).toContainText('This is a picture');
});

test('a reader that cannot be fetched is named as the cause, and is fetched next time', async ({ player, host }) => {
  // A host that answers every missing file with a page.
  host.intercept = (name, response) => name.endsWith('importer_bg.wasm') && response.writeHead(200, { 'Content-Type': 'text/html' }).end();
  await player.arrive();
  await player.follow(routes.OPEN);
  await player.drop(TITLED);
  await expect(player.voice).toContainText('could not be downloaded');
  host.intercept = () => false;
  await player.drop(TITLED);
  await expect(player.screen).toContainText('小棋盘');
});
