// Classes through the real server: a full one with 49 scripted pupils, and a small one all in browsers.

import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import WebSocket from 'ws';
import { findLine } from './pairs.js';
import { expect, PHONE } from './player.js';
import { test } from './server.js';

const LIST = [['apple', '苹果'], ['cat', '猫'], ['dog', '狗'], ['panda', '熊猫'], ['rice', '米饭'], ['tea', '茶']];
/** Every fifth takes the cat for a dog, and every seventh stops two pairs short. */
const SCRIPTED = Array.from({ length: 49 }, (_, index) => ({
  name: index === 1 ? '=1+1' : `Pupil ${index}`,
  mistakes: Number(index % 5 === 0),
  left: index % 7 === 0 ? 2 : 0,
}));

/** The lines of each table in a report, less its header. */
async function readTables(download) {
  return readFileSync(await download.path(), 'utf8').trim().split('\r\n\r\n').map((table) => table.split('\r\n').slice(1));
}

/** Runs in the page. A browser with no screen grants no wake lock. */
function countWakeLocks() {
  globalThis.wakeLocks = 0;
  globalThis.navigator.wakeLock.request = async () => {
    globalThis.wakeLocks += 1;
    return { release: () => (globalThis.wakeLocks -= 1) };
  };
}

/** Ends when the room has confirmed their last move. */
async function attend(address, { name, mistakes, left }) {
  const socket = new WebSocket(address);
  const send = (message) => socket.send(JSON.stringify(message));
  const messages = on(socket, 'message', { close: ['close'] });
  await once(socket, 'open');
  send({ type: 'join', version: 1, name });
  let seat;
  for await (const [text] of messages) {
    const message = JSON.parse(text);
    if (message.type === 'error') throw new Error(message.reason);
    if (message.type === 'welcome') seat = message.seat;
    if (message.type === 'moved' && message.seat === seat && message.left === 2 * left) return;
    if (message.type !== 'board' || message.why !== 'start') continue;

    const { rows, cards, answers } = message;
    const tiles = rows.flatMap((cells, row) => cells.map((kind, column) => ({ kind, row, column }))).filter(({ kind }) => kind > 0);
    const place = ({ row, column }) => [row, column];
    const side = (tile) => (answers.some((at) => `${at}` === `${place(tile)}`) ? 'answer' : 'question');
    const showing = (text) => place(tiles.find((tile) => cards[tile.kind - 1][side(tile)] === text));
    if (mistakes) send({ type: 'miss', n: 1, pair: ['cat', '狗'].map(showing) });
    findLine(tiles, cards.length - left).forEach((pair, index) => send({ type: 'move', n: index + 1, pair: pair.map(place) }));
  }
}

test('a class of fifty races, and the teacher gets a right report', async ({ server, guest }) => {
  test.slow();
  const [teacher, pupil] = [await guest(server, { viewport: { width: 1280, height: 720 } }), await guest(server, PHONE)];
  await teacher.arrive();
  await teacher.follow('Word pairs');
  await teacher.drop(LIST.map((sides) => sides.join('\t')).join('\n'));
  await teacher.follow('Keep this list', 'Race in class', 'Create a room');
  const link = await teacher.screen.getByText(server.url).textContent();

  await pupil.visit(link);
  await pupil.type('小明');
  await pupil.press('Join');
  const lessons = Promise.all(SCRIPTED.map((script) => attend(`${server.url.replace('http', 'ws')}rooms/${link.slice(-6)}`, script)));
  await expect(teacher.button('Pupils')).toContainText('50 / 50');
  await teacher.look('lobby');
  await teacher.press('Start');

  pupil.list = LIST;
  await pupil.expectTiles(2 * LIST.length);
  await lessons;
  for (const text of ['cat', '茶']) await pupil.touch((await pupil.tiles()).find((tile) => tile.text === text));
  await pupil.look('pupil');
  await pupil.clearBoard();
  await expect(teacher.screen).toContainText('小明, 0 pairs left');
  await teacher.look('projector');
  await teacher.follow('Menu', 'End the race');

  await expect(teacher.screen).toContainText(/Finished:? 43 \/ 50/);
  await expect(pupil.screen).toContainText(/Place:? 43 \/ 50/);
  const download = teacher.page.waitForEvent('download');
  await teacher.press('Save the report');
  await teacher.look('report');
  const [places, missed] = await readTables(await download);
  const results = places.map((line) => line.split(',')).map(([, , name, seconds, left, mistakes]) => `${name} ${seconds !== ''} ${left} ${mistakes}`);
  const expected = [...SCRIPTED, { name: '小明', left: 0, mistakes: 1 }].map(({ name, left, mistakes }) => `${name.replace(/^=/, "'=")} ${left === 0} ${left} ${mistakes}`);
  expect(results.sort()).toEqual(expected.sort());
  expect(missed).toEqual(['cat,猫,11', 'dog,狗,10', 'tea,茶,1']);
});

test.describe(() => {
  const SEAT_SECONDS = 1;
  test.use({ serverFlags: [`--seat-seconds=${SEAT_SECONDS}`] });

  test('a class of three goes on while its teacher is away, and the report is kept for use offline', async ({ server, guest }) => {
    test.slow();
    const teacher = await guest(server, { viewport: { width: 1280, height: 720 } });
    await teacher.arrive();
    await teacher.follow('Word pairs');
    await teacher.drop(LIST.slice(0, 4).map((sides) => sides.join('\t')).join('\n'));
    await teacher.follow('Keep this list', 'Race in class', 'Create a room');
    const link = await teacher.screen.getByText(server.url).textContent();

    const pupils = [];
    for (const name of ['Ann', 'Ann', '小明']) {
      const pupil = await guest(server, { ...PHONE, deviceScaleFactor: 1 });
      await pupil.page.addInitScript(countWakeLocks);
      await pupil.visit(link);
      await pupil.type(name);
      await pupil.press('Join');
      await expect(pupil.screen).toContainText('Waiting for Teacher');
      pupils.push(Object.assign(pupil, { list: LIST }));
    }
    const [ann, otherAnn, ming] = pupils;
    const miss = async (pupil, ...texts) => {
      await pupil.expectTiles(8);
      for (const text of texts) await pupil.touch((await pupil.tiles()).find((tile) => tile.text === text));
    };
    const clearBoards = () => Promise.all(pupils.map((pupil) => pupil.clearBoard()));
    await expect(teacher.screen).toContainText('Ann, Ann (2), 小明');
    expect(await ann.page.evaluate(() => globalThis.wakeLocks)).toBe(1);
    await teacher.look('lobby');

    await teacher.press('Start');
    await miss(otherAnn, 'cat', '狗');
    await clearBoards();
    await teacher.press('Next board');
    await miss(ming, 'apple', '熊猫');

    await teacher.page.goto('about:blank');
    await ming.reload();
    await clearBoards();
    await teacher.page.waitForTimeout(2000 * SEAT_SECONDS);
    await ming.look('pupil-result');
    await ann.press('Back to the room');
    await expect(ann.screen).toContainText('Waiting for Teacher');

    await teacher.visit();
    await teacher.press('Most missed');
    await expect(teacher.screen).toContainText('小明, apple → 苹果; panda → 熊猫');
    await teacher.look('who-missed-what');
    await teacher.follow('Back', 'Back');
    await teacher.look('way-out');
    await teacher.press('End the class');
    await expect(ann.screen).toContainText('The teacher has ended the class.');
    await expect.poll(() => ann.page.evaluate(() => globalThis.wakeLocks)).toBe(0);

    await teacher.reload();
    await teacher.follow('Word pairs');
    await teacher.page.context().setOffline(true);
    await teacher.follow('Class reports');
    await teacher.look('kept-reports');
    await teacher.follow('dropped', 'More', 'Race');
    await teacher.look('kept-report');
    const download = teacher.page.waitForEvent('download');
    await teacher.press('Save the report');
    const [places, , misses] = await readTables(await download);
    expect(places.map((line) => line[0]).join('')).toBe('111222');
    expect(misses).toEqual(['1,Ann (2),cat,猫,1', '1,Ann (2),dog,狗,1', '2,小明,apple,苹果,1', '2,小明,panda,熊猫,1']);
  });
});
