// Measures an event with 300 entrants on loopback, and prints its rows for docs/performance.md: how long a score
// takes from being sent to showing on the real projector page. It needs what ./check installs.
//   ./play --web --build-only && node bench/events.mjs
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { inProject, median } from './measure.mjs';

const { botReplay, cpuTicks, startServer, until } = await import(inProject('tests/system/helpers.mjs'));
const { pathOf } = await import(inProject('tests/system/browser.mjs'));
const { get } = await import(inProject('tests/system/hosting.mjs'));

const KEY = 'the key of this benchmark';
const ENTRANTS = 300, ROUND_LEVELS = [1, 2, 3], SAMPLES = 30;
const POLL_MS = 2000; // a little more often than the arcade asks
const OTHER_SCORE_MS = 200; // as if each entrant finished a game every minute
const TICKS = { first: 900, worse: 200, better: 7200 }; // the bot scores more, the longer it plays
const OTHER_SCORES = 300;

/** @typedef {{server: any, code: string, tokens: string[]}} Class */

let lastSeed = 0;
/** @param {number} level @param {number} ticks @returns {Buffer} */
const zoo = (level, ticks) => botReplay('zoo', '--level', level, '--seed', ++lastSeed, '--ticks', ticks).body;

/** @param {Class} held @param {string} token @param {Buffer} replay @returns {Promise<{id: number}>} */
const enter = ({ server, code }, token, replay) => get(server, `POST replays?event=${code}`, token, replay);

/** An event in which every entrant has a result in every round. @param {any} server @returns {Promise<Class>} */
async function fillEvent(server) {
  const rounds = ROUND_LEVELS.map(level => ({ game: 'zoo', level }));
  const { code } = await get(server, 'POST events', KEY, { title: 'Benchmark', minutes: 60, tries: 10, bots: true, rounds });
  /** @type {Class} */
  const held = { server, code, tokens: [] };
  for (let i = 0; i < ENTRANTS; i++) {
    const { token } = await server.join(`학생 ${i + 1}`);
    held.tokens.push(token);
    for (const level of ROUND_LEVELS) await enter(held, token, zoo(level, TICKS.first));
  }
  await until('the first verdicts', async () => (await get(server, `GET events/${code}?limit=0`)).pending === 0);
  return held;
}

/** Every entrant polls, and scores keep arriving, until it is stopped. @param {Class} held @param {Buffer[]} replays */
function keepBusy(held, replays) {
  /** @type {number[]} */
  const waits = [];
  let stops = false;
  const polling = held.tokens.map(async (token, i) => {
    await pause(POLL_MS * i / ENTRANTS);
    while (!stops) {
      const began = performance.now();
      await get(held.server, `GET events/${held.code}?limit=10`, token);
      waits.push(performance.now() - began);
      await pause(POLL_MS);
    }
  });
  async function sendScores() {
    for (let i = 0; i < replays.length && !stops; i++) await Promise.all([enter(held, held.tokens[i % ENTRANTS], replays[i]), pause(OTHER_SCORE_MS)]);
  }
  const all = Promise.all([...polling, sendScores()]);
  return {
    waits,
    stop() {
      stops = true;
      return all;
    },
  };
}

/** In seconds. The projector's line of news names each new best by its replay. @param {Class} held @param {import('playwright-core').Page} page @param {Buffer[]} replays */
async function timeScores(held, page, replays) {
  const delays = [];
  for (const [i, replay] of replays.entries()) {
    await pause(1000 * (i * 0.618 % 1)); // at every point between two of the page's own requests
    const began = performance.now(), { id } = await enter(held, held.tokens[i], replay);
    await page.waitForFunction(key => globalThis.document.querySelector(`#news [data-key="${key}"]`) !== null, id, { polling: 'raf' });
    delays.push((performance.now() - began) / 1000);
  }
  return delays;
}

export async function measureEvents() {
  const others = Array.from({ length: OTHER_SCORES }, () => zoo(1, TICKS.worse)), timed = Array.from({ length: SAMPLES }, () => zoo(1, TICKS.better));
  const server = await startServer([], undefined, undefined, { ORAKSIL_HOST_KEY: KEY }), held = await fillEvent(server);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? pathOf('chromium-headless-shell'),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.goto(`${server.address}projector/?event=${held.code}&lang=en`);
    await page.waitForSelector('#stage[data-scene="open"]');

    const began = performance.now(), ticksBefore = cpuTicks(server.pid), busy = keepBusy(held, others);
    await pause(POLL_MS);
    const delays = await timeScores(held, page, timed).finally(busy.stop);
    const seconds = (performance.now() - began) / 1000, share = (cpuTicks(server.pid) - ticksBefore) / seconds, polls = busy.waits;
    console.log(`| An event of ${ENTRANTS} entrants and ${ROUND_LEVELS.length} rounds: from sending a score to the projector, median and most of ${SAMPLES} | ${median(delays).toFixed(2)} s, ${Math.max(...delays).toFixed(2)} s |
| Its entrants' polls, and their median answer | ${Math.round(polls.length / seconds)} a second, ${median(polls).toFixed(1)} ms |
| The server's share of one core meanwhile | ${Math.round(share)}% |`);
  } finally {
    await browser.close();
    await server.stop();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await measureEvents();
