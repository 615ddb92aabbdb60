// Keeps the player's files in IndexedDB, and tells other tabs of each change.
import { lend, wasm } from './bridge.js';
import { wake } from './loop.js';

const FILES = 'files';
const otherTabs = new BroadcastChannel('oraksil');
/** @type {IDBDatabase | undefined} */
let database;
/** Changes that are not stored yet; null removes. @type {Map<string, Uint8Array | null>} */
const pending = new Map();
let scheduled = false, failing = false;

/** @param {string} key @param {Uint8Array | null} bytes */
const showCabinet = (key, bytes) => lend([key, bytes], (name, address) => wasm._web_stored(name, address, bytes?.length ?? 0));

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = request => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @param {unknown} error */
const causeOf = error => (error instanceof Error ? error.name : 'no answer');

/** Loads every file. Returns why not, if it cannot. */
export async function openStorage() {
  try {
    const opening = indexedDB.open('oraksil', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    database = await answerTo(opening);
    const files = database.transaction(FILES).objectStore(FILES);
    const [keys, values] = await Promise.all([answerTo(files.getAllKeys()), answerTo(files.getAll())]);
    keys.forEach((key, i) => showCabinet(String(key), new Uint8Array(values[i])));
    otherTabs.onmessage = event => showCabinet(event.data.key, event.data.bytes);
    return undefined;
  } catch (error) {
    database = undefined;
    return causeOf(error);
  }
}

/** @param {unknown} error */
function reportFailure(error) {
  if (!failing) lend([causeOf(error)], cause => wasm._web_report_storage(false, cause));
  failing = true;
  wake();
}

// All that is pending goes in one transaction, so a file is never removed unless what replaces it is
// stored. What fails stays pending, and is tried again with the next change.
function commit() {
  scheduled = false;
  const batch = new Map(pending);
  let transaction;
  try {
    transaction = /** @type {IDBDatabase} */ (database).transaction(FILES, 'readwrite');
    for (const [key, bytes] of batch) {
      if (bytes) transaction.objectStore(FILES).put(bytes, key);
      else transaction.objectStore(FILES).delete(key);
    }
    transaction.onabort = event => reportFailure(/** @type {IDBTransaction} */ (event.target).error);
    transaction.oncomplete = () => {
      failing = false;
      for (const [key, bytes] of batch) {
        if (pending.get(key) === bytes) pending.delete(key);
        otherTabs.postMessage({ key, bytes });
      }
    };
    transaction.commit(); // at once: the page may be closing
  } catch (error) {
    transaction?.abort();
    reportFailure(error);
  }
}

/** @param {string} key @param {Uint8Array | null} bytes */
export function change(key, bytes) {
  if (!database) return;
  pending.set(key, bytes);
  if (!scheduled) queueMicrotask(commit);
  scheduled = true;
}
