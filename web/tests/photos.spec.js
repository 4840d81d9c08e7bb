// The player's own photos, made by the test and decoded by the browser.

import { expect, routes, test } from './player.js';

const ALBUM = ['More ways to play', 'My photos'];

/** A JPEG of upright bands, as a camera that is held in this way saves it. */
async function photo(page, name, colours, orientation = 1) {
  const plain = Buffer.from(await page.evaluate((colours) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 400 });
    const [pen, band] = [canvas.getContext('2d'), 800 / colours.length];
    colours.forEach((fillStyle, at) => Object.assign(pen, { fillStyle }).fillRect(at * band, 0, band, 400));
    return canvas.toDataURL('image/jpeg').split(',')[1];
  }, colours), 'base64');
  const exif = Buffer.from(`ffe100224578696600004d4d002a00000008000101120003000000010${'00' + orientation}000000000000`, 'hex');
  return { name, mimeType: 'image/jpeg', buffer: Buffer.concat([plain.subarray(0, 2), exif, plain.subarray(2)]) };
}

async function add(player, files) {
  const chooser = player.page.waitForEvent('filechooser');
  await player.press('Add photos');
  await (await chooser).setFiles(files);
}

/** The purest colour on the screen, at these shares of a box's width from its top left. */
const colourAt = (page, box, across, down) => page.evaluate(([x, y]) => {
  const pixel = document.querySelector('#canvas').getContext('2d').getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1);
  return [...pixel.data.slice(0, 3)].map((part) => (part > 127 ? 'f' : '0')).join('');
}, [box.x + box.width * across, box.y + box.width * down]);

test('a photo stands upright, cropped to its middle, and is matched with its name after a reload', { tag: '@plain' }, async ({ player, page }) => {
  await player.arrive();
  await player.follow(ALBUM);
  await add(player, [await photo(page, 'Flag.jpg', ['#0f0', '#f00', '#00f', '#0f0'], 6), await photo(page, 'Sun.jpg', ['#ff0'])]);
  await expect(player.voice).toContainText('2 photos were added');
  await player.reload();
  await player.follow(ALBUM);
  const box = await player.place('Flag');
  const corners = () => Promise.all([[0.2, 0.15], [0.8, 0.15], [0.2, 0.85]].map((at) => colourAt(page, box, ...at)));
  await expect.poll(corners).toEqual(['f00', 'f00', '00f']);

  await player.press('Match photos with names');
  await player.place('Picture: Sun');
  await player.follow('Picture: Sun', 'Sun', 'Picture: Flag', 'Flag');
  if (await player.button('Sun').count()) await player.follow('Picture: Sun', 'Sun');
  await expect(player.screen).toContainText('The whole list is done');
});

test('a dropped photo becomes the tiles of the campaign', async ({ player, page }) => {
  await player.arrive();
  const { buffer } = await photo(page, '', ['#f0f']);
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([Uint8Array.from(bytes)], 'Pink.jpg', { type: 'image/jpeg' }));
    return dragged;
  }, [...buffer]);
  await page.locator('#canvas').dispatchEvent('drop', { dataTransfer });
  await player.follow('Use my photos as tiles', 'Back', routes.CAMPAIGN_OPTIONS, routes.NEW_CAMPAIGN);
  const box = await player.place('Photo 1');
  await expect.poll(() => colourAt(page, box, 0.5, 0.45)).toBe('f0f');
});

test('a huge, broken or foreign file is refused by its cause', async ({ player, page }) => {
  await player.arrive();
  await player.follow(ALBUM);
  const sound = await photo(page, 'half.jpg', ['#f00', '#00f', '#0f0']);
  const vast = Buffer.from(sound.buffer);
  vast.set([0x30, 0, 0x30, 0], vast.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  for (const [file, cause] of [
    [{ ...sound, name: 'vast.jpg', buffer: vast }, '“vast.jpg” is too large'],
    [{ ...sound, buffer: sound.buffer.subarray(0, -400) }, '“half.jpg” is damaged'],
    [{ name: 'raw.dng', mimeType: 'image/x-adobe-dng', buffer: Buffer.from('II*\0') }, '“raw.dng” cannot be opened here'],
  ]) {
    await add(player, [file]);
    await expect(player.voice).toContainText(cause);
  }
  expect(await page.evaluate(() => localStorage.getItem('lianliankan/photos'))).toBeNull();
});
