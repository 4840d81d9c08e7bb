// The game's own fonts, for Latin and Cyrillic letters. Every other script comes from the browser's.

import { source } from './source.js';

const FAMILY = 'Lianliankan';
// Lighter than the files call themselves, so that the browser's fonts have two weights as well.
const [REGULAR, BOLD] = ['500', '700'];

/** @type {(size: number, bold: boolean) => string} */
export const cssFont = (size, bold) => `${bold ? BOLD : REGULAR} ${size}px ${FAMILY}, system-ui, sans-serif`;

/** @type {(name: string, unicodeRange: string) => Promise<FontFace[]>} */
const weights = (name, unicodeRange) => Promise.all([['', REGULAR], ['-bold', BOLD]].map(async ([ending, weight]) =>
  new FontFace(FAMILY, `url("${await source.addressOf(`${name}${ending}.ttf`)}")`, { weight, unicodeRange })));

/** The browser fetches Vietnamese and Russian letters when it first has to draw one. @type {FontFace[]} */
let wide = [];

/** The game is playable in any font, so one that does not come is no failure. */
export async function loadFonts() {
  await Promise.allSettled((await weights('latin', 'U+0-2212')).map(async (face) => document.fonts.add(await face.load())));
  wide = await weights('parts/wide', 'U+102-129, U+168-1B0, U+400-45F, U+1EA0-1EF9, U+201A, U+201E, U+2116');
}

/** @param {import('./game.js').Game} game */
export function followFonts(game) {
  for (const face of wide) {
    document.fonts.add(face);
    face.loaded.then(() => game.repaint(), () => {});
  }
}
