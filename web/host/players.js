// The Players tab: find a player, rename them, give them a new sign-in code, or remove them.
import { byId, element, fieldById, show } from '../pages/dom.js';
import { counted, say } from '../pages/language.js';
import { playerName } from '../pages/players.js';
import { actionButton, pageButtons, refreshPage } from './actions.js';
import { openDialog } from './dialog.js';
import { askAsHost, post, remove } from './key.js';
import { dateLabel, showScoresOf } from './scores.js';

/** @typedef {{id: number, name: string, tag: string}} Player */
/** @typedef {Player & {joined_at: number, scores: number}} ListedPlayer */

let page = 1;
/** @type {{players: ListedPlayer[], more: boolean} | null} */
let listed = null;

/** @param {Player} player */
const whose = ({ name, tag }) => `${name} #${tag}`;
/** @param {Player} player */
const nameLine = player => element('p', { class: 'who' }, playerName(player));

/** @param {Player} player */
function askToRename(player) {
  const field = /** @type {HTMLInputElement} */ (element('input', { value: player.name, autocomplete: 'off', dir: 'auto', 'aria-describedby': 'dialog-news' }));
  openDialog({
    title: say('이름 바꾸기', 'Rename'),
    body: [
      nameLine(player),
      element('label', {}, say('새 이름', 'New name'), field),
      element('p', { class: 'hint' }, say('어디서나 새 이름으로 보이고, 본인은 다시 바꿀 수 없어요.', 'It changes everywhere, and the player cannot change it back.')),
    ],
    yes: say('바꾸기', 'Rename'),
    isHarmless: true,
    async onYes() {
      await post(`host/players/${player.id}/name`, { name: field.value });
      return say('이름을 바꿨어요.', 'The name is changed.');
    },
  });
}

/** @param {Player} player */
export const renameButton = player => actionButton('rename', say('이름 바꾸기', 'Rename'), () => askToRename(player), { of: whose(player) });

/** @param {Player} player */
const askForNewCode = player => openDialog({
  title: say('로그인 코드를 새로 만들까요?', 'Make a new sign-in code?'),
  body: [nameLine(player), element('p', {}, say('예전 코드는 못 쓰게 돼요. 새 코드가 화면에 나오니, 다른 학생이 보지 않게 해 주세요.',
    'The old code stops working. The new one is shown on this screen, so keep it from other pupils.'))],
  yes: say('새 코드 만들기', 'Make a new code'),
  async onYes() {
    const { code } = await post(`host/players/${player.id}/code`);
    return {
      title: say('새 로그인 코드', 'The new sign-in code'),
      body: [nameLine(player), element('code', { class: 'secret' }, code),
        element('p', {}, say('지금 한 번만 보여요. 이 코드로 어느 기기에서나 로그인할 수 있어요.', 'It is shown only now. It signs this player in on any device.'))],
    };
  },
});

/** @param {Player} player */
const askToRemove = player => openDialog({
  title: say('이 참가자를 지울까요?', 'Remove this player?'),
  body: [nameLine(player), element('p', {}, say('이름과 기록, 리플레이가 모든 순위표와 대회에서 사라져요. 되돌릴 수 없어요.',
    'Their name, scores and replays go from every leaderboard and event, for good.'))],
  yes: say('참가자 지우기', 'Remove the player'),
  async onYes() {
    await remove(`host/players/${player.id}`);
    return say('참가자를 지웠어요.', 'The player is removed.');
  },
});

/** @param {ListedPlayer} player */
function playerRow(player) {
  const of = whose(player);
  return element('li', { 'data-key': player.id },
    element('div', { class: 'who' }, playerName(player), dateLabel(player.joined_at)),
    element('div', { class: 'buttons' },
      actionButton('scores', say(`기록 ${player.scores}개`, counted(player.scores, 'score', 'scores')), () => showScoresOf(player), { of }),
      renameButton(player),
      actionButton('code', say('새 코드', 'New code'), () => askForNewCode(player), { of }),
      actionButton('remove', say('지우기', 'Remove'), () => askToRemove(player), { of, color: 'pink' })));
}

const sought = () => fieldById('find').value.normalize().trim();

async function load() {
  listed = await askAsHost(`host/players?find=${encodeURIComponent(sought())}&page=${page}`);
  if (listed?.players.length === 0 && page > 1) {
    page--; // its last row has been removed
    await load();
  }
}

/** @param {NonNullable<typeof listed>} answer */
function countInWords({ players, more }) {
  if (players.length === 0) return sought() ? say('그런 사람은 없어요.', 'Nobody matches.') : say('아직 아무도 없어요.', 'Nobody has signed up yet.');
  if (more || page > 1) return say(`${page}쪽, 최근에 온 사람부터`, `Page ${page}, the newest first`);
  return say(`${players.length}명, 최근에 온 사람부터`, `${counted(players.length, 'player', 'players')}, the newest first`);
}

function draw() {
  show(byId('player-count'), listed && countInWords(listed));
  show(byId('player-list'), listed?.players.map(playerRow));
  show(byId('player-pages'), listed && pageButtons(page, listed.more, wanted => {
    page = wanted;
    byId('players-tab').scrollIntoView();
  }));
}

function forget() {
  listed = null;
  draw();
}

byId('find').oninput = () => {
  page = 1;
  refreshPage();
};

export const playersTab = { load, draw, forget };
