// For a page that is put on a wall: full screen by the #full-screen button or F, and a display that stays awake.
import { byId } from './dom.js';

function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {}); // the browser may say no, and the page works as it is
}

/** Browsers allow this only on https and at localhost, and take it back whenever the page is hidden. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request('screen').catch(() => {});
}

/** @param {KeyboardEvent} event */
export function isShortcut({ target, ctrlKey, metaKey, altKey, repeat }) {
  const isTyping = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  return !isTyping && !ctrlKey && !metaKey && !altKey && !repeat;
}

export function startScreen() {
  stayAwake();
  document.addEventListener('visibilitychange', stayAwake);
  byId('full-screen').hidden = !document.fullscreenEnabled;
  if (!document.fullscreenEnabled) return;
  byId('full-screen').onclick = toggleFullScreen;
  addEventListener('keydown', event => {
    // By its position, so that it works with Hangul input switched on.
    if (event.code === 'KeyF' && isShortcut(event)) toggleFullScreen();
  });
}
