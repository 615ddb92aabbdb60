// Asks the server, again and again, and says in #lost when it is not there.
import { byId, show } from './dom.js';
import { say } from './language.js';
import { waitWhilePressed } from './press.js';

const PATIENCE_MS = 6000;
export const FIRST_SERVER_FAULT = 500; // statuses from here up are not the asker's doing
export const NOT_FOUND = 404;

/** Why a request came to nothing. `word` is the server's cause, or "lost" if no answer came. */
export class Refusal extends Error {
  /** @param {number} status @param {string} word @param {string} message @param {{field?: string, round?: number | null}} place what was wrong, if it was part of a form */
  constructor(status, word, message, place = {}) {
    super(message);
    this.status = status;
    this.word = word;
    this.place = place;
  }
}

/** @typedef {{method?: string, body?: object, key?: string, isFile?: boolean}} Request */

/** A header holds bytes, and a key that the host chose may be in Hangul. @param {string} text */
const asBytes = text => String.fromCharCode(...new TextEncoder().encode(text));

/** @param {Response} response */
async function refusalIn(response) {
  const { cause = '', error = `HTTP ${response.status}`, field, round } = await response.json().catch(() => ({}));
  return new Refusal(response.status, cause, error, { field, round });
}

/** @param {string} path under api/v1/ @param {Request} request @returns {Promise<any>} the JSON, or a Blob if `isFile` */
export async function ask(path, { method = 'GET', body, key, isFile = false } = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`../api/v1/${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: key ? { Authorization: `Bearer ${asBytes(key)}` } : {},
      cache: 'no-store',
      signal: giveUp.signal,
    });
    if (!response.ok) throw await refusalIn(response);
    if (isFile) {
      clearTimeout(timer); // a big file takes as long as it takes
      return await response.blob();
    }
    return JSON.parse(await response.text() || '{}');
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(0, 'lost', 'the server did not answer');
  } finally {
    clearTimeout(timer);
    await waitWhilePressed(); // an answer may move what is on the page
  }
}

/** @param {Refusal} refusal */
function troubleInWords({ word, status, message }) {
  if (word === 'lost') return say('서버와 연결이 끊겼어요. 돌아오면 저절로 이어져요.', 'The server cannot be reached. This page will carry on by itself when it is back.');
  if (status >= FIRST_SERVER_FAULT) return say('서버가 지금 답하지 못해요. 계속 다시 시도할게요.', 'The server cannot answer just now. This page keeps trying.');
  return say(`서버가 요청을 받지 않았어요: ${message}`, `The server refused: ${message}`);
}

/**
 * Calls `refresh` now and then every so often, never twice at once, and not while the page is hidden.
 * @param {() => Promise<void>} refresh @param {number} everyMs
 * @returns {() => Promise<void>} refreshes again without waiting for the timer
 */
export function keepFresh(refresh, everyMs) {
  let timer = 0;
  let latest = Promise.resolve();
  let isQueued = false;

  async function refreshOnce() {
    isQueued = false;
    clearTimeout(timer);
    const began = performance.now();
    try {
      await refresh();
      show(byId('lost'));
    } catch (error) {
      if (error instanceof Refusal) show(byId('lost'), troubleInWords(error));
      else reportError(error);
    }
    timer = window.setTimeout(refreshIfSeen, began + everyMs - performance.now());
  }

  function refreshNow() {
    if (!isQueued) latest = latest.then(refreshOnce);
    isQueued = true;
    return latest;
  }

  function refreshIfSeen() {
    if (!document.hidden) refreshNow();
  }

  document.addEventListener('visibilitychange', refreshIfSeen);
  refreshNow();
  return refreshNow;
}
