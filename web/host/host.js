// The host's page: a door that asks for the key, and behind it four tabs, of which the open one is kept fresh.
import { byId, fieldById, show } from '../pages/dom.js';
import { loadGames } from '../pages/games.js';
import { say, startLanguage } from '../pages/language.js';
import { keepFresh } from '../pages/server.js';
import { startActions } from './actions.js';
import { closeDialog } from './dialog.js';
import { eventsTab } from './events.js';
import { hasKey, lock, takeKeyFromAddress, useKey, whenLocked } from './key.js';
import { drawMaker } from './maker.js';
import { playersTab } from './players.js';
import { scoresTab } from './scores.js';
import { setRemembering, settingsTab } from './settings.js';

const REFRESH_MS = 2000;

/** By the word after # in the address. @type {Map<string, {load: () => Promise<void>, draw: () => void, forget: () => void}>} */
const TABS = new Map([['events', eventsTab], ['players', playersTab], ['scores', scoresTab], ['settings', settingsTab]]);

/** Whether the server has accepted the key. */
let isInside = false;
/** @type {'' | 'empty' | 'wrong' | 'replaced'} */
let keyTrouble = '';

const openTabName = () => [...TABS.keys()].find(name => location.hash === `#${name}`) ?? 'events';

function keyTroubleInWords() {
  if (keyTrouble === 'empty') return say('열쇠나 링크를 넣어 주세요.', 'Enter the key or its link.');
  if (keyTrouble === 'wrong') return say('이 서버의 열쇠가 아니에요.', "That is not this server's key.");
  if (keyTrouble === 'replaced') return say('열쇠가 바뀌었어요. 새 열쇠를 넣어 주세요.', 'The key has been replaced. Enter the new one.');
  return null;
}

function draw() {
  byId('door').hidden = isInside;
  byId('inside').hidden = !isInside;
  byId('lock').hidden = !hasKey();
  show(byId('key-error'), keyTroubleInWords());
  if (!isInside) return;
  for (const name of TABS.keys()) {
    byId(`${name}-tab`).hidden = name !== openTabName();
    document.querySelector(`nav [href="#${name}"]`)?.setAttribute('aria-current', String(name === openTabName()));
  }
  settingsTab.draw(); // it has a warning on the Events tab too
  TABS.get(openTabName())?.draw();
}

function letIn() {
  const cameByDoor = byId('door').contains(document.activeElement);
  isInside = true;
  keyTrouble = '';
  if (fieldById('remember-at-door').checked) setRemembering(true);
  /** @type {HTMLFormElement} */ (byId('door')).reset();
  drawMaker();
  draw();
  if (cameByDoor) byId(`${openTabName()}-tab`).focus();
}

async function refresh() {
  if (!hasKey()) return;
  try {
    await loadGames();
    await settingsTab.load();
    if (openTabName() !== 'settings') await TABS.get(openTabName())?.load();
  } catch (error) {
    if (!hasKey()) return; // it was refused, and the door says so
    if (!isInside) draw();
    throw error;
  }
  if (!hasKey()) return;
  if (isInside) draw();
  else letIn();
}

takeKeyFromAddress();
startLanguage(() => {
  if (isInside) drawMaker();
  draw();
});
if (!hasKey()) draw();
const refreshNow = keepFresh(refresh, REFRESH_MS);
startActions(refreshNow);

whenLocked(wasRefused => {
  keyTrouble = '';
  if (wasRefused) keyTrouble = isInside ? 'replaced' : 'wrong';
  isInside = false;
  closeDialog();
  for (const tab of TABS.values()) tab.forget();
  draw();
  fieldById('key').focus();
  fieldById('key').select();
});

byId('lock').onclick = () => {
  fieldById('key').value = '';
  lock();
};
byId('door').onsubmit = submission => {
  submission.preventDefault();
  useKey(fieldById('key').value);
  keyTrouble = hasKey() ? '' : 'empty';
  draw();
  refreshNow();
};
// A link with a key, opened in a tab that is already on this page, changes only the hash.
addEventListener('hashchange', () => {
  if (takeKeyFromAddress()) isInside = false;
  const wasInTab = !document.activeElement?.closest('nav');
  draw();
  if (isInside && wasInTab) byId(`${openTabName()}-tab`).focus();
  refreshNow();
});
