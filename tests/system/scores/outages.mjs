// A server that is killed, a disk that is full, and a database that goes away or freezes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { CHECKED_ORAKSIL, startServer, until } from '../helpers.mjs';
import { call, judged } from '../hosting.mjs';
import { newPlayer, rowsOn, sql, zoo } from './common.mjs';

const send = (server, { token }, { body }, query = '') => call(server, `POST replays?${query}`, token, body);
/** Enough at once to reach every worker, each of which has a connection of its own. */
const manyStatuses = server => Promise.all(Array.from({ length: 8 }, async () => (await call(server, 'GET scores/zoo/normal')).status));
const all = status => Array(8).fill(status);

async function assertRefusedButAlive(server, player) {
  const statuses = [send(server, player, zoo(2)), call(server, 'POST players', undefined, { name: 'late' }), fetch(`${server.address}healthz`), call(server, 'GET daily')];
  assert.deepEqual((await Promise.all(statuses)).map(answer => answer.status), [503, 503, 200, 200]);
}

export function testOutages({ kind, onServer, newDatabase, postgres }) {
  test('after kill -9 under load, each replay is sent again and counted once', async () => {
    const database = newDatabase(), doomed = await startServer(['--db', database], CHECKED_ORAKSIL), player = await newPlayer(doomed, 'busy');
    const twin = kind === 'PostgreSQL' && await startServer(['--db', database, '--tag', 'B']), accepted = new Map();
    const replays = Array.from({ length: 24 }, (_, seed) => zoo(100 + seed, 6000)), unsent = [...replays];
    let killing;
    await Promise.allSettled([0, 1, 2, 3].map(async () => {
      for (let replay; (replay = unsent.pop());) {
        accepted.set(replay, await send(doomed, player, replay, `key=${replay.seed}`));
        if (accepted.size === 12) killing = doomed.stop('SIGKILL');
      }
    }));
    assert.ok(killing);
    await killing;
    sql(database, 'UPDATE replays SET claimed_until = claimed_until - 60;'); // rather than wait for its claim to run out

    const survivor = twin || await startServer(['--db', database]);
    for (const { status, body } of accepted.values()) assert.deepEqual([status, (await survivor.verdict(body.id)).status], [202, 'verified']);
    await Promise.all(replays.map(async replay => {
      const { id, score } = await judged(survivor, player, replay, `key=${replay.seed}`), rows = await rowsOn(survivor, `zoo/normal?seed=${replay.seed}`);
      assert.deepEqual([id, score, rows.map(row => row.replay)], [accepted.get(replay)?.body.id ?? id, replay.score, [id]]);
    }));
    assert.equal(sql(database, 'SELECT COUNT(*) FROM replays;'), String(replays.length));
    await survivor.stop();
  });

  if (kind === 'SQLite') {
    onServer('a full disk gives 503, and passes', async server => {
      const limitFiles = size => execFileSync('prlimit', ['--pid', server.pid, `--fsize=${size}:`]);
      const player = await newPlayer(server, 'patient');
      await judged(server, player, zoo(1));
      limitFiles(0);
      await assertRefusedButAlive(server, player).finally(() => limitFiles('unlimited'));
      assert.equal((await judged(server, player, zoo(2))).status, 'verified');
    });
    return;
  }

  onServer('two servers that are sent the same plays at once count each once', async (server, database) => {
    const twin = await startServer(['--db', database, '--tag', 'B']), player = await newPlayer(server, 'eager');
    const onBoth = (replay, query) => Promise.all([server, twin].map(each => judged(each, player, replay, query)));
    await Promise.all([100, 101, 102, 103].map(async seed => {
      const [one, other] = await onBoth(zoo(seed, 6000), `key=${seed}`);
      assert.deepEqual([one.id, one.status], [other.id, 'verified']);
      await onBoth(zoo(seed + 4, 6000));
    }));
    assert.equal(sql(database, 'SELECT cause, COUNT(*) FROM replays GROUP BY cause ORDER BY cause; SELECT COUNT(*) FROM scores;'), '|8\ncopy|4\n8');
    await twin.stop();
  });

  onServer('a lost database gives 503, and no error at all once it is back', async server => {
    const player = await newPlayer(server, 'patient');
    assert.deepEqual(await manyStatuses(server), all(200));
    postgres().halt();
    await assertRefusedButAlive(server, player).finally(postgres().start);
    assert.deepEqual(await manyStatuses(server), all(200));
    assert.equal((await judged(server, player, zoo(2))).status, 'verified');
  });

  onServer('connections that the database has dropped cost no request', async (server, database) => {
    const player = await newPlayer(server, 'patient');
    const dropAll = () => sql(database, 'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid();');
    await manyStatuses(server);
    dropAll();
    assert.deepEqual(await manyStatuses(server), all(200));
    dropAll();
    await Promise.all(['a', 'b', 'c', 'd'].map(name => newPlayer(server, name)));
    assert.equal((await judged(server, player, zoo(2))).status, 'verified');
  });

  onServer('a frozen database gives 503, does not keep a server from stopping, and costs nothing once thawed', async (server, database) => {
    const player = await newPlayer(server, 'patient'), other = await startServer(['--db', database, '--tag', 'B'], CHECKED_ORAKSIL);
    await Promise.all([manyStatuses(server), manyStatuses(other)]);
    postgres().signal('SIGSTOP');
    try {
      const stuck = Promise.allSettled([manyStatuses(other)]);
      await until('the requests to arrive', async () => await other.metric('requests_total') > 16);
      const [statuses] = await Promise.all([manyStatuses(server), assertRefusedButAlive(server, player), other.stop(), stuck]);
      assert.deepEqual(statuses, all(503));
    } finally {
      postgres().signal('SIGCONT');
    }
    sql(database, 'SELECT 1;');
    assert.deepEqual(await manyStatuses(server), all(200));
    assert.equal((await judged(server, player, zoo(2))).status, 'verified');
  });
}
