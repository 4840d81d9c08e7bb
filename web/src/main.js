// Loads the game behind the cover, and explains it if that cannot be done.

import { canvas, element, setLanguage } from './dom.js';
import { listen } from './events.js';
import init, { start } from './game.js';
import { Page } from './page.js';

const cover = element('cover', HTMLElement);
const progress = element('progress', HTMLProgressElement);

/** @param {'no-wasm' | 'no-webgl' | 'no-download' | 'stopped'} problem */
function explain(problem) {
  progress.hidden = true;
  element(problem, HTMLElement).hidden = false;
  element('retry', HTMLElement).hidden = false;
  cover.hidden = false;
}

/** The WebAssembly, moving the progress bar as it streams to the compiler. */
async function download() {
  const response = await fetch(new URL('game_bg.wasm', import.meta.url));
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  // Not every host knows this type, and streaming needs it.
  const headers = { 'Content-Type': 'application/wasm' };
  return new Response(response.body.pipeThrough(counter), { headers });
}

async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register('service-worker.js');
    if (registration.active) await registration.update();
    // An installed game is granted this without a question.
    if (matchMedia('(display-mode: standalone)').matches) await navigator.storage.persist();
  } catch {
    // With no network, no HTTPS or no storage, the game still plays.
  }
}

async function main() {
  const page = new Page();
  setLanguage(page.locale);
  element('retry', HTMLElement).addEventListener('click', (event) => {
    event.preventDefault();
    location.reload();
  });

  if (typeof WebAssembly !== 'object') return explain('no-wasm');
  // The game's own request for a context gets this very one.
  const options = { antialias: false, depth: false };
  if (!canvas.getContext('webgl2', options) && !canvas.getContext('webgl', options)) {
    return explain('no-webgl');
  }
  try {
    await init({ module_or_path: download() });
  } catch (error) {
    const tooOld = error instanceof WebAssembly.CompileError && progress.value >= progress.max;
    return explain(tooOld ? 'no-wasm' : 'no-download');
  }

  addEventListener('error', ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) explain('stopped');
  });
  try {
    const game = await start(page);
    listen(game);
    await page.attach(game);
  } catch (error) {
    console.error(error);
    return explain('stopped');
  }
  cover.hidden = true;
  canvas.focus();
  await keepForOffline();
}

await main();
