// Files and text that are picked, dropped or pasted, and files that the player is given.

import { canvas, element } from './dom.js';
import { field } from './field.js';
import { loadImporter } from './parts.js';
import { addPhotos } from './photos.js';

const picker = element('picker', HTMLInputElement);

/** It must start within the player's gesture. */
export function pickFile() {
  picker.click();
  // It comes while the player looks for the file.
  void loadImporter();
}

/** Nothing tells a page whether this worked.
 * @type {(name: string, content: BlobPart) => void} */
export function download(name, content) {
  const link = document.createElement('a');
  // With a type that it knows, a browser may change the name's ending.
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A copied table's HTML, where its plain text has lost raised digits or the ends of its rows.
 * @type {(html: string, text: string) => string | undefined}
 */
function richerTable(html, text) {
  const rows = html.match(/<tr[\s>]/gi)?.length ?? 0;
  const isRicher = /<(sup|sub|ruby)[\s>]/i.test(html) || text.trim().split('\n').length > rows;
  return rows > 1 && isRicher ? `<html>${html}` : undefined;
}

/**
 * @param {import('./game.js').Game} game
 * @param {() => Promise<boolean>} getReady Gives the game the code that opens things.
 */
export function takeFiles(game, getReady) {
  /** @param {Blob | undefined} file */
  async function open(file) {
    if (!file) return;
    // A folder, or a file that has gone, reads as empty, and the game says that it holds no board.
    const reading = file.slice(0, game.bytesToRead()).arrayBuffer().catch(() => new ArrayBuffer(0));
    const [content, importer] = await Promise.all([reading, loadImporter(), getReady()]);
    game.openFile(file instanceof File ? file.name : '', new Uint8Array(content), importer);
  }

  /** @param {DataTransfer | null} transfer */
  function take(transfer) {
    const text = transfer?.getData('text/plain');
    // Cells copied from a spreadsheet come as text, and as a picture of themselves.
    const isText = text && (transfer?.files.length === 0 || transfer?.types.includes('text/html'));
    const files = [...(transfer?.files ?? [])];
    if (!isText && files.some((file) => file.type.startsWith('image/'))) return void addPhotos(game, files);
    void open(isText ? new Blob([richerTable(transfer?.getData('text/html') ?? '', text) ?? text]) : transfer?.files[0]);
  }

  picker.addEventListener('change', async () => {
    await open(picker.files?.[0]);
    picker.value = '';
    canvas.focus();
  });
  addEventListener('paste', (event) => {
    // Several lines are a list or a board file, which no one-line field holds.
    if (event.target === field && !/[\r\n]/.test(event.clipboardData?.getData('text/plain').trim() ?? '')) return;
    event.preventDefault();
    take(event.clipboardData);
  });
  addEventListener('dragover', (event) => {
    event.preventDefault();
    game.setDropping(true);
  });
  addEventListener('dragleave', () => game.setDropping(false));
  addEventListener('drop', (event) => {
    event.preventDefault();
    game.setDropping(false);
    take(event.dataTransfer);
  });
}
