// The address bar: `#CODE` links, shortcuts, and the back button.
//
// Below the title screen the page keeps a history entry of its own, for the back button to take.
// Each entry knows its depth, so the title screen can drop them all and let the button leave.

/** @returns {number} */
const depth = () => history.state?.depth ?? 0;

/** A frame shares its history with the page around it, which a step back would take away. */
const IS_FRAMED = window.top !== window;

export const hasLink = () => location.hash.length > 1;

/** The place that a shortcut in the manifest leads to. It is removed, so that reloading continues the game. */
export function takeShortcut() {
  const place = new URLSearchParams(location.search).get('open');
  if (place) history.replaceState(history.state, '', location.pathname + location.hash);
  return place;
}

export class Address {
  #game;
  #depth = depth();
  /** The page itself is stepping through the history. */
  #stepping = false;
  #canGoForward = false;

  /**
   * @param {import('./game.js').Game} game It is ready for a link that is in the address now.
   * @param {() => Promise<boolean>} getReady Makes it ready for a later one, if that can be done.
   */
  constructor(game, getReady) {
    this.#game = game;
    if (hasLink()) this.#takeLink(this.#depth, true);
    // A new `#CODE` in the address bar raises this too, before `hashchange`.
    addEventListener('popstate', async () => {
      const wentBack = !this.#stepping && depth() < this.#depth;
      this.#stepping = false;
      if (hasLink()) {
        const isReady = await getReady();
        // The player may have gone back meanwhile.
        if (hasLink()) this.#takeLink(this.#depth + 1, isReady);
        return;
      }
      this.#canGoForward = depth() < this.#depth;
      this.#depth = depth();
      if (wentBack) game.back();
      this.follow();
    });
  }

  /**
   * Opens the code in the address. The game has saved it when the call returns, so it is removed, and
   * reloading continues the game. A game that is not ready says so, and the code stays for a reload.
   * @param {number} depth
   * @param {boolean} isReady
   */
  #takeLink(depth, isReady) {
    this.#game.openLink(location.href);
    history.replaceState({ depth }, '', isReady ? location.href.split('#')[0] : null);
    this.#depth = depth;
    this.#canGoForward = false;
  }

  /** Gives the history the depth of the screen that shows. */
  follow() {
    const atTop = !this.#game.canGoBack();
    if (IS_FRAMED || this.#stepping || atTop === (this.#depth === 0)) return;
    if (atTop) {
      this.#stepping = true;
      history.go(-this.#depth);
    } else if (this.#canGoForward) {
      // A browser's back button skips an entry that was left by a new one without a touch.
      this.#stepping = true;
      history.forward();
    } else {
      this.#depth = 1;
      history.pushState({ depth: 1 }, '');
    }
  }
}
