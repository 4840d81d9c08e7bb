// Gamepads of the standard layout. A page can only poll them, which it does while one is plugged in.
// What their buttons mean is in crates/ui/screens/src/pads.rs.

const POLL_MS = 16;

/** A stick at rest trembles, which must not cost frames.
 * @param {number} lean */
const coarse = (lean) => (Math.abs(lean) < 0.3 ? 0 : Math.round(lean * 10) / 10);

/** @param {import('./game.js').Game} game */
export function followGamepads(game) {
  /** What the game was last told of each. @type {Map<number, string>} */
  const told = new Map();
  let timer = 0;

  function poll() {
    const pads = [...navigator.getGamepads()];
    for (const id of told.keys()) if (!pads[id] && told.delete(id)) game.padGone(id);
    for (const [id, pad] of pads.entries()) {
      if (pad?.mapping !== 'standard') continue;
      let buttons = 0;
      for (let place = 0; place < 16; place++) if (pad.buttons[place]?.pressed) buttons |= 1 << place;
      const [x = 0, y = 0] = pad.axes.map(coarse);
      const state = `${buttons} ${x} ${y}`;
      if (told.get(id) !== state) game.pad(id, buttons, x, y);
      told.set(id, state);
    }
    if (told.size === 0) clearInterval(timer);
  }

  addEventListener('gamepadconnected', () => {
    clearInterval(timer);
    timer = setInterval(poll, POLL_MS);
  });
}
