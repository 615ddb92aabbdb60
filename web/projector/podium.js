// The end of an event: the podium, the confetti, and a winner's replay.
import { animate, byId, element, show } from '../pages/dom.js';
import { hasResult, pointsText, usedBot } from '../pages/events.js';
import { fallsShort, playedInWords, replayAddress, resultText } from '../pages/games.js';
import { say } from '../pages/language.js';
import { playerName } from '../pages/players.js';

/** @import { ArcadeEvent, Standing } from '../pages/events.js' */

const RANKS = [1, 2, 3];
/** By rank. Any more who tie are counted there, and named on the wall. Three or more winners have the podium to themselves. @type {Record<number, number>} */
const MOST_ON_A_STEP = { 1: 8, 2: 4, 3: 4 };
const CONFETTI_PIECES = 60;
const CONFETTI_COLORS = ['#ffcb36', '#ff7fa9', '#3ed0a5', '#45b5f5', '#fff6e0'];
const CONFETTI_DELAY_MS = 2400; // until the winner's step has risen: see projector.css
const CONFETTI_FALL_MS = 3000;

let hasCelebrated = false;
let replaysPassed = 0;

function throwConfetti() {
  show(byId('confetti'), Array.from({ length: CONFETTI_PIECES }, (_, index) =>
    element('i', { style: `left: ${Math.random() * 100}%; background: ${CONFETTI_COLORS[index % CONFETTI_COLORS.length]}` })));
  for (const piece of byId('confetti').children) {
    const landing = `translate(${Math.random() * 20 - 10}vw, 110vh) rotate(${Math.random() * 4 - 2}turn)`;
    const delay = CONFETTI_DELAY_MS + Math.random() * CONFETTI_FALL_MS / 2;
    animate(piece, [{ transform: 'none' }, { transform: landing }], { delay, duration: CONFETTI_FALL_MS, easing: 'ease-in' });
  }
}

/** @param {ArcadeEvent} event @param {Standing[]} tied */
function stepFor(event, tied) {
  const [{ rank, points, rounds }] = tied;
  const unnamed = tied.length - MOST_ON_A_STEP[rank];
  const names = tied.slice(0, MOST_ON_A_STEP[rank]).map(standing => element('li', {}, playerName(standing, usedBot(standing))));
  return element('div', { class: tied.length >= RANKS.length ? 'step crowded' : 'step', 'data-key': rank, 'data-rank': rank },
    element('ul', { class: tied.length > 1 && 'tied' }, names, unnamed > 0 && element('li', {}, say(`외 ${unnamed}명`, `and ${unnamed} more`))),
    element('p', { class: 'block' },
      element('span', { class: 'place' }, say(`${rank}위`, ['1st', '2nd', '3rd'][rank - 1])),
      rounds.length === 1 && element('span', { class: 'result' }, resultText(event.rounds[0], rounds[0])),
      element('span', { class: 'points' }, pointsText(points))));
}

/** It begins with the round in which a winner did best, and a button leads to the others. @param {ArcadeEvent} event @param {Standing[]} winners */
function showReplay(event, winners) {
  const replays = winners
    .flatMap(winner => winner.rounds.map((best, index) => ({ winner, best, round: event.rounds[index] })))
    .filter(({ best }) => best.replay !== null)
    .sort((a, b) => Number(fallsShort(a.round, a.best)) - Number(fallsShort(b.round, b.best)) || b.best.points - a.best.points);
  if (replays.length === 0) {
    show(byId('replay'));
    return;
  }
  const { winner, best, round } = replays[replaysPassed % replays.length];
  const src = `${replayAddress(Number(best.replay))}&show=1`;
  const showNext = () => {
    replaysPassed++;
    showReplay(event, winners);
  };
  show(byId('replay'),
    // Inert, so that the arcade inside cannot take the keyboard from this page.
    element('iframe', { 'data-key': src, src, inert: '', title: say('우승자의 리플레이', "The winner's replay") }),
    element('figcaption', {},
      playerName(winner, best.bot),
      element('span', { class: 'played' }, `${playedInWords(round)} · ${resultText(round, best)}`),
      replays.length > 1 && element('button', { type: 'button', onclick: showNext }, say('다음 리플레이', 'Next replay'))));
}

/** @param {ArcadeEvent} event @returns {Standing[]} those whom it names */
export function showPodium(event) {
  const steps = RANKS.map(rank => event.standings.filter(standing => standing.rank === rank && hasResult(standing)));
  show(byId('podium'), steps.filter(tied => tied.length > 0).map(tied => stepFor(event, tied)));
  showReplay(event, steps[0]);
  if (!hasCelebrated && steps[0].length > 0) {
    hasCelebrated = true;
    throwConfetti();
  }
  return steps.flatMap((tied, index) => tied.slice(0, MOST_ON_A_STEP[RANKS[index]]));
}

export function clearPodium() {
  hasCelebrated = false;
  replaysPassed = 0;
  for (const id of ['podium', 'replay', 'confetti']) show(byId(id));
}
