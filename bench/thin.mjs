// Measures the thin page's server on loopback, and prints the tables in docs/performance.md. It needs what ./check installs.
//   ./play --web --build-only && node bench/thin.mjs
// With words, it makes one short trial: node bench/thin.mjs GAME[,GAME] CLIENTS SECONDS [PROTOCOL_VERSION [rush]]
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import WebSocket from 'ws';
import { readFrame } from '../web/thin/frames.js';
import { inProject, median } from './measure.mjs';

const { cpuTicks, startServer, until } = await import(inProject('tests/system/helpers.mjs'));
const MOVE_EVERY_MS = 200, ARRIVE_EVERY_MS = 10, SETTLE_MS = 3000, CLIENTS_READ = 10, IS_PULSE = 32;

/** @param {number} pid */
const residentBytes = pid => 1024 * parseInt(readFileSync(`/proc/${pid}/status`, 'utf8').split('VmRSS:')[1]);
/** @param {string[]} choices */
const any = choices => choices[Math.floor(Math.random() * choices.length)];
const anyArrow = () => any(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']);
/** @param {string[]} keys */
const tap = (...keys) => keys.flatMap(key => [`key ${key} 1 0`, `key ${key} 0 0`]);

/** The lines of one move, five times a second. X also starts a game, and the next. @type {Record<string, (move: number) => string[]>} */
const MOVES = {
  zoo: () => tap(anyArrow(), 'KeyX', anyArrow()),
  duel: () => tap(anyArrow(), 'KeyX', anyArrow()),
  blocks: () => tap(any(['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'KeyX', 'Space'])),
  castle: move => (move % 10 ? [] : [`line ${any(['north', 'south', 'east', 'west', 'look', 'attack'])}`, ...tap('Enter')]),
  // It runs and jumps, and turns back now and then, so that the scene never stops scrolling.
  dash: move => [`key ArrowRight ${+(move % 25 < 18)} 0`, `key ArrowLeft ${+(move % 25 >= 18)} 0`, `key KeyX ${+(move % 3 < 2)} 0`],
};

/** @param {string} address @param {string} game @param {number} number @param {number} version @param {Promise<string>} [bell] it waits at the menu for this, which says where to click */
function thinClient(address, game, number, version, bell) {
  const socket = new WebSocket(`${address.replace('http', 'ws')}ws/thin`, { perMessageDeflate: false });
  const client = { socket, bytes: 0, frames: 0, items: /** @type {import('../web/thin/frames.js').Item[]} */ ([]) };
  /** @param {string[]} lines */
  const say = lines => lines.forEach(line => socket.send(line));
  socket.on('error', () => {});
  socket.on('open', async () => {
    say([`hello ${version} en ${bell ? '-' : game} - ${number} -`, 'size 1136 640']);
    if (bell) await bell.then(place => say([`point ${place} 0 0`, `point ${place} 2 0`]));
    let move = 0;
    const moves = setInterval(() => (socket.readyState === WebSocket.OPEN ? say(MOVES[game](move++)) : clearInterval(moves)), MOVE_EVERY_MS);
  });
  socket.on('message', (/** @type {Buffer} */ frame) => {
    client.bytes += frame.length;
    if (frame[0] & IS_PULSE) socket.send('here');
    if (frame[0] !== IS_PULSE) client.frames++;
    if (number < CLIENTS_READ) client.items = readFrame(frame, client.items).items;
  });
  return client;
}

/** Its place on the menu. @param {{id: string, needs_3d: boolean}[]} catalog @param {string} game @param {import('../web/thin/frames.js').Item[]} menu */
function playButton(catalog, game, menu) {
  const index = catalog.filter(each => !each.needs_3d).findIndex(each => each.id === game);
  const [top, left] = menu.filter(item => item.words === 'Play')[index].fields;
  return `${Math.round(left / 4)} ${Math.round(top / 4)}`;
}

/** Two players of Blocks, by version 1 of docs/wire.md. They press nothing, so each tick is two bytes. @param {string} address */
async function blocksRoom(address) {
  const [JOIN, START, ROOM, BEGIN, TICK] = [0, 1, 4, 5, 6].map(kind => 2 * kind), room = { ticks: 0, code: '', stop: () => {} };
  /** @param {string} code @param {string} game @param {number} ticket */
  function join(code, game, ticket) {
    const socket = new WebSocket(`${address.replace('http', 'ws')}ws/rooms/${code}`);
    socket.on('open', () => socket.send(Buffer.from([JOIN, 2, ...Array(8).fill(ticket), 2 * game.length, ...Buffer.from(game), 0])));
    return socket;
  }
  const host = join('new', 'blocks', 1);
  host.on('message', (/** @type {Buffer} */ bytes) => {
    if (bytes[0] === ROOM) room.code = bytes.toString('latin1', 2, 8);
    for (let at = 0; bytes[0] !== BEGIN && bytes[at] === TICK && bytes[at + 1] === 0; at += 2) room.ticks++;
  });
  await until('the room', () => room.code);
  const guest = join(room.code, '', 2);
  await new Promise(resolve => guest.once('message', resolve));
  host.send(Buffer.from([START]));
  await until('its game', () => room.ticks);
  room.stop = () => [host, guest].forEach(socket => socket.terminate());
  return room;
}

/** @param {{games: string[], count: number, seconds: number, version?: number, isRush?: boolean, hasRoom?: boolean}} trial */
async function measure({ games, count, seconds, version = 2, isRush = false, hasRoom = true }) {
  const server = await startServer(), empty = residentBytes(server.pid), all = /** @type {ReturnType<typeof thinClient>[]} */ ([]);
  const bell = isRush ? pause(SETTLE_MS).then(async () => playButton((await server.ask('api/v1/games')).games, games[0], all[0].items)) : undefined;
  for (let i = 0; i < count; i++) {
    all.push(thinClient(server.address, games[i % games.length], i, version, bell));
    if (!isRush || i % 3 === 0) await pause(ARRIVE_EVERY_MS);
  }
  await bell;
  const room = hasRoom ? await blocksRoom(server.address) : { ticks: 0, stop() {} };
  await pause(SETTLE_MS);
  const clients = all.filter(client => client.socket.readyState === WebSocket.OPEN);
  const counts = async () => [await server.metric('ticks_total'), await server.metric('late_ticks_total'), cpuTicks(server.pid), room.ticks, performance.now() / 1000];
  const before = await counts();
  clients.forEach(client => Object.assign(client, { bytes: 0, frames: 0 }));
  await pause(seconds * 1000);
  const [ticks, late, cpu, roomTicks, took] = (await counts()).map((each, i) => each - before[i]);
  const rates = clients.map(client => client.bytes / took / 1000), memory = (residentBytes(server.pid) - empty) / clients.length / 1000;
  const atMenu = clients.slice(0, CLIENTS_READ).filter(client => client.items.some(item => item.words === 'Modes'));
  if (await server.metric('thin_clients') !== clients.length || atMenu.length > CLIENTS_READ / 2) throw Error('the clients were not all playing');
  const frames = median(clients.map(client => client.frames / took));
  all.forEach(client => client.socket.terminate());
  room.stop();
  await server.stop();
  return { admitted: clients.length, ticks, late, percent: cpu / took, rates, memory, frames, roomRate: roomTicks / took };
}

/** @param {string} name @param {Parameters<typeof measure>[0]} trial */
async function printTrial(name, trial) {
  const { admitted, percent, rates, frames, roomRate, memory } = await measure(trial);
  console.log(`| ${name} | ${admitted} of ${trial.count} | ${median(rates).toFixed(1)} KB/s | ${(percent / admitted).toFixed(2)}% | ${
    Math.round(memory)} KB | ${frames.toFixed(0)} | ${roomRate.toFixed(1)} |`);
}

/** Prints rows of two columns, and then a table of its own. */
export async function measureThinClients() {
  const { admitted, ticks, late, percent, rates, memory } = await measure({ games: ['zoo', 'blocks'], count: 300, seconds: 30, hasRoom: false });
  console.log(`| 300 thin clients of Zoo and Blocks: admitted | ${admitted} |
| Ticks late | ${(100 * late / ticks).toFixed(2)}% of ${ticks} |
| Their share of one core | ${Math.round(percent)}% |
| Sent to each, median and most | ${median(rates).toFixed(1)} KB/s, ${Math.max(...rates).toFixed(1)} KB/s |
| Memory for each | ${Math.round(memory)} KB |

| Game | Admitted | Sent to each | Core for each | Memory for each | Frames a second | A room's ticks a second |
|---|---|---|---|---|---|---|`);
  for (const game of Object.keys(MOVES)) await printTrial(game, { games: [game], count: 500, seconds: 6 });
  await printTrial('dash, all at once from the menu', { games: ['dash'], count: 300, seconds: 6, isRush: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [games, count, seconds, version = 2, how] = process.argv.slice(2);
  if (games) {
    await printTrial(games, { games: games.split(','), count: Number(count), seconds: Number(seconds), version: Number(version), isRush: how === 'rush' });
  } else {
    console.log('| | |\n|---|---|');
    await measureThinClients();
  }
}
