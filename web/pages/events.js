// An event as the server tells it, and what the host's page and the projector both say of one.
import { element } from './dom.js';
import { clockText, gameNamed, playedInWords } from './games.js';
import { counted, say } from './language.js';

/** @typedef {{game: string, mode: string, level: number, seed: number | null}} Round */
/** @typedef {{tries: number, place: number | null, points: number, score: number, won: boolean, clock: number, replay: number | null, bot: boolean}} Best */
/** @typedef {{rank: number, player: number, name: string, tag: string, points: number, rounds: Best[]}} Standing */
/**
 * @typedef {object} ArcadeEvent
 * @property {string} code
 * @property {string} title
 * @property {'waiting' | 'open' | 'ended'} state
 * @property {number} minutes
 * @property {number} tries
 * @property {boolean} bots
 * @property {number} now
 * @property {number | null} ends_at
 * @property {number} seconds_left
 * @property {number} pending
 * @property {number} entrants
 * @property {Round[]} rounds
 * @property {Standing[]} standings
 */

/** The server counts in whole seconds. Following each of its answers exactly would make the countdown stutter. */
const CLOCK_SLACK_MS = 1500;

/** When each event ends, by this page's stopwatch. The computer's date is never used, since it may be wrong. @type {Map<string, number>} */
const deadlines = new Map();

/** @param {ArcadeEvent} event as it has just arrived */
export function setCountdown({ code, seconds_left: secondsLeft }) {
  const deadline = performance.now() + secondsLeft * 1000;
  if (Math.abs(deadline - (deadlines.get(code) ?? -Infinity)) > CLOCK_SLACK_MS) deadlines.set(code, deadline);
}

/** @param {ArcadeEvent} event */
export function secondsLeft({ code, state, minutes }) {
  if (state === 'waiting') return minutes * 60;
  if (state === 'ended') return 0;
  return Math.max(0, Math.ceil(((deadlines.get(code) ?? 0) - performance.now()) / 1000));
}

/** @param {ArcadeEvent} event */
export const countdownText = event => clockText(secondsLeft(event));

/** @param {Standing} standing */
export const hasResult = standing => standing.rounds.some(best => best.place !== null);
/** @param {Standing} standing */
export const usedBot = standing => standing.rounds.some(best => best.place !== null && best.bot);

/** @param {number} points */
export const pointsText = points => say(`승점 ${points}`, counted(points, 'pt', 'pts'));
/** @param {ArcadeEvent} event */
export const entrantsText = ({ entrants }) => say(`${entrants}명 참가`, `${entrants} joined`);

/** @param {ArcadeEvent} event */
export function triesText({ tries, rounds }) {
  if (rounds.length === 1) return say(`기회 ${tries}번`, counted(tries, 'try', 'tries'));
  return say(`라운드마다 기회 ${tries}번`, `${counted(tries, 'try', 'tries')} a round`);
}

/** What to play: an item for each round, in its game's colour. @param {ArcadeEvent} event */
export const roundItems = event => event.rounds.map((round, index) => element('li', { style: `--game: ${gameNamed(round.game)?.color ?? 'gray'}` },
  element('span', { class: 'number' }, String(index + 1)), ' ', playedInWords(round)));
