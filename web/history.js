// Makes the browser's Back the arcade's own. The thin page uses this file too.
//
// Above the entry that the player came in on, we keep a history entry for each step back to the menu.
// Spare entries do no harm until the menu is reached, so they are left alone until then.
import { address, rewriteEntry, visit } from './address.js';

const TRAVEL_PATIENCE_MS = 3000;
const KEYS_THAT_ARE_NO_GESTURE = ['Escape', 'Shift', 'Control', 'Alt', 'Meta', 'BrowserBack'];

/** How many entries lie between this one and the one that the player came in on. @type {number} */
let depth = (history.state && history.state.depth) || 0;
let deepest = depth, stepsFromMenu = 0, isStarted = false;
/** Chromium's and Safari's Back skip a page that adds entries unasked: each Back or Forward needs a new gesture. */
let hasGesture = false;
/** Where our own history.go() is taking us, until it has arrived. @type {number | undefined} */
let destination;
let travelTimer = 0;

/** @param {number} wanted */
function travelTo(wanted) {
  destination = wanted;
  // If the browser has dropped that entry, it says nothing at all.
  travelTimer = window.setTimeout(() => (destination = undefined), TRAVEL_PATIENCE_MS);
  history.go(wanted - depth);
}

function addEntries() {
  try {
    while (depth < stepsFromMenu) {
      history.pushState({ visit, depth: depth + 1 }, '', address.href);
      depth++;
      deepest = depth;
    }
  } catch {
    hasGesture = false; // Safari refuses when there are many in a short time; the next gesture tries again
  }
}

function keepInStep() {
  if (!isStarted || destination !== undefined) return;
  if (stepsFromMenu === 0 && depth > 0) travelTo(0);
  else if (depth < stepsFromMenu && hasGesture) addEntries();
  else if (depth < stepsFromMenu && depth < deepest) travelTo(Math.min(stepsFromMenu, deepest));
}

/** @param {number} steps how many Backs would now lead to the menu */
export function followSteps(steps) {
  stepsFromMenu = steps;
  keepInStep();
}

export function noteGesture() {
  hasGesture = true;
  keepInStep();
}

/** @param {PopStateEvent} event @param {(steps: number) => void} goBack */
function arrive(event, goBack) {
  const from = depth;
  depth = event.state ? event.state.depth : depth + 1; // an entry with no state is a new one, made by typing a #
  deepest = event.state ? Math.max(deepest, depth) : depth;
  const isOwnTravel = depth === destination;
  clearTimeout(travelTimer);
  destination = undefined;
  hasGesture = false;
  rewriteEntry({ visit, depth });
  if (depth < from && !isOwnTravel) goBack(from - depth);
  else keepInStep();
}

/** @param {(steps: number) => void} goBack takes the arcade back, after which followSteps must be called */
export function startHistory(goBack) {
  rewriteEntry({ visit, depth });
  if (window.parent !== window) return; // in a frame, Back belongs to the page around it
  isStarted = true;
  window.addEventListener('popstate', event => arrive(event, goBack));
  window.addEventListener('pagehide', () => (deepest = depth)); // another page may take the place of those ahead
  window.addEventListener('pointerup', noteGesture, true);
  window.addEventListener('keydown', event => {
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (!isShortcut && !KEYS_THAT_ARE_NO_GESTURE.includes(event.key)) noteGesture();
  }, true);
}
