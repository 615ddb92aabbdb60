// The player's files in IndexedDB. A browser may close the connection at any time, as Safari does to a tab
// in the background, so it is opened again whenever it is needed and not there.
const FILES = 'files';

/** @type {IDBDatabase | undefined} */
let connection;
/** @type {Promise<IDBDatabase> | undefined} */
let connecting;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = request => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function connect() {
  const opening = indexedDB.open('oraksil', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  connection = await answerTo(opening);
  return connection;
}

/**
 * A connection does not always say that it is lost, so whatever fails is tried once more on a new one.
 * @template T @param {(database: IDBDatabase) => Promise<T>} work
 */
async function withDatabase(work) {
  const old = connection;
  try {
    if (old) return await work(old);
  } catch {
    old?.close();
    if (connection === old) connection = undefined;
  }
  if (connection) return work(connection);
  connecting ??= connect().finally(() => (connecting = undefined));
  return work(await connecting);
}

/** @returns {Promise<Map<string, Uint8Array>>} */
export const readFiles = () => withDatabase(async database => {
  const files = database.transaction(FILES).objectStore(FILES);
  const [keys, values] = await Promise.all([answerTo(files.getAllKeys()), answerTo(files.getAll())]);
  return new Map(keys.map((key, i) => [String(key), new Uint8Array(values[i])]));
});

/** @typedef {Map<string, Uint8Array | null>} Changes null removes a file */

/**
 * All in one transaction, so a file is never removed unless what replaces it is stored.
 * @param {Changes} changes which may grow while a connection is awaited
 * @returns {Promise<Changes>} those that are now stored
 */
export const writeFiles = changes => withDatabase(database => new Promise((resolve, reject) => {
  const batch = new Map(changes), transaction = database.transaction(FILES, 'readwrite');
  transaction.oncomplete = () => resolve(batch);
  transaction.onabort = () => reject(transaction.error);
  try {
    for (const [key, bytes] of batch) {
      if (bytes) transaction.objectStore(FILES).put(bytes, key);
      else transaction.objectStore(FILES).delete(key);
    }
    transaction.commit(); // at once: the page may be closing
  } catch (error) {
    reject(error);
    transaction.abort();
  }
}));
