import { waitAMoment } from './in-page.js';
import { expect, routes, test } from './player.js';

test('a level is cleared by mouse', async ({ player }) => {
  await player.startCampaign();
  await player.expectTiles(60);
  await player.clearBoard();
  await expect(player.screen).toContainText('Level 1 cleared');
  await expect(player.voice).toContainText('Level 1 cleared');
});

test('the keyboard plays, and the live region speaks rows, cells and matches', async ({ player, page }) => {
  await player.arrive();
  for (const name of [...routes.CAMPAIGN_OPTIONS, ...routes.NEW_CAMPAIGN]) {
    await player.place(name);
    const selected = player.button(name).and(page.locator('[aria-current]'));
    for (; !(await selected.count()); await player.waitAMoment()) await page.keyboard.press('Tab');
    await expect(player.voice.locator('p').last()).toContainText(await selected.textContent().then((text) => text.split(':')[0]));
    await page.keyboard.press('Enter');
  }

  const pair = await player.nextPair();
  // The cursor says where it is.
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  const said = player.voice.locator('p').last();
  await expect(said).toContainText('A1');
  let at = { row: 0, column: 0 };
  for (const tile of pair) {
    const [down, right] = [tile.row - at.row, tile.column - at.column];
    for (let step = 0; step < down; step++) await page.keyboard.press('ArrowDown');
    for (let step = 0; step < Math.abs(right); step++) await page.keyboard.press(right > 0 ? 'ArrowRight' : 'ArrowLeft');
    await expect(said).toContainText(tile.name);
    await page.keyboard.press('Enter');
    at = tile;
  }
  await expect(player.voice).toContainText('Matched');
});

test('a screen reader presses tiles, and the keys still work afterwards', async ({ player, page }) => {
  await player.startCampaign();
  for (const { name } of await player.nextPair()) {
    await player.screen.getByRole('button', { name, exact: true }).evaluate((tile) => {
      tile.focus();
      tile.click();
    });
  }
  await player.expectTiles(58);
  await player.button('Hint').focus();
  await page.keyboard.press('u');
  await player.expectTiles(60);
});

test('full screen follows its switch, and the switch follows the browser', async ({ player, page }) => {
  await player.arrive();
  await player.follow(routes.DISPLAY);
  await player.press('Full screen');
  await page.waitForFunction(() => document.fullscreenElement);
  await expect(player.button('Full screen')).toBeChecked();
  await page.evaluate(() => document.exitFullscreen());
  await expect(player.button('Full screen')).not.toBeChecked();
});

test('sound starts at the first touch, and its device rests afterwards', { tag: '@phone' }, async ({ player, page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.audio = this.context;
      window.loudest = Math.max(...this.buffer.getChannelData(0).slice(0, 2000));
      start.call(this);
    };
  });
  await player.visit();
  expect(await page.evaluate(() => window.audio)).toBeUndefined();
  await player.follow(routes.ARRIVE);
  await page.waitForFunction(() => window.loudest > 0.01 && window.audio.currentTime > 0);
  await page.waitForFunction(() => window.audio.state === 'suspended');
});

test('where there is no full screen, as on an iPhone, the settings do not offer it', async ({ player, page }) => {
  await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  await player.arrive();
  await player.follow(routes.DISPLAY);
  await expect(player.button('High contrast').first()).toBeAttached();
  await expect(player.button('Full screen')).toHaveCount(0);
});

test('a dimmed button says so', async ({ player }) => {
  await player.startCampaign();
  await expect(player.button('Undo')).toHaveAttribute('aria-disabled', 'true');
  await player.match();
  await expect(player.button('Undo')).not.toHaveAttribute('aria-disabled');
});

test('a phone buzzes on a match', { tag: '@phone' }, async ({ player, page }) => {
  await page.addInitScript(() => (navigator.vibrate = (milliseconds) => (window.buzz = milliseconds)));
  await player.startCampaign();
  expect(await page.evaluate(() => window.buzz)).toBeUndefined();
  await player.match();
  expect(await page.evaluate(() => window.buzz)).toBeGreaterThan(0);
});

test('a gamepad that is plugged in mid-game plays', async ({ player, page }) => {
  await player.startCampaign();
  await page.evaluate(() => {
    window.pad = { mapping: 'standard', axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const hold = (state) => page.evaluate((state) => Object.assign(window.pad, { axes: [0, 0], buttons: [] }, state), state);
  await hold({ axes: [0.9, 0.3] });
  await expect(player.voice).toContainText(/, C\d/);
  await hold({ buttons: { 0: { pressed: true } } });
  await expect(player.screen.getByRole('button', { pressed: true })).toHaveCount(1);
  await hold({ buttons: { 9: { pressed: true } } });
  await expect(player.screen).toContainText('Paused');

  // A press that is meant for another window does not resume the game.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.evaluate(waitAMoment);
  await hold({ buttons: { 0: { pressed: true } } });
  await page.evaluate(() => new Promise((polled) => (navigator.getGamepads = () => (polled(), [null, window.pad]))));
  await page.evaluate(waitAMoment);
  await expect(player.screen).toContainText('Paused');
});

test.describe('in a Chinese browser that asks for less motion', () => {
  test.use({ locale: 'zh-CN' });

  test('the game follows both', async ({ player, page }) => {
    await player.arrive();
    await expect(page).toHaveTitle('连连看');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await player.follow(routes.DISPLAY);
    await expect(player.button(/^减少动画/)).toBeChecked();
  });
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('the game fetches that language alone, and its letters', async ({ player, page, host }) => {
    await player.visit();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    await expect(player.screen).toContainText('Русский');
    const parts = () => host.asked.flatMap((name) => name.match(/parts\/(.*)/)?.[1] ?? []);
    await expect.poll(parts).toContain('wide-bold.ttf');
    expect(parts().filter((name) => !name.startsWith('wide')).toSorted()).toEqual(['rest.wasm', 'ru.txt']);
  });
});
