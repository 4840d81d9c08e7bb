/**
 * An element of index.html.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

export const canvas = element('canvas', HTMLCanvasElement);

/** @param {string} tag One of the game's two languages. */
export function setLanguage(tag) {
  if (document.documentElement.lang === tag) return;
  document.documentElement.lang = tag;
  document.title = canvas.ariaLabel = tag === 'en' ? 'Lianliankan' : '连连看';
}
