// The host's key. It goes to the server in a header and nowhere else. This tab keeps it; the browser does only if asked to.
import { Refusal, ask } from '../pages/server.js';
import { keep, recall, storedName } from '../pages/storage.js';

/** @import { Request } from '../pages/server.js' */

const UNAUTHORIZED = 401;

const keptKey = () => recall('sessionStorage', 'key') || recall('localStorage', 'key');

let key = keptKey();
let isReplacing = false;
/** @type {(wasRefused: boolean) => void} */
let onLocked = () => {};

export const hasKey = () => key !== '';
export const isRemembered = () => hasKey() && recall('localStorage', 'key') === key;

/** @param {boolean} remembers @returns {boolean} whether the browser allowed it */
export const rememberKey = remembers => keep('localStorage', 'key', remembers ? key : '');

/** @param {string} text a key, or a link that has one */
export function useKey(text) {
  const [, inLink] = text.match(/#key=(\S*)/) ?? [];
  try {
    key = inLink === undefined ? text.trim() : decodeURIComponent(inLink);
  } catch {
    key = inLink; // it has a % of its own
  }
  key = key.replace(/\p{Cc}/gu, ''); // no header can carry a control character
  keep('sessionStorage', 'key', key);
}

/** Takes the key out of the address bar, and out of the entry that Back and Forward would return to. */
export function takeKeyFromAddress() {
  if (!location.hash.startsWith('#key=')) return false;
  useKey(location.hash);
  history.replaceState(null, '', location.pathname + location.search);
  return true;
}

/** @param {boolean} wasRefused */
function dropKey(wasRefused) {
  if (isRemembered()) rememberKey(false);
  useKey('');
  onLocked(wasRefused);
}

/** Locks this tab and every other. Those that are open hear of it through the storage event. */
export function lock() {
  rememberKey(false);
  keep('localStorage', 'locked', String(Math.random()));
  dropKey(false);
}

/** @param {typeof onLocked} listener */
export function whenLocked(listener) {
  onLocked = listener;
  let lastLock = recall('localStorage', 'locked');
  addEventListener('storage', change => change.key === storedName('locked') && dropKey(false));
  // A page that Back brings out of the browser's cache has slept through any such event.
  addEventListener('pagehide', () => (lastLock = recall('localStorage', 'locked')));
  addEventListener('pageshow', () => lastLock !== recall('localStorage', 'locked') && dropKey(false));
}

/** A key that the server refuses is forgotten. @param {string} path @param {Request} request */
export async function askAsHost(path, request = {}) {
  const sent = key;
  try {
    return await ask(path, { ...request, key: sent });
  } catch (error) {
    const isRefused = error instanceof Refusal && error.status === UNAUTHORIZED;
    if (isRefused && hasKey() && sent === key && !isReplacing) dropKey(true);
    throw error;
  }
}

/** @param {string} path @param {object} [body] */
export const post = (path, body) => askAsHost(path, { method: 'POST', body });
/** @param {string} path */
export const remove = path => askAsHost(path, { method: 'DELETE' });

/** @returns {Promise<string>} the new key, which this tab now uses */
export async function replaceKey() {
  isReplacing = true; // a refresh that is under way has the old key, and must not lock the page
  try {
    const wasRemembered = isRemembered();
    useKey((await post('host/key')).key);
    if (wasRemembered) rememberKey(true);
    return key;
  } finally {
    isReplacing = false;
  }
}
