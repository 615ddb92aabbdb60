// Any ordinary leaderboard, live, at an address of its own.
import { byId, element, show } from '../pages/dom.js';
import { gameNamed, games, loadGames, modeOf, playedInWords, rankingInWords, replayAddress, resultText } from '../pages/games.js';
import { language, say, startLanguage } from '../pages/language.js';
import { playerName, rankBadge } from '../pages/players.js';
import { startScreen } from '../pages/screen.js';
import { NOT_FOUND, Refusal, ask, keepFresh } from '../pages/server.js';
import { showWall } from '../pages/wall.js';
import { changeChoice, periodInWords, readChoice, rulesInWords, showPickers, takePick } from './choice.js';

/** @import { Choice } from './choice.js' */
/** @typedef {{rank: number, player: number, name: string, tag: string, score: number, won: boolean, clock: number, replay: number, bot: boolean}} Row */
/** @typedef {{page: number, more: boolean, scores: Row[]}} Page */

const REFRESH_MS = 1500;
const PAGE_ROWS = 30;
const COLUMN_ROWS = 10;
const BAD_REQUEST = 400;

/** The latest answer, and what it answers. `page` is null if there is no such board. @type {{subject: string, page: Page | null, seed: string} | null} */
let loaded = null;

/** @param {Choice} choice */
const subjectOf = choice => JSON.stringify(choice);

/** @param {Choice} choice @param {Row} row */
function rowFor(choice, row) {
  return element('li', { 'data-key': row.player, 'data-news': row.replay, class: row.rank === 1 && 'first' },
    element('a', { href: replayAddress(row.replay) },
      rankBadge(row.rank),
      playerName(row, row.bot),
      element('span', { class: 'result' }, resultText(choice, row)),
      element('span', { class: 'watch', role: 'img', 'aria-label': say('리플레이 보기', 'Watch the replay') })));
}

/** @param {Choice} choice @param {string} seed */
function showHeading(choice, seed) {
  const { game, period, level, rules } = choice;
  const mode = modeOf(choice);
  const title = mode ? playedInWords(choice) : say('순위표', 'Leaderboard');
  const facts = [periodInWords(period, choice.seed), rankingInWords(choice)];
  if (mode && rules && Number(rules) < mode.rules) facts.push(rulesInWords(mode, Number(rules)));
  document.title = `${title} - ${say('오락실', 'Oraksil')}`;
  show(byId('title'), title);
  show(byId('subtitle'), mode && facts.join(' · '));
  byId('heading').style.setProperty('--game', gameNamed(game)?.color ?? 'gray');

  const launch = Object.entries({ game, mode: choice.mode, level, seed, lang: language }).filter(([, value]) => value);
  byId('play').setAttribute('href', `../?${new URLSearchParams(launch)}`);
  byId('play').hidden = !mode;
}

/** @param {Page} page */
function pageTurners({ page, more }) {
  /** @param {number} step @param {boolean} isPossible @param {string} label */
  const turner = (step, isPossible, label) => isPossible && element('button', {
    type: 'button',
    'data-key': step,
    onclick() {
      changeChoice({ page: String(page + step) });
      refreshNow().then(() => scrollTo(0, 0));
    },
  }, label);
  return [turner(-1, page > 1, say('위 순위', 'Higher places')), turner(1, more, say('아래 순위', 'Lower places'))];
}

/** @param {typeof loaded} answer */
function noticeFor(answer) {
  if (!answer) return say('불러오는 중…', 'Loading…');
  if (!answer.page) return say('이 주소에 맞는 순위표가 없어요. 위에서 골라 주세요.', 'There is no board at this address. Choose one above.');
  if (answer.page.scores.length > 0) return null;
  if (answer.page.page > 1) return say('이 쪽에는 기록이 없어요.', 'There are no scores this far down.');
  return say('아직 기록이 없어요. 첫 기록을 세워 보세요!', 'No scores yet. Be the first!');
}

function draw() {
  if (games.length === 0) return;
  const choice = readChoice();
  const answer = loaded?.subject === subjectOf(choice) ? loaded : null;
  const rows = answer?.page?.scores ?? [];
  showPickers(choice);
  showHeading(choice, answer?.seed ?? '');
  show(byId('notice'), noticeFor(answer));
  show(byId('pages'), answer?.page && pageTurners(answer.page));
  const shape = { columns: Math.max(1, Math.ceil(rows.length / COLUMN_ROWS)), rows: COLUMN_ROWS };
  showWall(byId('wall'), rows.map(row => rowFor(choice, row)), shape, answer?.subject ?? '');
}

/** @param {boolean} isOpen */
function openPickers(isOpen) {
  byId('pickers').hidden = !isOpen;
  byId('change').setAttribute('aria-expanded', String(isOpen));
}

async function refresh() {
  await loadGames();
  const choice = readChoice(), subject = subjectOf(choice);
  const { game, mode, ...words } = choice;
  if (choice.period === 'daily') {
    words.period = 'day';
    words.seed = String((await ask('daily')).seeds[game] ?? '');
  }
  const query = new URLSearchParams(Object.entries(words).filter(([, value]) => value));
  try {
    const page = modeOf({ game, mode }) ? await ask(`scores/${game}/${mode}?${query}&limit=${PAGE_ROWS}`) : null;
    if (!page && loaded?.subject !== subject) openPickers(true);
    loaded = { subject, page, seed: words.seed };
  } catch (error) {
    if (!(error instanceof Refusal) || ![BAD_REQUEST, NOT_FOUND].includes(error.status)) throw error;
    if (loaded?.subject !== subject) openPickers(true);
    loaded = { subject, page: null, seed: '' };
  }
  draw();
}

startLanguage(draw);
startScreen();
openPickers(!new URLSearchParams(location.search).has('game'));
const refreshNow = keepFresh(refresh, REFRESH_MS);

byId('change').onclick = () => openPickers(byId('pickers').hidden);
byId('pickers').onchange = ({ target }) => {
  takePick(/** @type {HTMLElement} */ (target).id);
  draw();
  refreshNow();
};
