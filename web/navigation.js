// Keeps the browser's address and history true to what the cabinet shows.
import { forgetLaunchWords, setWord } from './address.js';
import { wasm } from './bridge.js';
import { followSteps, startHistory } from './history.js';
import { publish, wake, watchers } from './loop.js';

/** @param {import('./oraksil.js').Description} description */
function follow({ stepsFromMenu, isFromAddress, languageIsFixed }) {
  // Left in the address, these would undo on a reload what the player has done since.
  if (!isFromAddress) forgetLaunchWords();
  if (stepsFromMenu === 0) ['event', 'replay'].forEach(name => setWord(name, null));
  if (!languageIsFixed) setWord('lang', null);
  followSteps(stepsFromMenu);
}

/** @param {number} steps */
function goBack(steps) {
  for (let i = 0; i < steps; i++) wasm._web_go_back();
  publish();
  wake();
}

export function startNavigation() {
  startHistory(goBack);
  watchers.push(follow);
}
