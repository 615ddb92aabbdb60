// The projector: follows one event, and shows the scene that it has reached. It needs no key.
import { isOutOfReach, joinPicture, loadAddresses, pupilsAddress } from '../pages/addresses.js';
import { byId, element, fieldById, show } from '../pages/dom.js';
import { countdownText, entrantsText, hasResult, roundItems, secondsLeft, setCountdown, triesText } from '../pages/events.js';
import { loadGames } from '../pages/games.js';
import { say, startLanguage } from '../pages/language.js';
import { isShortcut, startScreen } from '../pages/screen.js';
import { NOT_FOUND, Refusal, ask, keepFresh } from '../pages/server.js';
import { noteNewScores, showNews } from './news.js';
import { clearPodium, showPodium } from './podium.js';
import { showStandings, turnPage } from './standings.js';

/** @import { ArcadeEvent } from '../pages/events.js' */
/** @typedef {'loading' | 'asking' | 'waiting' | 'open' | 'collecting' | 'podium'} Scene */
/** Why a code is being asked for. @typedef {'' | 'malformed' | 'unknown' | 'deleted'} Trouble */

const REFRESH_MS = 1000;
const CLOCK_TICK_MS = 200;
const COLLECTING_SECONDS = 7; // a game that ends within five seconds of the end still counts, and has to arrive
const HURRY_SECONDS = 60;
const FEW_ROUNDS = 4;
const CODE = /^[1-9]\d{5}$/;

let code = new URLSearchParams(location.search).get('event') ?? '';
/** @type {ArcadeEvent | null} */
let event = null;
/** @type {Scene} */
let scene = 'loading';
/** @type {Trouble} */
let trouble = '';

/** @param {ArcadeEvent} shown @returns {Scene} */
function sceneOf({ state, now, ends_at: endsAt, pending }) {
  if (state !== 'ended') return state;
  if (scene === 'podium') return 'podium'; // a late score changes the podium, and does not take it away
  const hasJustEnded = endsAt !== null && now - endsAt < COLLECTING_SECONDS;
  return hasJustEnded || pending > 0 ? 'collecting' : 'podium';
}

function troubleInWords() {
  if (trouble === 'malformed') return say('대회 코드는 숫자 여섯 자리예요.', "An event's code is six digits.");
  if (trouble === 'unknown') return say(`코드가 ${code}인 대회는 없어요.`, `There is no event with the code ${code}.`);
  if (trouble === 'deleted') return say('이 대회는 삭제됐어요.', 'This event has been deleted.');
  return '';
}

/** @param {ArcadeEvent} shown */
function showHowToJoin(shown) {
  const address = pupilsAddress().replace(/^http:\/\/|\/$/g, '');
  show(byId('join'),
    element('h2', {}, say('찍어서 참가해요!', 'Scan to join!')),
    joinPicture(shown.code),
    element('p', { class: 'hint' }, say('또는 이 주소를 열고', 'or open this address')),
    element('p', { id: 'address', class: 'typed', style: `--length: ${address.length}` }, address),
    element('p', { class: 'hint' }, say('대회 코드를 입력해요', "and enter the event's code")),
    element('p', { id: 'code' }, shown.code),
    isOutOfReach() && element('p', { class: 'error' },
      say('이 주소는 이 컴퓨터에서만 열려요. 진행자 페이지를 봐 주세요.', "Only this computer can open this address. See the host's page.")));
}

function showClock() {
  if (!event) return;
  const labels = { waiting: say('곧 시작해요', 'Starting soon'), open: say('남은 시간', 'Time left'), ended: '' };
  const over = scene === 'podium' ? say('최종 결과', 'Final results') : say('끝!', "Time's up!");
  const time = event.state === 'ended' ? over : countdownText(event);
  show(byId('clock'), element('small', {}, labels[event.state]), ' ', element('span', {}, time));
  byId('clock').classList.toggle('hurry', event.state === 'open' && secondsLeft(event) <= HURRY_SECONDS);
}

/** @param {ArcadeEvent} shown */
function noticeFor({ standings }) {
  if (scene === 'collecting') return say('마지막 점수를 모으고 있어요…', 'Collecting the last scores…');
  if (scene === 'podium' && !standings.some(hasResult)) return say('이번에는 기록을 낸 사람이 없어요.', 'Nobody set a score this time.');
  if (standings.length === 0) return say('누가 제일 먼저 들어올까요?', 'Who will be the first to join?');
  return '';
}

function draw() {
  byId('stage').dataset.scene = scene;
  show(byId('ask-error'), troubleInWords());
  if (scene !== 'podium') clearPodium();
  if (!event) return;
  document.title = `${event.title} - ${say('오락실 프로젝터', 'Oraksil projector')}`;
  show(byId('title'), event.title);
  byId('stage').classList.toggle('many-rounds', event.rounds.length > FEW_ROUNDS);
  show(byId('rounds'), roundItems(event));
  show(byId('count'), `${entrantsText(event)} · ${triesText(event)}`);
  show(byId('notice'), noticeFor(event) || null);
  showClock();
  showHowToJoin(event);
  showNews(event);
  const onPodium = scene === 'podium' ? showPodium(event) : [];
  showStandings(event, event.standings.filter(standing => !onPodium.includes(standing)), scene);
}

/** @param {Trouble} why */
function askForCode(why) {
  event = null;
  scene = 'asking';
  trouble = why;
  draw();
  byId('ask-code').focus();
}

async function refresh() {
  if (scene === 'asking') return;
  if (!CODE.test(code)) {
    askForCode(code ? 'malformed' : '');
    return;
  }
  await Promise.all([loadGames(), loadAddresses()]);
  try {
    /** @type {ArcadeEvent} */
    const fresh = await ask(`events/${code}`);
    setCountdown(fresh);
    noteNewScores(event, fresh);
    event = fresh;
    scene = sceneOf(fresh);
    draw();
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== NOT_FOUND) throw error;
    askForCode(event ? 'deleted' : 'unknown');
  }
}

startLanguage(draw);
startScreen();
const refreshNow = keepFresh(refresh, REFRESH_MS);
setInterval(showClock, CLOCK_TICK_MS);

byId('ask').onsubmit = submission => {
  submission.preventDefault();
  const typed = fieldById('ask-code').value.normalize('NFKC');
  code = typed.match(/event=(\d+)/)?.[1] ?? typed.replace(/[\s-]/g, ''); // a pasted link will do
  if (!CODE.test(code)) {
    askForCode('malformed');
    return;
  }
  const address = new URL(location.href);
  address.searchParams.set('event', code);
  history.replaceState(null, '', address);
  scene = 'loading';
  refreshNow();
};

/** @param {number} step */
function turnPageNow(step) {
  turnPage(step);
  draw();
}

byId('turn-page').onclick = () => turnPageNow(1);
addEventListener('keydown', press => {
  if (!isShortcut(press)) return;
  if (press.code === 'ArrowRight' || press.code === 'PageDown') turnPageNow(1);
  if (press.code === 'ArrowLeft' || press.code === 'PageUp') turnPageNow(-1);
});
