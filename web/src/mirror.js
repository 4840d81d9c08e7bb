// Real, unseen elements over the canvas: one for each tile, button and text that it shows. A screen
// reader or voice control finds and presses these; fingers and mice go through to the canvas.

import { canvas, element } from './dom.js';

/** The mirror trails the canvas by this much, so that an animation does not pay for it each frame. */
const DELAY_MS = 120;

const TAGS = /** @type {const} */ ({
  button: 'button',
  switch: 'button',
  textbox: 'input',
  heading: 'h1',
  paragraph: 'p',
});

/**
 * @param {HTMLElement} target
 * @param {string} name
 * @param {string | boolean | undefined} value
 */
function setAttribute(target, name, value) {
  if (value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

export class Mirror {
  #game;
  #root = element('mirror', HTMLElement);
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();
  /** @type {Map<string, HTMLElement>} */
  #next = new Map();

  /** @param {import('./game.js').Game} game */
  constructor(game) {
    this.#game = game;
    // The game's keys work wherever a screen reader has left the focus.
    addEventListener('keydown', (event) => {
      const { target, key } = event;
      const isOwn = target instanceof HTMLInputElement
        ? !['Enter', 'Escape'].includes(key) || event.isComposing
        : target !== document.body && ['Enter', ' ', 'Tab'].includes(key);
      if (isOwn || (target !== document.body && !this.#root.contains(/** @type {Node} */ (target)))) return;
      canvas.focus();
      if (!canvas.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
    });
  }

  /** A frame was drawn. */
  refreshSoon() {
    if (this.#root.hasAttribute('aria-busy')) return;
    this.#root.setAttribute('aria-busy', 'true');
    setTimeout(() => this.#refresh(), DELAY_MS);
  }

  #refresh() {
    const hadFocus = this.#root.contains(document.activeElement);
    this.#game.describe(this);
    // Elements that stay are not touched, so that a screen reader keeps its place.
    for (const [key, gone] of this.#shown) if (!this.#next.has(key)) gone.remove();
    let place = this.#root.firstChild;
    for (const wanted of this.#next.values()) {
      if (wanted === place) place = place.nextSibling;
      else this.#root.insertBefore(wanted, place);
    }
    [this.#shown, this.#next] = [this.#next, new Map()];
    // eframe takes typing through a nameless field of its own, which is there on every screen.
    const prompt = this.#root.querySelector('input')?.ariaLabel ?? undefined;
    const typing = /** @type {HTMLElement} */ (canvas.nextElementSibling);
    setAttribute(typing, 'aria-label', prompt);
    setAttribute(typing, 'aria-hidden', prompt ? undefined : true);
    this.#root.removeAttribute('aria-busy');
    if (hadFocus && document.activeElement === document.body) canvas.focus();
  }

  /**
   * The game calls this for each thing on screen, in reading order.
   * @param {bigint} id
   * @param {keyof typeof TAGS} role
   * @param {[string, string]} text
   * @param {[boolean, boolean | undefined, boolean | undefined]} state
   * @param {Float64Array} bounds
   */
  put(id, role, [label, value], [disabled, on, selected], [left, top, width, height]) {
    const key = `${role} ${id}`;
    const target = this.#shown.get(key) ?? this.#create(id, role);
    this.#next.set(key, target);

    if (target instanceof HTMLInputElement) {
      setAttribute(target, 'aria-label', label);
      if (target !== document.activeElement) target.value = value;
    } else {
      const text = label && value ? `${label}: ${value}` : label || value;
      if (target.textContent !== text) target.textContent = text;
    }
    setAttribute(target, 'aria-disabled', disabled || undefined);
    setAttribute(target, role === 'switch' ? 'aria-checked' : 'aria-pressed', on);
    setAttribute(target, 'aria-current', selected || undefined);
    setAttribute(target, 'style', `left:${left}px;top:${top}px;width:${width}px;height:${height}px`);
  }

  /**
   * @param {bigint} id
   * @param {keyof typeof TAGS} role
   */
  #create(id, role) {
    const created = document.createElement(TAGS[role]);
    if (role === 'switch') created.setAttribute('role', role);
    if (created instanceof HTMLInputElement) {
      created.spellcheck = false;
      created.addEventListener('input', () => this.#game.enter(created.value));
    } else if (created instanceof HTMLButtonElement) {
      created.tabIndex = -1;
      created.addEventListener('click', () => this.#game.press(id));
    }
    return created;
  }
}
