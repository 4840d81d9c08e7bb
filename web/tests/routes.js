// The way to each place that the tests go, as the buttons to press. A name matches a button's start.

/** From a first visit to the first screen. */
export const ARRIVE = [/^(Skip|不用学了)/];
/** A button that only the first screen has. */
export const HOME = /^(Records|成绩)/;

// From the first screen.
export const CAMPAIGN_OPTIONS = [/^(Classics|经典玩法)/, /^(Campaign|闯关)/];
export const JOURNEY = ['Journey'];
export const SHISEN = ['More ways to play', 'Shisen-Sho', 'Start'];
export const OPEN = ['Open a shared board'];
export const PUZZLES = ['More ways to play', 'Puzzles'];
export const HANDHELD = ['Classics', 'Handheld'];
export const BRING_BACK = ['Records', 'Bring back a game'];
export const FRIENDS = ['Play together', 'With friends'];
export const NEW_LIST = ['Word pairs', 'New list'];
export const SETTINGS = [/^(Settings|设置)/];
export const DISPLAY = [...SETTINGS, /^(Display|显示)/];

/** From the campaign's options to its first board. */
export const NEW_CAMPAIGN = [/^(New game|新游戏)/, /^(Start|开始)/];
/** From a list's preview to its own page. */
export const KEEP_LIST = ['Keep this list'];
/** From a list's own page. */
export const HAND_OUT = ['Hand out'];
export const PLAY_LIST = ['Play', 'Skip'];
export const LIST_DONE = 'The whole list is done';
/** From the page that a list's link opens to its first board, and what is said after the last. */
export const START_HOMEWORK = ['Play', 'Skip'];
export const HOMEWORK_DONE = 'The whole list is done';

/** The code of a board of eight tiles. */
export const SMALL_BOARD = 'LLK880GW0006R0080G0004080G30G1040G3JGC5G98';
