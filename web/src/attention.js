// Tells the game when the player looks away or leaves, and when another tab has saved.

/** @param {import('./game.js').Game} game */
export function followAttention(game) {
  const [hide, show] = [() => game.hide(), () => game.show()];
  addEventListener('blur', hide);
  addEventListener('pagehide', hide);
  addEventListener('beforeunload', (event) => game.mayClose() || event.preventDefault());
  addEventListener('focus', show);
  addEventListener('pageshow', show);
  document.addEventListener('visibilitychange', () => (document.hidden ? hide() : show()));
  addEventListener('storage', ({ key }) => key?.startsWith('lianliankan/') && game.refresh());
}
