import { expect, test } from './player.js';

for (const [means, tag] of [['mouse', []], ['taps', '@phone']]) {
  test(`a level is cleared by ${means}`, { tag }, async ({ player }) => {
    await player.startCampaign();
    await player.expectTiles(60);
    await player.clearBoard();
    await expect(player.screen).toContainText('Level 1 cleared');
    await expect(player.voice).toContainText('Level 1 cleared');
  });
}

test('the keyboard plays, and the live region speaks rows, cells and matches', async ({ player, page }) => {
  await player.arrive();
  await player.place('New game');
  await page.keyboard.press('ArrowDown');
  await expect(player.voice.locator('p').last()).toContainText('Difficulty');
  for (const key of ['ArrowUp', 'Enter', 'Enter']) await page.keyboard.press(key);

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

test('the back button pauses, goes up, and leaves from the title', async ({ player, page }) => {
  const back = () => page.evaluate(() => history.back());
  const settled = (depth) => page.waitForFunction((depth) => (history.state?.depth ?? 0) === depth, depth);
  await player.startCampaign();
  await back();
  await expect(player.screen).toContainText('Paused');
  await settled(1);
  await back();
  await expect(player.button('Settings')).toBeAttached();
  await expect(player.button('About')).toBeAttached();
  await settled(0);

  await player.press('Settings');
  await player.press('Back');
  await expect(player.button('About')).toBeAttached();
  await settled(0);
  await back();
  await page.waitForURL('about:blank');
});

test('full screen follows its switch, and the switch follows the browser', async ({ player, page }) => {
  await player.arrive();
  await player.press('Settings');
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
  await player.press('Skip');
  await page.waitForFunction(() => window.loudest > 0.01 && window.audio.currentTime > 0);
  await page.waitForFunction(() => window.audio.state === 'suspended');
});

test('a paused game draws no frames', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.lastFrame = performance.now();
      clear.call(this, mask);
    };
  });
  await player.startCampaign();
  await player.press('Pause');
  await expect(player.screen).toContainText('Paused');
  await page.waitForFunction(() => performance.now() - window.lastFrame > 3000);
});

test.describe('in a Chinese browser that asks for less motion', () => {
  test.use({ locale: 'zh-CN', contextOptions: { reducedMotion: 'reduce' } });

  test('the game follows both', async ({ player, page }) => {
    await player.arrive();
    await expect(page).toHaveTitle('连连看');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await player.press(/^设置/);
    await expect(player.button(/^减少动画/)).toBeChecked();
  });
});
