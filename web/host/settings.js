// The Settings tab: the server's switches, the key, exporting, and starting afresh.
import { ownAddress } from '../pages/addresses.js';
import { byId, element, fieldById, show } from '../pages/dom.js';
import { counted, say } from '../pages/language.js';
import { action, actionButton, downloadCsv, failureInWords, linkToCopy, tell } from './actions.js';
import { openDialog } from './dialog.js';
import { askAsHost, isRemembered, post, rememberKey, replaceKey } from './key.js';
import { scoresTab } from './scores.js';

/** @typedef {{closes_sign_ups: boolean, hides_bots: boolean, key_is_fixed: boolean, players: number, scores: number}} Overview */

/** Each is also the id of its checkbox. */
const SWITCHES = /** @type {const} */ (['closes_sign_ups', 'hides_bots']);

/** @type {Overview | null} */
let overview = null;
/** A refresh must not flip a switch back while its change is on the way. */
let changesBegun = 0, changesDone = 0;

async function load() {
  const doneBefore = changesDone;
  const fresh = await askAsHost('host');
  if (changesBegun === doneBefore) overview = fresh;
}

function totalsInWords() {
  const { players = 0, scores = 0 } = overview ?? {};
  return say(`이 서버에 참가자 ${players}명과 기록 ${scores}개가 있어요.`, `This server has ${counted(players, 'player', 'players')} and ${counted(scores, 'score', 'scores')}.`);
}

function draw() {
  if (!overview) return;
  if (changesBegun === changesDone) {
    for (const name of SWITCHES) fieldById(name).checked = overview[name];
  }
  fieldById('remember').checked = isRemembered();
  byId('closed-warning').hidden = !overview.closes_sign_ups;
  byId('key-is-fixed').hidden = !overview.key_is_fixed;
  byId('replace-key').hidden = overview.key_is_fixed;
  show(byId('totals'), totalsInWords());
}

/** @param {typeof SWITCHES[number]} name */
async function sendSwitch(name) {
  changesBegun++;
  try {
    overview = await post('host/settings', { [name]: fieldById(name).checked });
    tell(say('저장했어요.', 'Saved.'));
  } catch (error) {
    tell(failureInWords(error), true);
  }
  changesDone++;
  draw();
}

/** @param {boolean} remembers */
export function setRemembering(remembers) {
  if (!rememberKey(remembers)) tell(say('이 브라우저는 열쇠를 기억하지 못해요.', 'This browser will not remember the key.'), true);
  draw();
}

const exportAll = () => downloadCsv('host/scores.csv', 'oraksil-scores.csv');

const askToReplaceKey = () => openDialog({
  title: say('열쇠를 바꿀까요?', 'Replace the key?'),
  body: [element('p', {}, say('지금 열쇠와 링크는 모든 기기에서 못 쓰게 돼요. 새 링크가 화면에 나오니, 프로젝터에 이 화면이 보이지 않게 해 주세요.',
    'The old key and its link stop working on every device. The new link is shown on this screen, so make sure that it is not being projected.'))],
  yes: say('열쇠 바꾸기', 'Replace it'),
  onYes: async () => ({
    title: say('새 진행자 링크', "The host's new link"),
    body: [
      element('p', {}, say('지금 한 번만 보여요. 안전한 곳에 적어 두고, 학생에게는 보내지 마세요.', 'It is shown only now. Keep it somewhere safe, and never send it to pupils.')),
      linkToCopy(`${ownAddress}host/#key=${encodeURIComponent(await replaceKey())}`),
    ],
  }),
});

const askToStartAfresh = () => openDialog({
  title: say('모두 지우고 새로 시작할까요?', 'Remove everything and start afresh?'),
  body: [
    element('p', {}, totalsInWords()),
    element('p', {}, say('참가자, 기록, 대회가 모두 사라지고, 되돌릴 수 없어요. 대회 결과가 필요하면 대회마다 따로 내려받아 주세요.',
      "Every player, score and event goes for good. If you need an event's standings, download them from that event first.")),
    actionButton('export', say('먼저 모든 기록 내려받기 (CSV)', 'Export all scores first (CSV)'), exportAll, { color: 'mint' }),
  ],
  yes: say('모두 지우기', 'Remove everything'),
  async onYes() {
    await post('host/start-afresh', { confirm: true });
    scoresTab.forget();
    return say('모두 지웠어요. 다음 수업을 시작할 수 있어요.', 'Everything is removed. The arcade is ready for the next class.');
  },
});

for (const name of SWITCHES) byId(name).onchange = () => sendSwitch(name);
byId('remember').onchange = () => setRemembering(fieldById('remember').checked);
byId('export').onclick = action(exportAll);
byId('replace-key').onclick = askToReplaceKey;
byId('start-afresh').onclick = askToStartAfresh;

export const settingsTab = { load, draw, forget: () => show(byId('totals')) };
