// Leaves a screenshot of each step in target/web-tests.

import { expect, test } from './player.js';

const SIZES = [[360, 640], [390, 844], [844, 390], [820, 1180], [1920, 1080]];

for (const locale of ['en-GB', 'zh-CN']) {
  test.describe(locale, () => {
    test.use({ locale, contextOptions: { reducedMotion: 'reduce' } });

    test('the title and a level fit every size of screen', async ({ player, page }) => {
      const look = async (screen, button) => {
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          await player.place(button);
          const outside = ({ left, right, top, bottom }) => left < 0 || top < 0 || right > width || bottom > height;
          await expect.poll(async () => (await player.controls()).filter(outside)).toEqual([]);
          await page.screenshot({ path: test.info().outputPath(`${screen}-${width}x${height}.png`) });
        }
      };
      await player.arrive();
      await look('title', /^(New game|新游戏)/);
      await player.press(/^(New game|新游戏)/);
      await player.press(/^(Start|开始)/);
      await look('level', /^(Pause|暂停)/);
    });
  });
}
