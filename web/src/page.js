// Starts the game, and is what the game asks of its page. crates/ui/web/src/page.rs declares the same
// members. The game cannot be called while it calls, so whatever answers it does so later.

import { Address, hasLink, takeShortcut } from './address.js';
import { followAttention } from './attention.js';
import { canvas, cssColour, element, isTouchScreen } from './dom.js';
import { FallbackDialog } from './fallback-dialog.js';
import { Field } from './field.js';
import { download, pickFile, takeFiles } from './files.js';
import { followFonts } from './fonts.js';
import { Frames } from './frames.js';
import { FullScreen } from './fullscreen.js';
import { Game } from './game.js';
import { followGamepads } from './gamepads.js';
import { isProgressKept, keepForOffline, keepPart, keepProgress } from './keeping.js';
import { followKeys } from './keys.js';
import { setLanguage } from './language.js';
import { Mirror } from './mirror.js';
import { fetchPart, loadDeferred, loadTable, writeBundle } from './parts.js';
import { Photos } from './photos.js';
import { followPointers } from './pointer.js';
import { copy, hasShareSheet, share } from './sharing.js';
import { Socket } from './socket.js';
import { source } from './source.js';
import { canSpeak, speak } from './speech.js';
import { Surface } from './surface.js';
import { followViewport } from './viewport.js';

export class Page {
  site = source.site;
  /** Other pages on the same origin share the storage. attention.js listens for these keys. */
  keyPrefix = source.profile ? `lianliankan/${source.profile}/` : 'lianliankan/';
  seed = Math.random() * 2 ** 53;
  languages = navigator.languages.join(' ');
  reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  textPercent = element('text-gauge', HTMLElement).offsetWidth;
  canBuzz = 'vibrate' in navigator && isTouchScreen();
  canSpeak = canSpeak;
  hasShareSheet = hasShareSheet;
  isProgressKept = false;

  screen = new Surface(canvas);
  mirror = new Mirror();
  field = new Field();
  photos = new Photos();
  fullScreen = new FullScreen();
  frames = new Frames(() => this.#draw());
  // A hidden page gets no frames, but must keep up with its room.
  socket = new Socket(() => (document.hidden ? this.#draw() : this.frames.wakeIn(0)));

  keepProgress = keepProgress;
  pickFile = pickFile;
  setLanguage = setLanguage;
  speak = speak;

  #fallback = new FallbackDialog(() => this.#game?.copied());
  /** @type {Game | undefined} */
  #game;
  /** @type {Address | undefined} */
  #address;
  /** @type {import('./table.js').Table | undefined} */
  #table;
  /** Of all the parts that were asked for. @type {Promise<unknown> | undefined} */
  #arrivals;

  /** Ends with the first screen on the canvas, in the player's language. */
  async start() {
    this.isProgressKept = await isProgressKept();
    const game = (this.#game = new Game(this));
    for (const part of [this.mirror, this.field, this.fullScreen, this.photos]) part.attach(game);
    for (const follow of [followFonts, followViewport, followPointers, followKeys, followGamepads, followAttention]) {
      follow(game);
    }
    const rest = this.fetchDeferred();
    const [list, shortcut] = hasLink() || this.socket.wasOpen ? [] : [source.list, takeShortcut()];
    if (hasLink() || list) await rest;
    if (list) game.openLink(list);
    if (shortcut) game.openShortcut(shortcut);
    takeFiles(game, () => this.fetchDeferred());
    this.#address = new Address(game, () => this.fetchDeferred());
    this.#draw();
    await this.#arrivals;
    if (source.isHosted) void keepForOffline();
    if (matchMedia('(display-mode: standalone)').matches) keepProgress();
  }

  #draw() {
    this.#game?.frame();
    this.#table?.follow();
    this.#address?.follow();
    this.mirror.refreshSoon();
  }

  /** A browser that blocks storage throws here. */
  get storage() {
    return source.isGuest ? sessionStorage : localStorage;
  }

  /** The year, month and day of the player's own calendar. */
  get today() {
    const now = new Date();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  }

  /** @type {(pointsAtButton: boolean, edgeColour: number) => void} */
  setSurroundings(pointsAtButton, edgeColour) {
    canvas.style.cursor = pointsAtButton ? 'pointer' : '';
    document.documentElement.style.backgroundColor = cssColour(edgeColour);
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', cssColour(edgeColour));
  }

  /** @param {string} text */
  async copy(text) {
    if (await copy(text)) this.#game?.copied();
    else this.#fallback.showText(text);
  }

  /** @type {(name: string, content: string | Uint8Array<ArrayBuffer>) => void} */
  saveFile(name, content) {
    download(name, content);
    this.#fallback.showDownload(name, content);
  }

  /** @type {(name: string, request: Uint8Array) => Promise<void>} */
  async saveBundle(name, request) {
    // It is a view of the game's memory, and holds only during the call.
    const content = await writeBundle(request.slice());
    if (content) this.saveFile(name, content);
    else this.#game?.reportMissingPart();
  }

  /** @type {(list: number, right: number, pairs: number) => void} */
  report(list, right, pairs) {
    // A learning system may throw, or hold the page up, and the game is still in its call.
    queueMicrotask(() => source.report?.(list, right, pairs));
  }

  /** @param {string} html */
  print(html) {
    // The dialog holds the page up, and the game is still in its call.
    queueMicrotask(() => this.#table?.print(html));
  }

  /** @param {string} text */
  async share(text) {
    if (!(await share(text))) await this.copy(text);
  }

  /** @param {number} milliseconds */
  buzz(milliseconds) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate(milliseconds);
  }

  /** Gives the game its second half, or tells it that there is none just now. Says which. */
  async fetchDeferred() {
    const module = (await loadDeferred()) && (await loadTable());
    if (!this.#game) return false;
    if (!module) {
      this.#game.failDeferred();
      return false;
    }
    this.#table ??= new module.Table(this.#game, () => this.#draw());
    this.#game.addDeferred();
    return true;
  }

  /** @param {string} name */
  fetchPart(name) {
    const arrival = fetchPart(name).then((content) => {
      if (content && source.isHosted) void keepPart(name);
      this.#game?.receive(name, content);
    });
    this.#arrivals = Promise.all([this.#arrivals, arrival]);
  }
}
