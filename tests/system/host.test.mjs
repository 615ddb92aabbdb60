// The host's key, the routes that need it, and the commands that change a server's database.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { CHECKED_ORAKSIL, newFile, newFolder, root, run, startServer, until } from './helpers.mjs';
import { call, get, judged, refusal, zoo } from './hosting.mjs';

const start = (database, env) => startServer(['--db', database], CHECKED_ORAKSIL, undefined, env);
const saidOfHost = server => until('the host\'s address', () => server.log().match(/http\S+\/host\/.*\n/)?.[0].trim());
const keyOf = async server => (await saidOfHost(server)).match(/#key=(\w+)$/)[1];
const statusWith = async (server, key) => (await call(server, 'GET host', key)).status;

const database = newFile('oraksil.db');
let server, key;
before(async () => {
  server = await start(database);
  key = await keyOf(server);
});
after(() => server.stop());

const asHost = (route, sent) => get(server, route, key, sent);
const command = (...words) => run(CHECKED_ORAKSIL, [...words, '--db', database]);

/** Read from the source, so that a new route cannot be left out of the test below. */
function routesInSource() {
  const folder = join(root, 'src/server/api'), source = readdirSync(folder).map(name => readFileSync(join(folder, name), 'utf8')).join('');
  const routes = [...source.matchAll(/\.method = "(\w+)",\s+\.path = "\/api\/v1\/([^"]+)",\s+\.access = (\w+)/g)];
  assert.equal(routes.length, source.match(/\.path = "/g).length);
  return routes.map(([, method, path, access]) => ({ route: `${method} ${path}`, access }));
}

test('every route of the host refuses anyone else, and changes nothing', async () => {
  const player = await server.join('Mina'), { id: replay } = await judged(server, player, zoo());
  const description = { waits: true, rounds: [{ game: 'zoo' }] }, { code } = await asHost('POST events', description);
  const oldKey = key;
  ({ key } = await asHost('POST host/key'));

  // In an order in which the host can do them all. Each has what stands for its star, and its body.
  const routes = [
    ['GET host'], ['GET host/players'], ['GET host/scores'], ['GET host/scores.csv'], ['GET events'], ['GET events/*/results.csv', code],
    ['POST events', '', description], ['POST events/*/extend', code, { minutes: 5 }], ['POST events/*/start', code], ['POST events/*/end', code], ['DELETE events/*', code],
    ['POST host/settings', '', { closes_sign_ups: true, hides_bots: true }],
    ['POST host/players/*/name', player.id, { name: 'Other' }], ['POST host/players/*/code', player.id], ['DELETE host/scores/*', replay], ['DELETE host/players/*', player.id],
    ['POST host/start-afresh', '', { confirm: true }], ['POST host/key'],
  ];
  const forHost = routesInSource().filter(({ route, access }) => access === 'FOR_HOST' || / host\b/.test(route));
  assert.deepEqual(routes.map(([route]) => route).sort(), forHost.map(({ route }) => route).sort());

  const stored = () => ['', '-wal'].map(ending => readFileSync(database + ending)), untouched = stored();
  for (const [route, star, sent] of routes) {
    for (const token of [undefined, 'wrong', oldKey, player.token, key.slice(0, -1), `${key}a`, key.toUpperCase()])
      assert.deepEqual(refusal(await call(server, route.replace('*', star), token, sent)), [401, 'not-host'], `${route} with ${token}`);
    if (route.startsWith('GET')) assert.equal((await call(server, route.replace('GET', 'HEAD').replace('*', star))).status, 401);
  }
  assert.ok(stored().every((bytes, i) => bytes.equals(untouched[i])));
  assert.deepEqual(refusal(await call(server, `POST events/${code}/join`, key)), [401, 'signed-out']);

  let answer;
  for (const [route, star, sent] of routes) answer = await asHost(route.replace('*', star), sent);
  key = answer.key;
  await asHost('POST host/settings', { hides_bots: false });
});

test('the first key is printed once, by a start that succeeds, and only its hash is kept', async () => {
  const own = newFile('oraksil.db'), onBusyPort = run(CHECKED_ORAKSIL, ['serve', '--db', own, '--port', new URL(server.address).port]);
  assert.equal(onBusyPort.status, 1);
  assert.doesNotMatch(onBusyPort.stderr, /key=/);

  const first = await start(own), firstKey = await keyOf(first), second = await start(own);
  assert.equal(await saidOfHost(first), `${first.address}host/#key=${firstKey}`);
  assert.equal(await saidOfHost(second), `${second.address}host/`);
  await until('the way to a new key', () => second.log().includes('oraksil new-host-key'));
  const statuses = tried => Promise.all([first, second].map(each => statusWith(each, tried)));
  assert.deepEqual([await statuses(firstKey), await statuses(key)], [[200, 200], [401, 401]]);

  const { key: byRoute } = await get(first, 'POST host/key', firstKey);
  assert.deepEqual([await statuses(firstKey), await statuses(byRoute)], [[401, 401], [200, 200]]);
  const { stdout, stderr } = run(CHECKED_ORAKSIL, ['new-host-key', '--db', own]), byCommand = stdout.trim();
  assert.ok(stderr.includes(own));
  assert.deepEqual([await statuses(byRoute), await statuses(byCommand)], [[401, 401], [200, 200]]);

  const stored = readdirSync(dirname(own)).map(name => readFileSync(join(dirname(own), name), 'latin1')).join('');
  await Promise.all([first.stop(), second.stop()]);
  const timesIn = text => [firstKey, byRoute, byCommand].map(each => text.split(each).length - 1);
  assert.deepEqual([timesIn(stored), timesIn(first.log() + second.log())], [[0, 0, 0], [1, 0, 0]]);
});

test('ORAKSIL_HOST_KEY is the only key while it is set', async () => {
  const fixed = await start(database, { ORAKSIL_HOST_KEY: ' "3-2 ban"\r\n' });
  assert.doesNotMatch(await saidOfHost(fixed), /key=/);
  assert.match(fixed.log(), /short/);
  assert.deepEqual([(await get(fixed, 'GET host', '3-2 ban')).key_is_fixed, await statusWith(fixed, key), await statusWith(server, '3-2 ban')], [true, 401, 401]);
  assert.deepEqual(refusal(await call(fixed, 'POST host/key', '3-2 ban')), [409, 'key-is-fixed']);
  await fixed.stop();
  assert.ok(!fixed.log().includes('3-2 ban'));

  for (const [words, value, why] of [[['serve', '--port', 0], 'k'.repeat(201), /too long.*200/], [['new-host-key'], '3-2 ban', /set by ORAKSIL_HOST_KEY/]]) {
    const { status, stderr } = run(CHECKED_ORAKSIL, [...words, '--db', database], { env: { ORAKSIL_HOST_KEY: value } });
    assert.ok(status > 0 && !stderr.includes(value));
    assert.match(stderr, why);
  }
  assert.equal(await statusWith(server, key), 200);
});

test('the host closes sign-ups, hides bots, renames a player and gives a new code', async () => {
  const player = await server.join('Rude'), replay = zoo(), { id } = await judged(server, player, replay);
  const onBoard = async () => (await get(server, 'GET scores/zoo/normal')).scores.map(row => row.name);
  for (const sent of [{}, { closes_sign_ups: true, hides_bots: 'yes' }]) assert.equal((await call(server, 'POST host/settings', key, sent)).status, 400);
  assert.deepEqual(await asHost('POST host/settings', { hides_bots: true }), { closes_sign_ups: false, hides_bots: true, key_is_fixed: false, players: 1, scores: 1 });
  assert.equal((await asHost('POST host/settings', { closes_sign_ups: true })).hides_bots, true);
  assert.deepEqual([await onBoard(), refusal(await call(server, 'POST players', undefined, { name: 'Late' }))], [[], [403, 'sign-ups-closed']]);
  await asHost('POST host/settings', { closes_sign_ups: false, hides_bots: false });

  assert.deepEqual(refusal(await call(server, `POST host/players/${player.id}/name`, key, { name: '\u3164' })), [400, 'bad-name']);
  assert.deepEqual(refusal(await call(server, `POST host/players/${player.id}/name`, key, Buffer.from('{"name": "\xb9\xce"}', 'latin1'))), [400, 'bad-name']);
  assert.deepEqual(await asHost(`POST host/players/${player.id}/name`, { name: ' 민아 ' }), { id: player.id, name: '민아', tag: player.tag });
  assert.deepEqual([await onBoard(), refusal(await call(server, 'POST players/me/name', player.token, { name: 'Rude' }))], [['민아'], [403, 'name-locked']]);
  assert.equal((await get(server, 'POST tokens', undefined, await asHost(`POST host/players/${player.id}/code`))).id, player.id);

  const { scores: [{ at, ...score }], more } = await asHost('GET host/scores');
  assert.deepEqual([score, more], [{ replay: id, player: player.id, name: '민아', tag: player.tag, game: 'zoo', mode: 'normal', level: 1, seed: replay.seed, score: replay.score, won: false, clock: score.clock, bot: true, event: null }, false]);
  assert.ok(Math.abs(at - Date.now() / 1000) < 600);
  for (const route of ['POST host/players/999/name', 'POST host/players/999/code', 'DELETE host/players/x', 'DELETE host/scores/999'])
    assert.equal((await call(server, route, key, { name: 'Nobody' })).status, 404, route);
});

test('players are listed newest first, a hundred to a page', async () => {
  const ids = [];
  for (let i = 0; i < 101; i++) ids.unshift((await server.join(`pupil ${i}`)).id);
  const page = async number => {
    const { players, more } = await asHost(`GET host/players?find=pupil&page=${number}`);
    return [players.map(player => player.id), more];
  };
  assert.deepEqual([await page(1), await page(2)], [[ids.slice(0, 100), true], [ids.slice(100), false]]);
  assert.equal((await call(server, 'GET host/players?page=0', key)).status, 400);
});

test('the commands say which database they used, and take a tag', async () => {
  const player = await server.join('Leaver'), { id } = await judged(server, player, zoo());
  for (const words of [['remove-score', id], ['remove-player', player.tag.toLowerCase().replace(/^(?=\d+$)/, '#')]]) {
    const [done, again] = [command(...words), command(...words)];
    assert.deepEqual([done.status, again.status, done.stderr.includes(database), again.stderr.includes(database)], [0, 1, true, true]);
  }
  assert.deepEqual(refusal(await call(server, 'GET players/me', player.token)), [401, 'signed-out']);
  assert.equal(command('remove-player', 'Leaver').status, 2);
});

test('the commands never make a database', () => {
  const home = newFolder(), usual = join(home, 'server/oraksil.db'), mistyped = newFile('typo.db'), empty = newFile('empty.db', '');
  for (const [words, path] of [[['remove-player', 31], usual], [['remove-score', 31, '--db', mistyped], mistyped], [['new-host-key', '--db', empty], empty]]) {
    const { status, stdout, stderr } = run(CHECKED_ORAKSIL, words, { env: { ORAKSIL_HOME: home } });
    assert.deepEqual([status, stdout, stderr.includes(path), stderr.includes('--db')], [1, '', true, true], stderr);
  }
  assert.deepEqual([existsSync(usual), existsSync(mistyped), readFileSync(empty, 'latin1').includes('players')], [false, false, false]);
});
