// Measures verifying and leaderboards on loopback, and prints their rows for docs/performance.md. It needs what
// ./check installs.
//   ./play --web --build-only && node bench/replays.mjs
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { inProject, median } from './measure.mjs';

const { forge } = await import(inProject('tests/system/forge.mjs'));
const { botReplay, newFile, startServer, until } = await import(inProject('tests/system/helpers.mjs'));
const { startPostgres } = await import(inProject('tests/system/postgres.mjs'));
const REPLAYS = 600, THREE_MINUTES = 10800, TWO_HOURS = 432000, LONG_REPLAYS = 10, REQUESTS = 1000;

/** @param {() => Promise<unknown>} work */
async function millisecondsFor(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function zooReplays() {
  const replays = [];
  for (let seed = 1; replays.length < REPLAYS; seed++) {
    const { ticks, body } = botReplay('zoo', '--seed', seed, '--ticks', THREE_MINUTES);
    if (ticks === THREE_MINUTES) replays.push(body);
  }
  return replays;
}

/** @param {string} name @param {string} database @param {Buffer[]} replays */
async function measureVerifying(name, database, [...replays]) {
  const server = await startServer(['--db', database]), { token } = await server.join('bench');
  const took = await millisecondsFor(async () => {
    await Promise.all(Array.from({ length: 8 }, async () => {
      for (let body; (body = replays.pop());) await server.ask('api/v1/replays', { token, body });
    }));
    await until('every verdict', async () => await server.metric('replays_verified_total') === REPLAYS);
  });
  console.log(`| Three-minute Zoo replays stored and verified, ${name} | ${Math.round(REPLAYS / took * 1000)} a second |`);
  await server.stop();
}

/** The long ones are made longer than they were played. The server finds that out only at their ends. @param {Buffer[]} shorts */
async function measureBehindLongOnes(shorts) {
  const server = await startServer(), { token } = await server.join('bench'), longOnes = [], times = [];
  /** @param {Buffer} body */
  const send = async body => (await server.ask('api/v1/replays', { token, body })).id;
  /** @param {Buffer} body */
  const timeToRank = body => millisecondsFor(async () => {
    if ((await server.verdict(await send(body))).status !== 'verified') throw Error('a short replay was not ranked');
  });
  const hole = botReplay('hole', '--seed', 1).body;
  for (let seed = 1; seed <= LONG_REPLAYS; seed++) {
    const { body } = botReplay('hole', '--mode', 'zen', '--seed', seed, '--ticks', 600);
    longOnes.push(forge(body, (/** @type {{ticks: number}} */ replay) => (replay.ticks = TWO_HOURS)));
  }
  let lastLong = 0;
  for (const body of longOnes) lastLong = await send(body);
  for (const body of shorts) times.push(await timeToRank(body));
  const holeTime = await timeToRank(hole);
  if ((await server.ask(`api/v1/replays/${lastLong}`)).status !== 'pending') throw Error('the long replays were over too soon');
  console.log(`| A Zoo replay ranked behind ten two-hour ones of Hole, median and slowest | ${Math.round(median(times))} ms, ${Math.round(Math.max(...times))} ms |
| A whole game of Hole behind them | ${Math.round(holeTime)} ms |`);
  await server.stop();
}

/** The worst case: one table, and a different player for each score. The token 'last' is a player's at its foot. @param {number} scores */
async function serverWith(scores) {
  const file = newFile('oraksil.db');
  await (await startServer(['--db', file])).stop();
  execFileSync('sqlite3', [file, `BEGIN;
    INSERT INTO players (id, name, token_hash, created_at) SELECT value, 'player ' || value, value, 0 FROM generate_series(1, ${scores});
    INSERT INTO scores (replay, player, play, board, level, seed, day, merit, score, won, clock, reached, by_bot)
      SELECT id, id, id, 'zoo/normal/1', 1, id, 0, id * 7919 % 250007, id * 7919 % 250007, 0, 0, 1, 0 FROM players;
    INSERT INTO bests SELECT player, 'zoo/normal/1 -1 -1 all', merit, replay FROM scores;
    INSERT INTO tokens SELECT '${createHash('sha256').update('last').digest('hex')}', player FROM scores ORDER BY merit, replay DESC LIMIT 1;
    COMMIT`]);
  return Object.assign(await startServer(['--db', file]), { scores });
}

/** @param {string} title @param {any[]} servers @param {string} [token] */
async function measurePages(title, servers, token) {
  const times = servers.map(() => /** @type {number[]} */ ([]));
  for (let i = 0; i < REQUESTS; i++) for (const [number, server] of servers.entries()) {
    times[number].push(await millisecondsFor(async () => {
      const { scores, me } = await server.ask(`api/v1/scores/zoo/normal?page=${1 + i % 50}`, { token });
      if (scores.length !== 20 || (token && me.rank !== server.scores)) throw Error('a page was wrong');
    }));
  }
  const [small, large] = times.map(median);
  console.log(`| ${title}, from ten thousand and from a million scores | ${small.toFixed(2)} ms, ${large.toFixed(2)} ms: ${(large / small).toFixed(2)}× |`);
}

export async function measureReplays() {
  const file = newFile('oraksil.db'), replays = zooReplays(), postgres = startPostgres();
  await measureVerifying('SQLite', file, replays);
  await measureVerifying('PostgreSQL', postgres.newDatabase(), replays).finally(postgres.remove);
  console.log(`| Space for each, in SQLite | ${(statSync(file).size / REPLAYS / 1000).toFixed(1)} KB |`);
  await measureBehindLongOnes(replays.slice(0, 10));

  const servers = [await serverWith(1e4), await serverWith(1e6)];
  await measurePages('A score page', servers);
  await measurePages('The same with the rank of the last player', servers, 'last');
  for (const server of servers) await server.stop();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await measureReplays();
