// The page's own few texts, which it needs before the game has loaded. The build writes texts.js from
// the catalogue's `page` domain.

import { canvas, element } from './dom.js';
import { source } from './source.js';
import { TEXTS } from './texts.js';

/** @param {keyof typeof TEXTS[string]} key */
export const say = (key) => TEXTS[document.documentElement.lang][key];

/** @param {string} tag One of the game's languages. */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
  document.title = element('name', HTMLElement).textContent = source.title ?? say('TITLE');
  canvas.setAttribute('aria-label', say('TITLE'));
}

/** The language to load in. Once the game is up, it chooses. */
export function browserLanguage() {
  const primary = (/** @type {string} */ tag) => tag.split('-')[0].toLowerCase();
  for (const wanted of navigator.languages) {
    const spoken = Object.keys(TEXTS).filter((tag) => primary(tag) === primary(wanted));
    if (spoken.length > 0) return spoken.find((tag) => tag.endsWith('-Hant') && /^zh-(Hant|TW|HK|MO)\b/i.test(wanted)) ?? spoken[0];
  }
  return 'en';
}
