// A box over the game, for what the browser may not have taken: a text that could not go on the
// clipboard, or a download, which the browser inside another app may ignore without a sign.

import { canvas, element } from './dom.js';
import { say } from './language.js';
import { share } from './sharing.js';

const box = element('box', HTMLDialogElement);
const [title, advice] = ['box-title', 'box-advice'].map((id) => element(id, HTMLElement));
const field = element('box-text', HTMLTextAreaElement);
const [shareButton, copyButton, closeButton] = ['box-share', 'box-copy', 'box-close'].map((id) => element(id, HTMLButtonElement));

/** A share sheet takes a file only if its type fits its ending. @type {Record<string, string>} */
const TYPES = { csv: 'text/csv', html: 'text/html', txt: 'text/plain', zip: 'application/zip' };

export class FallbackDialog {
  #text = '';

  /** @param {() => void} onCopied */
  constructor(onCopied) {
    copyButton.addEventListener('click', () => {
      this.#select();
      // Unlike the clipboard's own API, this works on plain HTTP. If it fails, the text stays selected.
      if (!document.execCommand('copy')) return;
      this.#close();
      onCopied();
    });
    closeButton.addEventListener('click', () => this.#close());
    canvas.addEventListener('pointerdown', () => this.#close());
    box.addEventListener('keydown', (event) => {
      event.stopPropagation();
      if (event.key === 'Escape') this.#close();
    });
  }

  /** @param {string} text */
  showText(text) {
    advice.hidden = shareButton.hidden = true;
    copyButton.hidden = false;
    this.#open(say('COPY_THIS'), text);
    this.#select();
  }

  /** @type {(name: string, content: string | Uint8Array<ArrayBuffer>) => void} */
  showDownload(name, content) {
    const text = typeof content === 'string' ? content : '';
    const file = new File([content], name, { type: TYPES[name.slice(name.lastIndexOf('.') + 1)] });
    shareButton.hidden = !navigator.canShare?.({ files: [file] });
    shareButton.onclick = async () => (shareButton.hidden = !(await share(file)));
    copyButton.hidden = !text;
    if (shareButton.hidden && copyButton.hidden) return this.#close();
    advice.hidden = false;
    field.hidden = true;
    // A byte order mark is for files alone.
    this.#open(name, text.replace(/^\ufeff/, ''));
    box.focus();
  }

  /** @type {(heading: string, text: string) => void} */
  #open(heading, text) {
    this.#text = text;
    title.textContent = heading;
    advice.textContent = advice.hidden ? '' : say('DOWNLOAD_ASKED');
    shareButton.textContent = say('SHARE');
    copyButton.textContent = say('COPY');
    closeButton.textContent = say('CLOSE');
    box.open = true;
  }

  #select() {
    Object.assign(field, { value: this.#text, hidden: false });
    field.focus();
    field.setSelectionRange(0, field.value.length, 'backward');
    field.scrollTop = 0;
  }

  #close() {
    if (!box.open) return;
    box.close();
    this.#text = field.value = '';
    canvas.focus();
  }
}
