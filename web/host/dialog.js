// The page's one dialog. It asks before anything is lost, and stays open if the thing could not be done.
import { byId } from '../pages/dom.js';
import { say } from '../pages/language.js';
import { failureInWords, refreshPage, tell } from './actions.js';

/** For this long its buttons do nothing, so that the press that opened it cannot also answer it. */
const DEAF_MS = 700;

const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));
const yesButton = byId('dialog-yes'), noButton = byId('dialog-no');
let deafTimer = 0;

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {HTMLElement[]} body
 * @property {string} [yes] with none, the dialog only tells something
 * @property {boolean} [isHarmless] nothing is lost by it, so it can be answered at once
 * @property {() => Promise<string | Question>} [onYes] does it, and gives the words that say so, or the next dialog
 */

/** @param {boolean} isDeaf */
function setDeaf(isDeaf) {
  clearTimeout(deafTimer);
  for (const button of [yesButton, noButton]) button.setAttribute('aria-disabled', String(isDeaf));
}

const isDeaf = () => yesButton.getAttribute('aria-disabled') === 'true';

export function closeDialog() {
  dialog.close();
  byId('dialog-body').replaceChildren(); // it may have shown a key or a code
}

/** @param {NonNullable<Question['onYes']>} onYes */
async function answerYes(onYes) {
  setDeaf(true);
  try {
    const outcome = await onYes();
    if (typeof outcome === 'string') {
      closeDialog();
      tell(outcome);
    } else {
      openDialog(outcome);
    }
  } catch (error) {
    setDeaf(false);
    tell(failureInWords(error), true);
  }
  refreshPage();
}

/** @param {Question} question */
export function openDialog({ title, body, yes = '', isHarmless = false, onYes }) {
  byId('dialog-title').textContent = title;
  byId('dialog-body').replaceChildren(...body);
  byId('dialog-news').replaceChildren();
  yesButton.textContent = yes;
  yesButton.hidden = !onYes;
  yesButton.className = isHarmless ? 'sun' : 'pink';
  noButton.textContent = onYes ? say('취소', 'Cancel') : say('닫기', 'Close');
  byId('dialog-form').onsubmit = submission => {
    submission.preventDefault();
    if (onYes && !isDeaf()) answerYes(onYes);
  };

  setDeaf(!isHarmless);
  if (!isHarmless) deafTimer = window.setTimeout(() => setDeaf(false), DEAF_MS);
  if (!dialog.open) dialog.showModal();
  const field = dialog.querySelector('input');
  (field ?? noButton).focus();
  field?.select();
}

noButton.onclick = () => {
  if (!isDeaf()) closeDialog();
};
dialog.onclose = () => {
  if (!dialog.open) closeDialog(); // by Escape
};
