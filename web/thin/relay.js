// Makes the cabinet's requests for it, and keeps its account.
import { send } from './line.js';

const NO_ANSWER = 0, MORE_TO_COME = 1, ACCOUNT = `oraksil-account ${location.pathname}`;

/** @param {{id: number, method: string, path: string, token: string, body: Uint8Array<ArrayBuffer>}} request */
export async function relay({ id, method, path, token, body }) {
  try {
    const response = await fetch(`../${path}`, { method, body: body.length ? body : null, headers: token ? { Authorization: `Bearer ${token}` } : {} });
    for (const piece of (await response.text()).match(/[^]{1,240}/gu) || []) send('answer', id, MORE_TO_COME, piece);
    send('answer', id, response.status);
  } catch {
    send('answer', id, NO_ANSWER);
  }
}

/** Returns the one that is kept. @param {string} [account] */
export function keepAccount(account) {
  try {
    if (account !== undefined) localStorage.setItem(ACCOUNT, account);
    return localStorage.getItem(ACCOUNT) || '';
  } catch {
    return '';
  }
}
