// Keys and pointers.
import { element, lend, wasm } from './bridge.js';
import { publish, wake } from './loop.js';
import { placeOf } from './viewport.js';

// As Device and PointerPhase in src/media/ui.h.
const KEYBOARD = 0, MOUSE = 1, TOUCH = 2;
const PHASES = /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']);

/** True if the browser is to do nothing more with it. @param {KeyboardEvent} event */
function passOnKey(event) {
  if (event.repeat) return !/^F\d/.test(event.code); // the cabinet makes its own repeats
  const letter = /^[a-z]$/.test(event.key) ? event.key.charCodeAt(0) : 0;
  return !!lend([event.code], code => wasm._web_key(code, event.type === 'keydown', event.shiftKey, letter));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const down = event.type === 'keydown', ctrlIsOurs = event.ctrlKey && wasm._web_wants_ctrl();
  const isShortcut = event.metaKey || (event.ctrlKey && !ctrlIsOurs);
  if (down && isShortcut && event.code.endsWith('Enter')) {
    event.preventDefault();
    if (event.isComposing) element('code').blur(); // which commits the syllable in hand
    if (!event.repeat) wasm._web_submit();
  } else if (down && isShortcut && /^Key[YZ]$/.test(event.code) && !wasm._web_is_typing()) {
    if (wasm._web_undo(event.code === 'KeyY' || event.shiftKey)) event.preventDefault();
  } else if (down && (isShortcut || event.altKey || event.code === 'Tab')) {
    return; // the browser's shortcuts, and its own way round the page
  } else if (down && event.target === element('code') && wasm._web_is_typing()) {
    return;
  } else if (passOnKey(event) || ctrlIsOurs) {
    event.preventDefault();
  }
  publish(); // if a letter has started the typing, this gives the textarea the focus in time to get that letter
  wake();
}

/** @param {PointerEvent} event @param {number} phase */
function onPointer(event, phase) {
  const byMouse = event.pointerType === 'mouse';
  if (byMouse && event.button > 0) return;
  if (event.type === 'pointerdown') element('screen').setPointerCapture(event.pointerId);
  wasm._web_pointer(byMouse ? MOUSE : TOUCH, phase, byMouse ? 0 : event.pointerId + 1, ...placeOf(event));
  if (event.type !== 'pointermove') publish();
  wake();
}

function loseFocus() {
  wasm._web_lose_focus();
  wake();
}

export function startInput() {
  const canvas = element('screen'), calm = matchMedia('(prefers-reduced-motion: reduce)');
  const hasMouse = matchMedia('(any-pointer: fine)').matches, hasTouch = navigator.maxTouchPoints > 0;
  wasm._web_set_device(matchMedia('(pointer: coarse)').matches ? TOUCH : MOUSE, true);
  wasm._web_set_device(TOUCH, hasTouch);
  wasm._web_set_device(KEYBOARD, hasMouse || !hasTouch);
  wasm._web_set_calm(calm.matches);
  calm.addEventListener('change', () => {
    wasm._web_set_calm(calm.matches);
    wake();
  });

  window.addEventListener('keydown', onKey);
  window.addEventListener('keyup', onKey);
  PHASES.forEach((type, phase) => canvas.addEventListener(type, event => onPointer(event, phase)));
  // No zooming, selecting or menus, and a press on a keyword button leaves the cursor in the editor.
  for (const type of ['touchstart', 'mousedown', 'contextmenu', 'dblclick'])
    canvas.addEventListener(type, event => event.preventDefault(), { passive: false });
  canvas.addEventListener('mousedown', () => window.focus()); // inside a frame, the keys have to be asked for
  canvas.addEventListener('wheel', event => {
    const pixels = event.deltaMode ? 30 : 1; // some browsers count in lines
    wasm._web_wheel(...placeOf(event), event.deltaX * pixels, event.deltaY * pixels);
    wake();
  }, { passive: true });

  window.addEventListener('blur', loseFocus);
  window.addEventListener('pagehide', loseFocus);
  document.addEventListener('visibilitychange', () => document.hidden && loseFocus());
}
