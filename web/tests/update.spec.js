// The update from one release of the site to the next. `EARLIER_SITE` may name the folder of a real
// earlier release. Otherwise this site stands in for it, under another release's name.

import { readSite } from './host.js';
import { expect, test } from './player.js';

test.use({ serviceWorkers: 'allow', viewport: { width: 480, height: 720 } });

test('a player of the release before gets this one, offline too, and keeps their game', async ({ player, page, host, context }) => {
  const [current, release] = [host.files, host.release];
  if (process.env.EARLIER_SITE) host.files = readSite(process.env.EARLIER_SITE);
  else host.publish('earlier');
  await player.startCampaign();
  await player.match();
  const board = await player.board();
  await player.waitUntilKept();

  // The earlier page starts once more from its store, and finds the update by itself.
  host.files = current;
  await player.reload();
  await expect(page.locator(`script[src^="${release}"]`)).toHaveCount(0);
  const storedPage = () => page.evaluate(async () => (await fetch('./')).text());
  await expect.poll(storedPage, { timeout: 120_000 }).toContain(release);

  host.stop();
  await context.setOffline(true);
  await player.reload();
  await expect(page.locator(`script[src^="${release}"]`)).toBeAttached();
  await player.resume();
  await expect.poll(() => player.board()).toEqual(board);
  await player.match();
  // The program's second half is of this release too.
  await player.follow('Pause', 'Main menu', 'Word pairs', 'Times tables');
});
