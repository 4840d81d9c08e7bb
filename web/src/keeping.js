// Asks the browser to keep the site for use with no network, and to keep its progress for good.
// With no network, no HTTPS or no storage these fail, and the game still plays.

export async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register('service-worker.js');
    if (registration.active) await registration.update();
  } catch {
    // The next start tries again.
  }
}

/**
 * Has the service worker store a part that it does not store by itself, such as a list's pictures.
 * On a first visit the page fetches them before there is a worker.
 * @param {string} name
 */
export async function keepPart(name) {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage(name);
  } catch {
    // It is fetched again when it is next needed.
  }
}

/** WebKit, and so any browser on an iPhone, clears a site after seven days unless it has promised not to. */
export async function isProgressKept() {
  return !navigator.vendor.startsWith('Apple') || Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

let hasAsked = false;

/** Firefox puts the question to the player, so it waits until there is something to lose. */
export function keepProgress() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}
