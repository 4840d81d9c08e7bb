// Keeps a whole release for use with no network. The build fills in the two placeholders.
//
// That includes the parts that a page fetches only when it needs them, but of the emoji only those
// that a page has used. A new release replaces this one as soon as all of it is stored, and shows at a
// page's next start.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = '{{release}}';
const FILES = '{{files}}'.split(' ');

const PAGE = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const OURS = `lianliankan ${PAGE} `;
const CACHE = OURS + RELEASE;
const EMOJI = /^emoji-[\w-]+\.bin$/;

/** @param {string} address */
async function download(address) {
  // What lies in the release's folder never changes, so the copy that the page fetched will do.
  const response = await fetch(address, { cache: address.startsWith(RELEASE) ? 'default' : 'no-cache' });
  // Mid-upload, a host may still have the old page, or answer for a missing file with a page.
  const belongs = address === PAGE
    ? (await response.clone().text()).includes(RELEASE)
    : !response.headers.get('Content-Type')?.includes('html');
  if (!response.ok || !belongs) throw new Error(`${address} is not of release ${RELEASE}`);
  const headers = [...response.headers].filter(([name]) => !['content-encoding', 'content-length', 'vary'].includes(name));
  // Reading it now frees the connection, and fails here if it is cut off.
  return { address, copy: new Response(await response.blob(), { headers }) };
}

/** The names of the stored releases, the newest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS)).reverse();
}

/** Stores one of the emoji's files. Without it, a page with no network shows the browser's own emoji.
 * @param {string} name */
async function keepEmoji(name) {
  const address = `${RELEASE}/parts/${name}`;
  try {
    if (!EMOJI.test(name) || (await caches.match(address, { cacheName: CACHE }))) return;
    const { copy } = await download(address);
    await (await caches.open(CACHE)).put(address, copy);
  } catch {
    // The next page that uses it asks again.
  }
}

/** The names of the files in the newest stored release. */
async function storedNames() {
  const [newest] = await releases();
  const requests = newest ? await (await caches.open(newest)).keys() : [];
  return requests.map(({ url }) => url.slice(url.lastIndexOf('/') + 1));
}

async function install() {
  const [page, ...files] = await Promise.all([PAGE, ...FILES].map(download));
  const used = await storedNames();
  // A host may go back to an earlier release, which must then count as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ address, copy }) => cache.put(address, copy)));
  await Promise.all(used.map(keepEmoji));
  // The page comes last, so that it is found only in a release that is whole.
  await cache.put(page.address, page.copy);
  // The release before stays, for a page that is still running it and may ask for its parts.
  await Promise.all((await releases()).slice(2).map((name) => caches.delete(name)));
  await worker.skipWaiting();
}

/**
 * Answers from the newest release, which may be a later one than this worker's. Chromium keeps a new
 * worker waiting for up to five minutes if a page asks the old one for a file just as they change over.
 * @param {Request} request
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, '/');
  try {
    for (const cacheName of await releases()) {
      const kept = await caches.match(address, { cacheName });
      if (kept) return kept;
    }
  } catch {
    // Storage that has gone bad must not take the site with it.
  }
  return fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => event.waitUntil(keepEmoji(String(event.data))));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(PAGE)) {
    event.respondWith(answer(event.request));
  }
});
