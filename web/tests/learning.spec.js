import { expect, routes, test } from './player.js';

const PETS = [['le chat', 'cat'], ['le chien', 'dog'], ['la souris', 'mouse']];
const PLACES = [['駅', 'station'], ['学校', 'school']];

async function keep(player, name, list) {
  await player.follow(routes.NEW_LIST);
  await player.pick('Open a file', list.map((sides) => sides.join('\t')).join('\n'));
  await player.press('Name of the list');
  await player.type(name);
  await player.follow('OK', 'Keep this list');
  player.list = list;
}

/** Runs in the page. A Mac's voices, with those that must not be used first. */
function fakeVoices() {
  const voices = [
    ['Bubbles', 'en-GB'], ['Online', 'en-GB', false], ['Samantha', 'en-US'], ['Daniel', 'en-GB'],
    ['Grandma (French (France))', 'fr-FR'], ['Amélie', 'fr-CA'], ['Thomas', 'fr-FR'], ['Tingting', 'zh-CN'], ['Kyoko', 'ja-JP'],
  ];
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices.map(([name, lang, localService = true]) => ({ name, lang, localService, voiceURI: name, default: false }));
  speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text}`);
}

test('cards say each side with a normal voice of its language', async ({ player, page }) => {
  const said = () => page.evaluate(() => window.said.splice(0));
  await page.addInitScript(fakeVoices);
  await player.arrive();
  await keep(player, 'Pets', PETS);
  await player.press('Play');
  expect(await said()).toEqual(['Thomas: le chat', 'Daniel: cat']);

  await player.reload();
  await keep(player, 'Places', PLACES);
  await player.follow('More', 'Answers’ language');
  await player.type('american');
  await player.follow(/^English \(US\)/, 'Cards');
  expect(await said()).toEqual(['Kyoko: 駅', 'Samantha: station']);
});

test('an easy board shows the right answer after a wrong one', { tag: '@phone' }, async ({ player }) => {
  await player.arrive();
  await keep(player, 'Pets', PETS);
  await player.follow('Easy board', 'Skip');
  await player.expectTiles(6);
  for (const text of ['le chat', 'dog']) await player.touch((await player.tiles()).find((tile) => tile.text === text));
  await expect(player.voice).toContainText('“le chat” goes with “cat”.');
  await player.look('corrected');
  await player.clearBoard();
});

test('two lists are due the next day, are revised together, and then rest', { tag: '@phone' }, async ({ player, page }) => {
  const returnOn = async (day) => {
    await page.addInitScript((days) => {
      const Real = (window.RealDate ??= Date);
      window.Date = class extends Real {
        constructor(...parts) {
          super(...(parts.length > 0 ? parts : [2027, 2, 1 + days, 12]));
        }
      };
    }, day);
    await player.visit();
  };
  await returnOn(0);
  await player.follow(routes.ARRIVE);
  for (const [name, list] of [['Pets', PETS], ['Places', PLACES]]) {
    await keep(player, name, list);
    await player.follow('Play', 'Skip');
    await player.clearBoard();
    await expect(player.screen).toContainText('The whole list is done');
    await player.reload();
  }

  await returnOn(1);
  await player.press('Word pairs');
  await expect(player.button('Revise')).toContainText('5 due today');
  await expect(player.button('Places')).toContainText('2 due today');
  await player.follow('Revise', 'Due today');
  player.list = [...PETS, ...PLACES];
  await player.expectTiles(10);
  await player.clearBoard();
  await player.press('Done');
  await expect(player.button('Revise')).toContainText('None due today');

  await returnOn(4);
  await player.press('Word pairs');
  await expect(player.button('Revise')).toContainText('5 due today');
});
