// Scores and rooms, when the page comes from an Oraksil server. From any other host it has neither.
import { give, lend, wasm } from './bridge.js';
import { publish, wake } from './loop.js';
import { ticket } from './room.js';

const PATIENCE_MS = 20000; // for the answer to a request
const NO_ANSWER = 0; // in place of an HTTP status
const home = new URL('.', location.href);

// Some browsers that can run the arcade are older than this, and wait as long as they like.
const patience = () => AbortSignal.timeout?.(PATIENCE_MS);

/** @param {string} method @param {string} path @param {string} token @param {Uint8Array<ArrayBuffer>} body */
async function fetchAnswer(method, path, token, body) {
  /** @type {RequestInit} */
  const options = { method, signal: patience() };
  if (body.length) options.body = body;
  if (token) options.headers = { Authorization: `Bearer ${token}` };
  try {
    const response = await fetch(new URL(path, home), options);
    return { status: response.status, bytes: new Uint8Array(await response.arrayBuffer()) };
  } catch {
    return { status: NO_ANSWER, bytes: new Uint8Array() };
  }
}

/** @param {string} method @param {string} path @param {string} token @param {Uint8Array<ArrayBuffer>} body */
export async function request(method, path, token, body) {
  const { status, bytes } = await fetchAnswer(method, path, token, body);
  lend([bytes], address => wasm._web_take_answer(status, address, bytes.length));
  wake();
}

/** What the page's host says of itself, or null if it cannot be reached. */
async function greetHost() {
  try {
    const response = await fetch(new URL('healthz', home), { signal: patience() });
    return await response.text();
  } catch {
    return null;
  }
}

/** @param {string | null} room the code in the page's address */
export async function startLink(room) {
  const greeting = await greetHost();
  if (greeting === null) addEventListener('online', () => startLink(room), { once: true });
  if (!greeting?.startsWith('oraksil')) return;
  wasm._web_link(give(home.href), ticket());
  if (room) lend([room], wasm._web_join_room);
  publish();
  wake();
}
