// Someone at the game. They find things through the elements that the page keeps for screen
// readers, and press them with a real finger or mouse on the canvas.

import { test as base, expect } from '@playwright/test';
import { Host } from './host.js';
import { findPair } from './pairs.js';

const TILE = /^(.+)[,，] ?([A-Z])(\d+)/;

export class Player {
  /** Console errors, uncaught exceptions and requests to other origins. */
  faults = [];

  constructor(page, host, hasTouch) {
    Object.assign(this, { page, host, hasTouch });
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('request', (request) => {
      if (!request.url().startsWith(host.url)) this.faults.push(request.url());
    });
    this.screen = page.locator('#mirror');
    this.voice = page.getByRole('log');
  }

  async visit(url = this.host.url) {
    await this.page.goto(url);
    await this.waitForGame();
  }

  async reload() {
    await this.page.reload();
    await this.waitForGame();
  }

  async waitForGame() {
    await expect(this.page.locator('#cover')).toBeHidden();
    await expect(this.screen).not.toBeEmpty();
  }

  /** The first visit, up to the title screen. */
  async arrive() {
    await this.visit();
    await this.press(/^(Skip|跳过)/);
  }

  async startCampaign(difficulty = 'Easy') {
    await this.arrive();
    const row = this.button(/^Difficulty/).first();
    for (let shown; !(shown = await row.textContent()).includes(difficulty); ) {
      await this.press(/^Difficulty/);
      await expect(row).not.toHaveText(shown);
    }
    await this.press('New game');
    await this.press('Start');
    await expect(this.button('Pause')).toBeAttached();
  }

  /** Picks a file through the game's own menu. */
  async openFile(text) {
    await this.press('More ways to play');
    await this.press('Open a shared board');
    await this.pick('Open a file', text);
  }

  async pick(button, text) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.press(button);
    await (await chooser).setFiles({ name: 'picked.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  }

  button(name) {
    const options = { name: typeof name === 'string' ? new RegExp(`^${name}\\b`) : name };
    return this.screen.getByRole('button', options).or(this.screen.getByRole('switch', options));
  }

  /** Where a button comes to rest. */
  async place(name) {
    let box;
    await expect(async () => {
      const before = box;
      box = await this.button(name).first().boundingBox();
      expect(box).toEqual(before);
    }).toPass({ intervals: [300], timeout: 30_000 });
    return box;
  }

  async press(name) {
    let box = await this.place(name);
    const { width, height } = this.page.viewportSize();
    while (box.y + box.height > height) {
      await this.page.mouse.move(width / 2, height / 2);
      await this.page.mouse.wheel(0, height / 3);
      box = await this.place(name);
    }
    await this.touch(box);
  }

  async touch({ x, y, width, height }) {
    const middle = [x + width / 2, y + height / 2];
    await (this.hasTouch ? this.page.touchscreen.tap(...middle) : this.page.mouse.click(...middle));
  }

  async controls() {
    return this.screen.locator('button').evaluateAll((buttons) =>
      buttons.map((button) => ({ name: button.textContent, ...button.getBoundingClientRect().toJSON() })));
  }

  async tiles() {
    return (await this.controls()).flatMap((control) => {
      const [, kind, letter, number] = control.name.match(TILE) ?? [];
      return kind ? [{ ...control, kind, column: letter.charCodeAt(0) - 65, row: number - 1 }] : [];
    });
  }

  async board() {
    return (await this.tiles()).map(({ kind, row, column }) => `${kind} ${row} ${column}`);
  }

  async expectTiles(count) {
    await expect.poll(async () => (await this.tiles()).length, { intervals: [60] }).toBe(count);
  }

  async nextPair() {
    let pair;
    await expect.poll(async () => (pair = findPair(await this.tiles())), { intervals: [60] }).toBeDefined();
    return pair;
  }

  async match() {
    const pair = await this.nextPair();
    const before = (await this.tiles()).length;
    for (const tile of pair) await this.touch(tile);
    await this.expectTiles(before - 2);
  }

  async clearBoard() {
    do await this.match();
    while ((await this.tiles()).length > 0);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },

  /** Seats a player at a page. A test fails on any fault that they see. */
  seat: async ({ host, hasTouch }, use) => {
    const players = [];
    await use((page) => players[players.push(new Player(page, host, hasTouch)) - 1]);
    expect(players.flatMap((player) => player.faults)).toEqual([]);
  },

  player: async ({ page, seat }, use) => use(seat(page)),
});

export { expect };
