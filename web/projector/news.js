// The line of the latest scores. It shows a score at once even if its player is on another page of the wall.
import { byId, element, show } from '../pages/dom.js';
import { gameNamed, resultText } from '../pages/games.js';
import { language, say } from '../pages/language.js';
import { playerName } from '../pages/players.js';

/** @import { ArcadeEvent } from '../pages/events.js' */

const MOST_ITEMS = 3;
const STAY_MS = 10000;

/** The newest first. Names are looked up when they are shown, so a renamed player's old one does not linger. @type {{replay: number, at: number}[]} */
let latest = [];

/** Each best result, by its replay. @param {ArcadeEvent} event */
function bestsOf(event) {
  const all = event.standings.flatMap(standing => standing.rounds.map((best, index) => ({ standing, best, round: event.rounds[index] })));
  return new Map(all.map(each => [each.best.replay, each]));
}

/** @param {ArcadeEvent | null} before @param {ArcadeEvent} after */
export function noteNewScores(before, after) {
  if (!before) return;
  const known = bestsOf(before);
  for (const replay of bestsOf(after).keys()) {
    if (replay !== null && !known.has(replay)) latest.push({ replay, at: performance.now() });
  }
  latest = latest.sort((a, b) => b.at - a.at || b.replay - a.replay).slice(0, MOST_ITEMS);
}

/** @param {ArcadeEvent} event */
export function showNews(event) {
  latest = latest.filter(({ at }) => performance.now() - at < STAY_MS);
  const bests = bestsOf(event);
  show(byId('news'), latest.map(({ replay }) => {
    const found = bests.get(replay);
    if (!found) return null;
    const { standing, best, round } = found;
    const game = event.rounds.length > 1 && gameNamed(round.game)?.name[language];
    const words = [game, resultText(round, best), say(`${best.place}위`, `No. ${best.place}`)];
    return element('span', { 'data-key': replay }, playerName(standing, best.bot), ` ${words.filter(Boolean).join(' · ')}`);
  }));
}
