// Keeps the screen on in a room, since a phone that locks drops its connection. Browsers offer this
// only on HTTPS and localhost, and may refuse it to save the battery.

export class WakeLock {
  #isWanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #request;

  constructor() {
    // A browser releases the lock of a page that is hidden.
    document.addEventListener('visibilitychange', () => this.hold(this.#isWanted));
  }

  /** @param {boolean} isWanted */
  hold(isWanted) {
    this.#isWanted = isWanted;
    void this.#request?.then((lock) => lock?.release());
    this.#request = isWanted && !document.hidden ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
  }
}
