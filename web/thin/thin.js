// The thin client: the server plays the game, and this page shows it and sends input.
import { readFrame } from './frames.js';
import { paint, sprites } from './paint.js';

const [canvas, line, message] = /** @type {[HTMLCanvasElement, HTMLInputElement, HTMLElement]} */ (['canvas', 'input', 'p'].map(tag => document.querySelector(tag)));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
const words = new URLSearchParams(location.search), byTouch = matchMedia('(pointer: coarse)').matches;
const socket = Object.assign(new WebSocket(new URL('../ws/thin', location.href).href.replace(/^http/, 'ws')), { binaryType: /** @type {const} */ ('arraybuffer') });

/** @type {import('./frames.js').Item[]} */
let items = [];
let scale = 1, isDue = false, tuneName = '', movedAt = 0;
/** @type {AudioContext | undefined} */
let audio;
/** @type {ReturnType<typeof play> | undefined} */
let tune;
/** @type {import('./frames.js').State | undefined} */
let heard;
/** @type {Record<string, Promise<AudioBuffer>>} */
const sounds = {};

/** @param {(string | number)[]} parts */
const send = (...parts) => socket.readyState === WebSocket.OPEN && socket.send(parts.join(' '));

function repaint() {
  if (!isDue) requestAnimationFrame(() => ((isDue = false), paint(pen, items, scale * devicePixelRatio)));
  isDue = true;
}

/** @param {AudioContext} context @param {string} file @param {number} gain @param {AudioBufferSourceOptions} options */
function play(context, file, gain, options) {
  const source = new AudioBufferSourceNode(context, options), volume = new GainNode(context, { gain });
  sounds[file] ??= fetch(`made/${file}.wav`).then(async response => context.decodeAudioData(await response.arrayBuffer()));
  source.connect(volume).connect(context.destination);
  sounds[file].then(buffer => Object.assign(source, { buffer }).start(), () => delete sounds[file]);
  return { source, volume };
}

/** A tune cannot change its speed without its pitch here, so it only plays or holds. */
function sound() {
  if (!audio || !heard) return;
  for (const [name, semitones] of heard.cues.splice(0)) play(audio, `effects/${name}`, heard.effects, { detune: 100 * semitones });
  if (heard.tune !== tuneName) {
    tune?.source.disconnect();
    tuneName = heard.tune;
    tune = tuneName ? play(audio, `tunes/${tuneName}`, 0, { loop: true }) : undefined;
  }
  if (tune) tune.volume.gain.value = heard.tempo ? heard.music : 0;
}

/** @param {import('./frames.js').State} state */
function follow(state) {
  const [left, top, width, height] = state.line.map(length => `${length * state.scale}px`), appears = line.hidden && state.line[2];
  ({ scale } = heard = state);
  line.hidden = !state.line[2];
  Object.assign(line.style, { left, top, width, height });
  if (appears && !byTouch) line.focus();
  sound();
}

function fit() {
  [canvas.width, canvas.height] = [innerWidth, innerHeight].map(length => length * devicePixelRatio);
  send('size', innerWidth, innerHeight);
  repaint();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const down = event.type === 'keydown';
  if (down && (event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.code) || (event.target === line && event.code !== 'Escape'))) return;
  if (!line.hidden && down && event.key.length === 1 && event.key !== ' ') return line.focus();
  event.preventDefault();
  if (!event.repeat) send('key', event.code || 'none', +down, +event.shiftKey);
}

socket.onopen = () => {
  send('hello', 1, ...[words.get('lang') ?? navigator.language, ...['game', 'mode', 'seed', 'level'].map(name => words.get(name))].map(word => word?.replace(/\s/g, '').slice(0, 24) || '-'));
  send('device', +byTouch);
  message.hidden = true;
  fit();
};
socket.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ { data }) => {
  const frame = readFrame(new Uint8Array(data), items);
  items = frame.items;
  if (frame.state) follow(frame.state);
  repaint();
};
socket.onclose = () => {
  Object.assign(message, { hidden: false, textContent: '서버와 끊겼어요. 새로 고쳐 주세요. The connection has ended. Reload to play again.' });
  audio?.close();
};

/** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']).forEach((type, phase) => canvas.addEventListener(type, event => {
  if (event.button > 0 || (type === 'pointermove' && event.timeStamp < movedAt + 15)) return;
  if (type === 'pointerdown') canvas.setPointerCapture(event.pointerId);
  movedAt = event.timeStamp;
  send('point', Math.round(event.clientX), Math.round(event.clientY), phase, event.pointerType === 'mouse' ? 0 : event.pointerId % 1000 + 1);
}));
for (const type of ['mousedown', 'contextmenu']) canvas.addEventListener(type, event => event.preventDefault());
canvas.addEventListener('wheel', event => send('wheel', event.clientX, event.clientY, Math.round(event.deltaY)), { passive: true });
// Unlike a key press, this comes once for an Enter that also ends a composition.
line.addEventListener('beforeinput', event => {
  if (event.inputType !== 'insertLineBreak') return;
  send('line', line.value);
  line.value = '';
});
for (const type of ['pointerup', 'keydown']) addEventListener(type, () => (audio ??= new AudioContext()).resume().then(sound, () => {}));
addEventListener('keydown', onKey);
addEventListener('keyup', onKey);
addEventListener('resize', fit);
addEventListener('blur', () => send('blur'));
Promise.all([sprites.decode(), document.fonts.load('1em Round'), document.fonts.load('1em Code')]).then(repaint);
if (words.has('test')) Object.assign(window, { words: () => items.map(item => item.words).filter(Boolean), items: () => items });
