// A result on its way to a real server, from Chromium and from --plain.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { PHONE, browserTests, openArcade, topOut } from './browser.mjs';
import { ORAKSIL, newFile, newFolder, plainEnvironment, startServer, until, widget } from './helpers.mjs';

const inBrowser = browserTests();
const verdictOf = state => widget(state, 'verdict')?.label;

inBrowser('a played result survives being offline, a closed tab and a server killed with -9, and is counted once', PHONE, '', async (unused, context) => {
  await unused.page.close();
  const database = ['--db', newFile('scores.db')];
  const first = await startServer(database), { address } = first;
  let arcade = await openArcade(context, address, '');
  await arcade.activate('account');
  await arcade.page.fill('#code', '민아');
  await arcade.keys('Enter');
  await arcade.until('the account', state => widget(state, 'sign-out'));

  // The page opens, as it would from its service worker, but the server does not answer.
  await context.route(/healthz|\/api\//, route => route.abort());
  await arcade.page.close();
  arcade = await openArcade(context, address, 'game=blocks&seed=7');
  const ended = await topOut(arcade);
  assert.match(verdictOf(ended), /^Waiting to be sent/);
  await arcade.page.close();

  // The server stores it, and is killed before its answer arrives.
  await context.unrouteAll();
  let isKilled = false;
  await context.route(/\/api\/v1\/replays\?/, async route => {
    assert.equal((await route.fetch()).status(), 202);
    await first.stop('SIGKILL');
    await route.abort();
    isKilled = true;
  }, { times: 1 });
  arcade = await openArcade(context, address, '');
  await until('the kill', () => isKilled);

  // Nobody touches the page from here on.
  const second = await startServer([...database, '--port', new URL(address).port]);
  const told = await until('the verdict', async () => widget(await arcade.step(1), 'notice')?.label);
  assert.match(told, /1st today, 1st of all time/);
  const { scores } = await second.ask(`api/v1/scores/blocks/${ended.run.mode}`);
  assert.deepEqual(scores.map(row => [row.name, row.score, row.replay]), [['민아', ended.run.score, 1]]);
  assert.equal((await second.ask('api/v1/replays/2')).code, 404);
  assert.deepEqual(arcade.errors, []);
  await arcade.page.close();

  // For show, as on a projector, its replay says whose it is and touches nothing that is stored.
  await context.addInitScript(() => (indexedDB.open = () => (window.hasOpenedStorage = true)));
  const show = await openArcade(context, address, 'replay=1&show=1');
  assert.match(widget(await show.until('the replay', state => state.screen === 'watch'), 'player').label, /민아/);
  assert.deepEqual(await show.page.evaluate(() => [!!window.hasOpenedStorage, sessionStorage.length, history.state]), [false, 0, null]);
  await second.stop();
});

// ---- --plain ----

const ESCAPE = ['Mina', ...'esseunesene'].join('\n'); // on seed 120, for 408 points

function fnv(bytes) {
  return [...bytes].reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
}

function eightBytes(number) {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt(number));
  return bytes;
}

/** A player's folder with an account as the first release wrote it. */
function homeWithAccount(address, token) {
  const home = newFolder(), text = words => {
    const zigzag = 2 * words.length;
    return Buffer.from([...zigzag < 128 ? [zigzag] : [zigzag & 127 | 128, zigzag >> 7], ...Buffer.from(words)]);
  };
  const contents = Buffer.concat(['Mina', token, ''].map(text));
  const sealed = Buffer.concat([Buffer.from('ORKSLonl'), eightBytes(1), eightBytes(contents.length), contents]);
  writeFileSync(join(home, `online-${fnv(Buffer.from(address)).toString(16).padStart(16, '0')}.dat`), Buffer.concat([sealed, eightBytes(fnv(sealed))]));
  return home;
}

const escapePlainly = (address, home) => new Promise((resolve, reject) => {
  const words = ['castle', '--plain', '--seed', '120', '--server', address], env = { ...plainEnvironment, ORAKSIL_HOME: home };
  execFile(ORAKSIL[0], words, { env }, (error, stdout, stderr) => (error ? reject(error) : resolve({ stdout, stderr }))).stdin.end(ESCAPE);
});

async function listen(context, server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close());
  return server.address().port;
}

test('--plain sends its result and prints its place, or says that nobody is signed in', async () => {
  const server = await startServer(), { token } = await server.join('Mina');
  assert.match((await escapePlainly(server.address, newFolder())).stderr, /Nobody is signed in/);
  assert.match((await escapePlainly(server.address, homeWithAccount(server.address, token))).stdout, /\n1st today, 1st of all time\n$/);
  assert.deepEqual((await server.ask('api/v1/scores/castle/classic')).scores.map(row => [row.name, row.score]), [['Mina', 408]]);
  await server.stop();
});

test('a redirect is followed to https on the same host, and to anywhere else it is only told', async context => {
  const TLS_HANDSHAKE = 0x16, firstBytes = [];
  const target = await listen(context, createTcpServer(socket => socket.once('data', bytes => {
    firstBytes.push(bytes[0]);
    socket.destroy();
  })));
  let base;
  const port = await listen(context, createServer((request, response) => response.writeHead(301, { Location: base + request.url.slice(1) }).end()));
  const address = `http://127.0.0.1:${port}/`;

  for (base of [`https://localhost:${target}/arcade/`, `http://127.0.0.1:${target}/`]) {
    const { stdout, stderr } = await escapePlainly(address, homeWithAccount(address, 'beef'));
    assert.ok(stderr.includes(`start with: --server ${base}\n`), stderr);
    assert.match(stdout, /Waiting to be sent/);
  }
  assert.deepEqual(firstBytes, []);

  base = `https://127.0.0.1:${target}/`;
  assert.doesNotMatch((await escapePlainly(address, homeWithAccount(address, 'beef'))).stderr, /another address/);
  assert.deepEqual([...new Set(firstBytes)], [TLS_HANDSHAKE]);
});
