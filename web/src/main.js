// Loads the game behind the cover, and explains it if that cannot be done. It imports little, so that
// the program's progress shows before the other scripts have come. It and its imports keep to
// ES2020, so that a browser that is too old for the game can still be told so.

import { canvas, element } from './dom.js';
import { browserLanguage, say, setLanguage } from './language.js';
import { source } from './source.js';

const cover = element('cover', HTMLElement);
const progress = element('progress', HTMLProgressElement);

/** @param {'NO_WASM' | 'NO_DOWNLOAD' | 'STOPPED'} problem */
function explain(problem) {
  const retry = element('retry', HTMLElement);
  Object.assign(element('problem', HTMLElement), { textContent: say(problem), hidden: false });
  Object.assign(retry, { textContent: say('RETRY'), hidden: false });
  retry.onclick = (event) => {
    event.preventDefault();
    location.reload();
  };
  progress.hidden = true;
  cover.hidden = false;
}

function explainTooOld() {
  element('too-old-reason', HTMLElement).textContent = say('TOO_OLD');
  element('too-old', HTMLElement).className = 'certain';
  progress.hidden = true;
}

/** @param {unknown} error */
function stopOn(error) {
  if (error instanceof WebAssembly.RuntimeError) explain('STOPPED');
}

/** An older browser does not know 'wasm-unsafe-eval' in the page's policy, and refuses even an empty module. */
async function isRecent() {
  try {
    await WebAssembly.instantiate(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    return 'TransformStream' in window && 'compileStreaming' in WebAssembly;
  } catch {
    return false;
  }
}

/** The WebAssembly, moving the progress bar as it streams to the compiler. */
async function compile() {
  // A hosted page has asked for it already.
  const { program } = /** @type {{ program?: Promise<Response> }} */ (window);
  const response = await (program ?? fetch(await source.addressOf('game_bg.wasm')));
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
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

async function load() {
  const fonts = import('./fonts.js').then(({ loadFonts }) => loadFonts());
  const [program, page, { loadDeferred, startFirstHalf }, { hasLink }] =
    await Promise.all([compile(), import('./page.js'), import('./parts.js'), import('./address.js'), fonts]);
  await startFirstHalf(program);
  if (hasLink() && !(await loadDeferred())) throw new Error('a link needs the rest of the program');
  return new page.Page();
}

async function main() {
  setLanguage(browserLanguage());
  progress.setAttribute('aria-label', say('LOADING'));
  if (typeof WebAssembly !== 'object') return explain('NO_WASM');
  if (!(await isRecent())) return explainTooOld();

  let page;
  try {
    page = await load();
  } catch (error) {
    // A host may answer for a missing file with a page, which does not compile either.
    const isUnreadable = error instanceof SyntaxError || (error instanceof WebAssembly.CompileError && progress.value === progress.max);
    return isUnreadable ? explainTooOld() : explain('NO_DOWNLOAD');
  }

  addEventListener('error', ({ error }) => stopOn(error));
  addEventListener('unhandledrejection', ({ reason }) => stopOn(reason));
  try {
    await page.start();
  } catch (error) {
    console.error(error);
    return explain('STOPPED');
  }
  cover.hidden = true;
  // A link may have opened on a text field.
  if (document.activeElement === document.body) canvas.focus();
}

void main();
