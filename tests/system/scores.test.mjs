// Players, replays and scores: one suite, on both databases.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { forge } from './forge.mjs';
import { CHECKED_ORAKSIL, botReplay, newFile, result, root, run, startServer, until } from './helpers.mjs';
import { startPostgres } from './postgres.mjs';

let postgres;
before(() => (postgres = startPostgres()));
after(() => postgres.remove());

const zoo = (seed, ticks = 600) => botReplay('zoo', '--seed', seed, '--ticks', ticks);
const send = (server, { token }, { body }) => server.ask('api/v1/replays', { token, body });
const namesOn = async (server, board) => (await server.ask(`api/v1/scores/${board}`)).scores.map(row => row.name);

const questBy = (rules, seed, ticks) => botReplay('zoo', '--mode', 'quest', '--rules', rules, '--seed', seed, '--ticks', ticks);
const releasedQuest = { body: readFileSync(join(root, 'tests/golden/zoo-1-quest.replay')) };

async function judged(server, player, replay) {
  const { code, id } = await send(server, player, replay);
  assert.equal(code, 202);
  return { id, ...await server.verdict(id) };
}

for (const [kind, newDatabase] of [['SQLite', () => newFile('oraksil.db')], ['PostgreSQL', () => postgres.newDatabase()]]) describe(kind, () => {
  const onServer = (name, body) => test(name, async () => {
    const database = newDatabase(), server = await startServer(['--db', database], CHECKED_ORAKSIL);
    try {
      await body(server, database);
    } finally {
      await server.stop();
    }
  });

  onServer('a board has each player\'s best, in order, paged and narrowed', async server => {
    const [one, two] = [await server.join('하나'), await server.join('two')], [low, middle, high] = [zoo(1), zoo(2, 1500), zoo(3, 3000)];
    for (const [player, replay] of [[one, high], [one, low], [two, middle]]) {
      const { status, score } = await judged(server, player, replay);
      assert.deepEqual([status, score], ['verified', replay.score]);
    }
    for (const period of ['day', 'week', 'all']) {
      const { scores } = await server.ask(`api/v1/scores/zoo/normal?period=${period}`);
      assert.deepEqual(scores.map(row => [row.rank, row.name, row.score, row.bot]), [[1, '하나', high.score, true], [2, 'two', middle.score, true]]);
    }
    const [second] = (await server.ask('api/v1/scores/zoo/normal?limit=1&page=2')).scores;
    assert.deepEqual([second.rank, Buffer.from(await (await fetch(`${server.address}api/v1/replays/${second.replay}/file`)).arrayBuffer())], [2, middle.body]);
    assert.equal((await server.ask('api/v1/scores/zoo/normal?seed=1&level=1')).scores[0].score, low.score);
    assert.deepEqual(await namesOn(server, 'zoo/normal?level=2'), []);

    const sprints = [1, 2].map(seed => botReplay('blocks', '--mode', 'sprint', '--seed', seed)).sort((a, b) => b.ticks - a.ticks);
    await judged(server, one, sprints[0]);
    await judged(server, two, sprints[1]);
    assert.deepEqual(await namesOn(server, 'blocks/sprint'), ['two', '하나']);
  });

  onServer('each version of a mode\'s rules has its own board, and the newest is the usual one', async (server, database) => {
    const [one, two] = [await server.join('one'), await server.join('two')];
    // So early in a quest the two versions play alike, yet neither replay is a copy of the other.
    const [old, alike, better, best] = [questBy(1, 1, 600), questBy(2, 1, 600), questBy(2, 2, 2000), questBy(2, 3, 4000)];
    assert.ok(old.score > 0 && old.score === alike.score && alike.score < better.score && better.score < best.score);
    const ids = [];
    for (const [player, replay] of [[one, old], [one, alike], [two, better], [one, best], [two, releasedQuest]]) {
      const { id, status, reason } = await judged(server, player, replay);
      assert.equal(status, 'verified', reason);
      ids.push(id);
    }
    const shown = async query => {
      const answer = await server.ask(`api/v1/scores/zoo/quest?${query}`);
      return [answer.rules, answer.newest_rules, answer.scores.map(row => [row.rank, row.replay])];
    };
    const [oldBoard, newBoard] = [[1, 2, [[1, ids[4]], [2, ids[0]]]], [2, 2, [[1, ids[3]], [2, ids[2]]]]];
    for (const period of ['day', 'week', 'all'])
      assert.deepEqual([await shown(`period=${period}&rules=1`), await shown(`period=${period}&rules=2`), await shown(`period=${period}`)], [oldBoard, newBoard, newBoard]);
    assert.deepEqual(await shown('period=day&seed=1'), [2, 2, [[1, ids[1]]]]);
    assert.deepEqual(await shown('period=day&seed=2&rules=1'), [1, 2, []]);
    assert.match((await judged(server, two, alike)).reason, /sent before/);

    assert.equal(run(CHECKED_ORAKSIL, ['remove-score', ids[3], '--db', database]).status, 0);
    assert.deepEqual([await shown('rules=1'), await shown('')], [oldBoard, [2, 2, [[1, ids[2]], [2, ids[1]]]]]);
    const { rules, newest_rules: newest } = await server.ask('api/v1/scores/zoo/normal');
    assert.deepEqual([rules, newest], [1, 1]);
  });

  onServer('a false or second-hand replay is rejected, with the reason', async server => {
    const [owner, thief] = [await server.join('owner'), await server.join('thief')], { body } = zoo(5);
    assert.deepEqual(forge(body, () => {}), body);
    assert.equal((await judged(server, owner, { body })).status, 'verified');
    for (const [reason, forged] of [
      [/score/, forge(body, replay => replay.score++)],
      [/claims|differ|does not/, forge(body, replay => replay.inputs.splice(2, 3))],
      [/newer rules/, forge(body, replay => (replay.rules = 99))],
      [/unknown game/, forge(body, replay => (replay.game = 'pinball'))],
      [/too long/, forge(body, replay => (replay.ticks = 2e9))],
      [/too long/, forge(body, replay => (replay.ticks = 5e6))],
      [/truncated/, body.subarray(0, 40)],
      [/sent before/, forge(body, replay => (replay.byBot = 0))],
      [/sent before/, forge(body, replay => replay.inputs.splice(1, 0, [0, 0, 63, 0, 0]))],
      [/sent before/, zoo(5, 601).body],
    ]) {
      const verdict = await judged(server, thief, { body: forged });
      assert.deepEqual([verdict.status, verdict.score], ['rejected', null]);
      assert.match(verdict.reason, reason);
    }
    assert.deepEqual(await namesOn(server, 'zoo/normal'), ['owner']);
  });

  onServer('names stay text, and a token acts only for its player', async (server, database) => {
    const names = ['<b>"x"</b>\\', "'; DROP TABLE players; --", 'a\x1b[2J\0\nb'], players = [];
    for (const [i, name] of names.entries()) {
      players.push(await server.join(name));
      players[i].replay = (await judged(server, players[i], zoo(7, 2400 - 800 * i))).id;
    }
    assert.deepEqual(await namesOn(server, 'zoo/normal'), [names[0], names[1], 'a?[2J??b']);
    for (const name of ['', '  ', 'x'.repeat(41), 7]) assert.equal((await server.join(name)).code, 400);
    for (const token of [undefined, 'wrong', "' OR 1=1 --"]) assert.equal((await send(server, { token }, zoo(1))).code, 401);

    const remove = ({ id }, { token }) => server.ask(`api/v1/players/${id}`, { method: 'DELETE', token });
    assert.equal((await remove(players[0], players[1])).code, 403);
    assert.equal((await remove(players[1], players[1])).code, 200);
    assert.equal((await send(server, players[1], zoo(1))).code, 401);
    assert.equal(run(CHECKED_ORAKSIL, ['remove-score', players[0].replay, '--db', database]).status, 0);
    assert.deepEqual(await namesOn(server, 'zoo/normal'), ['a?[2J??b']);
    assert.equal(run(CHECKED_ORAKSIL, ['remove-player', players[2].id, '--db', database]).status, 0);
    assert.deepEqual(await namesOn(server, 'zoo/normal'), []);
    assert.equal(run(CHECKED_ORAKSIL, ['remove-player', 999, '--db', database]).status, 1);
  });

  test('a database from the first release opens whole', async () => {
    const database = newDatabase(), golden = join(root, 'tests/golden/server-1');
    if (kind === 'SQLite') copyFileSync(`${golden}.db`, database);
    else execFileSync('psql', [database, '--set', 'ON_ERROR_STOP=1', '--file', `${golden}.postgres.sql`]);
    const server = await startServer(['--db', database], CHECKED_ORAKSIL);
    const verdicts = await Promise.all([1, 2, 3, 4, 5].map(server.verdict)); // the last was still waiting
    assert.deepEqual(verdicts.map(each => each.status), ['verified', 'verified', 'rejected', 'verified', 'verified']);
    assert.deepEqual([await namesOn(server, 'zoo/normal'), await namesOn(server, 'dash/time-attack')], [['하나', 'two'], ['two']]);
    const body = Buffer.from(await (await fetch(`${server.address}api/v1/replays/1/file`)).arrayBuffer());
    assert.equal(result(CHECKED_ORAKSIL, ['verify', newFile('old.replay', body)]).score, verdicts[0].score);
    assert.equal((await judged(server, { token: '1'.repeat(64) }, zoo(9))).status, 'verified');
    assert.match((await judged(server, { token: '1'.repeat(64) }, { body })).reason, /sent before/); // by the fingerprint that the release stored
    assert.deepEqual(await namesOn(server, 'zoo/normal?rules=1'), ['하나', 'two']);
    assert.equal((await judged(server, { token: '1'.repeat(64) }, releasedQuest)).status, 'verified');
    assert.deepEqual([await namesOn(server, 'zoo/quest?rules=1'), await namesOn(server, 'zoo/quest')], [['하나'], []]);
    await server.stop();
  });

  test('after kill -9 under load, each accepted replay is verified once', async () => {
    const words = ['--db', newDatabase()], doomed = await startServer(words, CHECKED_ORAKSIL), player = await doomed.join('busy');
    const twin = kind === 'PostgreSQL' && await startServer([...words, '--tag', 'B']), accepted = [];
    const replays = Array.from({ length: 40 }, (_, seed) => zoo(100 + seed, 6000));
    const sending = Promise.allSettled([0, 1, 2, 3].map(async () => {
      for (let replay; (replay = replays.pop());) accepted.push({ ...await send(doomed, player, replay), replay });
    }));
    await until('some to be accepted', () => accepted.length >= 12);
    await doomed.stop('SIGKILL');
    await sending;
    const survivor = twin || await startServer(words);
    for (const { code, id, replay } of accepted) {
      const { status, score } = await survivor.verdict(id), { scores } = await survivor.ask(`api/v1/scores/zoo/normal?seed=${replay.seed}`);
      assert.deepEqual([code, status, score, scores.map(row => row.replay)], [202, 'verified', replay.score, [id]]);
    }
    await survivor.stop();
  });

  onServer(kind === 'SQLite' ? 'a full disk gives 503, and passes' : 'a lost database gives 503, and passes', async server => {
    const limitFiles = size => () => execFileSync('prlimit', ['--pid', server.pid, `--fsize=${size}:`]);
    const [lose, restore] = kind === 'SQLite' ? [limitFiles(0), limitFiles('unlimited')] : [postgres.halt, postgres.start];
    const player = await server.join('patient');
    await judged(server, player, zoo(1));
    lose();
    const refused = [(await send(server, player, zoo(2))).code, (await server.join('late')).code, (await fetch(`${server.address}healthz`)).status];
    await restore();
    assert.deepEqual(refused, [503, 503, 200]);
    const { id } = await until('the database', async () => {
      const answer = await send(server, player, zoo(2));
      return answer.code === 202 && answer;
    });
    assert.equal((await server.verdict(id)).status, 'verified');
  });
});

/** The release's recipe: FNV-1a of the date and the game's id, and then one draw of SplitMix64. */
function dailySeed(date, game) {
  const wrap = number => BigInt.asUintN(64, number);
  let bits = Buffer.from(`${date} ${game}`).reduce((hash, byte) => wrap((hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  bits = wrap(bits + 0x9e3779b97f4a7c15n);
  bits = wrap((bits ^ bits >> 30n) * 0xbf58476d1ce4e5b9n);
  bits = wrap((bits ^ bits >> 27n) * 0x94d049bb133111ebn);
  return Number(((bits ^ bits >> 31n) >> 32n) * 1000000000n >> 32n);
}

test('each game of the catalog has a daily seed, which depends on no other game', async () => {
  const server = await startServer([], CHECKED_ORAKSIL), { date, seeds } = await server.ask('api/v1/daily');
  await server.stop();
  const games = run(CHECKED_ORAKSIL, ['--help']).stdout.match(/its modes:\n([^]*?)\n\n/)[1].match(/(?<=^ {2})\S+/gm);
  assert.deepEqual(Object.entries(seeds), games.map(game => [game, dailySeed(date, game)]));
});
