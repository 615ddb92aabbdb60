// Events, on both databases. Two servers share each: the host uses one, and the players the other.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { forge } from './forge.mjs';
import { CHECKED_ORAKSIL, botReplay, newFile, startServer } from './helpers.mjs';
import { byHand, call, get, judged, readCsv, refusal, zoo } from './hosting.mjs';
import { startPostgres } from './postgres.mjs';

const KEY = 'the key of this test', ZOO = { game: 'zoo', mode: 'normal' };

let postgres;
before(() => (postgres = startPostgres()));
after(() => postgres.remove());

for (const [kind, newDatabase] of [['SQLite', () => newFile('oraksil.db')], ['PostgreSQL', () => postgres.newDatabase()]]) describe(kind, () => {
  let hosts, players;
  before(async () => {
    const database = newDatabase(), start = () => startServer(['--db', database], CHECKED_ORAKSIL, undefined, { ORAKSIL_HOST_KEY: KEY });
    hosts = await start();
    players = await start();
  });
  after(() => Promise.all([hosts.stop(), players.stop()]));

  const asHost = (route, sent) => get(hosts, route, KEY, sent);
  const open = async fields => (await asHost('POST events', { bots: true, rounds: [ZOO], ...fields })).code;
  const enter = (code, player, replay, more = '') => judged(players, player, replay, `event=${code}${more}`);
  const turnedDown = async (code, player, replay, more = '') => refusal(await call(players, `POST replays?event=${code}${more}`, player.token, replay.body));
  const table = async code => (await get(hosts, `GET events/${code}`)).standings.map(row => [row.rank, row.name, row.points]);
  async function joinAll(...names) {
    const joined = [];
    for (const name of names) joined.push(await players.join(name));
    return joined;
  }

  test('a program opens an event, enters replays, and reads the standings', async () => {
    const made = await call(hosts, 'POST events', KEY, { title: '3반 대회', minutes: 20, tries: 2, bots: true, rounds: [ZOO, { game: 'blocks', mode: 'sprint' }] });
    const { code, now, ends_at: endsAt, seconds_left: secondsLeft, ...rest } = made.body;
    assert.equal(made.status, 201);
    assert.match(code, /^[1-9]\d{5}$/);
    assert.ok(endsAt - now === secondsLeft && secondsLeft <= 1200 && secondsLeft > 1100);
    assert.deepEqual(rest, {
      title: '3반 대회', state: 'open', minutes: 20, tries: 2, bots: true, pending: 0, entrants: 0, standings: [], me: null,
      rounds: [{ ...ZOO, level: 1, seed: null, rules: 1, ranking: 'score' }, { game: 'blocks', mode: 'sprint', level: 1, seed: null, rules: 2, ranking: 'time' }],
    });

    const [one, two, three, idle] = await joinAll('김민준', '김민준', 'Three', 'Idle'), [low, middle, high] = [zoo(400), zoo(1500), zoo(3000)];
    const [quick, slow] = [1, 2].map(seed => botReplay('blocks', '--mode', 'sprint', '--seed', seed)).sort((a, b) => a.ticks - b.ticks);
    assert.equal((await get(players, `POST events/${code}/join`, idle.token)).me.player, idle.id);
    const best = await enter(code, one, high);
    for (const [player, replay] of [[one, zoo(300)], [two, middle], [three, low], [three, slow]]) await enter(code, player, replay);
    assert.deepEqual((await enter(code, two, quick)).event, { code, round: 2, place: 1, points: 3, rank: 1 });
    assert.deepEqual(await table(code), [[1, '김민준', 5], [2, '김민준', 3], [2, 'Three', 3], [4, 'Idle', 0]]);

    const { entrants, standings, me } = await get(players, `GET events/${code}?limit=1`, one.token);
    assert.deepEqual([entrants, standings.map(row => row.tag), me.tag, me.rank], [4, [two.tag], one.tag, 2]);
    assert.deepEqual(me.rounds.map(round => [round.tries, round.place, round.points, round.score, round.replay, round.bot]),
      [[2, 1, 3, high.score, best.id, true], [0, null, 0, 0, null, false]]);
    assert.ok((await get(hosts, 'GET scores/zoo/normal')).scores.some(row => row.replay === best.id));

    const typed = `${code.slice(0, 3)} ${code.slice(3).replace(/\d/g, digit => String.fromCharCode(0xFF10 + Number(digit)))}`;
    assert.equal((await get(hosts, `GET events/${encodeURIComponent(typed)}`)).code, code);
    assert.equal((await enter(encodeURIComponent(typed), three, zoo())).event.code, code);
  });

  test('a wrong description is refused by its field and round, and opens nothing', async () => {
    const listed = async () => (await asHost('GET events')).events.map(event => event.code), earlier = await listed();
    const { status, body } = await call(hosts, 'POST events', KEY, { rounds: [ZOO, { game: 'zoo', mode: 'sprint' }] });
    assert.deepEqual([status, body.cause, body.field, body.round], [400, 'bad-event', 'mode', 2]);
    assert.match(body.error, /^round 2: "mode".*normal/);
    assert.deepEqual(await listed(), earlier);

    const largest = { title: '가'.repeat(80), minutes: 10080, tries: 1000, rounds: Array(20).fill({ ...ZOO, level: 1, seed: Number.MAX_SAFE_INTEGER }) };
    const made = await asHost('POST events', Buffer.from(`\uFEFF${JSON.stringify(largest, null, 4).replaceAll('\n', '\r\n')}\r\n`));
    const { title, rounds } = await get(players, `GET events/${made.code}`);
    assert.deepEqual([title, rounds.length, rounds[19].seed], [largest.title, 20, Number.MAX_SAFE_INTEGER]);
    assert.deepEqual(await listed(), [made.code, ...earlier]);
  });

  test('an entry that does not fit is refused, and neither uses a try nor joins', async () => {
    const code = await open({ tries: 1, bots: false, rounds: [{ ...ZOO, seed: 7 }] }), [player] = await joinAll('Mina'), right = zoo(600, 7);
    for (const [wanted, toCode, replay] of [
      [[404, 'no-such-event'], '099999', byHand(right)],
      [[404, 'no-such-event'], 'nonsense', byHand(right)],
      [[409, 'no-bots'], code, right],
      [[409, 'not-a-round'], code, byHand(zoo())],
      [[409, 'not-a-round'], code, byHand(botReplay('zoo', '--seed', 7, '--level', 2, '--ticks', 300))],
      [[409, 'not-a-round'], code, byHand(botReplay('blocks', '--seed', 7, '--ticks', 300))],
    ]) assert.deepEqual(await turnedDown(toCode, player, replay), wanted);
    assert.deepEqual([await table(code), (await asHost(`GET host/scores?player=${player.id}`)).scores], [[], []]);

    assert.equal((await enter(code, player, { body: forge(byHand(right).body, replay => replay.score++) })).status, 'rejected');
    assert.equal((await enter(code, player, byHand(right))).status, 'verified');
    assert.deepEqual(await turnedDown(code, player, byHand(zoo(900, 7))), [409, 'no-tries']);
  });

  test('tries cannot be stretched by sending at once to two servers, and one sent twice uses one', async () => {
    const code = await open({ tries: 2 }), [player] = await joinAll('Quick'), first = zoo();
    const { id } = await enter(code, player, first, '&key=once');
    assert.equal((await enter(code, player, first, '&key=once')).id, id);
    const answers = await Promise.all([zoo(), zoo(), zoo(), zoo()].map(({ body }, i) => call([hosts, players][i % 2], `POST replays?event=${code}`, player.token, body)));
    assert.deepEqual(answers.map(answer => answer.status).sort(), [202, 409, 409, 409]);
  });

  test('rounds that are alike are each played', async () => {
    const code = await open({ tries: 1, rounds: [ZOO, ZOO, ZOO] }), [player] = await joinAll('Thrice');
    assert.equal((await enter(code, player, zoo(), '&round=2')).event.round, 2);
    assert.deepEqual(await turnedDown(code, player, zoo(), '&round=2'), [409, 'no-tries']);
    assert.deepEqual([(await enter(code, player, zoo())).event.round, (await enter(code, player, zoo())).event.round], [1, 3]);
  });

  test('a game that was not won is placed below one that was: by its score, or in Castle level with the rest', async () => {
    const code = await open({ rounds: [{ game: 'castle' }, { game: 'blocks', mode: 'sprint' }] }), [idle, lost, winner] = await joinAll('Idle', 'Lost', 'Out');
    for (const [player, ticks] of [[idle, 100], [lost, 600], [winner, 100000]]) {
      await enter(code, player, botReplay('castle', '--seed', 1, '--ticks', ticks));
      await enter(code, player, botReplay('blocks', '--mode', 'sprint', '--seed', ticks, '--ticks', ticks));
    }
    const { standings } = await get(hosts, `GET events/${code}`);
    assert.notEqual(standings[1].rounds[0].score, standings[2].rounds[0].score);
    assert.deepEqual(standings.map(row => [row.name, ...row.rounds.flatMap(best => [best.won, best.place])]),
      [['Out', true, 1, true, 1], ['Lost', false, 2, false, 2], ['Idle', false, 2, false, 3]]);
    const [, , row] = readCsv(await asHost(`GET events/${code}/results.csv`));
    assert.deepEqual([row[4], row[8]], ['not won', `${standings[1].rounds[1].score.toLocaleString('en')} (not won)`]);
  });

  test('an event waits, starts, ends, takes what was played in time, and opens again', async () => {
    const code = await open({ waits: true, minutes: 5, rounds: [{ ...ZOO, seed: 8 }] }), [early, late] = await joinAll('Early', 'Late'), replay = zoo(600, 8);
    const seen = async token => {
      const event = await get(players, `GET events/${code}`, token);
      return [event.state, event.rounds[0].seed];
    };
    const joined = await get(players, `POST events/${code}/join`, early.token);
    assert.deepEqual([joined.rounds[0].seed, joined.ends_at, joined.seconds_left, joined.entrants], [null, null, 300, 1]);
    assert.deepEqual([await seen(), await seen(early.token), await seen(KEY)], [['waiting', null], ['waiting', null], ['waiting', 8]]);
    assert.deepEqual(await turnedDown(code, early, replay), [409, 'event-waiting']);

    const started = await asHost(`POST events/${code}/start`);
    assert.deepEqual(await seen(), ['open', 8]);
    const extended = await asHost(`POST events/${code}/extend`, { minutes: 2 });
    assert.deepEqual([extended.ends_at, extended.minutes], [started.ends_at + 120, 7]);
    for (const minutes of [0, '2', 10080]) assert.deepEqual(refusal(await call(hosts, `POST events/${code}/extend`, KEY, { minutes })), [400, 'bad-event']);

    assert.equal((await asHost(`POST events/${code}/end`)).seconds_left, 0);
    assert.deepEqual(await turnedDown(code, early, replay), [409, 'event-ended']);
    assert.deepEqual(refusal(await call(players, `POST events/${code}/join`, late.token)), [409, 'event-ended']);
    assert.deepEqual(refusal(await call(hosts, `POST events/${code}/start`, KEY)), [409, 'event-ended']);
    assert.equal((await get(players, `POST events/${code}/join`, early.token)).state, 'ended');
    assert.equal((await enter(code, early, replay, '&ago=120')).event.rank, 1);

    assert.equal((await asHost(`POST events/${code}/extend`, { minutes: 1 })).state, 'open');
    assert.equal((await get(players, `POST events/${code}/join`, late.token)).entrants, 2);
  });

  test('standings follow every change at once, on the other server too', async () => {
    const code = await open(), [rude, second, third, leaver] = await joinAll('Rude', 'Second', 'Third', 'Leaver');
    const expect = async wanted => {
      for (const server of [players, hosts]) assert.deepEqual((await get(server, `GET events/${code}`)).standings.map(row => `${row.name} ${row.points}`), wanted);
    };
    await get(players, `POST events/${code}/join`, leaver.token);
    await expect(['Leaver 0']);
    await enter(code, rude, zoo(400));
    await expect(['Rude 1', 'Leaver 0']);
    await enter(code, second, zoo(2500));
    await enter(code, third, zoo(1200));
    const best = await enter(code, rude, zoo(4000));
    await expect(['Rude 3', 'Second 2', 'Third 1', 'Leaver 0']);

    await asHost(`POST host/players/${rude.id}/name`, { name: 'Kind' });
    await expect(['Kind 3', 'Second 2', 'Third 1', 'Leaver 0']);
    await get(players, 'POST players/me/name', third.token, { name: 'Next' });
    await expect(['Kind 3', 'Second 2', 'Next 1', 'Leaver 0']);
    await asHost(`DELETE host/scores/${best.id}`);
    await expect(['Second 3', 'Next 2', 'Kind 1', 'Leaver 0']);
    await asHost(`DELETE host/players/${second.id}`);
    await expect(['Next 2', 'Kind 1', 'Leaver 0']);
    await get(players, 'DELETE players/me', leaver.token);
    await expect(['Next 2', 'Kind 1']);

    await asHost('POST host/settings', { hides_bots: true });
    await enter(code, rude, zoo(3500));
    await expect(['Kind 2', 'Next 1']);
    await asHost('POST host/settings', { hides_bots: false });

    await asHost(`DELETE events/${code}`);
    assert.deepEqual(refusal(await call(players, `GET events/${code}`)), [404, 'no-such-event']);
    assert.deepEqual((await asHost(`GET host/scores?player=${third.id}`)).scores.map(score => score.event), [null]);
  });

  test('the spreadsheets agree with the standings, and keep text as text', async () => {
    const code = await open({ title: '=1+1', rounds: [ZOO, { game: 'blocks', mode: 'sprint' }] });
    const [formula, hangul, number] = await joinAll('=cmd|" /c calc"!A1', '김, "민준"', '0012'), sprint = botReplay('blocks', '--mode', 'sprint', '--seed', 3);
    for (const [player, replay] of [[hangul, sprint], [hangul, zoo(1500)], [formula, zoo()]]) await enter(code, player, replay);
    await get(players, `POST events/${code}/join`, number.token);

    const { headers, body } = await call(hosts, `GET events/${code}/results.csv`, KEY), [header, ...rows] = readCsv(body);
    assert.equal(headers.get('content-type'), 'text/csv; charset=utf-8');
    assert.equal(headers.get('content-disposition'), `attachment; filename="oraksil-results-${code}.csv"`);
    assert.deepEqual(header.slice(0, 5), ['rank', 'name', 'tag', 'points', 'round 1: Zoo, Normal, from level 1']);
    assert.deepEqual(rows.map(row => row[1]), [hangul.name, `'${formula.name}`, '\'0012']);
    const { standings } = await get(hosts, `GET events/${code}`), hundredths = Math.floor(standings[0].rounds[1].clock * 100 / 60);
    const time = `${Math.floor(hundredths / 6000)}:${(hundredths % 6000 / 100).toFixed(2).padStart(5, '0')} taken`;
    assert.deepEqual(rows.map(row => row.map(cell => cell.replace(/^'/, ''))), standings.map(({ rank, name, tag, points, rounds }) => [
      rank, name, tag, points,
      ...rounds.flatMap((round, i) => [round.place ? [round.score, time][i] : '', round.place ?? '', round.points, round.tries]),
      points ? 'bot' : '',
    ].map(String)));
    assert.ok(rows.every(row => row.length === header.length));
    assert.deepEqual(readCsv(await asHost(`GET events/${code}/results.csv?lang=ko`))[0].slice(0, 4), ['순위', '이름', '태그', '승점']);

    const [names, newest, ...older] = readCsv(await asHost('GET host/scores.csv')), cell = name => newest[names.indexOf(name)];
    assert.deepEqual(['name', 'game', 'result', 'event', 'title'].map(cell), [`'${formula.name}`, 'Zoo', String(standings[1].rounds[0].score), code, '\'=1+1']);
    assert.equal(older.length + 1, (await asHost('GET host')).scores);
  });

  test('the host finds players by a part of a name, or by a tag', async () => {
    const [percent, other, hangul] = await joinAll('100% Ace', '100 aces', '박서연');
    const found = async words => (await asHost(`GET host/players?find=${encodeURIComponent(words)}`)).players.map(player => player.id);
    assert.deepEqual(await found(' ACE'), [other.id, percent.id]);
    assert.deepEqual(await found('0%'), [percent.id]);
    assert.deepEqual(await found('서연'.normalize('NFD')), [hangul.id]);
    for (const words of [other.tag, `#${other.tag.toLowerCase()}`, `100 aces #${other.tag}`]) assert.deepEqual(await found(words), [other.id]);
    for (const words of ['_', '!', '\' OR 1=1 --', '\\']) assert.ok(!(await found(words)).includes(other.id));
    assert.deepEqual((await asHost('GET host/players?find=%FF%FE')).players, []);
  });

  test('starting afresh leaves nothing of the last class but the key', async () => {
    const code = await open(), [player] = await joinAll('Gone');
    await enter(code, player, zoo());
    await asHost('POST host/settings', { closes_sign_ups: true });
    for (const sent of [undefined, {}, { confirm: 'true' }]) assert.equal((await call(hosts, 'POST host/start-afresh', KEY, sent)).status, 400);
    assert.deepEqual(await table(code), [[1, 'Gone', 1]]);

    const overview = await asHost('POST host/start-afresh', { confirm: true });
    assert.deepEqual(overview, { closes_sign_ups: false, hides_bots: false, key_is_fixed: true, players: 0, scores: 0 });
    assert.deepEqual([(await asHost('GET events')).events, (await get(players, 'GET scores/zoo/normal')).scores], [[], []]);
    assert.deepEqual(refusal(await call(players, `GET events/${code}`)), [404, 'no-such-event']);
    assert.deepEqual(refusal(await call(players, 'GET players/me', player.token)), [401, 'signed-out']);
    const next = await open();
    await enter(next, await players.join('New'), zoo());
    assert.deepEqual(await table(next), [[1, 'New', 1]]);
  });
});
