// The form that makes an event. What has been typed lives only in its fields, which no refresh touches.
import { byId, fieldById, offer, show } from '../pages/dom.js';
import { choicesOf, gameNamed, games, levelChoices, modeOf, rankingInWords } from '../pages/games.js';
import { language, say, translate } from '../pages/language.js';
import { Refusal } from '../pages/server.js';
import { failureInWords } from './actions.js';
import { post } from './key.js';

/** @import { ArcadeEvent, Round } from '../pages/events.js' */
/** @import { Game } from '../pages/games.js' */

// The server's limits: src/server/events/event.h.
const LONGEST_TITLE = 80;
const MOST_MINUTES = 10080;
const MOST_TRIES = 1000;
const MOST_ROUNDS = 20;
const USUAL_SEEDS = 1e9;

let isSending = false;
/** Errors are shown from the first try at sending, and then go as they are put right. */
let showsErrors = false;

const roundBoxes = () => /** @type {HTMLElement[]} */ ([...byId('rounds').children]);
/** @param {HTMLElement} box @param {string} selector */
const partOf = (box, selector) => /** @type {HTMLElement} */ (box.querySelector(selector));
/** @param {HTMLElement} box @param {string} name */
const fieldOf = (box, name) => /** @type {HTMLInputElement} */ (partOf(box, `[name="${name}"]`));
/** @param {HTMLElement} field @param {boolean} isShown */
const showField = (field, isShown) => field.parentElement?.toggleAttribute('hidden', !isShown);

/** @param {Game | undefined} game */
const rankedModes = game => game?.modes.filter(mode => mode.is_ranked) ?? [];
const rankedGames = () => games.filter(game => rankedModes(game).length > 0);
const usualTitle = () => say('오락실 대회', 'Arcade hour');

/** Each picker offers what suits the ones before it. @param {HTMLElement} box @param {Partial<Round>} wish */
function fillRound(box, wish = {}) {
  const game = fieldOf(box, 'game'), modeField = fieldOf(box, 'mode'), level = fieldOf(box, 'level'), dealing = fieldOf(box, 'dealing');
  offer(game, choicesOf(rankedGames()), wish.game ?? game.value);
  offer(modeField, choicesOf(rankedModes(gameNamed(game.value))), wish.mode ?? modeField.value);
  const played = { game: game.value, mode: modeField.value }, mode = modeOf(played);
  if (!mode) return;
  offer(level, levelChoices(mode), wish.level ?? level.value);
  showField(level, mode.last_level > 1);
  showField(dealing, !mode.ignores_seed);
  showField(fieldOf(box, 'seed'), !mode.ignores_seed && dealing.value === 'same');

  const hints = [mode.blurb?.[language], `${rankingInWords(played)}.`];
  if (mode.ranks_only_wins) hints.push(say('끝까지 못 깬 사람은 모두 그 아래 같은 등수예요.', 'All who do not win share the next place.'));
  else if (mode.puts_wins_first) hints.push(say('끝까지 못 깬 사람은 그 아래에 점수 순으로 놓여요.', 'Those who do not win come after, by score.'));
  if (gameNamed(game.value)?.needs_3d) hints.push(say('3D 게임이라 오래된 기기에서는 안 될 수 있어요.', 'It is in 3D, which an old device may not manage.'));
  show(partOf(box, '.hint'), hints.filter(Boolean).join(' '));
}

export function drawMaker() {
  if (roundBoxes().length === 0) addRound();
  const boxes = roundBoxes();
  boxes.forEach((box, index) => {
    show(partOf(box, 'legend'), say(`${index + 1}라운드`, `Round ${index + 1}`));
    partOf(box, 'button').hidden = boxes.length === 1;
    partOf(box, '.error').id = `round-${index + 1}-error`;
    fieldOf(box, 'seed').setAttribute('aria-describedby', `round-${index + 1}-error`);
    fillRound(box);
  });
  fieldById('title').placeholder = usualTitle();
  byId('add-round').hidden = boxes.length >= MOST_ROUNDS;
  if (showsErrors) readForm();
}

/** With no wish, it takes a game that no round has yet. The seed is always a new one, which nobody has practised. @param {Partial<Round>} [wish] */
function addRound(wish) {
  const template = /** @type {HTMLTemplateElement} */ (byId('round'));
  const box = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
  const taken = roundBoxes().map(each => fieldOf(each, 'game').value);
  const unused = rankedGames().find(game => !game.needs_3d && !taken.includes(game.id));
  translate(box);
  fieldOf(box, 'seed').value = String(Math.floor(Math.random() * USUAL_SEEDS));
  fieldOf(box, 'dealing').value = wish?.seed === null ? 'new' : 'same';
  fillRound(box, wish ?? { game: unused?.id });
  box.onchange = ({ target }) => {
    if (target === fieldOf(box, 'game')) fillRound(box, { mode: '', level: 1 });
    else if (target === fieldOf(box, 'mode')) fillRound(box, { level: 1 });
    drawMaker();
  };
  partOf(box, 'button').onclick = () => {
    box.remove();
    drawMaker();
    byId('add-round').focus();
  };
  byId('rounds').append(box);
  return box;
}

/** @param {HTMLElement} field @param {string} error empty if it is right */
function mark(field, error) {
  field.setAttribute('aria-invalid', String(error !== ''));
  show(byId(field.getAttribute('aria-describedby') ?? ''), error || null);
}

/** @param {HTMLInputElement} field @param {number} lowest @param {number} highest @param {string} [advice] if not the range */
function readNumber(field, lowest, highest, advice) {
  const digits = field.value.normalize('NFKC').trim(); // a Korean keyboard can type wide digits
  const number = Number(digits), most = highest.toLocaleString('en');
  const isRight = /^\d+$/.test(digits) && number >= lowest && number <= highest;
  advice ??= say(`${lowest}부터 ${most}까지, 숫자만 적어 주세요.`, `Give a whole number from ${lowest} to ${most}.`);
  mark(field, isRight ? '' : advice);
  return number;
}

function readTitle() {
  const title = fieldById('title').value.normalize().trim() || usualTitle();
  const isTooLong = [...title].length > LONGEST_TITLE;
  mark(byId('title'), isTooLong ? say(`제목은 ${LONGEST_TITLE}자까지예요.`, `A title can have up to ${LONGEST_TITLE} characters.`) : '');
  return title;
}

/** @param {HTMLElement} box @returns {Round} */
function readRound(box) {
  const seedField = fieldOf(box, 'seed');
  const advice = say('판 번호는 숫자로만, 15자리까지 적어 주세요.', 'A game number is digits only, up to 15 of them.');
  const takesAnySeed = seedField.parentElement?.hidden;
  if (takesAnySeed) mark(seedField, '');
  return {
    game: fieldOf(box, 'game').value,
    mode: fieldOf(box, 'mode').value,
    level: Number(fieldOf(box, 'level').value),
    seed: takesAnySeed ? null : readNumber(seedField, 0, Number.MAX_SAFE_INTEGER, advice),
  };
}

/** Marks each field that is wrong as it goes. */
const readForm = () => ({
  title: readTitle(),
  minutes: readNumber(fieldById('minutes'), 1, MOST_MINUTES),
  tries: readNumber(fieldById('tries'), 1, MOST_TRIES),
  rounds: roundBoxes().map(readRound),
  bots: fieldById('bots').checked,
  waits: fieldById('waits').checked,
});

function focusFirstError() {
  const field = /** @type {HTMLElement | null} */ (byId('new-event').querySelector('[aria-invalid="true"]'));
  field?.focus();
  return field !== null;
}

/** For what the server refuses although the form found nothing wrong. @param {unknown} error */
function showRefusal(error) {
  const { field = '', round } = error instanceof Refusal ? error.place : {};
  if (round) {
    show(byId(`round-${round}-error`), say('서버가 이 라운드를 받지 않아요. 다른 것을 골라 주세요.', 'The server does not take this round. Choose another.'));
    fieldOf(roundBoxes()[round - 1], 'game').focus();
  } else if (['title', 'minutes', 'tries'].includes(field)) {
    mark(byId(field), say('서버가 이 값을 받지 않아요. 고쳐 주세요.', 'The server does not take this. Please change it.'));
    focusFirstError();
  } else {
    show(byId('new-event-error'), failureInWords(error));
  }
}

/** @param {(event: ArcadeEvent) => void} onMade */
async function send(onMade) {
  showsErrors = true;
  show(byId('new-event-error'));
  const wanted = readForm();
  if (focusFirstError()) return;
  isSending = true;
  byId('make').setAttribute('aria-disabled', 'true');
  try {
    const event = await post('events', wanted);
    fillMaker(event); // the same choices for next time, with new seeds
    byId('maker').removeAttribute('open');
    onMade(event);
  } catch (error) {
    showRefusal(error);
  } finally {
    isSending = false;
    byId('make').removeAttribute('aria-disabled');
  }
}

/** @param {ArcadeEvent} event */
export function fillMaker({ title, minutes, tries, bots, rounds }) {
  showsErrors = false;
  fieldById('title').value = title === usualTitle() ? '' : title;
  fieldById('minutes').value = String(minutes);
  fieldById('tries').value = String(tries);
  fieldById('bots').checked = bots;
  byId('rounds').replaceChildren();
  rounds.forEach(round => addRound(round));
  drawMaker();
  readForm(); // takes away the marks of earlier errors
}

/** @param {(event: ArcadeEvent) => void} onMade */
export function startMaker(onMade) {
  byId('add-round').onclick = () => {
    const box = addRound();
    drawMaker();
    fieldOf(box, 'game').focus();
  };
  byId('new-event').oninput = () => showsErrors && readForm();
  byId('new-event').onsubmit = submission => {
    submission.preventDefault();
    if (!isSending && byId('maker').hasAttribute('open')) send(onMade);
  };
}
