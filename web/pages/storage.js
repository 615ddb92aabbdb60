// A few words kept in the browser. Where it allows no storage, they are simply not kept.

/** @typedef {'sessionStorage' | 'localStorage'} Place this tab's, or this browser's */

const PREFIX = 'oraksil-pages-1';

/** One host may have several arcades, each under its own path. @param {string} name */
export const storedName = name => `${PREFIX} ${new URL('..', location.href).pathname} ${name}`;

/** @param {Place} place @param {string} name @returns {string} empty if there is none */
export function recall(place, name) {
  try {
    return window[place].getItem(storedName(name)) ?? '';
  } catch {
    return '';
  }
}

/** @param {Place} place @param {string} name @param {string} value empty to forget it @returns {boolean} whether it worked */
export function keep(place, name, value) {
  try {
    if (value) window[place].setItem(storedName(name), value);
    else window[place].removeItem(storedName(name));
    return true;
  } catch {
    return false;
  }
}
