// Starts the arcade, or says plainly why it cannot.
import { keepForOffline } from './offline.js';

const message = /** @type {HTMLElement} */ (document.getElementById('message'));
try {
  await (await import('./arcade.js')).openArcade();
  message.hidden = true;
  keepForOffline();
} catch (error) {
  message.hidden = false;
  message.innerText = `오락실을 열지 못했습니다.\nThe arcade could not open.\n\n${error instanceof Error ? error.message : error}`;
}
