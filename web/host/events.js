// The Events tab: where pupils can reach the server, the form for a new event, and the list of events.
import { addresses, chooseAddress, isOutOfReach, loadAddresses, pupilsAddress } from '../pages/addresses.js';
import { byId, fieldById, offer, show } from '../pages/dom.js';
import { setCountdown } from '../pages/events.js';
import { say } from '../pages/language.js';
import { NOT_FOUND, Refusal } from '../pages/server.js';
import { tell } from './actions.js';
import { eventCard, showCountdowns } from './event_card.js';
import { askAsHost } from './key.js';
import { startMaker } from './maker.js';

/** @import { ArcadeEvent } from '../pages/events.js' */

const CLOCK_TICK_MS = 250;

/** The newest first. Only those that are unfolded have their standings. @type {ArcadeEvent[] | null} */
let events = null;
/** By code. An event is folded only by the host, or if it was over and not the newest when it was first seen. @type {Map<string, boolean>} */
const isUnfolded = new Map();
/** Rises when an event is made, so that a list that was asked for before then is not believed. */
let eventsMade = 0;

/** @param {ArcadeEvent} event @param {number} index @returns {Promise<ArcadeEvent | null>} */
async function withStandings(event, index) {
  if (!isUnfolded.has(event.code)) isUnfolded.set(event.code, index === 0 || event.state !== 'ended');
  if (!isUnfolded.get(event.code)) return event;
  try {
    return await askAsHost(`events/${event.code}`);
  } catch (error) {
    if (error instanceof Refusal && error.status === NOT_FOUND) return null; // deleted this very moment
    throw error;
  }
}

async function load() {
  const madeBefore = eventsMade;
  const [listed] = await Promise.all([askAsHost('events'), loadAddresses()]);
  const fresh = (await Promise.all(listed.events.map(withStandings))).filter(Boolean);
  if (eventsMade !== madeBefore) return;
  const isFirstSight = events === null;
  const hasJustEmptied = fresh.length === 0 && events?.length !== 0;
  if (isFirstSight || hasJustEmptied) byId('maker').toggleAttribute('open', fresh.length === 0);
  events = fresh;
  fresh.forEach(setCountdown);
}

function draw() {
  if (!events) return;
  byId('out-of-reach').hidden = !isOutOfReach();
  const choices = [...new Set([...addresses, pupilsAddress()])];
  byId('several-addresses').hidden = choices.length < 2;
  offer(fieldById('address'), choices.map(address => ({ value: address, label: address })), pupilsAddress());
  show(byId('event-list'), events.map(event => {
    const unfolded = isUnfolded.get(event.code) ?? false;
    return eventCard(event, unfolded, () => {
      isUnfolded.set(event.code, !unfolded);
      draw();
    });
  }));
}

function forget() {
  events = null;
  show(byId('event-list'));
}

startMaker(event => {
  eventsMade++;
  isUnfolded.set(event.code, true);
  setCountdown(event);
  events = [event, ...(events ?? []).filter(each => each.code !== event.code)];
  draw();
  /** @type {HTMLElement} */ (byId('event-list').firstElementChild).focus({ preventScroll: true });
  byId('maker').scrollIntoView();
  tell(say(`대회를 만들었어요. 코드는 ${event.code}`, `The event is made. Its code is ${event.code}.`));
});
byId('address').onchange = () => {
  if (!chooseAddress(fieldById('address').value)) tell(say('이 브라우저가 선택을 저장하지 못해요.', 'This browser will not store the choice.'), true);
  draw();
};
setInterval(() => showCountdowns(events ?? []), CLOCK_TICK_MS);

export const eventsTab = { load, draw, forget };
