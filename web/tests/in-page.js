// Functions that run in the page, in any browser.

/** The page draws one random number as it starts, and deals every board from that. */
export function seedRandom(seed) {
  const MODULUS = 2 ** 31 - 1;
  let state = seed + 1;
  Math.random = () => (state = (state * 48271) % MODULUS) / MODULUS;
}

/**
 * Lets the game's clock run on for a moment at no cost in real time, and waits until the mirror shows
 * the result. That ends an entrance, and the time in which a new screen takes no press.
 */
export async function waitAMoment() {
  const now = (window.realNow ??= performance.now.bind(performance));
  const ahead = performance.now() - now() + 650;
  performance.now = () => now() + ahead;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const mirror = document.getElementById('mirror');
  if (!mirror.hasAttribute('aria-busy')) return;
  await new Promise((resolve) => {
    new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(mirror, { attributeFilter: ['aria-busy'] });
  });
}

/** Moves the game's clock by exactly this much, and stops it there until `waitAMoment`. */
export async function stepClock(milliseconds) {
  window.realNow ??= performance.now.bind(performance);
  const then = performance.now() + milliseconds;
  performance.now = () => then;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

export function readControls() {
  const buttons = [...document.querySelectorAll('#mirror button')];
  return buttons.map((button) => ({ name: button.textContent, ...button.getBoundingClientRect().toJSON() }));
}
