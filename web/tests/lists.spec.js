import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, routes, test } from './player.js';
import { PROGRAM } from './serve.js';

const fixture = (name) => readFileSync(new URL(`../../crates/formats/wordlist/tests/${name}`, import.meta.url));
const FILES = [
  fixture('shown.xls'),
  fixture('shown.ods'),
  '[{"meaning": "chat", "word": "cat"}, {"meaning": "chien", "word": "dog"}]',
  '# Pets\n\n| Word | Pinyin | Meaning |\n|-|-|-|\n| **猫** | māo | cat |\n| 狗 | gǒu | dog |\n',
  '5<sup>2</sup>\t25&nbsp;\n2<sup>5</sup>\t32\n',
  Buffer.from('été;summer\nthé;tea\ncafé;coffee\n', 'latin1'),
];

test('the page reads a list as the program does', async ({ player }) => {
  await player.arrive();
  await player.follow(routes.NEW_LIST);
  for (const input of FILES) {
    const { pairs } = JSON.parse(execFileSync(PROGRAM, ['words', '-', '--json'], { input, encoding: 'utf8' }));
    await player.drop(input);
    for (const pair of pairs) await expect(player.screen).toContainText(pair.join(', '));
    await expect(player.button('Keep this list')).toContainText(`${pairs.length} pairs`);
  }
});

test('keeping a first list asks the browser to keep its storage', async ({ player, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.hasAsked = true)));
  await player.arrive();
  await player.drop('cat,chat\ndog,chien');
  await player.place('Keep this list');
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  await player.follow(routes.KEEP_LIST);
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
});

test('an unclear list is asked about, and read again as the teacher says', async ({ player }) => {
  await player.arrive();
  await player.drop('one,two,ten\nun,deux,dix');
  await player.press('Reading 2');
  await expect(player.button('Keep this list')).toContainText('3 pairs');
});

test('a pasted table keeps its rows and its raised digits', async ({ player, page }) => {
  await player.arrive();
  await player.follow(routes.NEW_LIST);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '23\n8\n32\n9');
    clipboardData.setData('text/html', '<table><tr><td>2<sup>3</sup></td><td>8</td></tr><tr><td>3<sup>2</sup></td><td>9</td></tr></table>');
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await expect(player.screen).toContainText('2³, 8');
});
