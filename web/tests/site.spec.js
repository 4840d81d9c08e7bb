import { expect, routes, test } from './player.js';

test.use({ serviceWorkers: 'allow' });

/** The releases that the page's files came from. */
const releasesLoaded = (page) => page.evaluate(() => {
  const paths = performance.getEntriesByType('resource').map(({ name }) => name);
  return [...new Set(paths.flatMap((path) => path.match(/([^/]+)\/game\w*\.(js|wasm)$/)?.[1] ?? []))];
});

/** Looks for a new release, and tells how its installation ends. */
const update = (page) => page.evaluate(async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker.state === 'installing') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return worker.state === 'redundant' ? 'refused' : 'stored';
});

test('after one visit it is installable and starts with no network', async ({ player, page, host, context }) => {
  await player.arrive();
  await player.waitUntilKept();
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.stop();
  await devtools.send('Network.clearBrowserCache');
  await context.setOffline(true);
  await player.visit(`${host.url}index.html?from=a-friend`);
  await player.follow(routes.CAMPAIGN_OPTIONS, routes.NEW_CAMPAIGN);
  await player.match();
  // The importer was never used, and is there all the same.
  await player.drop(Buffer.from('\ufefftitle: Offline\nA A\n', 'utf16le'));
  await expect(player.screen).toContainText('Offline');
});

test('its shortcuts open their places offline, and its pictures are there but not stored', async ({ player, page, host }) => {
  const { shortcuts, screenshots } = JSON.parse(host.files.get('manifest.webmanifest'));
  await player.arrive();
  await player.waitUntilKept();
  const preview = (await page.locator('meta[property="og:image"]').getAttribute('content')).split('/').pop();
  const pictures = [{ src: preview, sizes: '1200x630' }, ...screenshots];
  expect(pictures.filter(({ src }) => host.asked.includes(src))).toEqual([]);
  for (const { src, sizes } of pictures) {
    const { width, height } = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return { width, height };
    }, src);
    expect(`${width}x${height}`).toBe(sizes);
  }

  host.stop();
  const signs = { Journey: 'Play level 1', 'Daily board': 'Start', 'Word pairs': 'Times tables', 'Play together': 'With friends' };
  expect(shortcuts.map(({ name }) => name)).toEqual(Object.keys(signs));
  for (const { name, url } of shortcuts) {
    await player.visit(new URL(url, host.url).href);
    await player.place(signs[name]);
    expect(page.url()).toBe(host.url);
  }
});

test.describe('under serve', () => {
  test.use({ hosting: 'loopback' });

  test('it starts with no network too', async ({ player, host, context }) => {
    await player.arrive();
    await player.waitUntilKept();
    host.stop();
    await context.setOffline(true);
    await player.reload();
    await player.follow('Word pairs', 'Times tables', 'Play');
    await player.place('Hint');
  });
});

test('a new release waits for the next start, and comes whole', async ({ player, page, host }) => {
  await player.startCampaign();
  await player.waitUntilKept();
  const old = host.release;
  host.publish('second');
  expect(await update(page)).toBe('stored');
  await player.match();
  expect(await releasesLoaded(page)).toEqual([old]);

  await player.reload();
  expect(await releasesLoaded(page)).toEqual(['second']);
  await player.place(/^(Continue|Resume)/);

  // A start finds the next one by itself, and the oldest is then cleared away.
  host.publish('third');
  await player.reload();
  const stored = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').pop()));
  await expect.poll(stored).toEqual(['second', 'third']);
});

test('a half-uploaded release is not taken', async ({ player, page, host }) => {
  await player.arrive();
  await player.waitUntilKept();
  const [old, oldPage] = [host.release, host.files.get('index.html')];
  host.publish('second');
  for (const late of ['index.html', host.wasm]) {
    host.intercept = (name, response) => name === late && response.writeHead(200, { 'Content-Type': 'text/html' }).end(oldPage);
    expect(await update(page)).toBe('refused');
  }
  await player.reload();
  expect(await releasesLoaded(page)).toEqual([old]);
});
