// Korean or English: by lang= in the address, or else by the browser, and changed by the #language button.
// The HTML is written in English, with the Korean in data-ko (for text) and data-ko-label (for aria-label).
import { byId } from './dom.js';

/** @typedef {{ko: string, en: string}} Phrase */

/** @returns {'ko' | 'en'} */
function firstLanguage() {
  for (const wish of [new URLSearchParams(location.search).get('lang'), ...navigator.languages]) {
    const tongue = wish?.toLowerCase().split('-')[0];
    if (tongue === 'ko' || tongue === 'en') return tongue;
  }
  return 'en';
}

export let language = firstLanguage();

/** @param {string} ko @param {string} en */
export const say = (ko, en) => ({ ko, en })[language];

/** "1 try" or "3 tries". @param {number} count @param {string} one @param {string} many */
export const counted = (count, one, many) => `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** @param {ParentNode} root */
export function translate(root) {
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll('[data-ko]'))) {
    node.dataset.en ??= node.textContent ?? '';
    node.textContent = node.dataset[language] ?? '';
  }
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll('[data-ko-label]'))) {
    node.dataset.enLabel ??= node.getAttribute('aria-label') ?? '';
    node.setAttribute('aria-label', node.dataset[`${language}Label`] ?? '');
  }
}

function translatePage() {
  document.documentElement.lang = language;
  translate(document);
  byId('language').textContent = say('English', '한국어');
  byId('language').lang = say('en', 'ko');
}

/** @param {() => void} redraw says again, in the new language, whatever the page's scripts have written */
export function startLanguage(redraw) {
  translatePage();
  byId('language').onclick = () => {
    language = language === 'ko' ? 'en' : 'ko';
    const address = new URL(location.href);
    address.searchParams.set('lang', language);
    history.replaceState(null, '', address);
    translatePage();
    redraw();
  };
}
