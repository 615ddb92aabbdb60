// The line to a room, when the page comes from an Oraksil server.
import { setWord } from './address.js';
import { lend, wasm } from './bridge.js';
import { requestFrame, wake } from './loop.js';
import { copyLink, findPublicHome } from './share.js';

const SILENCE_MS = 5000; // after which the line is taken for dead
const OPENING_MS = 10000; // a server that is frozen takes the call, and then never answers
const RETRY_MS = 1000;
const TAB_BITS = 21; // TICKET_TAB_BITS in src/runs/wire.h
const home = new URL('.', location.href);

/** The line to a room, if there is one. @type {WebSocket | undefined} */
let socket;
/** When it opened, until its first message has come; else 0. */
let openedAt = 0;
let watchdog = 0;
/** True while the cabinet is being told that the line was lost, so that its next call waits a little. */
let isRetrying = false;
let retry = 0;
/** Where friends find this arcade. */
let publicHome = home.href;

/** So that a reload comes back to the room, and the address is its link. @param {string | null} code @param {boolean} copies */
export function showCode(code, copies) {
  setWord('room', code);
  if (copies) copyLink(`${publicHome}?room=${code}`);
}

/** The cabinet hears nothing more of this socket, not even that it has closed. */
function hangUp() {
  clearTimeout(watchdog);
  clearTimeout(retry);
  if (!socket) return;
  socket.onopen = null;
  socket.onmessage = null;
  socket.onclose = null;
  socket.close();
  socket = undefined;
}

function lose() {
  hangUp();
  isRetrying = true;
  wasm._web_room_changed(false);
  isRetrying = false;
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

  // A game sends every tick, and a lobby a heartbeat, so silence means a dead line long before the browser knows.
  clearTimeout(watchdog);
  if (wasm._web_expects_ticks()) watchdog = window.setTimeout(lose, SILENCE_MS);
  if (wasm._web_is_playing() && !isFirst) requestFrame();
  else if (!wasm._web_is_idle()) wake();
}

async function learnPublicHome() {
  const { address, isOnlyHere } = await findPublicHome();
  publicHome = address;
  lend([address], text => wasm._web_room_address(text, isOnlyHere));
  wake();
}

/** @param {string} code */
function dial(code) {
  socket = new WebSocket(`${home.href.replace(/^http/, 'ws')}ws/rooms/${code}`);
  socket.binaryType = 'arraybuffer';
  socket.onopen = noteOpening;
  socket.onmessage = hear;
  socket.onclose = lose;
  watchdog = window.setTimeout(lose, OPENING_MS);
}

/** With no code it only hangs up. @param {string | null} code */
export function connect(code) {
  hangUp();
  if (!code) {
    showCode(null, false);
  } else if (isRetrying) {
    retry = window.setTimeout(dial, RETRY_MS, code);
  } else {
    dial(code);
    learnPublicHome();
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function send(bytes) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
}

/** A random number of so many bits, which lasts as long as that storage does. @param {'localStorage' | 'sessionStorage'} storage @param {string} key @param {number} bits */
function keptNumber(storage, key, bits) {
  const fresh = crypto.getRandomValues(new Uint32Array(1))[0] % 2 ** bits;
  try {
    window[storage][key] ??= fresh;
    return Number(window[storage][key]);
  } catch {
    return fresh; // the browser allows no storage
  }
}

/** A reload has the same one, and gets its seat back. Another tab's is the same but for its low bits. */
export function ticket() {
  const fresh = keptNumber('localStorage', 'oraksil-browser', 32) * 2 ** TAB_BITS + keptNumber('sessionStorage', 'oraksil-tab', TAB_BITS);
  try {
    return Number(sessionStorage.ticket ?? fresh); // an older page's, if this tab was one before its reload
  } catch {
    return fresh;
  }
}
