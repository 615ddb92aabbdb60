// Knows when a button or a link is being pressed. If it moved before the finger lifted, the click would be lost.

/** A finger's click comes a moment after it has lifted. */
const CLICK_LAG_MS = 100;
/** A press that opens the browser's own menu may never be reported as over. */
const LONGEST_PRESS_MS = 10000;

let pressedUntil = 0;

addEventListener('pointerdown', ({ target, button }) => {
  const isOnControl = target instanceof Element && target.closest('a, button') !== null;
  if (button === 0 && isOnControl) pressedUntil = performance.now() + LONGEST_PRESS_MS;
});
for (const ending of ['pointerup', 'pointercancel']) {
  addEventListener(ending, () => {
    pressedUntil = Math.min(pressedUntil, performance.now() + CLICK_LAG_MS);
  });
}

export async function waitWhilePressed() {
  while (performance.now() < pressedUntil) await new Promise(wake => setTimeout(wake, CLICK_LAG_MS));
}
