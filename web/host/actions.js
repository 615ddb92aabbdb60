// Doing something for the host: once for each press, and then saying truly how it went.
import { byId, element, show } from '../pages/dom.js';
import { language, say } from '../pages/language.js';
import { FIRST_SERVER_FAULT, NOT_FOUND, Refusal } from '../pages/server.js';
import { askAsHost } from './key.js';

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;
const GOOD_NEWS_MS = 5000;
const BAD_NEWS_MS = 12000;
const DOWNLOAD_MS = 60000; // for the browser to take a file before it is freed

let toastTimer = 0;
/** @type {() => Promise<void>} */
let refresher = async () => {};

export const refreshPage = () => refresher();

/** Says it in the dialog if one is open, since that covers the page. @param {string} words @param {boolean} isBad */
export function tell(words, isBad = false) {
  const news = element('span', { class: isBad ? 'bad' : 'good' }, words);
  if (byId('dialog').hasAttribute('open')) {
    byId('dialog-news').replaceChildren(news);
    return;
  }
  byId('toast').replaceChildren(news);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => show(byId('toast')), isBad ? BAD_NEWS_MS : GOOD_NEWS_MS);
}

/** @param {unknown} error anything but a Refusal is a bug, and is thrown on */
export function failureInWords(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.word === 'lost') {
    return say('서버가 응답하지 않아 처리됐는지 알 수 없어요. 다시 연결되면 확인해 주세요.', 'The server did not answer, so this may not have happened. Check when it is back.');
  }
  if (error.word === 'bad-name') return say('이름은 눈에 보이는 글자로 1~40자여야 해요.', 'A name needs 1 to 40 characters, and must show something.');
  if (error.word === 'not-host') return say('열쇠가 맞지 않아요.', 'The key is not right.');
  if (error.status === NOT_FOUND) return say('이미 지워져서 서버에 없어요.', 'It has already been removed from the server.');
  if (error.status >= FIRST_SERVER_FAULT) return say('서버가 지금은 할 수 없대요. 잠시 뒤에 다시 해 주세요.', 'The server cannot do that just now. Try again in a moment.');
  return say(`서버가 요청을 받지 않았어요: ${error.message}`, `The server refused: ${error.message}`);
}

/** The buttons whose work is under way. @type {Set<EventTarget | null>} */
const busy = new Set();

/**
 * Makes a button's handler. A press while the last one is still at work does nothing.
 * @param {() => Promise<string | void> | string | void} work gives the words that say it is done, if it needs any
 */
export const action = work => async (/** @type {Event} */ { currentTarget: button }) => {
  if (busy.has(button)) return;
  busy.add(button);
  try {
    const done = await work();
    if (done) tell(done);
  } catch (error) {
    tell(failureInWords(error), true);
  } finally {
    busy.delete(button);
  }
  refreshPage();
};

/**
 * @param {string} name what it does, so that a refresh never turns it into another button under the host's finger
 * @param {string} label
 * @param {Parameters<typeof action>[0]} work
 * @param {{color?: string, of?: string}} more `of` tells a screen reader whose button it is, in a list of many alike
 */
export const actionButton = (name, label, work, { color, of } = {}) =>
  element('button', { type: 'button', 'data-key': name, class: color, 'aria-label': of && `${label}: ${of}`, onclick: action(work) }, label);

/** With no opener, the new tab gets no copy of this one's storage, and so no key. @param {string} href @param {string} label @param {Record<string, string>} more */
export const newTabLink = (href, label, more = {}) => element('a', { class: 'button', href, target: '_blank', rel: 'noopener', ...more }, label);

/** @param {string} path @param {string} name */
export async function downloadCsv(path, name) {
  const href = URL.createObjectURL(await askAsHost(`${path}?lang=${language}`, { isFile: true }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return say(`브라우저의 다운로드에서 ${name} 파일을 찾아 주세요.`, `Look for ${name} in the browser's downloads.`);
}

/** Plain http has no clipboard API, but the older command works there. @param {HTMLElement} shown */
function copyTextOf(shown) {
  getSelection()?.selectAllChildren(shown);
  if (document.execCommand('copy')) tell(say('복사했어요.', 'Copied.'));
  else tell(say('복사하지 못했어요. 선택된 링크를 직접 복사해 주세요.', 'It was not copied. The link is selected: please copy it yourself.'), true);
}

/** A link as text, with a button that copies it. @param {string} link */
export const linkToCopy = link => element('div', { class: 'buttons to-copy' },
  element('code', {}, link),
  element('button', {
    type: 'button',
    onclick: (/** @type {any} */ { currentTarget }) => copyTextOf(currentTarget.previousElementSibling),
  }, say('링크 복사', 'Copy link')));

/** The buttons under a long list. @param {number} page @param {boolean} hasMore @param {(page: number) => void} turnTo */
export const pageButtons = (page, hasMore, turnTo) => [
  page > 1 && actionButton('newer', say('앞쪽', 'Newer'), () => turnTo(page - 1)),
  hasMore && actionButton('older', say('다음 쪽', 'Older'), () => turnTo(page + 1)),
];

/** The second half of a double tap would press a button again, or whatever has just taken its place. */
function ignoreDoubleTaps() {
  let last = { at: -Infinity, x: 0, y: 0 };
  /** @param {MouseEvent} tap */
  function swallowIfSecond(tap) {
    const isByPointer = tap.detail > 0;
    const isNear = Math.hypot(tap.clientX - last.x, tap.clientY - last.y) < DOUBLE_TAP_PIXELS;
    if (isByPointer && isNear && tap.timeStamp - last.at < DOUBLE_TAP_MS) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (isByPointer && tap.type === 'click' && tap.target instanceof HTMLButtonElement) {
      last = { at: tap.timeStamp, x: tap.clientX, y: tap.clientY };
    }
  }
  addEventListener('mousedown', swallowIfSecond, { capture: true }); // or it would move the focus
  addEventListener('click', swallowIfSecond, { capture: true });
  addEventListener('keydown', press => {
    if (press.repeat && press.key === 'Enter') press.preventDefault();
  });
}

/** @param {typeof refresher} refresh brings the page up to date after each action */
export function startActions(refresh) {
  refresher = refresh;
  ignoreDoubleTaps();
}
