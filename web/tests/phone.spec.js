import { expect, test } from './player.js';

const smallest = (boxes) => Math.min(...boxes.flatMap(({ width, height }) => [width, height]));

test('Hard is sharp and large enough for thumbs', { tag: '@phone' }, async ({ player, page }) => {
  await player.startCampaign('Hard');
  await player.expectTiles(144);
  const tiles = await player.tiles();
  const buttons = (await player.controls()).filter(({ name }) => !tiles.some((tile) => tile.name === name));
  expect(smallest(tiles)).toBeGreaterThanOrEqual(38);
  expect(buttons.length).toBeGreaterThan(3);
  expect(smallest(buttons)).toBeGreaterThanOrEqual(44);
  expect(await page.locator('#canvas').evaluate((canvas) => [canvas.width, canvas.height])).toEqual([1170, 2532]);
});

test('turning the phone loses nothing, and nothing lies under a notch', { tag: '@phone' }, async ({ player, page }) => {
  const devtools = await page.context().newCDPSession(page);
  const turn = async (width, height, insets) => {
    await page.setViewportSize({ width, height });
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    const safe = ({ left, right, top, bottom }) =>
      left >= insets.left && top >= insets.top && right <= width - insets.right && bottom <= height - insets.bottom;
    await expect.poll(async () => (await player.controls()).filter((control) => !safe(control))).toEqual([]);
  };

  await player.startCampaign();
  await player.match();
  const upright = await player.board();
  await turn(844, 390, { left: 47, right: 47, top: 0, bottom: 21 });
  expect(Math.max(...(await player.tiles()).map(({ column }) => column))).toBe(9);
  await player.match();
  await player.press('Undo');
  await turn(390, 844, { left: 0, right: 0, top: 47, bottom: 34 });
  await expect.poll(() => player.board()).toEqual(upright);
});

test('gestures neither zoom, scroll nor select the page', { tag: '@phone' }, async ({ player, page }) => {
  await player.startCampaign();
  const devtools = await page.context().newCDPSession(page);
  const finger = { x: 195, y: 300, gestureSourceType: 'touch' };
  await devtools.send('Input.synthesizePinchGesture', { ...finger, scaleFactor: 2, relativeSpeed: 2000 });
  await devtools.send('Input.synthesizeScrollGesture', { ...finger, yDistance: -100, speed: 2000 });
  await devtools.send('Input.synthesizeTapGesture', { ...finger, tapCount: 2 });
  await devtools.send('Input.synthesizeTapGesture', { ...finger, duration: 800 });
  expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([1, 0, '']);
});
