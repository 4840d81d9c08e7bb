// Reports to the learning system that shows this page, by SCORM 1.2's run-time environment. Only a
// package's page loads it.

/**
 * @typedef {object} Api
 * @property {(nothing: '') => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: '') => string} LMSCommit
 * @property {(nothing: '') => string} LMSFinish
 */

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score';

/** The nearest one in this window or above it.
 * @type {(from: (Window & { API?: Api }) | null | undefined) => Api | undefined} */
function findApi(from) {
  if (!from) return undefined;
  try {
    if (from.API?.LMSInitialize) return from.API;
  } catch {
    // That window is of another origin.
  }
  return from.parent === from ? undefined : findApi(from.parent);
}

/** As HH:MM:SS, with up to four digits of hours. @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

/**
 * Starts a session. With no learning system the list still plays, for a guest.
 * @param {number} list The id of the package's list.
 * @returns {Partial<import('./source.js').Source>}
 */
export function connect(list) {
  const api = findApi(window) ?? findApi(window.top?.opener);
  if (!api) return { profile: `scorm/${list}`, isGuest: true };
  api.LMSInitialize('');
  const get = (/** @type {string} */ name) => String(api.LMSGetValue(name) ?? '');
  const isDone = () => ['completed', 'passed', 'failed'].includes(get(STATUS));

  // A browser may drop what a closing page sends, so each change is sent as it happens.
  const commit = () => {
    api.LMSSetValue('cmi.core.session_time', timespan(performance.now()));
    api.LMSSetValue('cmi.core.exit', isDone() ? '' : 'suspend');
    api.LMSCommit('');
  };

  /** @type {(finished: number, right: number, pairs: number) => void} */
  const report = (finished, right, pairs) => {
    // The whole game is in the package, with its other lists.
    if (finished !== list) return;
    const [score, before] = [Math.floor((100 * right) / pairs), parseFloat(get(`${SCORE}.raw`))];
    if (Number.isNaN(before) || score > before) {
      for (const [name, value] of Object.entries({ min: 0, max: 100, raw: score })) api.LMSSetValue(`${SCORE}.${name}`, String(value));
    }
    if (!isDone()) api.LMSSetValue(STATUS, 'completed');
    commit();
  };

  // A session that ends with no status counts as completed.
  if (!isDone()) api.LMSSetValue(STATUS, 'incomplete');
  commit();
  let isOver = false;
  document.addEventListener('visibilitychange', () => document.hidden && !isOver && commit());
  addEventListener('pagehide', ({ persisted }) => {
    commit();
    // The back button may yet bring the page back.
    isOver = !persisted;
    if (isOver) api.LMSFinish('');
  });

  const pupil = get('cmi.core.student_id');
  return { profile: `scorm/${list}/${encodeURIComponent(pupil)}`, isGuest: !pupil, report };
}
