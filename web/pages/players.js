// How a player is shown, on every page.
import { element } from './dom.js';
import { say } from './language.js';

/** @typedef {{name: string, tag: string}} Named */

/** The bdi keeps a name that is written from right to left from reordering what is around it. @param {Named} player @param {boolean} isBot */
export const playerName = ({ name, tag }, isBot = false) => element('span', { class: 'player' },
  element('bdi', { class: 'name typed' }, name),
  ' ',
  element('span', { class: 'tag' }, `#${tag}`),
  isBot && element('span', { class: 'bot' }, say('봇', 'bot')));

/** The first three get a medal. @param {number | null} rank null for someone with no result yet */
export const rankBadge = rank => element('span', { class: 'rank', 'data-rank': rank }, String(rank ?? '-'));
