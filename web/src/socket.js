// The WebSocket of a room. There is none until the player asks.

import { source } from './source.js';
import { WakeLock } from './wake-lock.js';

/** In the storage of this tab alone, so that a second tab does not take the seat unasked. */
const IN_ROOM = 'lianliankan/in-room';

/**
 * Notes whether this tab is in a room, and gives what was noted before.
 * @param {boolean} isInRoom
 */
function noteRoom(isInRoom) {
  try {
    const before = sessionStorage.getItem(IN_ROOM) === 'true';
    sessionStorage.setItem(IN_ROOM, String(isInRoom));
    return before;
  } catch {
    // A browser that blocks storage has kept no seat either.
    return false;
  }
}

export class Socket {
  /** Whoever hosts the site may name a server in the page. Otherwise it is the site's own. */
  server = document.querySelector('meta[name="rooms"]')?.getAttribute('content') || source.site || '';

  /** The page was reloaded in a room. A link in the address leads elsewhere, and comes first. */
  wasOpen = noteRoom(false) && !location.hash;

  #wake;
  #wakeLock = new WakeLock();
  /** @type {WebSocket | undefined} */
  #socket;
  /** Texts, between true for the opening and false for the end. @type {(string | boolean)[]} */
  #heard = [];

  /** @param {() => void} wake */
  constructor(wake) {
    this.#wake = wake;
  }

  /** @param {string} address */
  connect(address) {
    this.hangUp();
    noteRoom(true);
    const heard = this.#heard;
    const hear = (/** @type {string | boolean} */ signal) => {
      if (heard === this.#heard && typeof signal === 'boolean') this.#wakeLock.hold(signal);
      heard.push(signal);
      this.#wake();
    };
    try {
      this.#socket = new WebSocket(address);
    } catch {
      // A page on HTTPS may not open a plain socket.
      queueMicrotask(() => hear(false));
      return;
    }
    this.#socket.onopen = () => hear(true);
    this.#socket.onmessage = ({ data }) => hear(String(data));
    this.#socket.onclose = () => hear(false);
  }

  /** @param {string} text */
  say(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  hangUp() {
    this.#socket?.close();
    this.#socket = undefined;
    this.#heard = [];
    this.#wakeLock.hold(false);
    noteRoom(false);
  }

  take() {
    return this.#heard.shift();
  }
}
