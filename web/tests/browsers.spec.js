// The same play in Chromium, Firefox and WebKit.

import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { ONE_FILE } from './host.js';
import { expect, routes } from './player.js';
import { playDownTo, test as base } from './server.js';
import { CONTROL, ENTER, FIREFOX, WEBKIT, WebDriverPlayer } from './webdriver.js';

const LIST = [['cat', '猫'], ['dog', '狗'], ['fish', '鱼']];
const WINDOW = { viewport: { width: 800, height: 640 } };

const test = base.extend({
  /** A browser of webdriver.js, or none for Chromium. */
  engine: [undefined, { option: true }],

  visitor: async ({ engine, guest }, use) => {
    if (!engine) return use(await guest({ url: '' }, { ...WINDOW, serviceWorkers: 'allow' }));
    const player = new WebDriverPlayer();
    try {
      await player.start(engine);
      await use(player);
    } finally {
      await player.stop();
    }
  },
});

const expectText = (player, text) => expect.poll(() => player.text('mirror')).toContain(text);

async function playALevelAcrossAReload(player) {
  await player.follow(routes.ARRIVE, routes.JOURNEY);
  await player.match();
  const board = async () => (await player.tiles()).map(({ kind, row, column }) => [kind, row, column]);
  const before = await board();
  await player.reload();
  await player.follow('Continue', 'Resume');
  await expect.poll(board).toEqual(before);
  await player.look('level');
  await player.clearBoard();
  await expectText(player, 'Level 1 cleared');
}

async function readAndPlayAList(player) {
  const file = test.info().outputPath('list.csv');
  writeFileSync(file, `\ufeff${LIST.map((pair) => pair.join()).join('\r\n')}`, 'utf16le');
  await player.chooseFile(file);
  await player.follow(routes.KEEP_LIST, routes.PLAY_LIST);
  player.list = LIST;
  await player.match();
  await player.look('list');
  await player.clearBoard();
  await expectText(player, routes.LIST_DONE);
  player.list = undefined;
}

async function race(player, rival) {
  await rival.arrive();
  await rival.follow(routes.FRIENDS, 'Create a room');
  await rival.type('Ann');
  await rival.press('Create a room');
  await player.visit(await rival.screen.getByText(rival.host.url).textContent());
  await player.place('Join');
  await player.type('bo');
  await player.follow('Join');
  await expectText(rival, 'Ann, bo');
  await rival.press('Start');
  await rival.match();
  await expectText(player, 'Ann, 23 pairs left');
  await player.look('race');
  await playDownTo(player, 0);
  await expectText(rival, 'bo, 0 pairs left');
}

function playEverywhere() {
  // The server is named first so that it stops last, and no player sees it go.
  test('it plays a level across a reload, reads and plays a list offline, and races in a room', async ({ server, host, visitor, guest }) => {
    await visitor.visit(host.url);
    await visitor.waitUntilKept();
    await playALevelAcrossAReload(visitor);
    host.stop();
    await visitor.reload();
    await readAndPlayAList(visitor);
    await race(visitor, await guest(server, WINDOW));
  });

  test('it plays and saves in the one file', async ({ visitor }) => {
    await visitor.visit(pathToFileURL(ONE_FILE).href);
    await playALevelAcrossAReload(visitor);
    await readAndPlayAList(visitor);
  });
}

test.describe('Chromium', playEverywhere);

test.describe('Firefox', () => {
  test.use({ engine: FIREFOX });
  playEverywhere();
});

test.describe('WebKit', () => {
  // Two windows on one display would take the focus from each other, which pauses a game.
  test.describe.configure({ mode: 'default' });
  test.use({ engine: WEBKIT });
  playEverywhere();

  test('it opens a file, plays it and copies its link', async ({ visitor: webkit, host }) => {
    await webkit.visit(host.url);
    await webkit.follow(routes.ARRIVE, routes.OPEN);

    // Under WebDriver a file dialog is cancelled as soon as it opens, which shows that it did.
    await webkit.run(() => document.getElementById('picker').addEventListener('cancel', () => (window.dialogs = (window.dialogs ?? 0) + 1)));
    const dialogs = () => webkit.run(() => window.dialogs);
    await webkit.follow('Open a file');
    await expect.poll(dialogs, 'by pointer').toBe(1);
    await webkit.pressKeys(ENTER);
    await expect.poll(dialogs, 'by key').toBe(2);
    await webkit.pressMirror('Open a file');
    await expect.poll(dialogs, 'by screen reader').toBe(3);

    const file = test.info().outputPath('board.txt');
    writeFileSync(file, '\ufefftitle: 小小棋盘\nA A C\nB B C\n', 'utf16le');
    await webkit.chooseFile(file);
    await webkit.follow('Start');
    await webkit.place('Pause');
    await webkit.look('webkit');
    await webkit.clearBoard();
    for (let wins = 1; wins < 5; wins++) {
      await webkit.follow('Play again');
      await webkit.place('Pause');
      await webkit.clearBoard();
    }
    await webkit.follow('Share', 'Copy board');
    await expect.poll(() => webkit.text('voice')).toContain('Copied');

    // WebKit may clear a site's storage, so the fifth win brings the offer of an export.
    await webkit.visit(`${host.url}?later`);
    await webkit.follow('Back up your progress');
    await expect.poll(() => webkit.text('mirror')).toContain('Safari');

    // The game opens what is pasted, which shows what the clipboard holds.
    await webkit.visit(`${host.url}?again`);
    await webkit.follow(routes.OPEN);
    await webkit.pressKeys(CONTROL, 'v');
    await expect.poll(() => webkit.run(() => document.getElementById('field').value)).toContain(`${host.url}#`);
    await webkit.pressKeys(ENTER);
    await expect.poll(() => webkit.text('mirror')).toContain('小小棋盘');
  });
});
