// Rooms, through the real server. Leaves screenshots in target/web-tests.

import { findLine } from './pairs.js';
import { expect, PHONE, routes } from './player.js';
import { playDownTo, SlowLine, test as base } from './server.js';
import { TerminalPlayer } from './terminal.js';

const PAIRS = 24;
const ATTACKS = ['Mirror', 'Fog', 'Freeze', 'Frost'];

const test = base.extend({
  line: async ({ server }, use) => {
    const line = new SlowLine();
    await line.start(server, 300);
    await use(line);
    line.stop();
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  terminal: async ({}, use) => {
    const terminal = new TerminalPlayer();
    await use(terminal);
    await terminal.stop();
  },
});

/** Five matches in one breath are a combo on any machine. Which item they earn is chance. */
async function earnAndUseAnItem(player, name) {
  const line = findLine(await player.tiles(), 5).flat().map((tile) => tile.name);
  await player.screen.getByRole('button').evaluateAll((buttons, names) => {
    for (const name of names) buttons.find((button) => button.textContent === name).click();
  }, line);
  const [, item] = (await player.voice.getByText('You got').last().textContent()).match(/: (\w+)/);
  const used = player.socket.waitForEvent('framereceived', ({ payload }) => JSON.parse(payload).uses === 1);
  await player.press(item);
  await used;
  if (ATTACKS.includes(item)) await expect(player.voice).toContainText(new RegExp(`${name} → \\w+: ${item}`));
}

test('two browsers and a terminal play a best of three with items, one over a slow line that drops', async ({ server, line, guest, terminal: cy }) => {
  test.slow();
  const [ann, bo] = [await guest(server, { viewport: { width: 1024, height: 720 } }), await guest(line, PHONE)];
  for (const player of [ann, bo]) player.page.on('websocket', (socket) => (player.socket = socket));

  await ann.arrive();
  await ann.follow(routes.FRIENDS, 'Create a room');
  await ann.type('Ann');
  await ann.follow('Create a room', 'Rules', 'Best of three');
  await ann.press('Back');
  const link = await ann.screen.getByText(server.url).textContent();

  await bo.visit(link.replace(server.url, line.url));
  await bo.type('Bo');
  await bo.press('Join');
  await expect(ann.screen).toContainText('Ann, Bo');
  await cy.start(link);
  await cy.expectText('Your name');
  await cy.type('Cy\r');
  await cy.expectText('Waiting for Ann');
  await expect(bo.screen).toContainText('Ann, Bo, Cy');
  await expect(bo.button('Rules')).toHaveAccessibleDescription('8 × 6 · Items · Best of three');
  await bo.look('lobby');
  await ann.press('Start');

  for (const [round, winner, user, name] of [[1, bo, ann, 'Ann'], [2, cy, bo, 'Bo'], [3, bo, ann, 'Ann']]) {
    await test.step(`round ${round}`, async () => {
      await cy.expectText(new RegExp(`Round ${round}.*Pairs ${PAIRS}`));
      for (const player of [ann, bo]) await player.expectTiles(2 * PAIRS);
      if (round === 1) {
        await bo.match();
        line.drop();
        await bo.match();
        await expect(ann.screen).toContainText(`Bo, ${PAIRS - 2} pairs left`);
      }
      await earnAndUseAnItem(user, name);
      await bo.look(`race-${round}`);
      await Promise.all([ann, bo, cy].map((racer) => playDownTo(racer, 1)));
      await playDownTo(winner, 0);
      await expect(ann.screen).toContainText(`${winner === bo ? 'Bo' : 'Cy'}, 0 pairs left`);
      // The last round is left to the room's clock.
      if (round < 3) await Promise.all([ann, bo, cy].map((racer) => playDownTo(racer, 0)));
    });
  }

  await expect(bo.screen.getByRole('heading').first()).toHaveText('You win!', { timeout: 120_000 });
  await expect(ann.screen.getByRole('heading').first()).toHaveText('Bo wins');
  for (const standing of [/Bo wins/, /1 +Bo +\d:\d\d\.\d +2/, /Cy · You +1 pair left +1/, /Ann +1 pair left +0/]) await cy.expectText(standing);
  await bo.place('Rematch');
  await bo.look('podium');
});

test('a reload in mid-race gives the seat and the board back', async ({ server, guest }) => {
  const bo = await guest(server, PHONE);
  await bo.arrive();
  await bo.follow(routes.FRIENDS, 'Create a room');
  await bo.type('Bo');
  await bo.follow('Create a room', 'Start');
  await bo.match();
  const board = await bo.board();
  await bo.reload();
  await expect.poll(() => bo.board()).toEqual(board);
  await bo.match();
});
