// The projector's wall of names: thirty at a time, and page by page if there are more.
import { byId, element, show } from '../pages/dom.js';
import { hasResult, pointsText, usedBot } from '../pages/events.js';
import { resultText } from '../pages/games.js';
import { say } from '../pages/language.js';
import { playerName, rankBadge } from '../pages/players.js';
import { showWall } from '../pages/wall.js';

/** @import { ArcadeEvent, Standing } from '../pages/events.js' */
/** @import { Scene } from './projector.js' */

const PAGE_ROWS = 30;
const COLUMN_ROWS = 10; // any more names than this get another column
const FEWEST_ROWS = 8; // in a column, so that two or three names are not enormous
const FIRST_PAGE_MS = 15000; // the leaders get longer
const OTHER_PAGE_MS = 6000;

let page = 0;
let turnedAt = 0;
let sceneShown = '';

/** @param {number} step */
export function turnPage(step) {
  page += step;
  turnedAt = performance.now();
}

/** @param {number} pages @param {Scene} scene */
function turnPageIfDue(pages, scene) {
  const stay = page === 0 ? FIRST_PAGE_MS : OTHER_PAGE_MS;
  if (pages === 1 || scene !== sceneShown) turnPage(-page);
  else if (performance.now() - turnedAt > stay) turnPage(1);
  page = (page + pages) % pages;
  sceneShown = scene;
}

/** @param {number} count @param {Scene} scene */
function shapeFor(count, scene) {
  if (scene === 'podium') return { columns: 3, rows: Math.ceil(count / 3) };
  let columns = count > COLUMN_ROWS ? 2 : 1;
  if (scene === 'waiting') columns = count > 2 * COLUMN_ROWS ? 3 : 2; // a name alone needs less width
  return { columns, rows: Math.max(FEWEST_ROWS, Math.ceil(count / columns)) };
}

/** With one round, its result. With more, a dot for each, filled once it has a result. @param {ArcadeEvent} event @param {Standing} standing */
function progressOf(event, { rounds }) {
  if (rounds.length === 1) return element('span', { class: 'result' }, resultText(event.rounds[0], rounds[0]));
  const done = rounds.filter(best => best.place !== null).length;
  const label = say(`${rounds.length}라운드 중 ${done}개`, `${done} of ${rounds.length} rounds`);
  return element('span', { class: 'dots', role: 'img', 'aria-label': label }, rounds.map(best => element('i', { class: best.place !== null && 'done' })));
}

/** @param {ArcadeEvent} event @param {Standing} standing */
function rowFor(event, standing) {
  const marks = { 'data-key': standing.player, 'data-news': standing.rounds.map(best => best.replay).join() };
  if (event.state === 'waiting') return element('li', marks, playerName(standing));
  if (!hasResult(standing)) return element('li', { ...marks, class: 'unplaced' }, rankBadge(null), playerName(standing));
  return element('li', { ...marks, class: standing.rank === 1 && 'first' },
    rankBadge(standing.rank),
    playerName(standing, usedBot(standing)),
    progressOf(event, standing),
    element('span', { class: 'points' }, pointsText(standing.points)));
}

/** @param {ArcadeEvent} event @param {Standing[]} standings those for the wall @param {Scene} scene */
export function showStandings(event, standings, scene) {
  const pages = Math.max(1, Math.ceil(standings.length / PAGE_ROWS));
  turnPageIfDue(pages, scene);
  const shown = standings.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
  const shape = shapeFor(Math.min(standings.length, PAGE_ROWS), scene);
  showWall(byId('wall'), shown.map(standing => rowFor(event, standing)), shape, `${event.code} ${scene} ${page}`);

  const others = standings.length - shown.length;
  byId('turn-page').hidden = pages === 1;
  show(byId('turn-page'), say(`${others}명 더 · ${page + 1}/${pages}쪽`, `${others} more · page ${page + 1}/${pages}`));
}
