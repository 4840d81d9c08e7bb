import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { expect, routes, test } from './player.js';

const BUDGET = 550_000;

test('a first game is played without the rest of the program, and weighs 550 KB at most', async ({ player, host }) => {
  const rest = [...host.files.keys()].find((name) => name.endsWith('rest.wasm'));
  host.intercept = (name) => name === rest;
  await player.wishForMotion();
  await player.startCampaign();
  await player.match();
  await player.reload();
  await player.follow(routes.JOURNEY);
  await player.clearBoard();
  await expect(player.screen).toContainText('Level 1 cleared');
  const weigh = async (names) => {
    const sizes = await Promise.all(names.map(async (name) => (await promisify(brotliCompress)(host.files.get(name))).length));
    return sizes.reduce((sum, size) => sum + size, 0);
  };
  const first = [...new Set(host.asked)].filter((name) => name !== rest);
  const [program, others] = await Promise.all([weigh([host.wasm]), weigh(first.filter((name) => name !== host.wasm))]);
  console.log('Bytes after brotli:', { firstHalf: program, firstGame: program + others, secondHalf: await weigh([rest]) });
  expect(first.filter((name) => name.includes('/parts/'))).toEqual([]);
  expect(program + others).toBeLessThanOrEqual(BUDGET);
});
