import { expect, routes, test } from './player.js';

const cell = (page, name) => page.getByRole('textbox', { name, exact: true });

/** @type {(field: import('@playwright/test').Locator, text: string) => Promise<void>} */
const paste = (field, text) => field.evaluate((target, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
}, text);

test('a list is typed as in a spreadsheet, and a cell that was never left is there after a reload', { tag: '@phone' }, async ({ player, page }) => {
  await player.arrive();
  await player.follow(routes.NEW_LIST);
  await cell(page, 'Questions 1').click();
  await page.keyboard.type('ice cream\n冰淇淋\n<b>cat');
  await page.keyboard.press('Tab');
  await page.keyboard.type('猫');
  await player.look('typed');
  await player.reload();
  await player.follow('Word pairs', 'ice cream, <b>cat', 'Edit');
  await expect(cell(page, 'Questions 2')).toHaveValue('<b>cat');
  await expect(cell(page, 'Answers 2')).toHaveValue('猫');

  await page.getByRole('button', { name: 'Delete 1', exact: true }).click();
  await expect(cell(page, 'Answers 1')).toHaveValue('猫');
  await player.press('Undo');
  await expect(cell(page, 'Answers 1')).toHaveValue('冰淇淋');
});

test('5,000 pasted rows scroll, sort and are searched, with elements for only a few', async ({ player, page }) => {
  await player.arrive();
  await player.follow(routes.NEW_LIST);
  await cell(page, 'Questions 1').fill('first');
  await paste(cell(page, 'Questions 1'), Array.from({ length: 5000 }, (_, row) => `${row} words\t词${row}`).join('\n'));
  await expect(page.getByRole('table')).toHaveAttribute('aria-rowcount', '5001');
  await page.getByRole('table').evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await expect(cell(page, 'Answers 5000')).toHaveValue('词4999');
  expect(await page.getByRole('row').count()).toBeLessThan(60);

  await page.getByRole('button', { name: 'Questions' }).dblclick();
  await expect(cell(page, 'Answers 5000')).toHaveValue('词0');
  await player.look('sorted');
  await page.getByRole('searchbox').fill('词4321');
  await expect(cell(page, 'Questions 679')).toHaveValue('4321 words');
  await expect(page.getByRole('row')).toHaveCount(2);
});

test('a row with one side or too long a side outlasts a reload, and Done points at it', { tag: '@phone' }, async ({ player, page }) => {
  const long = 'long '.repeat(20);
  await player.arrive();
  await player.follow(routes.NEW_LIST);
  await cell(page, 'Questions 1').click();
  await page.keyboard.type('cat\n猫\ndog\n狗\nfish');
  await cell(page, 'Questions 4').fill('snake');
  await cell(page, 'Answers 4').fill(long);
  await player.reload();
  await player.follow('Word pairs', 'cat, dog');
  await expect(player.button('Edit')).toContainText('Unfinished');
  await player.follow('Edit', 'Done');
  await expect(player.voice).toContainText('Row 3 needs two sides');
  await expect(cell(page, 'Questions 3')).toHaveValue('fish');
  await expect(cell(page, 'Answers 4')).toHaveValue(long);
  await player.look('unfinished');
});

test('two tabs that edit one list keep what both typed', async ({ player, page, seat, context }) => {
  const questions = (tab) => tab.getByRole('textbox', { name: /^Questions/ }).evaluateAll((fields) => fields.map(({ value }) => value));
  await player.arrive();
  await player.follow(routes.NEW_LIST);
  await cell(page, 'Questions 1').click();
  await page.keyboard.type('cat\n猫\ndog\n狗\nfish\n鱼');
  await player.press('Done');
  await player.type('Pets');
  await player.follow('OK', 'Edit');
  const other = seat(await context.newPage());
  await other.visit();
  await other.follow('Word pairs', 'Pets', 'Edit');

  await cell(other.page, 'Answers 2').click();
  await page.getByRole('button', { name: 'Delete 1', exact: true }).click();
  await cell(page, 'Questions 3').fill('bird');
  // A person who changes tabs makes the first one save. Here both keep the focus, so wait for that.
  await expect.poll(() => questions(other.page)).toContain('bird');
  await other.page.keyboard.insertText('狗');
  for (const tab of [player, other]) {
    await expect.poll(() => questions(tab.page)).toEqual(['dog', 'fish', 'bird', '']);
    await expect(cell(tab.page, 'Answers 1')).toHaveValue('狗狗');
  }
});
