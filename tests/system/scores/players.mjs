// Names, tags, tokens and sign-in codes.
import assert from 'node:assert/strict';
import { CHECKED_ORAKSIL, run } from '../helpers.mjs';
import { call, get, judged, refusal } from '../hosting.mjs';
import { HOST_KEY, namesOn, newPlayer, rowsOn, sql, zoo } from './common.mjs';

export function testPlayers({ onServer }) {
  onServer('players who share a name are told apart by their tags', async server => {
    const players = [];
    for (const [i, name] of ['민아', '민아'.normalize('NFD'), '\u3000민아 '].entries()) {
      players.push(await newPlayer(server, name));
      const { player, tag } = await judged(server, players[i], zoo(7, 2400 - 800 * i));
      assert.deepEqual([player, tag], [players[i].id, players[i].tag]);
      assert.match(tag, /^[A-Z\d]{4}$/);
    }
    assert.equal(new Set(players.map(player => player.tag)).size, 3);
    assert.deepEqual((await rowsOn(server, 'zoo/normal')).map(row => [row.name, row.player, row.tag]), players.map(({ id, tag }) => ['민아', id, tag]));

    for (const name of ['', '  ', '\u3164', '\u200b\u200d', 'x'.repeat(41), 7])
      assert.deepEqual(refusal(await call(server, 'POST players', undefined, { name })), [400, 'bad-name']);
    const { body } = await call(server, 'POST players', undefined, Buffer.from('{"name":"\xb9\xce"}', 'latin1'));
    assert.deepEqual([body.cause, /UTF-8/.test(body.error)], ['bad-name', true]);
  });

  onServer('names stay text, and a token acts only for its player', async (server, database) => {
    const names = ['<b>"x"</b>\\', "'; DROP TABLE players; --", 'a\x1b[2J\0\nb'], players = [];
    for (const [i, name] of names.entries()) {
      players.push(await newPlayer(server, name));
      players[i].replay = (await judged(server, players[i], zoo(7, 2400 - 800 * i))).id;
    }
    assert.deepEqual(await namesOn(server, 'zoo/normal'), [names[0], names[1], 'a?[2J??b']);
    const send = token => call(server, 'POST replays', token, zoo(1).body);
    for (const token of [undefined, 'wrong', "' OR 1=1 --"]) assert.equal((await send(token)).status, 401);

    const remove = ({ id }, { token }) => call(server, `DELETE players/${id}`, token);
    assert.equal((await remove(players[0], players[1])).status, 403);
    assert.equal((await remove(players[1], players[1])).status, 200);
    assert.deepEqual(refusal(await send(players[1].token)), [401, 'signed-out']);
    assert.equal(run(CHECKED_ORAKSIL, ['remove-score', players[0].replay, '--db', database]).status, 0);
    assert.deepEqual(await namesOn(server, 'zoo/normal'), ['a?[2J??b']);
    assert.equal(run(CHECKED_ORAKSIL, ['remove-player', players[2].id, '--db', database]).status, 0);
    assert.deepEqual(await namesOn(server, 'zoo/normal'), []);
    assert.equal(run(CHECKED_ORAKSIL, ['remove-player', 999, '--db', database]).status, 1);
    for (const { body } of [zoo(7, 2400), zoo(7, 800)]) assert.equal((await judged(server, players[0], { body })).cause, 'removed');
    assert.equal((await judged(server, players[0], zoo(7, 1600))).status, 'verified'); // its player left by choice
  });

  onServer('a code signs in on another device, and each device signs out alone', async (server, database) => {
    const first = await newPlayer(server, '하나'), me = { id: first.id, name: '하나', tag: first.tag };
    assert.match(first.code, /^[2-9A-HJKMNP-Z]{5}-[2-9A-HJKMNP-Z]{5}$/);
    const signIn = code => call(server, 'POST tokens', undefined, { code });
    const { status, body: { token, ...second } } = await signIn(` ${first.code.toLowerCase().replace('-', ' ')}`);
    assert.deepEqual([status, second], [201, { ...me, code: first.code }]);
    assert.notEqual(token, first.token);

    await get(server, 'DELETE tokens/mine', first.token);
    assert.deepEqual(refusal(await call(server, 'GET players/me', first.token)), [401, 'signed-out']);
    assert.deepEqual(await get(server, 'GET players/me', token), me);

    const { code } = await get(server, 'POST players/me/code', token);
    for (const wrong of [first.code, '', `${code}2`, code.slice(0, -1), '가나다라마-바사아자차'])
      assert.deepEqual(refusal(await signIn(wrong)), [404, 'no-such-code']);
    assert.equal((await signIn(code)).body.id, me.id);
    const stored = sql(database, 'SELECT * FROM tokens; SELECT * FROM sign_in_codes; SELECT * FROM players;');
    for (const secret of [token, first.token, code, code.replace('-', '')]) assert.ok(!stored.includes(secret));

    const event = await get(server, 'POST events', HOST_KEY, { title: 't', minutes: 5, tries: 1, bots: true, rounds: [{ game: 'zoo' }] });
    await judged(server, { token }, zoo(1), `event=${event.code}`);
    await get(server, 'DELETE players/me', token);
    assert.deepEqual(refusal(await signIn(code)), [404, 'no-such-code']);
    const tables = ['players', 'tokens', 'sign_in_codes', 'entrants', 'replays', 'scores', 'bests', 'removed_plays'];
    assert.equal(sql(database, tables.map(table => `SELECT * FROM ${table};`).join('')), '');
  });

  onServer('a player can change a name, unless the host set it, and joins only while sign-ups are open', async server => {
    const { id, tag, token, code } = await newPlayer(server, 'before');
    const rename = name => call(server, 'POST players/me/name', token, { name });
    await judged(server, { token }, zoo(1));
    assert.deepEqual((await rename(' after ')).body, { id, name: 'after', tag });
    assert.deepEqual(refusal(await rename('\u3164')), [400, 'bad-name']);
    assert.deepEqual(await namesOn(server, 'zoo/normal'), ['after']);
    for (const name of ['kind', 'kinder']) await get(server, `POST host/players/${id}/name`, HOST_KEY, { name });
    assert.deepEqual(refusal(await rename('rude')), [403, 'name-locked']);

    await get(server, 'POST host/settings', HOST_KEY, { closes_sign_ups: true });
    assert.deepEqual(refusal(await call(server, 'POST players', undefined, { name: 'late' })), [403, 'sign-ups-closed']);
    assert.equal((await get(server, 'POST tokens', undefined, { code })).name, 'kinder');
  });
}
