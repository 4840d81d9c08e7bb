// A menu's text field is a real input over the canvas, for phones' keyboards and for input methods.

import { canvas, cssColour, element, isTouchScreen, place } from './dom.js';
import { cssFont } from './fonts.js';

export const field = element('field', HTMLInputElement);

/** iOS zooms the page to any field with smaller text. */
const SMALLEST_TEXT = 16;

export class Field {
  #isComposing = false;

  /** @param {import('./game.js').Game} game */
  attach(game) {
    field.addEventListener('input', () => game.setText(field.value));
    field.addEventListener('compositionstart', () => (this.#isComposing = true));
    field.addEventListener('compositionend', () => (this.#isComposing = false));
  }

  /** @type {(text: string, prompt: string, bounds: Float32Array, size: number, colours: Uint32Array) => void} */
  show(text, prompt, bounds, size, [ink, hint, selection]) {
    if (field.value !== text && !this.#isComposing) field.value = text;
    field.placeholder = prompt;
    field.setAttribute('aria-label', prompt);
    place(field, bounds);
    field.style.font = cssFont(Math.max(size, SMALLEST_TEXT), false);
    for (const [name, colour] of Object.entries({ ink, hint, selection })) {
      field.style.setProperty(`--${name}`, cssColour(colour));
    }
    if (!field.hidden) return;
    field.hidden = false;
    if (!isTouchScreen()) field.focus();
  }

  hide() {
    if (document.activeElement === field) canvas.focus();
    field.hidden = true;
    this.#isComposing = false;
  }
}
