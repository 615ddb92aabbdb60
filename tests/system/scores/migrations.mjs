// A database of each version opens whole.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { forge } from '../forge.mjs';
import { CHECKED_ORAKSIL, newFile, result, startServer } from '../helpers.mjs';
import { call, get, judged, refusal } from '../hosting.mjs';
import { HOST_KEY, fileOf, golden, namesOn, releasedQuest, rowsOn, sql, zoo } from './common.mjs';

const padded = body => ({ body: forge(body, replay => replay.inputs.splice(1, 0, [0, 0, 63, 0, 0])) });

export function testMigrations({ kind, newDatabase }) {
  function restore(name) {
    const database = newDatabase();
    if (kind === 'SQLite') copyFileSync(golden(`${name}.db`), database);
    else sql(database, readFileSync(golden(`${name}.postgres.sql`)));
    return database;
  }

  test('a database from the first release opens whole', async () => {
    const database = restore('server-1'), untidy = ['민아'.normalize('NFD'), 'Mina\u3164', '\u3164'];
    sql(database, untidy.map((name, i) => `INSERT INTO players (name, token_hash, created_at) VALUES ('${name}', 'hash ${i}', 0);`).join(''));
    const server = await startServer(['--db', database], CHECKED_ORAKSIL), hana = { token: '1'.repeat(64) };
    const verdicts = await Promise.all([1, 2, 3, 4, 5].map(server.verdict)); // the last was still waiting
    assert.deepEqual(verdicts.map(each => each.cause ?? each.status), ['verified', 'verified', 'unreadable', 'verified', 'verified']);
    assert.deepEqual((await rowsOn(server, 'zoo/normal')).map(row => [row.name, row.player, row.tag]), [['하나', 1, 'XJBN'], ['two', 2, 'T3N8']]);
    assert.deepEqual(await namesOn(server, 'dash/time-attack?rules=1'), ['two']);
    assert.equal(sql(database, 'SELECT name FROM players WHERE id > 2 ORDER BY id;'), '민아\nMina\n?');
    const body = await fileOf(server, 1);
    assert.equal(result(CHECKED_ORAKSIL, ['verify', newFile('old.replay', body)]).score, verdicts[0].score);

    const { code } = await get(server, 'POST players/me/code', hana.token);
    assert.equal((await get(server, 'POST tokens', undefined, { code })).tag, 'XJBN');
    assert.equal((await judged(server, hana, zoo(9))).status, 'verified');
    assert.deepEqual(await namesOn(server, 'zoo/normal?rules=1'), ['하나', 'two']);
    assert.equal((await judged(server, hana, releasedQuest)).status, 'verified');
    assert.deepEqual([await namesOn(server, 'zoo/quest?rules=1'), await namesOn(server, 'zoo/quest')], [['하나'], []]);

    // These are found by the fingerprints that the release stored.
    const copies = [{ body }, padded(body), { body: await fileOf(server, 4) }];
    const causes = () => Promise.all(copies.map(async copy => (await judged(server, hana, copy)).cause));
    assert.deepEqual(await causes(), ['copy', 'copy', 'copy']);
    for (const id of [1, 4]) await get(server, `DELETE host/scores/${id}`, HOST_KEY);
    assert.deepEqual(await causes(), ['removed', 'removed', 'removed']);
    await server.stop();
  });

  test('a database of version 2 opens whole', async () => {
    const database = restore('server-2'), server = await startServer(['--db', database], CHECKED_ORAKSIL);
    const [first, second] = ['1', '2'].map(digit => ({ token: digit.repeat(64) }));
    const verdicts = await Promise.all([1, 2, 3, 4, 5].map(server.verdict)); // the last was still waiting
    assert.deepEqual(verdicts.map(each => each.cause ?? each.status), ['verified', 'verified', 'removed', 'copy', 'verified']);

    const { title, state, standings } = await get(server, 'GET events/123456');
    assert.deepEqual([title, state], ['3학년 2반', 'ended']);
    assert.deepEqual(standings.map(row => [row.rank, row.name, row.tag, row.points]), [[1, '김민준', 'T3N8', 2], [2, '김민준', 'XJBN', 1]]);
    assert.deepEqual((await rowsOn(server, 'zoo/normal')).map(row => row.replay), [2, 1]);

    assert.equal((await get(server, 'POST tokens', undefined, { code: 'abcdefghjk' })).id, 1);
    assert.deepEqual(refusal(await call(server, 'POST players/me/name', second.token, { name: 'mine' })), [403, 'name-locked']);
    assert.deepEqual(refusal(await call(server, 'POST players', undefined, { name: 'late' })), [403, 'sign-ups-closed']);
    assert.deepEqual(await get(server, 'POST replays?key=first', first.token, zoo(1).body), { id: 1 });
    assert.equal((await judged(server, second, padded(await fileOf(server, 1)))).cause, 'copy');
    assert.equal((await judged(server, second, releasedQuest)).cause, 'removed');
    await server.stop();
  });
}
