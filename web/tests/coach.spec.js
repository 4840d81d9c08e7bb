import { expect, routes, test } from './player.js';

/** Of the three As in the bottom row, only the outer two may go together. */
const BOARD = 'D A E C F F\nB D C B G G\nA E A A H H\n';
const [LOSING, SAFE] = [['C3', 'D3'], ['A3', 'D3']];
const PUZZLES = /puzzles\.txt$/;

const WORDS = {
  'en-GB': { start: 'Start', rewind: 'Rewind', why: 'Why', back: 'Back', better: 'Find a better move', reason: 'can never meet', good: 'Good move' },
  'zh-CN': { start: /^开始/, rewind: /^走出死路/, why: /^为什么/, back: /^返回/, better: '找一步更好的', reason: '永远连不上', good: '走得好' },
};

async function play(player, cells) {
  const tiles = await player.tiles();
  for (const cell of cells) await player.touch(tiles.find(({ name }) => name.includes(cell)));
  await player.expectTiles(tiles.length - 2);
  await player.waitAMoment();
}

async function loseAndRewind(player, words) {
  await player.arrive();
  await player.drop(BOARD);
  await player.press(words.start);
  await player.expectTiles(18);
  await play(player, LOSING);
  await player.press(words.rewind);
  await expect(player.screen).toContainText(words.better);
}

for (const [locale, words] of Object.entries(WORDS)) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a lost board rewinds to its losing move, says why, and praises a better one', { tag: '@phone' }, async ({ player }) => {
      await loseAndRewind(player, words);
      await player.press(words.why);
      await expect(player.screen).toContainText(words.reason);
      await player.press(words.back);
      await play(player, SAFE);
      await expect(player.voice).toContainText(words.good);
    });
  });
}

test('a replay goes to its mistake, and can be played from there', { tag: '@phone' }, async ({ player }) => {
  await loseAndRewind(player, WORDS['en-GB']);
  await play(player, SAFE);
  await player.clearBoard();
  await player.follow('Watch replay', 'Mistake');
  await expect(player.screen).toContainText('Step 0 of 11 · The pair with crosses');
  await player.press('Play from here');
  await expect(player.screen).toContainText('Find a better move');
  await play(player, SAFE);
});

test('puzzles are fetched only once one is chosen, and again if that failed', { tag: '@phone' }, async ({ player, host }) => {
  await player.arrive();
  await player.follow(routes.PUZZLES);
  await player.place('Rated');
  expect(host.asked).not.toContainEqual(expect.stringMatching(PUZZLES));

  host.intercept = (name, response) => PUZZLES.test(name) && response.writeHead(200).end('// Cut off');
  await player.press('Rated');
  await expect(player.screen).toContainText('could not be downloaded');
  host.intercept = () => false;
  await player.follow('OK', 'Rated');
  await expect(player.screen).toContainText('Rated puzzle');
});

test.describe('with no network', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a first puzzle starts, and moving on from it lowers the rating', { tag: '@phone' }, async ({ player, host, context }) => {
    await player.arrive();
    await player.waitUntilKept();
    host.stop();
    await context.setOffline(true);
    await player.reload();
    await player.follow(routes.PUZZLES);
    await expect(player.button('Rated')).toContainText('1000');
    await player.press('Rated');
    await player.place(/^(Start|Pause)/);
    if (await player.button('Start').count()) await player.press('Start');
    await player.place('Pause');
    await player.follow('Pause', 'Next puzzle');
    await player.reload();
    await player.follow(routes.PUZZLES);
    await expect(player.button('Rated')).toContainText(/9\d\d/);
  });
});
