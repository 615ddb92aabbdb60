// Links for a friend: a challenge, which is the same game and the result to beat, and a room.
import { wasm } from './bridge.js';
import { wake } from './loop.js';

/** It says "copied" only once it is. @param {string} url */
export async function copyLink(url) {
  try {
    await navigator.clipboard.writeText(url);
    wasm._web_report_copy(true);
  } catch {
    // The browser may refuse, and a page that is not served over HTTPS has no clipboard at all.
    wasm._web_report_copy(false);
    prompt('이 링크를 복사해서 보내세요. Copy this link, and send it.', url);
  }
  wake();
}

/** Uses a phone's share sheet, or else the clipboard. @param {string} query @param {string} text */
export async function sendChallenge(query, text) {
  const url = new URL(`./?${query}`, location.href).href;
  if (navigator.maxTouchPoints === 0 || !navigator.share) return copyLink(url);
  try {
    await navigator.share({ text, url });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!wasCancelled) await copyLink(url);
  }
}
