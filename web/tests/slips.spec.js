// One slip of the finger must not destroy anything.

import { expect, routes, test } from './player.js';

for (const [slip, width, height, hasTouch] of [['double click', 1280, 800, false], ['double tap', 390, 720, true]]) {
  test.describe(`a ${slip}`, () => {
    test.use({ viewport: { width, height }, hasTouch });

    test('on New game does not answer the question that follows', async ({ player }) => {
      await player.startCampaign();
      for (let pairs = 0; pairs < 10; pairs++) await player.match();
      const board = await player.board();
      await player.follow('Pause', 'Main menu', routes.CAMPAIGN_OPTIONS);
      await player.pressTwice('New game');
      await expect(player.screen).toContainText('You have a game in progress');

      // Even a deliberate answer can be taken back.
      await player.follow('Start the new one', 'Start');
      await player.match();
      await player.follow('Pause', 'Main menu', routes.BRING_BACK, 'Campaign');
      await player.resume();
      await expect.poll(() => player.board()).toEqual(board);
    });

    test('on Shuffle spends one', async ({ player }) => {
      await player.startCampaign();
      await expect(player.button('Shuffle')).toHaveText('Shuffle: 2');
      await player.pressTwice('Shuffle');
      await expect(player.button('Shuffle')).toHaveText('Shuffle: 1');
    });
  });
}
