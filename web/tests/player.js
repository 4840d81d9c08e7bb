// Someone at the game. They find things through the elements that the page keeps for screen
// readers, and press them with a real finger or mouse on the canvas.

import { test as base, expect } from '@playwright/test';
import { PLAIN_NAME } from './chromium.js';
import { Host } from './host.js';
import { readControls, seedRandom, stepClock, waitAMoment } from './in-page.js';
import { asWords, findPair, tilesAmong } from './pairs.js';
import * as routes from './routes.js';
import { Serve } from './serve.js';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

export class Player {
  /** Console errors, uncaught exceptions and requests to other origins. */
  faults = [];
  /** The word pairs that they know, if they play a list. */
  list;

  #seeding;

  /** The seed decides every board that their page deals. */
  constructor(page, host, hasTouch, seed = 0) {
    Object.assign(this, { page, host, hasTouch });
    this.#seeding = page.addInitScript(seedRandom, seed);
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('request', (request) => {
      if (![host.url, 'blob:'].some((own) => request.url().startsWith(own))) this.faults.push(request.url());
    });
    this.enter(page);
  }

  /** Plays in this page, or in a frame that fills it. */
  enter(frame) {
    Object.assign(this, { frame, screen: frame.locator('#mirror'), voice: frame.getByRole('log') });
  }

  /** Most tests leave animation off, for speed. */
  async wishForMotion() {
    await this.page.emulateMedia({ reducedMotion: 'no-preference' });
  }

  async visit(url = this.host.url) {
    await this.#seeding;
    await this.page.goto(url);
    await this.waitForGame();
  }

  async reload() {
    await this.page.reload();
    await this.waitForGame();
  }

  async waitForGame() {
    await expect(this.frame.locator('#cover')).toBeHidden();
    await expect(this.screen).not.toBeEmpty();
  }

  /** Until the service worker has stored the site. */
  async waitUntilKept() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  }

  async follow(...ways) {
    for (const name of ways.flat()) await this.press(name);
  }

  /** The first visit, up to the first screen. */
  async arrive() {
    await this.visit();
    await this.follow(routes.ARRIVE);
    await this.place(routes.HOME);
  }

  async startCampaign(difficulty) {
    await this.arrive();
    await this.follow(routes.CAMPAIGN_OPTIONS);
    while (difficulty && !(await this.button('Difficulty').first().textContent()).includes(difficulty)) {
      await this.press('Difficulty');
    }
    await this.follow(routes.NEW_CAMPAIGN);
    await this.place(/^(Pause|暂停)/);
  }

  /** From wherever a saved game waits, back to its board. */
  async resume() {
    await this.place(/^(Continue|Resume)/);
    if (!(await this.button('Resume').count())) await this.press('Continue');
    await this.press('Resume');
  }

  /** Picks a file through the game's own menu. */
  async openFile(content) {
    await this.follow(routes.OPEN);
    await this.pick('Open a file', content);
  }

  async drop(content) {
    const dataTransfer = await this.frame.evaluateHandle((bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([Uint8Array.from(bytes)], 'dropped'));
      return dragged;
    }, [...Buffer.from(content)]);
    await this.frame.locator('#canvas').dispatchEvent('drop', { dataTransfer });
  }

  async pick(button, text) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.press(button);
    await (await chooser).setFiles({ name: 'picked.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  }

  async chooseFile(path) {
    await this.page.locator('#picker').setInputFiles(path);
  }

  text(id) {
    return this.frame.locator(`#${id}`).textContent();
  }

  async type(text) {
    await this.frame.getByRole('textbox').fill(text);
  }

  button(name) {
    const options = { name: typeof name === 'string' ? new RegExp(`^${name}\\b`) : name };
    return this.screen.getByRole('button', options).or(this.screen.getByRole('switch', options));
  }

  async waitAMoment() {
    await this.frame.evaluate(waitAMoment);
  }

  /** Where a button comes to rest. */
  async place(name) {
    for (;;) {
      const before = await this.button(name).first().boundingBox();
      await this.waitAMoment();
      const box = await this.button(name).first().boundingBox();
      if (box && JSON.stringify(box) === JSON.stringify(before)) return box;
    }
  }

  async press(name) {
    let box = await this.place(name);
    const { width, height } = this.page.viewportSize();
    while (box.y < 0 || box.y + box.height > height) {
      await this.page.mouse.move(width / 2, height / 2);
      await this.page.mouse.wheel(0, box.y + box.height / 2 - height / 2);
      box = await this.place(name);
    }
    await this.touch(box);
    await this.waitAMoment();
  }

  /** Two presses at one place, 150 ms apart by the game's clock however slow the machine. */
  async pressTwice(name) {
    const box = await this.place(name);
    for (const gap of [0, 150]) {
      await this.page.evaluate(stepClock, gap);
      await this.touch(box);
    }
    await this.waitAMoment();
  }

  async touch({ x, y, width, height }) {
    const middle = [x + width / 2, y + height / 2];
    await (this.hasTouch ? this.page.touchscreen.tap(...middle) : this.page.mouse.click(...middle));
  }

  /** Leaves a screenshot in target/web-tests. */
  async look(name) {
    await this.page.screenshot({ path: base.info().outputPath(`${name}.png`), scale: 'css' });
  }

  async controls() {
    return this.frame.evaluate(readControls);
  }

  async tiles() {
    const tiles = tilesAmong(await this.controls());
    return this.list ? asWords(tiles, this.list) : tiles;
  }

  async board() {
    return (await this.tiles()).map(({ kind, row, column }) => `${kind} ${row} ${column}`);
  }

  async pairsLeft() {
    return (await this.tiles()).length / 2;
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
  /** Who serves the site: a `static` host, or `serve` at a `loopback` address or on `plain` HTTP. */
  hosting: ['static', { option: true }],

  host: async ({ hosting }, use) => {
    const host = hosting === 'static' ? new Host() : new Serve();
    await host.start(hosting === 'plain' ? PLAIN_NAME : undefined);
    await use(host);
    host.stop();
  },

  /** Seats a player at a page. A test fails on any fault that they see. */
  seat: async ({ host, hasTouch }, use) => {
    const players = [];
    await use((page, site = host) => players[players.push(new Player(page, site, hasTouch, players.length)) - 1]);
    expect(players.flatMap((player) => player.faults)).toEqual([]);
  },

  player: async ({ page, seat }, use) => use(seat(page)),
});

export { expect, routes };
