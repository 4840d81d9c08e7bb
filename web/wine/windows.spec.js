// The Windows zip, as its user would use it.

import { existsSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, PHONE } from '../tests/player.js';
import { test as base } from '../tests/server.js';
import { FOLDER, PROGRESS, run, saved, WindowsPlayer } from './windows.js';

const VERSION = readFileSync(new URL('../../Cargo.toml', import.meta.url), 'utf8').match(/^version = "(.+)"/m)[1];
/** Chooses a tile and the next of its kind, and then steps on. */
const TRY_A_PAIR = '5j56';
const PLAY_AND_UNDO = '565u4';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  windows: async ({}, use, about) => {
    const player = new WindowsPlayer(about.outputPath('screen.png'));
    await use(player);
    await player.kill();
  },
});

const command = (...words) => run('wine', 'lianliankan.com', ...words);

test('the program to click has an icon, a version and no console, and both need only Windows', async () => {
  for (const [name, kind] of [['lianliankan.exe', 'Windows GUI'], ['lianliankan.com', 'Windows CUI']]) {
    const headers = await run('sh', '-c', `x86_64-w64-mingw32-objdump -p ${name} | grep -E 'Subsystem|DLL Name'`);
    expect(headers).toContain(kind);
    expect(headers).not.toMatch(/DLL Name: lib/);
  }
  const resources = await run('wrestool', '--list', 'lianliankan.exe');
  expect(resources).toContain('group_icon');
  const version = await run('wrestool', '--extract', '--raw', '--type=version', 'lianliankan.exe');
  expect(version.replaceAll('\0', '')).toContain(`ProductVersion${VERSION}`);
});

test('commands read files with Chinese names', async () => {
  writeFileSync(join(FOLDER, '棋盘 一.txt'), await command('deal', '--size', '6x4'));
  expect(JSON.parse(await command('solve', '--json', 'C:\\我的 游戏\\棋盘 一.txt')).verdict).toBe('winnable');
  writeFileSync(join(FOLDER, '生词.csv'), '\ufeff猫,cat\r\n狗,dog\r\n');
  expect(JSON.parse(await command('words', '--json', '生词.csv')).pairs).toEqual([['猫', 'cat'], ['狗', 'dog']]);
  await expect(command('solve', '没有.txt')).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('没有.txt') });
});

test('commands print in a console, under either name', async () => {
  for (const line of ['lianliankan --version', 'start /wait lianliankan.exe --version']) {
    expect(await run('script', '--quiet', '--command', `wine cmd /c ${line}`, '/dev/null')).toContain(VERSION);
  }
});

test('a window that cannot open says why', async ({ windows }) => {
  // All that Windows has without a graphics driver.
  windows.doubleClick({ MESA_GL_VERSION_OVERRIDE: '1.1' });
  await expect.poll(() => windows.message()).toMatch(/its window.* did not start/);
  await windows.enter();
  await expect.poll(() => windows.game.exitCode).not.toBeNull();
});

test('a level is played, and continued after a restart', async ({ windows }) => {
  windows.start();
  await windows.press('Skip');
  await windows.press('Journey', 'Hint');
  const playOn = async (tiles) => {
    await expect(async () => {
      await windows.type(TRY_A_PAIR);
      expect((await saved('journey')).tiles_left).toBeLessThan(tiles);
    }).toPass({ intervals: [0] });
  };
  await playOn(Infinity);
  await playOn((await saved('journey')).tiles_left);
  await windows.kill();
  const before = await saved('journey');

  windows.start();
  await windows.resume();
  await playOn(before.tiles_left);
  expect((await saved('journey')).rows).toEqual(before.rows);
});

test('a kill in the middle of a save loses nothing', async ({ windows }) => {
  const halfMade = () => readdirSync(PROGRESS).filter((name) => name.startsWith('.'));
  writeFileSync(join(FOLDER, '一样.txt'), 'AAAAAAAA\n'.repeat(4));
  windows.start('play', '一样.txt');
  await windows.confirm('Open in editor', 'Hint');
  await windows.type(PLAY_AND_UNDO);
  await expect.poll(() => existsSync(join(PROGRESS, 'shared.save')) && saved('shared')).toMatchObject({ undos: 1 });

  // Holds the game still at each change in its folder, and lets it go unless a save is half made.
  const { game } = windows;
  const watcher = watch(PROGRESS, () => game.kill('SIGSTOP') && game.kill(halfMade().length ? 'SIGKILL' : 'SIGCONT'));
  while (!game.signalCode) await windows.type(PLAY_AND_UNDO);
  watcher.close();
  const before = await saved('shared');
  expect(before.undos).toBeGreaterThan(0);

  windows.start();
  await windows.resume();
  await windows.type(`u${PLAY_AND_UNDO}`);
  await expect.poll(async () => (await saved('shared')).undos).toBeGreaterThan(before.undos);
  await expect.poll(halfMade).toEqual([]);
  expect(readdirSync(PROGRESS).filter((name) => name.endsWith('.kept'))).toEqual([]);
});

test('a phone scans the code of a room that the window hosts, and races in it', async ({ windows, guest }) => {
  windows.start();
  await windows.press('Skip');
  await windows.press('Play together');
  await windows.press('With friends');
  await windows.confirm('Join a room', 'Create a room');
  await windows.type('Ann');
  await windows.enter();
  // Tesseract misreads the words beside a QR code.
  let link;
  await expect(async () => (link = await windows.scan())).toPass();

  const bo = await guest({ url: new URL('/', link).href }, PHONE);
  await bo.visit(link);
  await bo.type('Bo');
  await bo.press('Join');
  await expect(bo.screen).toContainText('Ann');
  await windows.enter();
  await bo.match();
});
