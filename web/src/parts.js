// The parts of a release that are fetched only when they are needed. They lie in its `parts` folder,
// and the service worker stores them with the rest, or those of the emoji once they are used.

import initGame from './game.js';
import init, * as bindings from './importer.js';
import { source } from './source.js';

/**
 * Nothing if it cannot be had just now.
 * @param {string} name
 */
async function fetchFile(name) {
  try {
    const response = await fetch(await source.addressOf(name));
    // A host may answer for a missing file with a page.
    if (!response.ok || response.headers.get('Content-Type')?.includes('html')) return undefined;
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export const fetchPart = (name) => fetchFile(`parts/${name}`);

/**
 * Makes a function that starts a part's WebAssembly once. It gives nothing if the part cannot be had,
 * and then its next call tries again.
 * @template T
 * @param {string} name
 * @param {(program: BufferSource) => Promise<T>} start
 */
function loader(name, start) {
  /** @type {Promise<T | undefined> | undefined} */
  let loading;
  return () => (loading ??= fetchPart(name)
    .then((program) => (program ? start(program) : Promise.reject()))
    .catch(() => (loading = undefined)));
}

/** The second program, which reads files and writes bundles. */
export const loadImporter = loader('importer_bg.wasm', (program) => init({ module_or_path: program }).then(() => bindings));

/**
 * The content of the file that the game asked for, or nothing if the release cannot all be had.
 * @param {Uint8Array} request
 */
export async function writeBundle(request) {
  const [importer, list] = await Promise.all([loadImporter(), fetchPart('bundle-files.txt')]);
  const names = new TextDecoder().decode(list).split('\n').concat(importer?.extraFiles(request) ?? []);
  const files = list && (await Promise.all(names.map(fetchFile)));
  if (!importer || !files?.every(Boolean)) return undefined;
  return /** @type {Uint8Array<ArrayBuffer> | undefined} */ (importer.bundle(request, new Map(names.map((name, at) => [name, files[at]]))));
}

/** The first half's exports. */
let firstHalf = {};

/** @param {WebAssembly.Module} program */
export async function startFirstHalf(program) {
  firstHalf = await initGame({ module_or_path: program });
}

/** The game's second half, which puts its functions and data in the places that the first left empty. */
export const loadDeferred = loader('rest.wasm', (program) => WebAssembly.instantiate(program, { primary: firstHalf }));

let failedImports = 0;

/** The table's script, or nothing. A browser remembers a failed import, so another try needs another address.
 * @returns {Promise<typeof import('./table.js') | undefined>} */
export const loadTable = () => import(`./table.js${failedImports ? `#${failedImports}` : ''}`).catch(() => void failedImports++);
