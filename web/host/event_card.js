// One event on the host's page: how to join it, what can be done to it, and who stands where.
import { joinLink, joinPicture } from '../pages/addresses.js';
import { byId, element, show } from '../pages/dom.js';
import { countdownText, entrantsText, hasResult, pointsText, roundItems, triesText, usedBot } from '../pages/events.js';
import { replayAddress, resultText } from '../pages/games.js';
import { counted, language, say } from '../pages/language.js';
import { playerName, rankBadge } from '../pages/players.js';
import { actionButton, downloadCsv, linkToCopy, newTabLink, tell } from './actions.js';
import { openDialog } from './dialog.js';
import { post, remove } from './key.js';
import { fillMaker } from './maker.js';
import { renameButton } from './players.js';

/** @import { ArcadeEvent, Standing } from '../pages/events.js' */

const EXTRA_MINUTES = 5;

/** @param {ArcadeEvent} event */
const nameOf = ({ title, code }) => element('p', {}, element('bdi', { class: 'typed' }, title), ` (${code})`);

/** @param {ArcadeEvent} event */
const csvButton = ({ code, title }) => actionButton('csv', say('결과 내려받기 (CSV)', 'Download results (CSV)'),
  () => downloadCsv(`events/${code}/results.csv`, `${title} ${code}.csv`));

/** @param {ArcadeEvent} event */
async function start({ code }) {
  await post(`events/${code}/start`);
  return say('시작했어요!', 'It has started!');
}

/** @param {ArcadeEvent} event */
async function extend({ code }) {
  await post(`events/${code}/extend`, { minutes: EXTRA_MINUTES });
  return say(`${EXTRA_MINUTES}분을 더했어요.`, `${EXTRA_MINUTES} minutes added.`);
}

/** @param {ArcadeEvent} event */
const askToEnd = event => openDialog({
  title: say('대회를 지금 끝낼까요?', 'End the event now?'),
  body: [nameOf(event), element('p', {}, say('더는 도전할 수 없고, 프로젝터에 시상대가 나와요.', 'Nobody can take another try, and the projector shows the podium.'))],
  yes: say('끝내기', 'End it'),
  async onYes() {
    await post(`events/${event.code}/end`);
    return say('대회가 끝났어요.', 'The event has ended.');
  },
});

/** @param {ArcadeEvent} event */
const askToReopen = event => openDialog({
  title: say('대회를 다시 열까요?', 'Open the event again?'),
  body: [nameOf(event), element('p', {}, say('순위는 그대로 두고, 남은 기회를 쓸 수 있어요.', 'The standings are kept, and pupils can use the tries that they have left.'))],
  yes: say(`${EXTRA_MINUTES}분 더 열기`, `Open for ${EXTRA_MINUTES} minutes`),
  onYes: () => extend(event),
});

/** @param {ArcadeEvent} event */
const askToDelete = event => openDialog({
  title: say('대회를 삭제할까요?', 'Delete this event?'),
  body: [
    nameOf(event),
    element('p', {}, say('코드와 순위가 사라지고, 되돌릴 수 없어요. 참가자와 순위표의 기록은 남아요.',
      'Its code and standings go for good. The players stay, and so do their scores on the leaderboards.')),
    csvButton(event),
  ],
  yes: say('삭제하기', 'Delete it'),
  async onYes() {
    await remove(`events/${event.code}`);
    return say('대회를 삭제했어요.', 'The event is deleted.');
  },
});

/** @param {ArcadeEvent} event */
function runAgain(event) {
  fillMaker(event);
  byId('maker').setAttribute('open', '');
  byId('make').focus();
  tell(say('같은 설정에 새 판 번호를 채웠어요. 대회 만들기를 눌러 주세요.', 'The form has the same choices, with new game numbers. Press Make the event.'));
}

/** @param {ArcadeEvent} event */
function controlsOf(event) {
  const { state, code } = event;
  return [
    element('div', { class: 'buttons' },
      state === 'waiting' && actionButton('start', say('시작', 'Start'), () => start(event), { color: 'sun big' }),
      newTabLink(`../projector/?event=${code}&lang=${language}`, say('프로젝터 열기', 'Open projector'), { class: 'button sky', 'data-key': 'projector' }),
      state === 'open' && actionButton('extend', say(`${EXTRA_MINUTES}분 더`, `Add ${EXTRA_MINUTES} minutes`), () => extend(event), { color: 'mint' }),
      state === 'open' && actionButton('end', say('끝내기', 'End'), () => askToEnd(event), { color: 'pink' }),
      state === 'ended' && actionButton('again', say('한 번 더 하기', 'Run again'), () => runAgain(event), { color: 'sun' }),
      state === 'ended' && actionButton('reopen', say('다시 열기', 'Reopen'), () => askToReopen(event))),
    element('div', { class: 'buttons' }, csvButton(event), actionButton('delete', say('삭제', 'Delete'), () => askToDelete(event))),
  ];
}

/** @param {ArcadeEvent} event @param {Standing} standing */
function resultsOf(event, standing) {
  return standing.rounds.map((best, index) => {
    const round = event.rounds.length > 1 ? say(`${index + 1}R `, `R${index + 1} `) : '';
    const tries = element('span', { class: 'hint' }, say(`${best.tries}/${event.tries}번`, `${best.tries}/${event.tries} tries`));
    if (best.replay === null) return element('span', { class: 'best' }, `${round}-`, tries);
    const link = newTabLink(replayAddress(best.replay), round + resultText(event.rounds[index], best), { class: 'best', title: say('리플레이 보기', 'Watch the replay') });
    link.append(tries);
    return link;
  });
}

/** @param {ArcadeEvent} event @param {Standing} standing */
function standingRow(event, standing) {
  const hasBegun = event.state !== 'waiting';
  return element('li', { 'data-key': standing.player },
    element('div', { class: 'who' }, hasBegun && rankBadge(hasResult(standing) ? standing.rank : null), playerName(standing, usedBot(standing))),
    hasBegun && element('div', { class: 'buttons results' }, resultsOf(event, standing), element('span', { class: 'points' }, pointsText(standing.points))),
    renameButton({ ...standing, id: standing.player }));
}

/** An event that has just been unfolded has no standings until the next refresh. @param {ArcadeEvent} event */
function detailsOf(event) {
  const { code, state, minutes, bots, pending, standings = [] } = event;
  const facts = [say(`${minutes}분`, counted(minutes, 'minute', 'minutes')), triesText(event)];
  if (bots) facts.push(say('봇 인정', 'bots count'));
  const heading = [entrantsText(event)];
  if (state !== 'waiting') heading.unshift(say('순위', 'Standings'));
  if (pending > 0) heading.push(say(`확인 중인 기록 ${pending}개`, `${pending} being checked`));
  return [
    element('div', { class: 'overview' },
      element('div', { class: 'invitation' }, joinPicture(code), element('p', { class: 'code' }, element('span', { class: 'hint' }, say('대회 코드', 'Code')), ' ', code)),
      element('div', { class: 'stack' },
        controlsOf(event),
        element('ol', { class: 'rounds' }, roundItems(event)),
        element('p', { class: 'hint' }, facts.join(' · ')),
        linkToCopy(joinLink(code)))),
    element('h3', {}, heading.join(' · ')),
    element('ol', { class: `rows ${state}` }, standings.map(standing => standingRow(event, standing))),
  ];
}

/** @param {ArcadeEvent} event */
function stateInWords(event) {
  if (event.state === 'open') return say(`${countdownText(event)} 남음`, `${countdownText(event)} left`);
  return event.state === 'waiting' ? say('시작 전', 'Not started') : say('끝남', 'Ended');
}

/** @param {ArcadeEvent[]} events */
export function showCountdowns(events) {
  for (const event of events) {
    const state = document.getElementById(`state-${event.code}`);
    if (state) show(state, stateInWords(event));
  }
}

/** @param {ArcadeEvent} event @param {boolean} isUnfolded @param {() => void} toggle */
export function eventCard(event, isUnfolded, toggle) {
  const fold = actionButton('fold', isUnfolded ? say('접기', 'Hide') : say('펼치기', 'Show'), toggle, { of: event.code });
  fold.setAttribute('aria-expanded', String(isUnfolded));
  return element('article', { class: 'panel stack event', 'data-key': event.code, tabindex: -1, 'aria-labelledby': `title-${event.code}` },
    element('div', { class: 'buttons' },
      element('h2', { id: `title-${event.code}` }, element('bdi', { class: 'typed' }, event.title), ' ', !isUnfolded && element('span', { class: 'hint' }, `${event.code} · ${entrantsText(event)}`)),
      element('p', { id: `state-${event.code}`, class: `state ${event.state}`, role: 'timer' }, stateInWords(event)),
      fold),
    isUnfolded && detailsOf(event));
}
