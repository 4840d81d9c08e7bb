// What the game asks of its page. crates/web/src/host.rs declares the same members.

import { Address, site } from './address.js';
import { canvas, element, setLanguage } from './dom.js';
import { Mirror } from './mirror.js';

/** Older announcements are dropped from the live region. */
const KEPT_ANNOUNCEMENTS = 5;

export class Page {
  canvas = canvas;
  site = site;
  seed = Math.random() * 2 ** 53;
  locale = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag))?.startsWith('zh') ? 'zh-Hans' : 'en';
  reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  /** How far notches reach in from the left, right, top and bottom. */
  insets = [0, 0, 0, 0];

  #wantsFullScreen = false;
  /** @type {(atTop: boolean) => void} */
  #afterFrame = () => {};
  #leftFullScreen = () => {};

  /**
   * Resolves when the game has drawn a frame.
   * @param {import('./game.js').Game} game
   * @returns {Promise<void>}
   */
  attach(game) {
    const safeArea = element('safe-area', HTMLElement);
    const measure = () => {
      const [inner, outer] = [safeArea.getBoundingClientRect(), canvas.getBoundingClientRect()];
      this.insets = [inner.left, outer.right - inner.right, inner.top, outer.bottom - inner.bottom];
      game.redraw();
    };
    measure();
    new ResizeObserver(measure).observe(safeArea);
    // A half turn moves the notch and changes no size.
    screen.orientation?.addEventListener('change', measure);

    this.#leftFullScreen = () => {
      if (this.#wantsFullScreen && !document.fullscreenElement) game.toggleFullScreen();
    };
    document.addEventListener('fullscreenchange', this.#leftFullScreen);

    const [address, mirror] = [new Address(game), new Mirror(game)];
    return new Promise((resolve) => {
      this.#afterFrame = (atTop) => {
        address.follow(atTop);
        mirror.refreshSoon();
        resolve();
      };
    });
  }

  /** The year, month and day of the player's own calendar. */
  get today() {
    const now = new Date();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  }

  /**
   * @param {string} language
   * @param {boolean} atTop
   */
  drawn(language, atTop) {
    setLanguage(language);
    this.#afterFrame(atTop);
  }

  /** @param {string} text */
  announce(text) {
    const voice = element('voice', HTMLElement);
    voice.appendChild(document.createElement('p')).textContent = text;
    if (voice.childElementCount > KEPT_ANNOUNCEMENTS) voice.firstChild?.remove();
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Without HTTPS, or without leave, the player can still copy from the browser's own box.
      prompt(document.documentElement.lang === 'en' ? 'Copy this:' : '请复制：', text);
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  saveFile(name, text) {
    const link = document.createElement('a');
    // With a type that it knows, a browser may change the name's ending.
    link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  pickFile() {
    element('picker', HTMLInputElement).click();
  }

  /** @param {boolean} wanted */
  async setFullScreen(wanted) {
    this.#wantsFullScreen = wanted;
    if (wanted === Boolean(document.fullscreenElement)) return;
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#leftFullScreen();
    }
  }
}
