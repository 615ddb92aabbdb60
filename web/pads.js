// Game pads. They all act as one, whose buttons are named after the pad that was used last.
import { wasm } from './bridge.js';
import { noteGesture } from './history.js';
import { beforeFrame, wake } from './loop.js';

const PAD = 3; // as Device in src/media/ui.h
const NINTENDO = 0, XBOX = 1, PLAYSTATION = 2; // as PadMake in src/cabinet/settings/pads.h
// For each button of the browser's standard pad, its PadButton in src/games/view.h.
const PAD_BUTTONS = [6, 5, 8, 7, 9, 10, 13, 14, 11, 12, 0, 0, 1, 2, 3, 4];
const IDLE_POLL_MS = 50, DEAD_ZONE = 0.2, FIRM_PUSH = 0.5;

/** @type {boolean[]} */
let wasPressed = [];
let stickWas = [0, 0], timer = 0;

/**
 * Chromium says "Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)", Firefox "057e-2009-Pro Controller",
 * and Safari, with no vendor's number, "Pro Controller Extended Gamepad".
 * @param {Gamepad} pad
 */
function makeOf({ id }) {
  if (!id) return NINTENDO;
  const numbers = id.match(/Vendor: ([\da-f]{4})/i) ?? id.match(/^([\da-f]{1,4})-[\da-f]{1,4}-/i);
  if (numbers) {
    const vendor = parseInt(numbers[1], 16);
    if (vendor === 0x057e) return NINTENDO;
    if (vendor === 0x054c) return PLAYSTATION;
  } else {
    if (/Nintendo|Joy-Con|^Pro Controller/i.test(id)) return NINTENDO;
    if (/PlayStation|DualShock|DualSense|^Wireless Controller/i.test(id)) return PLAYSTATION;
  }
  return XBOX; // other makes copy its layout
}

/** @param {Gamepad} pad @param {number} place a button's number on the standard pad */
function isPressed(pad, place) {
  // Apple numbers Nintendo's four letters by name and not by place, so A has changed places with B, and X with Y.
  const goesByName = place < 4 && pad.id?.endsWith('Extended Gamepad') && makeOf(pad) === NINTENDO;
  return !!pad.buttons[goesByName ? [1, 0, 3, 2][place] : place]?.pressed;
}

/** @param {Gamepad | undefined} pad */
function takeUp(pad) {
  if (pad) wasm._web_set_pad_make(makeOf(pad));
}

/** @param {Gamepad[]} pads */
function pollButtons(pads) {
  const pressers = PAD_BUTTONS.map((_, place) => pads.find(pad => isPressed(pad, place)));
  pressers.forEach((pad, place) => {
    if (!!pad === !!wasPressed[place]) return;
    takeUp(pad);
    wasm._web_pad(PAD_BUTTONS[place], !!pad);
    if (pad) noteGesture();
    wake();
  });
  wasPressed = pressers.map(Boolean);
}

/** @param {Gamepad[]} pads */
function pollSticks(pads) {
  const stick = [0, 1].map(axis => pads.map(pad => pad.axes[axis]).filter(push => Math.abs(push) > DEAD_ZONE).reduce((sum, push) => sum + push, 0));
  if (stick.every((push, axis) => push === stickWas[axis])) return;
  takeUp(pads.find(pad => Math.hypot(pad.axes[0], pad.axes[1]) > FIRM_PUSH));
  wasm._web_stick(stick[0], stick[1]);
  stickWas = stick;
  wake();
}

const connectedPads = () => navigator.getGamepads().filter(pad => pad !== null);

function poll() {
  if (!timer) return;
  const pads = connectedPads();
  pollButtons(pads);
  pollSticks(pads);
}

// Pads send no events of their own, so while one is there it is looked at even when no frames are drawn.
function findPads() {
  const pads = connectedPads();
  poll();
  clearInterval(timer);
  timer = pads.length ? window.setInterval(() => document.hidden || poll(), IDLE_POLL_MS) : 0;
  if (pads.length === 1) takeUp(pads[0]);
  wasm._web_set_device(PAD, pads.length > 0);
  wake();
}

export function startPads() {
  window.addEventListener('gamepadconnected', findPads);
  window.addEventListener('gamepaddisconnected', findPads);
  beforeFrame.push(poll);
}
