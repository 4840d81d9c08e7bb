// A list that a teacher saves as a web page or a SCORM package, and a pupil plays.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { ONE_FILE } from './host.js';
import { expect, routes, test as base } from './player.js';

const TITLE = '</title><b>"A&B" 猫';
const LIST = [['</script>', '猫'], ['<!--', '狗'], ['<img src=x>', '鱼'], ['&amp;', '鸟']];
const FILE = `"${TITLE.replaceAll('"', '""')}"\n${LIST.join('\n')}\n`;

/** The page of a learning system, which shows a package in a frame and offers it `API`, as Moodle does. */
const COURSE = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; overflow: hidden">
<script src="scorm12.js"></script><iframe id="scorm_object" style="border: 0; width: 100vw; height: 100vh"></iframe>`;

const test = base.extend({
  lms: async ({ host }, use) => {
    host.files.set('course.html', COURSE);
    host.files.set('scorm12.js', readFileSync(new URL('../node_modules/scorm-again/dist/scorm12.js', import.meta.url)));
    await use(host);
  },
});

/** Gives the path of the download. */
async function save(teacher, button) {
  await teacher.follow(routes.NEW_LIST);
  await teacher.drop(FILE);
  await teacher.follow(routes.KEEP_LIST, routes.HAND_OUT);
  const coming = teacher.page.waitForEvent('download', { timeout: 120_000 });
  await teacher.press(button);
  const download = await coming;
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** A mistake counts against two pairs, and brings them back on another board. */
async function finish(pupil, { errs }) {
  if (errs) {
    const tiles = await pupil.tiles();
    const isQuestion = (tile) => LIST.some(([question]) => question === tile.text);
    const question = tiles.find(isQuestion);
    for (const tile of [question, tiles.find((it) => !isQuestion(it) && it.kind !== question.kind)]) await pupil.touch(tile);
    await pupil.clearBoard();
    await pupil.press('Next board');
  }
  await pupil.clearBoard();
  await expect(pupil.screen).toContainText(routes.HOMEWORK_DONE);
}

async function playThrough(pupil, { errs }) {
  await pupil.follow(routes.START_HOMEWORK);
  await pupil.expectTiles(8);
  await finish(pupil, { errs });
}

/** Starts a session with what the learning system has on record. */
async function launch(pupil, core) {
  await pupil.page.goto(`${pupil.host.url}course.html`);
  await pupil.page.evaluate((core) => {
    const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
    api.loadFromJSON({ cmi: { core } });
    Object.assign(window, { errors: [], stored: undefined });
    for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
      const call = api[name].bind(api);
      api[name] = (...parameters) => {
        const answer = call(...parameters);
        if (api.LMSGetLastError() !== '0') window.errors.push([name, ...parameters]);
        if (name === 'LMSCommit') window.stored = JSON.parse(JSON.stringify(api.cmi)).core;
        return answer;
      };
    }
    document.querySelector('iframe').src = 'package/index.html';
  }, core);
  await expect.poll(() => pupil.page.frame({ url: /package/ })).not.toBeNull();
  pupil.enter(pupil.page.frame({ url: /package/ }));
  await pupil.waitForGame();
}

const stored = (pupil) => pupil.page.evaluate(() => window.stored);

/** Ends the session, and gives what the learning system then has on record. */
async function leave(pupil) {
  await pupil.page.evaluate(() => (document.querySelector('iframe').src = 'about:blank'));
  await pupil.page.waitForFunction(() => window.API.isTerminated());
  expect(await pupil.page.evaluate(() => window.errors)).toEqual([]);
  return stored(pupil);
}

function readManifest(xml) {
  const manifest = new DOMParser().parseFromString(xml, 'text/xml');
  const all = (name) => [...manifest.getElementsByTagNameNS('http://www.imsproject.org/xsd/imscp_rootv1p1p2', name)];
  const named = (name, identifier) => all(name).find((it) => it.getAttribute('identifier') === identifier);
  const item = named('organization', all('organizations')[0].getAttribute('default')).querySelector('item');
  const resource = named('resource', item.getAttribute('identifierref'));
  return {
    standard: ['schema', 'schemaversion'].map((name) => all(name)[0].textContent),
    titles: all('title').map((title) => title.textContent),
    type: resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
    files: [resource, ...all('file')].map((it) => it.getAttribute('href')),
  };
}

test.describe('with no network', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the site saves a web page that plays the list from a disk', async ({ player, host, context, seat, browser }) => {
    await player.arrive();
    await player.waitUntilKept();
    host.stop();
    await context.setOffline(true);
    const path = await save(player, 'Save as a web page');
    await player.look('hand-out');
    expect(path).toMatch(/\/lianliankan-title-b-A-B-猫\.html$/);

    const disk = { url: pathToFileURL(path).href };
    const pupil = Object.assign(seat(await browser.newPage({ offline: true }), disk), { list: LIST });
    await pupil.visit();
    await expect(pupil.page).toHaveTitle(TITLE);
    await expect(pupil.screen.getByRole('heading').first()).toHaveText(TITLE);
    await pupil.look('pupil');
    await playThrough(pupil, { errs: false });
    await pupil.page.close();
  });
});

test("the one file saves a package that reports each pupil's best score to a learning system", async ({ page, seat, lms }) => {
  const player = Object.assign(seat(page, { url: '' }), { list: LIST });
  await player.visit(pathToFileURL(ONE_FILE).href);
  await player.follow(routes.ARRIVE);
  const zip = await save(player, 'Save a SCORM package');
  const unzip = (name) => execFileSync('unzip', ['-p', zip, name], { encoding: 'utf8', maxBuffer: 1 << 26 });
  expect(await page.evaluate(readManifest, unzip('imsmanifest.xml'))).toEqual({
    standard: ['ADL SCORM', '1.2'],
    titles: [TITLE, TITLE],
    type: 'sco',
    files: ['index.html', 'index.html'],
  });
  lms.files.set('package/index.html', unzip('index.html'));
  player.host = lms;
  const ann = { student_id: 'ann', student_name: 'Lee, Ann' };

  await test.step('a pupil who leaves halfway is not done', async () => {
    await launch(player, ann);
    const entries = await page.evaluate(() => history.length);
    await player.follow(routes.START_HOMEWORK);
    await player.match();
    await player.look('in-a-course');
    expect(await page.evaluate(() => history.length)).toBe(entries);
    expect(await leave(player)).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend', score: { raw: '' } });
  });

  await test.step('the next pupil at that browser starts afresh, and is scored at once', async () => {
    await launch(player, { student_id: 'bo', student_name: 'Wu, Bo' });
    await expect(player.screen).not.toContainText('Continue');
    await playThrough(player, { errs: true });
    await expect.poll(() => stored(player)).toMatchObject({ lesson_status: 'completed', score: { min: '0', raw: '50', max: '100' } });
    expect((await leave(player)).session_time).toMatch(/^00:\d\d:\d\d$/);
  });

  await test.step('the first continues, and a worse try takes nothing away', async () => {
    await launch(player, { ...ann, lesson_status: 'completed', score: { raw: '75' } });
    await player.press('Continue');
    await player.expectTiles(6);
    await finish(player, { errs: true });
    expect(await leave(player)).toMatchObject({ lesson_status: 'completed', exit: '', score: { raw: '75' } });
  });

  await test.step('a better one counts', async () => {
    await launch(player, { student_id: 'cy', lesson_status: 'completed', score: { raw: '75' } });
    await playThrough(player, { errs: false });
    await expect.poll(() => stored(player)).toMatchObject({ score: { raw: '100' } });
  });

  await test.step('another list does not count', async () => {
    await launch(player, { student_id: 'di' });
    await player.follow('Back', routes.NEW_LIST.at(-1));
    player.list = [['one', '一'], ['two', '二'], ['six', '六']];
    await player.drop(player.list.join('\n'));
    await player.follow(routes.KEEP_LIST, routes.HAND_OUT);
    await player.frame.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
    await player.press('Copy the');
    await player.frame.evaluate(() => (location.hash = window.copied.split('#').pop()));
    await player.follow(routes.START_HOMEWORK);
    await finish(player, { errs: false });
    player.list = LIST;
    expect(await leave(player)).toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } });
  });

  await test.step('with no learning system it plays all the same', async () => {
    player.enter(page);
    await player.visit(`${lms.url}package/index.html`);
    await playThrough(player, { errs: false });
  });
  expect(lms.asked.filter((name) => name.startsWith('package/') && name !== 'package/index.html')).toEqual([]);
});
