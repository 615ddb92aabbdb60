// The line to a room, when the page comes from an Oraksil server.
import { setWord } from './address.js';
import { lend, wasm } from './bridge.js';
import { requestFrame, wake } from './loop.js';
import { copyLink } from './share.js';

const SILENCE_MS = 5000; // during a game, after which the line is taken for dead
const home = new URL('.', location.href);

/** The line to a room, if there is one. @type {WebSocket | undefined} */
let socket;
/** When it opened, until its first message has come; else 0. */
let openedAt = 0;
let watchdog = 0;

/** So that a reload comes back to the room, and the address is its link. @param {string | null} code @param {boolean} copies */
export function showCode(code, copies) {
  setWord('room', code);
  if (copies) copyLink(`${home}?room=${code}`);
}

/** The cabinet hears nothing more of this socket, not even that it has closed. */
function hangUp() {
  clearTimeout(watchdog);
  if (!socket) return;
  socket.onopen = null;
  socket.onmessage = null;
  socket.onclose = null;
  socket.close();
  socket = undefined;
}

function lose() {
  hangUp();
  wasm._web_room_changed(false);
  wake();
}

function noteOpening() {
  openedAt = performance.now();
  wasm._web_room_changed(true);
}

/** @param {MessageEvent<ArrayBuffer>} message */
function hear({ data }) {
  // The cabinet speaks as soon as the line opens, so the first message back measures a round trip.
  const isFirst = openedAt > 0;
  const roundTripSeconds = isFirst ? (performance.now() - openedAt) / 1000 : 0;
  openedAt = 0;
  lend([new Uint8Array(data)], address => wasm._web_room_heard(address, data.byteLength, roundTripSeconds));

  // A game sends every tick, so silence means a dead line long before the browser knows.
  clearTimeout(watchdog);
  if (wasm._web_expects_ticks()) watchdog = window.setTimeout(lose, SILENCE_MS);
  if (wasm._web_is_playing() && !isFirst) requestFrame();
  else wake();
}

/** With no code it only hangs up. @param {string | null} code */
export function connect(code) {
  hangUp();
  if (!code) {
    showCode(null, false);
    return;
  }
  socket = new WebSocket(`${home.href.replace(/^http/, 'ws')}ws/rooms/${code}`);
  socket.binaryType = 'arraybuffer';
  socket.onopen = noteOpening;
  socket.onmessage = hear;
  socket.onclose = lose;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function send(bytes) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
}

/** One for each tab, so that a reload gets its seat back and another tab does not. */
export function ticket() {
  const [bits] = crypto.getRandomValues(new BigUint64Array(1));
  const fresh = Number(bits >> 11n); // the 53 bits that a number holds exactly
  try {
    sessionStorage.ticket ??= fresh;
    return Number(sessionStorage.ticket);
  } catch {
    return fresh; // the browser allows no storage
  }
}
