// Keeps the cabinet's copy of the player's files in step with the database, and with other tabs.
import { lend, wasm } from './bridge.js';
import { readFiles, writeFiles } from './database.js';
import { wake } from './loop.js';

const FIRST_RETRY_MS = 1000, LONGEST_RETRY_MS = 30000;

/** There is none if there is no storage. @type {BroadcastChannel | undefined} */
let otherTabs;
/** The names of the files in the cabinet's copy. @type {Set<string>} */
const shown = new Set();
/** What is not stored yet. @type {import('./database.js').Changes} */
const pending = new Map();
let isScheduled = false, isCatchingUp = false, failures = 0, retryTimer = 0, newsTimer = 0;

/** @param {unknown} error */
const causeOf = error => (error instanceof Error ? error.name : 'no answer');

/** @param {string} key @param {Uint8Array | null} bytes */
function showCabinet(key, bytes) {
  if (pending.has(key)) return; // our own change is the newer
  if (bytes) shown.add(key);
  else shown.delete(key);
  lend([key, bytes], (name, address) => wasm._web_stored(name, address, bytes?.length ?? 0));
}

async function showAllFiles() {
  const files = await readFiles();
  for (const key of shown) if (!files.has(key)) showCabinet(key, null);
  for (const [key, bytes] of files) showCabinet(key, bytes);
}

/** What fails stays pending. The player is told once, and it is tried again ever more seldom. @param {unknown} error */
function retryLater(error) {
  if (failures === 0) lend([causeOf(error)], cause => wasm._web_report_storage(false, cause));
  clearTimeout(retryTimer);
  retryTimer = window.setTimeout(commit, Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));
  failures++;
  wake();
}

/** @param {import('./database.js').Changes} stored */
function noteStored(stored) {
  for (const [key, bytes] of stored) {
    if (pending.get(key) === bytes) pending.delete(key);
    otherTabs?.postMessage({ key, bytes });
  }
  if (failures === 0) return;
  failures = 0;
  wasm._web_report_saved_after_all();
  wake();
}

function commit() {
  isScheduled = false;
  if (pending.size) writeFiles(pending).then(noteStored, retryLater);
}

/** @param {string} key @param {Uint8Array | null} bytes null removes it */
export function change(key, bytes) {
  if (!otherTabs) return;
  shown.add(key);
  pending.set(key, bytes);
  if (!isScheduled) queueMicrotask(commit);
  isScheduled = true;
}

function tellCabinet() {
  wasm._web_gain_focus();
  wake();
}

/** @param {MessageEvent<{key: string, bytes: Uint8Array | null}>} event */
function hearOtherTab({ data }) {
  showCabinet(data.key, data.bytes);
  clearTimeout(newsTimer); // the files of one change come one by one
  if (document.hasFocus()) newsTimer = window.setTimeout(tellCabinet, 50);
}

// A tab that was frozen, or kept behind the Back button, has heard nothing from the others.
async function catchUp() {
  if (isCatchingUp || document.hidden) return;
  isCatchingUp = true;
  commit();
  await showAllFiles().catch(() => {}); // the copy in hand will do, and a write that fails is reported
  isCatchingUp = false;
  tellCabinet();
}

/** Loads every file. Returns why not, if it cannot: nothing is then stored, lest it replace what was not read. */
export async function openStorage() {
  try {
    await showAllFiles();
    otherTabs = new BroadcastChannel('oraksil');
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

/** Called once there is a cabinet to tell. */
export function followOtherTabs() {
  if (!otherTabs) return;
  otherTabs.onmessage = hearOtherTab;
  window.addEventListener('focus', catchUp);
  window.addEventListener('pageshow', event => event.persisted && catchUp());
  document.addEventListener('visibilitychange', catchUp);
}
