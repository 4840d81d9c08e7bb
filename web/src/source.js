// Where this page has the game from: a host, or the bundle that the page itself is (web/bundle/start.js).
// Every file of the release is reached through here.

/**
 * @typedef {object} Source
 * @property {(name: string) => Promise<string>} addressOf Where to fetch a file of the release.
 * @property {boolean} [isHosted]
 * @property {string} [site] The address that links start with. Without one, the game gives out codes.
 * @property {string} [list] The code of a word list to open on.
 * @property {string} [title] That list's.
 * @property {string} [profile] Keeps this player's progress apart from others' in the same browser.
 * @property {boolean} [isGuest] Their progress must not outlast the tab.
 * @property {(list: number, right: number, pairs: number) => void} [report] Hears that the player has finished a list.
 */

/** @type {Source} */
export const source = /** @type {{ bundle?: Source }} */ (window).bundle ?? {
  addressOf: async (name) => new URL(name, import.meta.url).href,
  isHosted: true,
  site: location.origin + location.pathname,
};
