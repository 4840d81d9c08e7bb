// Tells the game what happens to its page.

import { canvas, element } from './dom.js';

/** @typedef {import('./game.js').Game} Game */

/** Far more than the game takes, so that it refuses a huge file without all of it being read. */
const MOST_BYTES = 16 << 20;

/** @param {Game} game */
export function listen(game) {
  followAttention(game);
  takeFiles(game);
  // Safari zooms on a pinch whatever `touch-action` says.
  addEventListener('gesturestart', (event) => event.preventDefault());
}

/** @param {Game} game */
function followAttention(game) {
  let picturesLost = false;
  const hide = () => game.hide();
  const show = () => (picturesLost ? location.reload() : game.show());
  addEventListener('blur', hide);
  addEventListener('pagehide', hide);
  addEventListener('focus', show);
  addEventListener('pageshow', show);
  document.addEventListener('visibilitychange', () => (document.hidden ? hide() : show()));
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith('lianliankan/')) game.show();
  });
  // A phone takes the graphics memory of a tab in the background. The save makes a restart cheap.
  canvas.addEventListener('webglcontextlost', () => {
    picturesLost = true;
    hide();
    if (!document.hidden) show();
  });
}

/** @param {Game} game */
function takeFiles(game) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    // A folder, or a file that has gone, reads as empty, and the game says that it holds no board.
    const content = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
    game.open(new Uint8Array(content));
  }

  const picker = element('picker', HTMLInputElement);
  picker.addEventListener('change', async () => {
    await open(picker.files?.[0]);
    picker.value = '';
    canvas.focus();
  });
  addEventListener('drop', ({ dataTransfer }) => {
    const text = dataTransfer?.getData('text/plain');
    if (dataTransfer?.files.length) void open(dataTransfer.files[0]);
    else if (text) game.open(new TextEncoder().encode(text));
  }, { capture: true });
}
