// Someone at the Windows program under Wine. They read its window from a screenshot.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';

const DRIVE = join(process.env.WINEPREFIX, 'drive_c');
/** Where the zip is unpacked. */
export const FOLDER = join(DRIVE, '我的 游戏');
export const PROGRESS = join(DRIVE, 'users', userInfo().username, 'AppData/Roaming/lianliankan/data');

/** What a program prints, when it is run in the game's folder. */
export async function run(program, ...words) {
  return (await promisify(execFile)(program, words, { cwd: FOLDER })).stdout;
}

/** What `replay` says of a saved game. */
export async function saved(slot) {
  return JSON.parse(await run('wine', 'lianliankan.com', 'replay', '--json', join(PROGRESS, `${slot}.save`)));
}

export class WindowsPlayer {
  #screenshot;

  constructor(screenshot) {
    this.#screenshot = screenshot;
    rmSync(PROGRESS, { recursive: true, force: true });
  }

  #launch(words, variables) {
    this.game = spawn('wine', words, { cwd: FOLDER, env: { ...process.env, ...variables }, stdio: 'ignore' });
    this.ended = once(this.game, 'exit');
  }

  start(...words) {
    this.#launch(['lianliankan.exe', ...words]);
  }

  /** As Explorer starts it: with no console, and nowhere to print. */
  doubleClick(variables) {
    this.#launch(['start', '/wait', 'lianliankan.exe'], variables);
  }

  async kill() {
    this.game?.kill('SIGKILL');
    await this.ended;
  }

  async #look(...changes) {
    await run('import', '-silent', '-window', 'root', ...changes, this.#screenshot);
    return this.#screenshot;
  }

  /** Each word on the screen, with its middle. */
  async #words() {
    const table = await run('tesseract', await this.#look(), '-', '--psm', '11', 'tsv');
    const rows = table.split('\n').slice(1).map((row) => row.split('\t').slice(6));
    const word = ([x, y, width, height, , text]) => ({ text, x: +x + (width >> 1), y: +y + (height >> 1) });
    return rows.map(word).filter(({ text }) => text);
  }

  /** Waits for a text, and gives its place. */
  async find(text) {
    let place;
    await expect(async () => {
      const words = await this.#words();
      const from = (at) => words.slice(at).map((word) => `${word.text} `).join('');
      place = words.find((_, at) => from(at).startsWith(`${text} `));
      expect(place, `"${text}" among "${from(0)}"`).toBeDefined();
    }).toPass({ timeout: test.info().project.timeout / 3, intervals: [200] });
    return place;
  }

  /** It waits first, since a new screen ignores presses for a moment. */
  async press(button, next) {
    const { x, y } = await this.find(button);
    await run('xdotool', 'mousemove', `${x}`, `${y}`, 'sleep', '0.7', 'click', '1');
    // Left where it is, the pointer would select a row of a later menu.
    await run('xdotool', 'sleep', '0.3', 'mousemove', '600', '75');
    if (next) await this.find(next);
  }

  /** Presses a page's main button, which is too bright for Tesseract to read. */
  async confirm(page, next) {
    await this.find(page);
    await this.enter();
    if (next) await this.find(next);
  }

  /** From the first screen back to the latest board. */
  async resume() {
    await this.confirm('Play together');
    await this.confirm('Paused', 'Hint');
  }

  async enter() {
    await run('xdotool', 'sleep', '0.7', 'key', 'Return');
  }

  async type(keys) {
    await run('xdotool', 'type', keys);
  }

  /** The small print of a message box that is alone on the screen. */
  async message() {
    const text = await run('tesseract', await this.#look('-trim', '-resize', '300%'), '-', '--psm', '6').catch(() => '');
    return text.replace(/\s+/g, ' ');
  }

  async scan() {
    return (await run('zbarimg', '--quiet', '--nodbus', '--raw', await this.#look())).trim();
  }
}
