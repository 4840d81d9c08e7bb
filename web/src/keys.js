// The keyboard. The game's keys work wherever a screen reader has left the focus.

import { field } from './field.js';

const FOR_THE_MENU = ['Enter', 'Escape', 'Tab', 'ArrowUp', 'ArrowDown'];
const FOR_A_BUTTON = ['Enter', ' ', 'Tab'];
/** Safari ends a composition before it sends the Enter that ended it, which has this code. */
const INPUT_METHOD = 229;

/** @param {KeyboardEvent} event */
function isForTheGame({ target, key, isComposing, keyCode }) {
  if (isComposing || keyCode === INPUT_METHOD) return false;
  if (target instanceof HTMLButtonElement && FOR_A_BUTTON.includes(key)) return false;
  if (target instanceof HTMLElement && target.closest('#table')) return true;
  if (field.hidden) return !(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement);
  if (FOR_THE_MENU.includes(key)) return true;
  field.focus();
  return false;
}

/** @param {import('./game.js').Game} game */
export function followKeys(game) {
  addEventListener('keydown', (event) => {
    // Autofill sends key events that have no key.
    if (!event.key || !isForTheGame(event)) return;
    // Windows reports AltGr as Ctrl and Alt.
    const isPlain = event.getModifierState('AltGraph');
    const [alt, command] = [event.altKey && !isPlain, (event.ctrlKey && !isPlain) || event.metaKey];
    if (game.keyDown(event.key, event.code, event.shiftKey, alt, command, event.repeat)) event.preventDefault();
  });
  addEventListener('keyup', ({ key, code }) => key && game.keyUp(key, code));
}
