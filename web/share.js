// A link that gives a friend the same game, and the result to beat.
import { lend, wasm } from './bridge.js';
import { wake } from './loop.js';

/** Uses a phone's share sheet, or else the clipboard. @param {string} query @param {string} text */
export async function sendChallenge(query, text) {
  const url = new URL(`./?${query}`, location.href).href;
  try {
    if (navigator.maxTouchPoints > 0 && navigator.share) return await navigator.share({ text, url });
    await navigator.clipboard.writeText(url);
    wasm._web_report_copied_link();
    wake();
  } catch (error) {
    // A page that is not served over HTTPS has neither.
    if (!(error instanceof DOMException && error.name === 'AbortError')) prompt(text, url);
  }
}

/** Anyone can write a link, so only a number or a time is shown. @param {string | null} result */
export function showChallenge(result) {
  if (result && /^[\d,.:]{1,16}$/.test(result)) lend([result], wasm._web_report_challenge);
}
