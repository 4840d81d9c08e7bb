// A table is real HTML over the canvas, for phones' keyboards, input methods and screen readers. The
// game holds its rows and its focus. Only the rows in sight, and the focused one, have elements.

import { canvas, cssColour, isTouchScreen, place } from './dom.js';
import { cssFont } from './fonts.js';
import { source } from './source.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./game.js').TableView} TableView */

/** iOS zooms the page to any field with smaller text. */
const SMALLEST_TEXT = 16;
/** Rows that are made beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 6;
const FIELD = { type: 'text', dir: 'auto', autocomplete: 'off', autocapitalize: 'off', autocorrect: 'off', spellcheck: 'false', enterkeyhint: 'next' };

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 */
function add(parent, tag, attributes = {}) {
  const created = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  return created;
}

/** @type {(target: Element, text: string) => void} */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export class Table {
  // The rows are laid out as grids, which makes some browsers forget a table's roles.
  #root = add(document.body, 'div', { id: 'table', hidden: '' });
  #search = add(this.#root, 'input', { ...FIELD, role: 'searchbox' });
  #table = add(this.#root, 'table', { role: 'table' });
  #header = add(add(this.#table, 'thead', { role: 'rowgroup' }), 'tr', { role: 'row', 'aria-rowindex': '1' });
  #body = add(this.#table, 'tbody', { role: 'rowgroup' });
  /** By their index. @type {Map<number, HTMLTableRowElement>} */
  #rows = new Map();
  /** @type {TableView | undefined} */
  #view;
  /** The game's focus when it was last followed. */
  #focus = '';
  /** What the elements were made for. */
  #shape = '';
  #isComposing = false;
  #isFollowing = false;
  #game;
  #draw;

  /**
   * @param {Game} game
   * @param {() => void} draw Draws a frame at once, and so calls `follow`.
   */
  constructor(game, draw) {
    this.#game = game;
    this.#draw = draw;
    void source.addressOf('table.css').then((href) => (add(document.head, 'link', { rel: 'stylesheet', href }).onload = draw));
    this.#search.addEventListener('focus', () => this.#tell(() => game.focusSearch()));
    this.#table.addEventListener('scroll', () => this.#view && this.#showRows(this.#view));
    this.#root.addEventListener('input', ({ target }) => target instanceof HTMLInputElement && this.#tell(() => game.setText(target.value)));
    this.#root.addEventListener('compositionstart', () => (this.#isComposing = true));
    this.#root.addEventListener('compositionend', () => (this.#isComposing = false));
    this.#root.addEventListener('paste', (event) => this.#paste(event));
    // This runs after the game's own listener. The next key must find the focus where this one put it.
    addEventListener('keydown', (event) => {
      if (!this.#view) return;
      if (event.defaultPrevented) draw();
      else if (document.activeElement === canvas && event.key !== 'Tab') this.#focusedField()?.focus();
    });
  }

  /** Takes up the game's last frame. */
  follow() {
    this.#view?.free();
    const view = (this.#view = this.#game.table());
    this.#isFollowing = true;
    if (view) this.#show(view);
    else this.#hide();
    this.#isFollowing = false;
  }

  /** Prints the game's own HTML in place of the game.
   * @param {string} html */
  print(html) {
    const sheet = document.getElementById('print') ?? add(document.body, 'div', { id: 'print' });
    sheet.innerHTML = html;
    print();
  }

  /** Moving the focus to follow the game raises events too, which the game must not hear.
   * @param {() => void} act */
  #tell(act) {
    if (this.#isFollowing) return;
    act();
    this.#draw();
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const kind = this.#game.pasteInTable(event.clipboardData?.getData('text/plain') ?? '');
    if (kind === 'file' || !event.clipboardData?.types.includes('text/plain')) return;
    event.stopPropagation();
    if (kind === 'cells') event.preventDefault();
  }

  #hide() {
    if (this.#root.contains(document.activeElement)) canvas.focus();
    this.#root.hidden = true;
    this.#focus = '';
    this.#isComposing = false;
    this.#shape = '';
    this.#rows.clear();
    this.#body.replaceChildren();
    this.#header.replaceChildren();
    document.getElementById('print')?.remove();
  }

  /** @param {TableView} view */
  #show(view) {
    const [[size, rowHeight], [ink, hint, lines, header, selection]] = [view.sizes(), view.colours()];
    const [search, prompt, , ...headings] = view.texts();
    const { style } = this.#root;
    const shape = `${view.isReadOnly()} ${view.widths().join()}`;
    if (this.#shape && this.#shape !== shape) this.#hide();
    this.#shape = shape;
    this.#root.classList.toggle('read-only', view.isReadOnly());
    place(this.#root, view.bounds());
    style.font = cssFont(Math.max(size, SMALLEST_TEXT), false);
    for (const [name, colour] of Object.entries({ ink, hint, lines, header, selection })) {
      style.setProperty(`--${name}`, cssColour(colour));
    }
    style.setProperty('--row', `${rowHeight}px`);
    style.setProperty('--columns', [...view.widths()].map((share) => `minmax(0, ${share}fr)`).join(' '));
    style.setProperty('--shares', String(view.widths().reduce((sum, share) => sum + share)));
    this.#root.hidden = false;

    this.#setValue(this.#search, search);
    this.#search.placeholder = prompt;
    this.#search.setAttribute('aria-label', prompt);
    this.#table.setAttribute('aria-rowcount', String(view.rowCount() + 1));
    this.#body.style.height = `${view.rowCount() * rowHeight}px`;
    this.#showHeadings(view, headings);
    const hadFocus = this.#root.contains(document.activeElement);
    this.#showRows(view);

    const focus = `${view.isSearching()} ${view.focusedCell().join()}`;
    const hasMoved = focus !== this.#focus || (hadFocus && document.activeElement === document.body);
    this.#focus = focus;
    // A phone's keyboard comes up only once the player has touched a field.
    if (hasMoved && (hadFocus || !isTouchScreen())) (this.#focusedField() ?? canvas).focus();
    if (hasMoved) this.#focusedField()?.scrollIntoView({ block: 'nearest' });
  }

  #focusedField() {
    const [row, column] = this.#view?.focusedCell() ?? [];
    return this.#view?.isSearching() ? this.#search : this.#rows.get(row)?.querySelectorAll(/** @type {'input'} */ ('input, [tabindex]'))[column];
  }

  /** @type {(field: HTMLInputElement, text: string) => void} */
  #setValue(field, text) {
    if (field.value !== text && !(this.#isComposing && field === document.activeElement)) field.value = text;
  }

  /** @type {(view: TableView, headings: string[]) => void} */
  #showHeadings(view, headings) {
    if (!this.#header.hasChildNodes()) {
      const addCorner = () => view.isReadOnly() || add(this.#header, 'td', { role: 'cell' });
      addCorner();
      for (const column of headings.keys()) {
        const button = add(add(this.#header, 'th', { role: 'columnheader' }), 'button');
        button.addEventListener('click', () => this.#tell(() => this.#game.sortBy(column)));
      }
      addCorner();
    }
    this.#header.querySelectorAll('button').forEach((button, column) => {
      setText(button, headings[column]);
      button.parentElement?.setAttribute('aria-sort', view.order(column));
    });
  }

  /** @param {TableView} view */
  #showRows(view) {
    const [[, rowHeight], [, , deleteLabel, ...headings]] = [view.sizes(), view.texts()];
    const first = Math.max(Math.floor(this.#table.scrollTop / rowHeight) - SPARE_ROWS, 0);
    const count = Math.ceil(innerHeight / rowHeight) + 2 * SPARE_ROWS;
    const inSight = Array.from({ length: count }, (_, row) => first + row);
    const wanted = new Set([...inSight, ...view.focusedCell().slice(0, 1)].filter((index) => index < view.rowCount()));
    for (const [index, row] of this.#rows) {
      if (wanted.has(index)) continue;
      this.#rows.delete(index);
      row.remove();
    }
    for (const index of wanted) {
      const row = this.#rows.get(index) ?? this.#addRow(index, view);
      const [number, ...cells] = view.row(index);
      row.style.top = `${index * rowHeight}px`;
      if (view.isReadOnly()) {
        row.querySelectorAll('span').forEach((text, column) => setText(text, (text.title = cells[column])));
        continue;
      }
      setText(row.cells[0], number);
      row.querySelectorAll('input').forEach((field, column) => {
        this.#setValue(field, cells[column]);
        field.setAttribute('aria-label', `${headings[column]} ${number}`);
      });
      const button = row.querySelector('button');
      button?.setAttribute('aria-label', `${deleteLabel} ${number}`);
      button?.toggleAttribute('hidden', !view.canDelete(index));
    }
  }

  /** @type {(row: HTMLElement, index: number, columns: number) => void} */
  #addTexts(row, index, columns) {
    for (let column = 0; column < columns; column++) {
      const cell = add(row, 'td', { role: 'cell', tabindex: '-1' });
      add(cell, 'span', { dir: 'auto' });
      cell.addEventListener('focus', () => this.#tell(() => this.#game.focusCell(index, column)));
    }
    row.addEventListener('click', () => this.#tell(() => this.#game.chooseRow(index)));
  }

  /** @type {(row: HTMLElement, index: number, columns: number) => void} */
  #addFields(row, index, columns) {
    add(row, 'th', { role: 'rowheader' });
    for (let column = 0; column < columns; column++) {
      const field = add(add(row, 'td', { role: 'cell' }), 'input', FIELD);
      field.addEventListener('focus', () => this.#tell(() => this.#game.focusCell(index, column)));
    }
    const button = add(add(row, 'td', { role: 'cell' }), 'button');
    button.textContent = '×';
    button.addEventListener('click', () => this.#tell(() => this.#game.deleteRow(index)));
  }

  /** @type {(index: number, view: TableView) => HTMLTableRowElement} */
  #addRow(index, view) {
    const row = add(this.#body, 'tr', { role: 'row', 'aria-rowindex': String(index + 2) });
    if (view.isReadOnly()) this.#addTexts(row, index, view.widths().length);
    else this.#addFields(row, index, view.widths().length);
    // A screen reader goes by the order of the elements.
    const next = Math.min(...[...this.#rows.keys()].filter((other) => other > index));
    this.#body.insertBefore(row, this.#rows.get(next) ?? null);
    this.#rows.set(index, row);
    return row;
  }
}
