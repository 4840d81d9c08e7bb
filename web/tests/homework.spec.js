// Homework with no server: a teacher on a laptop, pupils on phones, and a chat between them.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './player.js';

const LIST = [['apple', '苹果'], ['cat', '猫'], ['dog', '狗'], ['panda', '熊猫']];

test.use({ viewport: { width: 1280, height: 720 }, permissions: ['clipboard-read', 'clipboard-write'] });

async function scan(player, name) {
  await player.look(name);
  return execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', test.info().outputPath(`${name}.png`)], { encoding: 'utf8' }).trim();
}

async function paste({ page }, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('Control+V');
}

/** Runs in the page, in place of a phone's share sheet and of the print dialog. */
function standIn() {
  navigator.share = async ({ text, url }) => void (globalThis.shared = [text, url].join(' '));
  globalThis.print = () => (globalThis.printed = true);
}

async function doHomework(pupil, name, mistake) {
  await pupil.follow('Play', 'Skip');
  await pupil.expectTiles(8);
  await pupil.look('first-board');
  for (const text of mistake) await pupil.touch((await pupil.tiles()).find((tile) => tile.text === text));
  await pupil.clearBoard();
  if (mistake.length) {
    await pupil.press('Next board');
    await pupil.expectTiles(8);
    await pupil.clearBoard();
  }
  await pupil.type(name);
  await pupil.look('name');
  await pupil.press('OK');
  await pupil.place('Send result');
}

test('homework goes out as a link, and comes back as a class table with one pupil missing', async ({ player: teacher, page, seat, browser }) => {
  test.slow();
  await page.addInitScript(standIn);
  await teacher.arrive();
  await teacher.follow('Word pairs');
  await teacher.drop(LIST.map((sides) => sides.join('\t')).join('\n'));
  await teacher.follow('Keep this list', 'Set homework', 'Due');
  await teacher.look('set');
  await teacher.press('Hand out');
  await teacher.place('Class report');
  const link = await scan(teacher, 'hand-out');

  const arrive = async () => {
    const pupil = Object.assign(seat(await browser.newPage({ ...PHONE, deviceScaleFactor: 1 })), { list: LIST, hasTouch: true });
    await pupil.page.addInitScript(standIn);
    await pupil.visit(link);
    await pupil.place('Play');
    await expect(pupil.screen).not.toContainText(/Hand out|Edit|Delete/);
    await pupil.look('pupil');
    return pupil;
  };
  const ann = await arrive();
  await doHomework(ann, 'ann', ['cat', '狗']);
  await ann.press('Send result');
  const message = await ann.page.evaluate(() => globalThis.shared);
  await ann.page.close();
  const ming = await arrive();
  await doHomework(ming, '小明', []);
  const shown = await scan(ming, 'card');
  await ming.page.close();

  await teacher.follow('Class report', 'Pupils’ names');
  await paste(teacher, 'Ann Lee\n小明\nCy\n');
  const rows = () => page.locator('#table tbody tr').evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent).join('|')));
  await expect.poll(rows).toEqual(['Ann Lee|Missing|', '小明|Missing|', 'Cy|Missing|']);
  await paste(teacher, `Me: ${link}\nAnn: ${message}\nAnn's dad: ${message}`);
  await expect(teacher.voice).toContainText('New results: 1. Already here: 1.');
  await page.goto('about:blank');
  await teacher.visit(shown);
  await expect.poll(rows).toEqual(['Ann Lee|2/4|cat → 猫; dog → 狗', '小明|4/4|', 'Cy|Missing|']);
  await expect(teacher.screen).toContainText('done by 2 of 3. Missing: Cy');
  await teacher.look('table');

  await page.getByRole('columnheader', { name: 'Homework' }).click();
  await expect.poll(async () => (await rows())[0]).toBe('Cy|Missing|');
  await teacher.press('Print');
  expect(await page.evaluate(() => globalThis.printed)).toBe(true);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#print')).toBeVisible();
  await teacher.look('print');
  await page.emulateMedia({ media: 'screen' });
  const download = page.waitForEvent('download');
  await teacher.press('Save as CSV');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('\r\nCy,Homework,Missing,');

  await page.setViewportSize(PHONE.viewport);
  await page.locator('#box').getByRole('button', { name: 'Close' }).click();
  await teacher.place('Print');
  await teacher.look('table-on-a-phone');
  await page.getByRole('cell', { name: 'Ann Lee' }).click();
  await expect.poll(rows).toEqual(['cat|猫|1', 'dog|狗|1']);
  await teacher.follow('Back', 'List of hardest');
  await expect(teacher.screen).toContainText('dropped: Most missed');
});
