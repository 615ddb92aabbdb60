// Sending a replay, and its verdict. tests/unit/test_server_copies.c has the finer points of what is a copy.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { forge } from '../forge.mjs';
import { root } from '../helpers.mjs';
import { call, get, judged, refusal } from '../hosting.mjs';
import { HOST_KEY, bot, namesOn, newPlayer, sql, zoo } from './common.mjs';

const DAY = 24 * 60 * 60;
const cases = join(root, '../shared/cases/server');

export function testReplays({ onServer }) {
  onServer('a false or second-hand replay is rejected, with the reason', async server => {
    const [owner, thief] = [await newPlayer(server, 'owner'), await newPlayer(server, 'thief')], { body } = zoo(5);
    assert.deepEqual(forge(body, () => {}), body);
    assert.equal((await judged(server, owner, { body })).status, 'verified');
    const forgeries = [
      ['altered', /score/, forge(body, replay => replay.score++)],
      ['altered', /claims|differ|does not/, forge(body, replay => replay.inputs.splice(2, 3))],
      ['newer', /newer rules/, forge(body, replay => (replay.rules = 99))],
      ['newer', /unknown game/, forge(body, replay => (replay.game = 'pinball'))],
      ['too-long', /too long/, forge(body, replay => (replay.ticks = 2e9))],
      ['too-long', /too long/, forge(body, replay => (replay.ticks = 5e6))],
      ['unreadable', /truncated/, body.subarray(0, 40)],
      ['not-ranked', /not ranked/, bot('castle', '--ticks', 100).body],
      ['copy', /sent before/, body],
      ['copy', /sent before/, forge(body, replay => (replay.byBot = 0))],
      ['copy', /sent before/, forge(body, replay => (replay.playedAt = 1700000000))],
      ['copy', /sent before/, forge(body, replay => replay.inputs.splice(1, 0, [0, 0, 63, 0, 0]))],
      ['copy', /sent before/, forge(body, replay => [replay.inputs[0][0] += 500, replay.ticks += 500])],
      ['copy', /sent before/, zoo(5, 601).body],
    ];
    await Promise.all(forgeries.map(async ([cause, reason, forged]) => {
      const verdict = await judged(server, thief, { body: forged });
      assert.deepEqual([verdict.status, verdict.score, verdict.cause, verdict.name, verdict.place], ['rejected', null, cause, 'thief', undefined]);
      assert.match(verdict.reason, reason);
    }));
    assert.deepEqual(await namesOn(server, 'zoo/normal'), ['owner']);
  });

  onServer('a key that is sent again gets the same id, and a double send counts once', async (server, database) => {
    const [one, two] = [await newPlayer(server, 'one'), await newPlayer(server, 'two')];
    const send = (player, replay, query) => get(server, `POST replays?${query}`, player.token, replay.body);
    const [{ id }, ...again] = await Promise.all([1, 2, 3, 4].map(() => send(one, zoo(1), 'key=k1')));
    again.push(await send(one, zoo(2), 'key=k1&ago=50&event=999999'));
    assert.deepEqual(again, Array(4).fill({ id }));
    assert.notEqual((await send(two, zoo(2), 'key=k1')).id, id);
    assert.equal(sql(database, 'SELECT COUNT(*) FROM replays;'), '2');

    const keyless = await Promise.all([1, 2, 3].map(() => judged(server, one, zoo(3))));
    assert.deepEqual(keyless.sort((a, b) => a.id - b.id).map(verdict => verdict.cause), [null, 'copy', 'copy']);
    for (const query of ['key=Capital', `key=${'k'.repeat(33)}`, 'key=a%20b', 'ago=-1', 'ago=soon'])
      assert.equal((await call(server, `POST replays?${query}`, one.token, zoo(1).body)).status, 400, query);
  });

  onServer('entries that race for the last try get it once, and the others are not stored', async (server, database) => {
    const pupil = await newPlayer(server, 'pupil');
    const { code } = await get(server, 'POST events', HOST_KEY, { title: 't', minutes: 5, tries: 1, bots: true, rounds: [{ game: 'zoo' }] });
    const enter = body => call(server, `POST replays?event=${code}`, pupil.token, body);
    assert.deepEqual(refusal(await enter(Buffer.from('no replay'))), [409, 'not-a-round']);
    const answers = await Promise.all([1, 2, 3, 5].map(seed => zoo(seed).body).map(enter));
    assert.deepEqual(answers.map(refusal).sort(), [[202, undefined], ...Array(3).fill([409, 'no-tries'])]);
    assert.equal(sql(database, 'SELECT COUNT(*) FROM replays;'), '1');
    const { event, place } = await server.verdict(answers.find(answer => answer.status === 202).body.id);
    assert.deepEqual([event, place.all], [{ code, round: 1, place: 1, points: 1, rank: 1 }, 1]);
  });

  onServer('a score belongs to the day on which it was played', async server => {
    const now = Math.floor(Date.now() / 1000), dated = (seed, playedAt) => ({ body: forge(zoo(seed).body, replay => (replay.playedAt = playedAt)) });
    for (const [name, replay, query, isNew] of [
      ['an old record', dated(1, now - 49 * DAY), '', false],
      ['kept in an outbox', dated(2, now), `ago=${49 * DAY}`, false],
      ['a slow clock', dated(3, 86400), 'ago=0', true],
      ['a fast clock', dated(5, now + 49 * DAY), '', true],
    ]) {
      const { place } = await judged(server, await newPlayer(server, name), replay, query);
      assert.deepEqual([place.day > 0, place.week > 0, place.all > 0], [isNew, isNew, true], name);
      const boards = await Promise.all(['day', 'week', 'all'].map(period => namesOn(server, `zoo/normal?period=${period}`)));
      assert.deepEqual(boards.map(names => names.includes(name)), [isNew, isNew, true], name);
    }
  });

  if (existsSync(cases)) onServer('plays that the release refused all count', async server => {
    const alike = readdirSync(join(cases, 'different-plays')).map(name => join('different-plays', name));
    for (const name of [...alike, 'long-wait.replay']) {
      const body = readFileSync(join(cases, name)), player = await newPlayer(server, 'pupil');
      const { status, reason } = await judged(server, player, { body });
      assert.equal(status, 'verified', `${name}: ${reason}`);
      const late = forge(body, replay => [replay.inputs[0][0] += 9, replay.ticks += 9, replay.inputs.splice(3, 0, [0, 0, 63, 0, 0])]);
      assert.equal((await judged(server, player, { body: late })).cause, 'copy', name);
    }
  });
}
