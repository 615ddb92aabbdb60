// Keys, pointers and pads.
import { element, lend, wasm } from './bridge.js';
import { beforeFrame, publish, wake } from './loop.js';

// As Device and PointerPhase in src/media/ui.h.
const KEYBOARD = 0, MOUSE = 1, TOUCH = 2, PAD = 3;
const PHASES = /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']);
// For each button of the browser's standard pad, its PadButton in src/games/view.h.
const PAD_BUTTONS = [6, 5, 8, 7, 9, 10, 0, 0, 11, 12, 0, 0, 1, 2, 3, 4];
const IDLE_PAD_POLL_MS = 50;

/** @param {KeyboardEvent} event */
function onKey(event) {
  const down = event.type === 'keydown', target = /** @type {HTMLElement} */ (event.target);
  if (down && event.code.endsWith('Enter') && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    if (event.isComposing) target.blur(); // which commits the syllable in hand
    if (!event.repeat) wasm._web_submit();
  } else if (down && (event.ctrlKey || event.metaKey || event.altKey || event.code === 'Tab' || target.id === 'code')) {
    return; // the browser's shortcuts, its own way round the page, and typing
  } else {
    const letter = /^[a-z]$/.test(event.key) ? event.key.charCodeAt(0) : 0;
    const taken = event.repeat ? !/^F\d/.test(event.code) : lend([event.code], code => wasm._web_key(code, down, event.shiftKey, letter));
    if (taken && target.id !== 'code') event.preventDefault();
  }
  publish();
  wake();
}

/** @param {PointerEvent} event @param {number} phase */
function onPointer(event, phase) {
  const byMouse = event.pointerType === 'mouse';
  if (byMouse && event.button > 0) return;
  if (event.type === 'pointerdown') element('screen').setPointerCapture(event.pointerId);
  wasm._web_pointer(byMouse ? MOUSE : TOUCH, phase, byMouse ? 0 : event.pointerId + 1, event.clientX, event.clientY);
  if (event.type !== 'pointermove') publish();
  wake();
}

/** @type {boolean[]} */
let padWas = [];
let stickWas = [0, 0], padTimer = 0;

// All pads act as one.
function pollPads() {
  if (!padTimer) return;
  const pads = navigator.getGamepads().filter(pad => pad !== null);
  const pressed = PAD_BUTTONS.map((_, i) => pads.some(pad => pad.buttons[i]?.pressed));
  const stick = [0, 1].map(axis => pads.reduce((sum, pad) => sum + (Math.abs(pad.axes[axis]) > 0.2 ? pad.axes[axis] : 0), 0));
  pressed.forEach((down, i) => {
    if (down === !!padWas[i]) return;
    wasm._web_pad(PAD_BUTTONS[i], down);
    wake();
  });
  if (stick.some((push, axis) => push !== stickWas[axis])) {
    wasm._web_stick(stick[0], stick[1]);
    wake();
  }
  padWas = pressed;
  stickWas = stick;
}

// Pads send no events of their own, so while one is there it is looked at even when no frames are drawn.
function findPads() {
  const present = navigator.getGamepads().some(pad => pad !== null);
  pollPads();
  clearInterval(padTimer);
  padTimer = present ? window.setInterval(() => document.hidden || pollPads(), IDLE_PAD_POLL_MS) : 0;
  wasm._web_set_device(PAD, present);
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
    wasm._web_wheel(event.clientX, event.clientY, event.deltaY * (event.deltaMode ? 30 : 1));
    wake();
  }, { passive: true });

  window.addEventListener('blur', loseFocus);
  window.addEventListener('pagehide', loseFocus);
  document.addEventListener('visibilitychange', () => document.hidden && loseFocus());
  window.addEventListener('gamepadconnected', findPads);
  window.addEventListener('gamepaddisconnected', findPads);
  beforeFrame.push(pollPads);
}
