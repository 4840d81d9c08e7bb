// For tests of rooms: the real server, a bad line to it, and players in browsers of their own.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { joinedPairs } from './pairs.js';
import { expect, Player, test as base } from './player.js';
import { Serve } from './serve.js';

export { PROGRAM } from './serve.js';

/** A proxy that holds everything back for a time, in each direction. */
export class SlowLine {
  #sockets = new Set();
  #proxy = createServer();

  async start(server, milliseconds) {
    const later = (action) => setTimeout(action, milliseconds);
    const carry = (from, to) => {
      this.#sockets.add(from.setNoDelay());
      from.on('data', (bytes) => later(() => to.write(bytes)));
      from.on('close', () => later(() => to.end()));
      from.on('error', () => {});
    };
    this.#proxy.on('connection', (near) => {
      const far = connect(new URL(server.url).port, '127.0.0.1');
      carry(near, far);
      carry(far, near);
    });
    await once(this.#proxy.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#proxy.address().port}/`;
  }

  /** Cuts every connection, and loses what was on its way. */
  drop() {
    this.#sockets.forEach((socket) => socket.destroy());
    this.#sockets.clear();
  }

  stop() {
    this.#proxy.close();
    this.drop();
  }
}

/** An attack may hide, hold or move tiles at any time, so a racer tries pairs until one goes. */
export async function playDownTo(racer, pairs) {
  for (let left, tries = 0; (left = await racer.pairsLeft()) > pairs; ) {
    await expect(async () => {
      if ((await racer.pairsLeft()) < left) return;
      const choices = [...joinedPairs(await racer.tiles())];
      for (const tile of choices[tries++ % choices.length]) await racer.touch(tile);
      await expect.poll(() => racer.pairsLeft(), { timeout: 2000, intervals: [60] }).toBeLessThan(left);
    }).toPass({ timeout: 120_000, intervals: [100] });
  }
}

export const test = base.extend({
  serverFlags: [[], { option: true }],

  server: async ({ serverFlags }, use) => {
    const server = new Serve();
    await server.start('127.0.0.1', serverFlags);
    await use(server);
    server.stop();
  },

  /** Seats a player in a browser of their own, at the site of a server or a line. */
  guest: async ({ browser }, use) => {
    const players = [];
    await use(async (site, device) => {
      players.push(new Player(await browser.newPage(device), site, device.hasTouch, players.length));
      return players.at(-1);
    });
    expect(players.flatMap((player) => player.faults)).toEqual([]);
    await Promise.all(players.map(({ page }) => page.close()));
  },
});
