// Scores and rooms, when the page comes from an Oraksil server. From any other host it has neither.
import { setWord } from './address.js';
import { give, lend, wasm } from './bridge.js';
import { publish, requestFrame, wake } from './loop.js';
import { copyLink } from './share.js';

const PATIENCE_MS = 20000, SILENCE_MS = 5000;
const home = new URL('.', location.href);

/** @type {WebSocket | undefined} */
let socket;
let watchdog = 0;

// Some browsers that can run the arcade are older than this, and wait as long as they like.
const patience = () => AbortSignal.timeout?.(PATIENCE_MS);

/** @param {string} method @param {string} path @param {string} token @param {Uint8Array<ArrayBuffer>} body */
export async function request(method, path, token, body) {
  const options = { method, body: body.length ? body : null, signal: patience() };
  const [status, bytes] = await fetch(new URL(path, home), token ? { ...options, headers: { Authorization: `Bearer ${token}` } } : options)
    .then(async response => /** @type {const} */ ([response.status, new Uint8Array(await response.arrayBuffer())]))
    .catch(() => /** @type {const} */ ([0, new Uint8Array()]));
  lend([bytes], address => wasm._web_take_answer(status, address, bytes.length));
  wake();
}

/** So that a reload comes back to the room, and the address is its link. @param {string | null} code @param {boolean} copies */
export function showCode(code, copies) {
  setWord('room', code);
  if (copies) copyLink(`${home}?room=${code}`);
}

function hangUp() {
  clearTimeout(watchdog);
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = undefined;
}

function lose() {
  hangUp();
  wasm._web_room_changed(false);
  wake();
}

/** With no code it only hangs up. @param {string | null} code */
export function connect(code) {
  let openedAt = 0;
  hangUp();
  if (!code) return showCode(null, false);
  socket = Object.assign(new WebSocket(`${home.href.replace(/^http/, 'ws')}ws/rooms/${code}`), { binaryType: /** @type {const} */ ('arraybuffer') });
  socket.onopen = () => {
    openedAt = performance.now();
    wasm._web_room_changed(true);
  };
  socket.onmessage = ({ data }) => {
    const roundTrip = openedAt && (performance.now() - openedAt) / 1000;
    openedAt = 0;
    lend([new Uint8Array(data)], address => wasm._web_room_heard(address, data.byteLength, roundTrip));
    // A game sends every tick, so silence means a dead line long before the browser knows.
    clearTimeout(watchdog);
    if (wasm._web_expects_ticks()) watchdog = window.setTimeout(lose, SILENCE_MS);
    if (wasm._web_is_playing() && !roundTrip) requestFrame();
    else wake();
  };
  socket.onclose = lose;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export const send = bytes => socket?.readyState === WebSocket.OPEN && socket.send(bytes);

/** One for each tab, so that a reload gets its seat back and another tab does not. */
function ticket() {
  const fresh = Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
  try {
    return Number((sessionStorage.ticket ??= fresh));
  } catch {
    return fresh;
  }
}

/** @param {string | null} room */
export async function startLink(room) {
  const greeting = await fetch(new URL('healthz', home), { signal: patience() }).then(response => response.text()).catch(() => null);
  if (greeting === null) addEventListener('online', () => startLink(room), { once: true });
  if (!greeting?.startsWith('oraksil')) return;
  wasm._web_link(give(home.href), ticket());
  if (room) lend([room], wasm._web_join_room);
  publish();
  wake();
}
