// The thin client: the server plays the game, and this page shows it and sends input.
// It is the way onward for old browsers, so all that it loads keeps to the JavaScript of 2019.
import { LAUNCH_WORDS, forgetLaunchWords, words } from './address.js';
import { readFrame } from './frames.js';
import { followSteps, startHistory } from './history.js';
import { paint, sprites } from './paint.js';
import { replaceText } from './quirks.js';
import { allowSound, endSound, followSound } from './sound.js';
import { coverView, followView, placeOf } from './viewport.js';

const LONGEST_WORD = 100;
const [canvas, line, message] = /** @type {[HTMLCanvasElement, HTMLInputElement, HTMLElement]} */ (['canvas', 'input', 'p'].map(tag => document.querySelector(tag)));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
const byTouch = matchMedia('(pointer: coarse)').matches;
const socket = Object.assign(new WebSocket(new URL('../ws/thin', location.href).href.replace(/^http/, 'ws')), { binaryType: /** @type {const} */ ('arraybuffer') });

/** @type {import('./frames.js').Item[]} */
let items = [];
let scale = 1, isDue = false, movedAt = 0, wantsCtrl = false;

/** @param {(string | number)[]} parts */
const send = (...parts) => socket.readyState === WebSocket.OPEN && socket.send(parts.join(' '));

function repaint() {
  if (!isDue) requestAnimationFrame(() => ((isDue = false), paint(pen, items, scale * devicePixelRatio)));
  isDue = true;
}

/** @param {import('./frames.js').State} state */
function follow(state) {
  const [left, top, width, height] = state.line.map(length => `${length * state.scale}px`), appears = line.hidden && state.line[2];
  scale = state.scale;
  line.hidden = !state.line[2];
  Object.assign(line.style, { left, top, width, height });
  if (appears && !byTouch) line.focus();
  followSound(state);
}

/** @param {import('./frames.js').Controls} controls */
function followControls(controls) {
  wantsCtrl = controls.wantsCtrl;
  if (controls.stepsFromMenu === 0) forgetLaunchWords();
  followSteps(controls.stepsFromMenu);
}

function fit() {
  const { width, height } = coverView();
  [canvas.width, canvas.height] = [width, height].map(length => length * devicePixelRatio);
  send('size', width, Math.round(height));
  repaint();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const down = event.type === 'keydown';
  const isShortcut = (event.ctrlKey && !wantsCtrl) || event.metaKey || event.altKey || /^F\d/.test(event.code);
  const isText = /^Key/.test(event.code) || (event.key.length === 1 && event.key !== ' ');
  if (down && (isShortcut || (event.target === line && event.code !== 'Escape'))) return;
  if (down && isText && !line.hidden) return line.focus();
  event.preventDefault();
  if (!event.repeat) send('key', event.code || 'none', +down, +event.shiftKey);
}

socket.onopen = () => {
  const given = [words.get('lang') || navigator.language, ...LAUNCH_WORDS.map(name => words.get(name) || '')];
  send('hello', 1, ...given.map(word => word.replace(/\s/g, '').slice(0, LONGEST_WORD) || '-'));
  send('device', +byTouch);
  message.hidden = true;
  fit();
};
socket.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ { data }) => {
  const frame = readFrame(new Uint8Array(data), items);
  items = frame.items;
  if (frame.state) follow(frame.state);
  if (frame.controls) followControls(frame.controls);
  repaint();
};
socket.onclose = () => {
  Object.assign(message, { hidden: false, textContent: '서버와 끊겼어요. 새로 고쳐 주세요. The connection has ended. Reload to play again.' });
  endSound();
  followSteps(0); // nothing is left to go back through
};

/** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']).forEach((type, phase) => canvas.addEventListener(type, event => {
  if (event.button > 0 || (type === 'pointermove' && event.timeStamp < movedAt + 15)) return;
  if (type === 'pointerdown') canvas.setPointerCapture(event.pointerId);
  movedAt = event.timeStamp;
  send('point', ...placeOf(event).map(Math.round), phase, event.pointerType === 'mouse' ? 0 : event.pointerId % 1000 + 1);
}));
for (const type of ['mousedown', 'contextmenu']) canvas.addEventListener(type, event => event.preventDefault());
canvas.addEventListener('wheel', event => send('wheel', ...placeOf(event).map(Math.round), Math.round(event.deltaY)), { passive: true });
// Unlike a key press, this comes once for an Enter that also ends a composition.
line.addEventListener('beforeinput', event => {
  if (event.inputType !== 'insertLineBreak') return;
  send('line', line.value);
  replaceText(line, '');
});
for (const type of ['pointerup', 'keydown']) addEventListener(type, allowSound);
addEventListener('keydown', onKey);
addEventListener('keyup', onKey);
followView(fit);
startHistory(steps => send('back', steps));
addEventListener('blur', () => send('blur'));
Promise.all([sprites.decode(), document.fonts.load('1em Round'), document.fonts.load('1em Code')]).then(repaint);
if (words.has('test')) Object.assign(window, { words: () => items.map(item => item.words).filter(Boolean), items: () => items });
