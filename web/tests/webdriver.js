// A player in Firefox or WebKitGTK, through its WebDriver. What it does is named as in player.js.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, test } from '@playwright/test';
import { readControls, waitAMoment } from './in-page.js';
import { asWords, tilesAmong } from './pairs.js';
import { playDownTo } from './server.js';

export const [ENTER, CONTROL] = ['\uE007', '\uE009'];
const SOON = { intervals: [60] };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Firefox's own connections. With no look-ups, one that is not named here finds no host either. */
const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

const ENVIRONMENT = {
  ...process.env,
  LANGUAGE: 'en',
  // Without this, a released Firefox ignores `services.settings.server`.
  MOZ_REMOTE_SETTINGS_DEVTOOLS: '1',
  // With no graphics card WebKit composes a page through Mesa's software OpenGL, which sometimes crashes.
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

export const FIREFOX = {
  driver: ['geckodriver', '--websocket-port=0'],
  capabilities: {
    'moz:firefoxOptions': {
      binary: process.env.FIREFOX,
      args: ['-headless', '--width=900', '--height=800'],
      prefs: { ...QUIET_FIREFOX, 'intl.accept_languages': 'en-GB', 'ui.prefersReducedMotion': 1 },
    },
  },
};
/** WebKitGTK has Safari's engine. It needs a display. */
export const WEBKIT = { driver: ['WebKitWebDriver'], capabilities: {} };

export class WebDriverPlayer {
  /** The word pairs that they know, if they play a list. */
  list;

  #driver;
  #address;

  async start({ driver: [command, ...flags], capabilities }) {
    const port = await freePort();
    this.#driver = spawn(command, [`--port=${port}`, ...flags], { stdio: 'ignore', detached: true, env: ENVIRONMENT });
    await once(this.#driver, 'spawn');
    this.#address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${this.#address}/status`)).toPass();
    const { sessionId } = await this.#post('/session', { capabilities: { alwaysMatch: capabilities } });
    this.#address += `/session/${sessionId}`;
  }

  /** Ends the driver's process group, which holds the browser too. Ending the session first removes its profile. */
  async stop() {
    await fetch(this.#address, { method: 'DELETE', signal: AbortSignal.timeout(20_000) }).catch(() => {});
    if (this.#driver?.pid) process.kill(-this.#driver.pid);
  }

  async #post(path, body) {
    const response = await fetch(this.#address + path, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  run(action, ...args) {
    return this.#post('/execute/sync', { script: `return (${action})(...arguments)`, args });
  }

  async visit(url) {
    await this.#post('/url', { url });
    await this.#waitForGame();
  }

  /** Firefox's `/refresh` is a forced reload, which passes the service worker by. */
  async reload() {
    await this.visit(await this.run(() => location.href));
  }

  async #waitForGame() {
    const isUp = () => document.getElementById('cover').hidden && document.getElementById('mirror').hasChildNodes();
    await expect.poll(() => this.run(isUp), { timeout: 120_000 }).toBe(true);
  }

  async waitUntilKept() {
    await expect.poll(() => this.run(() => navigator.serviceWorker.controller?.state), { timeout: 120_000 }).toBe('activated');
  }

  /** Leaves a screenshot in target/web-tests. */
  async look(name) {
    const { value } = await (await fetch(`${this.#address}/screenshot`)).json();
    writeFileSync(test.info().outputPath(`${name}.png`), value, 'base64');
  }

  text(id) {
    return this.run((id) => document.getElementById(id).textContent, id);
  }

  async touch({ x, y, width, height }) {
    const move = { type: 'pointerMove', x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    const actions = [move, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
    await this.#post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  /** Presses keys together. */
  async pressKeys(...keys) {
    const actions = [...keys.map((value) => ({ type: 'keyDown', value })), ...keys.reverse().map((value) => ({ type: 'keyUp', value }))];
    await this.#post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** Where a button comes to rest. */
  async place(name) {
    const find = async () => (await this.run(readControls)).find((control) => control.name.search(name) === 0);
    for (;;) {
      let before;
      await expect.poll(async () => (before = await find()), { message: `a button named ${name}`, ...SOON }).toBeDefined();
      await this.run(waitAMoment);
      if (JSON.stringify(await find()) === JSON.stringify(before)) return before;
    }
  }

  async follow(...ways) {
    for (const name of ways.flat()) {
      const box = await this.place(name);
      // Out of sight, it is pressed as by a screen reader.
      if (box.bottom > (await this.run(() => innerHeight))) await this.pressMirror(name);
      else await this.touch(box);
      await this.run(waitAMoment);
    }
  }

  /** Makes the browser itself click an unseen element, as it does for a screen reader. */
  async pressMirror(name) {
    const { name: text } = await this.place(name);
    await this.run((text) => [...document.querySelectorAll('#mirror button')].find((it) => it.textContent === text).focus(), text);
    await this.pressKeys(ENTER);
  }

  /** WebDriver cannot answer a file dialog, so it fills the input behind it. */
  async chooseFile(path) {
    const [picker] = Object.values(await this.#post('/element', { using: 'css selector', value: '#picker' }));
    await this.#post(`/element/${picker}/value`, { text: path });
  }

  async type(text) {
    await expect.poll(() => this.run(() => document.activeElement.id)).toBe('field');
    await this.pressKeys(...text);
  }

  async tiles() {
    const tiles = tilesAmong(await this.run(readControls));
    return this.list ? asWords(tiles, this.list) : tiles;
  }

  async pairsLeft() {
    return (await this.tiles()).length / 2;
  }

  async match() {
    await expect.poll(() => this.pairsLeft(), SOON).toBeGreaterThan(0);
    // On a busy machine WebKit's driver may give a click up halfway, so this tries until a pair goes.
    await playDownTo(this, (await this.pairsLeft()) - 1);
  }

  async clearBoard() {
    do await this.match();
    while ((await this.pairsLeft()) > 0);
  }
}
