// Has a whole school open the arcade at once from one address, on loopback, and prints rows for docs/performance.md.
// It notes what a real Chromium asks for on a first visit, and then makes those requests for every pupil.
//   ./play --web --build-only && node bench/visits.mjs
import { once } from 'node:events';
import { Agent, createServer, request } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import WebSocket from 'ws';
import { inProject, median } from './measure.mjs';

const { cpuTicks, startServer, until } = await import(inProject('tests/system/helpers.mjs'));
const { CHROMIUM, pathOf } = await import(inProject('tests/system/browser.mjs'));
const { pack } = await import(inProject('tests/system/forge.mjs'));
const PUPILS = 300, ARRIVAL_SECONDS = 5, CONNECTIONS = 6, POLL_SECONDS = 2, POLLS = 10;

/** @typedef {{ path: string, headers: import('node:http').IncomingHttpHeaders, code?: number }} Asked */

/** Every request of a first visit, the service worker's too, as a proxy sees them. @param {string} address */
async function recordVisit(address) {
  const visit = /** @type {Asked[]} */ ([]);
  const proxy = createServer(({ url, headers }, response) => request(new URL(String(url), address), { headers }, answer => {
    visit.push({ path: String(url), headers, code: answer.statusCode });
    answer.pipe(response.writeHead(Number(answer.statusCode), answer.headers));
  }).end()).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const browser = await chromium.launch({ args: CHROMIUM.args, executablePath: process.env.CHROMIUM ?? pathOf('chromium-headless-shell') });
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(`http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (proxy.address()).port}/`);
  await until('the last file of a visit', () => visit.some(asked => asked.path === '/spare.ttf'));
  await browser.close();
  proxy.close();
  return visit;
}

/** True if the whole answer came, and is what the browser got. @param {string} address @param {Agent} agent @param {Asked} asked */
const ask = (address, agent, { path, headers, code }) => new Promise(resolve => {
  request(new URL(path, address), { agent, headers }, answer => answer.on('close', () => resolve(answer.complete && answer.statusCode === code)).resume())
    .on('error', () => resolve(false)).end();
});

/** The page, its files, the program, and then what the service worker keeps. Each waits for the one before. @param {Asked[]} visit */
function stagesOf(visit) {
  const program = visit.findIndex(asked => asked.path === '/oraksil.wasm'), worker = visit.findIndex(asked => asked.path === '/worker.js');
  return { opening: [visit.slice(0, 1), visit.slice(1, program), visit.slice(program, worker)], keeping: [visit.slice(worker)] };
}

/** @param {string} address @param {Agent} agent @param {Asked[][]} stages */
async function askForAll(address, agent, stages) {
  for (const stage of stages) if ((await Promise.all(stage.map(asked => ask(address, agent, asked)))).includes(false)) return false;
  return true;
}

/** @param {string} address @param {Agent} agent @param {Asked[]} visit */
async function payVisit(address, agent, visit) {
  const { opening, keeping } = stagesOf(visit), began = performance.now();
  const isOpen = await askForAll(address, agent, opening), ms = performance.now() - began;
  return { ms, isWhole: isOpen && await askForAll(address, agent, keeping) };
}

/** The milliseconds that each answer took, or NaN. @param {string} address @param {Agent} agent */
async function poll(address, agent) {
  const times = [];
  for (let i = 0; i < POLLS; i++) {
    const began = performance.now(), isAnswered = await ask(address, agent, { path: '/api/v1/scores/zoo/normal?period=day', headers: {}, code: 200 });
    times.push(isAnswered ? performance.now() - began : NaN);
    await pause(began + POLL_SECONDS * 1000 - performance.now());
  }
  return times;
}

/** A game of Hole against bots, by the first version of the wire protocol. @param {string} address */
async function startRoom(address) {
  const JOIN = 0, START = 1, socket = new WebSocket(`${address.replace('http', 'ws')}ws/rooms/new`), room = { socket, messages: 0 };
  socket.on('message', () => room.messages++);
  await once(socket, 'open');
  socket.send(pack(JOIN, 1, Buffer.alloc(8, 1), 'hole', 'bench'));
  await once(socket, 'message');
  socket.send(pack(START));
  await until('the room to play', () => room.messages > 30);
  return room;
}

export async function measureVisits() {
  const server = await startServer(), { address } = server, visit = await recordVisit(address), room = await startRoom(address);
  const agents = Array.from({ length: PUPILS }, () => new Agent({ keepAlive: true, maxSockets: CONNECTIONS }));
  /** @template T @param {number} seconds over which they begin @param {(agent: Agent) => Promise<T>} action */
  const everyPupil = (seconds, action) => Promise.all(agents.map((agent, i) => pause(i * seconds * 1000 / PUPILS, agent).then(action)));
  const counts = async () => [await server.metric('ticks_total'), await server.metric('late_ticks_total'), cpuTicks(server.pid) / 100, performance.now() / 1000];

  const before = await counts(), visits = await everyPupil(ARRIVAL_SECONDS, agent => payVisit(address, agent, visit));
  const [ticks, late, cpu, seconds] = (await counts()).map((count, i) => count - before[i]), openingTimes = visits.map(each => each.ms);
  const polls = (await everyPupil(POLL_SECONDS, agent => poll(address, agent))).flat(), answered = polls.filter(ms => !Number.isNaN(ms));
  if (room.socket.readyState !== WebSocket.OPEN) throw Error('the room was lost');
  console.log(`| ${PUPILS} first visits from one address in ${ARRIVAL_SECONDS} s, of ${visit.length} requests each | ${visits.filter(each => each.isWhole).length} open, with ${cpu.toFixed(1)} s of the server's processor time |
| Until a visit has its program, median and most | ${Math.round(median(openingTimes))} ms, ${Math.round(Math.max(...openingTimes))} ms |
| A room of Hole meanwhile | ${(ticks / seconds).toFixed(1)} ticks a second, ${late} of ${ticks} late |
| Then all ask for a board every ${POLL_SECONDS} s | ${answered.length} of ${polls.length} answered, in ${median(answered).toFixed(1)} ms (median) |`);
  room.socket.terminate();
  agents.forEach(agent => agent.destroy());
  await server.stop();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await measureVisits();
