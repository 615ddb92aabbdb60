// Measures the server on loopback, and prints the table in docs/performance.md. It needs what ./check installs.
//   ./play --web --build-only && node bench/server.mjs
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';
import { readFrame } from '../web/thin/frames.js';
import { inProject, median } from './measure.mjs';

const { botReplay, cpuTicks, newFile, startServer, until } = await import(inProject('tests/system/helpers.mjs'));
const { startPostgres } = await import(inProject('tests/system/postgres.mjs'));
const CLIENTS = 300, SECONDS = 60, REPLAYS = 600, MOVE_EVERY_MS = 200;

/** @param {number} pid */
const residentBytes = pid => 1024 * parseInt(readFileSync(`/proc/${pid}/status`, 'utf8').split('VmRSS:')[1]);
/** @param {string[]} choices */
const any = choices => choices[Math.floor(Math.random() * choices.length)];
const anyArrow = () => any(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']);

/** Plays at random, five moves a second; X also starts the next game. @param {string} address @param {number} number */
function thinClient(address, number) {
  const game = number % 2 ? 'blocks' : 'zoo', socket = new WebSocket(`${address.replace('http', 'ws')}ws/thin`, { perMessageDeflate: false });
  const client = { bytes: 0, stop: () => socket.terminate(), items: /** @type {import('../web/thin/frames.js').Item[]} */ ([]) };
  const move = () => (game === 'zoo' ? [anyArrow(), 'KeyX', anyArrow()] : [any(['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'KeyX', 'Space'])]);
  socket.on('open', () => {
    for (const line of [`hello 1 en ${game} - ${number} -`, 'size 1136 640']) socket.send(line);
    const moves = setInterval(() => move().forEach(key => [1, 0].forEach(down => socket.send(`key ${key} ${down} 0`))), MOVE_EVERY_MS);
    socket.on('close', () => clearInterval(moves));
  });
  socket.on('message', (/** @type {Buffer} */ frame) => {
    client.bytes += frame.length;
    if (number < 20) client.items = readFrame(frame, client.items).items;
  });
  return client;
}

async function measureThinClients() {
  const server = await startServer(), empty = residentBytes(server.pid), clients = [];
  for (let i = 0; i < CLIENTS; i++) clients.push(await pause(10, thinClient(server.address, i)));
  await pause(3000);
  const counts = async () => [await server.metric('ticks_total'), await server.metric('late_ticks_total'), cpuTicks(server.pid) / 100];
  const before = await counts();
  clients.forEach(client => (client.bytes = 0));
  await pause(SECONDS * 1000);
  const [ticks, late, cpu] = (await counts()).map((count, i) => count - before[i]), rates = clients.map(client => client.bytes / SECONDS / 1000);
  const playing = clients.slice(0, 20).filter(client => client.items.some(item => /^[1-9][\d,]+$/.test(item.words))).length;
  if (await server.metric('thin_clients') !== CLIENTS || playing < 10) throw Error('the clients were not all playing');
  console.log(`| ${CLIENTS} thin clients: ticks late | ${(100 * late / ticks).toFixed(2)}% of ${ticks} |
| Their share of one core | ${Math.round(100 * cpu / SECONDS)}% |
| Sent to each, median and most | ${median(rates).toFixed(1)} KB/s, ${Math.max(...rates).toFixed(1)} KB/s |
| Memory for each | ${Math.round((residentBytes(server.pid) - empty) / CLIENTS / 1000)} KB |`);
  clients.forEach(client => client.stop());
  await server.stop();
}

/** @param {string} name @param {string} database @param {Buffer[]} replays */
async function measureVerifying(name, database, [...replays]) {
  const server = await startServer(['--db', database]), { token } = await server.join('bench'), began = performance.now();
  await Promise.all(Array.from({ length: 8 }, async () => {
    for (let body; (body = replays.pop());) await server.ask('api/v1/replays', { token, body });
  }));
  await until('every verdict', async () => await server.metric('replays_verified_total') === REPLAYS);
  console.log(`| Three-minute Zoo replays stored and verified, ${name} | ${Math.round(REPLAYS / (performance.now() - began) * 1000)} a second |`);
  await server.stop();
}

async function measureReplays() {
  const file = newFile('oraksil.db'), postgres = startPostgres(), replays = [];
  for (let seed = 1; replays.length < REPLAYS; seed++) {
    const { ticks, body } = botReplay('zoo', '--seed', seed, '--ticks', 10800);
    if (ticks === 10800) replays.push(body);
  }
  await measureVerifying('SQLite', file, replays);
  await measureVerifying('PostgreSQL', postgres.newDatabase(), replays).finally(postgres.remove);
  console.log(`| Space for each, in SQLite | ${(statSync(file).size / REPLAYS / 1000).toFixed(1)} KB |`);
}

/** The worst case: one table, and a different player for each score. @param {number} scores */
async function serverWith(scores) {
  const file = newFile('oraksil.db');
  await (await startServer(['--db', file])).stop();
  execFileSync('sqlite3', [file, `BEGIN;
    INSERT INTO players SELECT value, 'player ' || value, value, 0 FROM generate_series(1, ${scores});
    INSERT INTO scores SELECT id, id, id, 'zoo/normal/1', 1, id, 0, id * 7919 % 250007, id * 7919 % 250007, 0, 0, 1, 0 FROM players;
    INSERT INTO bests SELECT player, 'zoo/normal/1 -1 -1 all', merit, replay FROM scores; COMMIT`]);
  return Object.assign(await startServer(['--db', file]), { times: [] });
}

async function measurePages() {
  const servers = [await serverWith(1e4), await serverWith(1e6)];
  for (let i = 0; i < 1000; i++) for (const server of servers) {
    const began = performance.now(), { scores } = await server.ask(`api/v1/scores/zoo/normal?page=${1 + i % 50}`);
    server.times.push(performance.now() - began);
    if (scores.length !== 20) throw Error('a page was not full');
  }
  const [small, large] = servers.map(server => median(server.times));
  console.log(`| A score page, from ten thousand and from a million scores | ${small.toFixed(2)} ms, ${large.toFixed(2)} ms: ${(large / small).toFixed(2)}× |`);
  for (const server of servers) await server.stop();
}

console.log('| | |\n|---|---|');
await measureThinClients();
await measureReplays();
await measurePages();
