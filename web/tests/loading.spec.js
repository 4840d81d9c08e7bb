// What a player sees while the program comes, and when it cannot come or cannot run.

import { expect, routes, test } from './player.js';

const isRest = (name) => name.endsWith('rest.wasm');
/** A host that answers for a missing file with a page. */
const loseTheRest = (name, response) => isRest(name) && response.writeHead(200).end('<html>');

test('the loading screen shows progress, and explains a broken download', async ({ page, host, seat }) => {
  let download;
  const wasm = host.files.get(host.wasm);
  host.intercept = (name, response) => {
    if (name === host.wasm) (download = response).writeHead(200).write(wasm.subarray(0, wasm.length / 2));
    return name === host.wasm;
  };
  await page.goto(host.url, { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { name: 'Lianliankan' })).toBeVisible();
  await expect.poll(() => page.getByRole('progressbar').evaluate((bar) => bar.position)).toBeCloseTo(0.5);
  await page.screenshot({ path: test.info().outputPath('loading.png') });

  download.destroy();
  await expect(page.getByText('could not be downloaded')).toBeVisible();
  host.intercept = () => false;
  await page.getByRole('link', { name: 'Try again' }).click();
  await seat(page).waitForGame();
});

test('a browser without WebAssembly is told so', async ({ player, page, host }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(host.url);
  await expect(page.getByText('This game needs WebAssembly')).toBeVisible();
  await expect(player.screen).toBeEmpty();
});

for (const [locale, language] of [['zh-Hans-HK', 'zh-Hans'], ['zh-HK', 'zh-Hant'], ['zh-Hant-CN', 'zh-Hant']]) {
  test(`the loading screen speaks ${language} to a browser in ${locale}`, async ({ page, host }) => {
    await page.addInitScript((locale) => Object.defineProperty(navigator, 'languages', { value: [locale] }), locale);
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(host.url);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  });
}

test('a player who is quicker than the rest of the program waits for it, in a page that stays alive', async ({ player, host }) => {
  const held = new Promise((resolve) => {
    host.intercept = (name, response) => isRest(name) && !resolve(() => response.end(host.files.get(name)));
  });
  await player.arrive();
  await player.press('Word pairs');
  await expect(player.screen.getByRole('heading')).toHaveText('Loading');
  await player.look('waiting');
  await player.follow('Back', 'Word pairs');
  (await held)();
  await player.follow('Times tables', 'Play');
  await player.place('Hint');
});

test('a rest that cannot be fetched is named as the cause, and the next try fetches it', async ({ player, host }) => {
  host.intercept = loseTheRest;
  await player.arrive();
  await player.press('Word pairs');
  await expect(player.screen).toContainText('could not be downloaded');
  host.intercept = () => false;
  await player.follow('OK', 'Word pairs', 'Times tables');
});

test('a link outlasts a rest that cannot be fetched', async ({ player, page, host }) => {
  host.intercept = loseTheRest;
  await player.arrive();
  await page.goto(`${host.url}#${routes.SMALL_BOARD}`);
  await expect(player.screen).toContainText('could not be downloaded');
  await page.reload();
  await expect(page.locator('#problem')).toContainText('could not be downloaded');
  host.intercept = () => false;
  await page.getByRole('link', { name: 'Try again' }).click();
  await player.press('Start');
  await player.expectTiles(8);
});

test('nothing is compiled, instantiated or fetched synchronously, which older Chrome refuses', async ({ player, page }) => {
  await page.addInitScript(() => {
    const refuse = { construct: () => { throw new RangeError('disallowed on the main thread'); } };
    for (const name of ['Module', 'Instance']) WebAssembly[name] = new Proxy(WebAssembly[name], refuse);
    delete window.XMLHttpRequest;
  });
  await player.arrive();
  await player.follow(routes.NEW_LIST);
  await player.pick('Open a file', 'cat,猫\ndog,狗\n');
  await player.place('Keep this list');
});

/** Each changes one file of the site, so that Chromium fails on it as that browser would. */
const OLD_BROWSERS = {
  "does not know 'wasm-unsafe-eval'": ['index.html', (page) => page.toString().replace(" 'wasm-unsafe-eval';", ';')],
  'lacks streams': ['/dom.js', (script) => `delete window.TransformStream;${script}`],
  'cannot parse the later scripts': ['/page.js', (script) => `${script} @`],
  'lacks a feature of WebAssembly': ['/game_bg.wasm', (program) => Buffer.from(program).fill(0xff, program.length >> 1)],
};

function change(host, ending, edit) {
  const name = [...host.files.keys()].find((name) => name.endsWith(ending));
  host.files.set(name, edit(host.files.get(name)));
}

for (const [fault, [ending, edit]] of Object.entries(OLD_BROWSERS)) {
  test(`a browser that ${fault} is told that it is too old`, async ({ page, host }) => {
    change(host, ending, edit);
    await page.goto(host.url);
    await expect(page.getByText('too old')).toBeVisible();
    await expect(page.getByText(/Safari\s16/)).toBeVisible();
    await expect(page.getByText('connection')).toBeHidden();
    await page.screenshot({ path: test.info().outputPath('too-old.png') });
  });
}

test('a browser that runs none of the scripts is told so by the page itself', async ({ page, host }) => {
  change(host, '/main.js', () => '');
  await page.goto(host.url);
  await expect(page.getByText('too old')).toBeHidden();
  change(host, '/page.css', (style) => style.toString().replace('(aspect-ratio: 1)', '(unknown: 1)'));
  await page.reload();
  await expect(page.getByText('too old')).toBeVisible();
});
