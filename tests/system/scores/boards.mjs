// Leaderboards: their order, a player's own place, rules versions, bots, and the daily seeds.
import assert from 'node:assert/strict';
import { CHECKED_ORAKSIL, run } from '../helpers.mjs';
import { byHand, get, judged } from '../hosting.mjs';
import { HOST_KEY, bot, fileOf, namesOn, newPlayer, releasedQuest, rowsOn, sql, zoo } from './common.mjs';

const questBy = (rules, seed, ticks) => bot('zoo', '--mode', 'quest', '--rules', rules, '--seed', seed, '--ticks', ticks);

/** The release's recipe: FNV-1a of the date and the game's id, and then one draw of SplitMix64. */
function dailySeed(date, game) {
  const wrap = number => BigInt.asUintN(64, number);
  let bits = Buffer.from(`${date} ${game}`).reduce((hash, byte) => wrap((hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  bits = wrap(bits + 0x9e3779b97f4a7c15n);
  bits = wrap((bits ^ bits >> 30n) * 0xbf58476d1ce4e5b9n);
  bits = wrap((bits ^ bits >> 27n) * 0x94d049bb133111ebn);
  return Number(((bits ^ bits >> 31n) >> 32n) * 1000000000n >> 32n);
}

export function testBoards({ kind, onServer }) {
  onServer('a board has each player\'s best, in order, paged and narrowed', async server => {
    const [one, two] = [await newPlayer(server, '하나'), await newPlayer(server, 'two')], [low, middle, high] = [zoo(1), zoo(2, 1500), zoo(3, 3000)];
    for (const [player, replay, rank, isBest] of [[one, high, 1, true], [one, low, 1, false], [two, middle, 2, true]]) {
      const verdict = await judged(server, player, replay);
      assert.deepEqual([verdict.status, verdict.score, verdict.cause], ['verified', replay.score, null]);
      assert.deepEqual([verdict.place, verdict.is_best], [{ day: rank, week: rank, all: rank }, isBest]);
    }
    for (const period of ['day', 'week', 'all']) {
      const rows = await rowsOn(server, `zoo/normal?period=${period}`);
      assert.deepEqual(rows.map(row => [row.rank, row.name, row.score, row.bot]), [[1, '하나', high.score, true], [2, 'two', middle.score, true]]);
    }
    const [second] = await rowsOn(server, 'zoo/normal?limit=1&page=2');
    assert.deepEqual([second.rank, await fileOf(server, second.replay)], [2, middle.body]);
    assert.equal((await rowsOn(server, 'zoo/normal?seed=1&level=1'))[0].score, low.score);
    assert.deepEqual(await namesOn(server, 'zoo/normal?level=2'), []);

    const me = async (query, token) => (await get(server, `GET scores/zoo/normal?${query}`, token)).me;
    assert.deepEqual([await me('limit=1', two.token), await me('seed=1', two.token), await me('', 'wrong'), await me('')], [second, null, null, undefined]);

    const sprints = [1, 2].map(seed => bot('blocks', '--mode', 'sprint', '--seed', seed)).sort((a, b) => b.ticks - a.ticks);
    await judged(server, one, sprints[0]);
    await judged(server, two, sprints[1]);
    assert.deepEqual(await namesOn(server, 'blocks/sprint'), ['two', '하나']);
  });

  onServer('a place far down a long board stays true', async (server, database) => {
    const [low, high] = [zoo(1), zoo(3, 3000)], [one, two] = [await newPlayer(server, 'one'), await newPlayer(server, 'two')];
    assert.ok(low.score + 1000 < high.score);
    sql(database, `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 3500)
      INSERT INTO bests SELECT -n, 'zoo/normal/1 -1 -1 all', ${low.score} + 1 + n % 1000, -n FROM numbers;`);
    const rank = async () => (await get(server, 'GET scores/zoo/normal', one.token)).me.rank;
    await judged(server, one, low);
    assert.deepEqual([await rank(), sql(database, 'SELECT COUNT(*) FROM bands;')], [3501, '3']);
    await judged(server, two, zoo(1, 300));
    assert.equal(await rank(), 3501);
    await judged(server, two, high);
    assert.equal(await rank(), 3502);
    await get(server, 'DELETE players/me', two.token);
    assert.equal(await rank(), 3501);
  });

  onServer('with bots hidden, each player\'s best by a person shows', async server => {
    const [both, robot] = [await newPlayer(server, 'both'), await newPlayer(server, 'robot')];
    const hide = hides => get(server, 'POST host/settings', HOST_KEY, { hides_bots: hides });
    const shown = async () => (await rowsOn(server, 'zoo/normal?period=day')).map(row => [row.name, row.score]);
    await judged(server, both, zoo(3, 3000));
    await judged(server, both, byHand(zoo(1)));
    await hide(true);
    const { status, place } = await judged(server, robot, zoo(2, 1500));
    assert.deepEqual([status, place], ['verified', { day: null, week: null, all: null }]);
    assert.deepEqual(await shown(), [['both', zoo(1).score]]);
    await hide(false);
    assert.deepEqual(await shown(), [['both', zoo(3, 3000).score], ['robot', zoo(2, 1500).score]]);
  });

  onServer('each version of a mode\'s rules has its own board, and the newest is the usual one', async (server, database) => {
    const [one, two] = [await newPlayer(server, 'one'), await newPlayer(server, 'two')];
    // So early in a quest the two versions play alike. A player's own moves may stand under both.
    const [old, alike, better, best] = [questBy(1, 1, 600), questBy(2, 1, 600), questBy(2, 2, 2000), questBy(2, 3, 4000)];
    assert.ok(old.score > 0 && old.score === alike.score && alike.score < better.score && better.score < best.score);
    const ids = [];
    for (const [player, replay] of [[one, old], [one, alike], [two, better], [one, best], [two, releasedQuest]]) {
      const { id, status, reason } = await judged(server, player, replay);
      assert.equal(status, 'verified', reason);
      ids.push(id);
    }
    const shown = async query => {
      const answer = await get(server, `GET scores/zoo/quest?${query}`);
      return [answer.rules, answer.newest_rules, answer.scores.map(row => [row.rank, row.replay])];
    };
    const [oldBoard, newBoard] = [[1, 2, [[1, ids[4]], [2, ids[0]]]], [2, 2, [[1, ids[3]], [2, ids[2]]]]];
    for (const period of ['day', 'week', 'all'])
      assert.deepEqual([await shown(`period=${period}&rules=1`), await shown(`period=${period}&rules=2`), await shown(`period=${period}`)], [oldBoard, newBoard, newBoard]);
    assert.deepEqual(await shown('period=day&seed=1'), [2, 2, [[1, ids[1]]]]);
    assert.deepEqual(await shown('period=day&seed=2&rules=1'), [1, 2, []]);
    for (const taken of [alike, questBy(1, 3, 4000)]) assert.equal((await judged(server, two, taken)).cause, 'copy');

    assert.equal(run(CHECKED_ORAKSIL, ['remove-score', ids[3], '--db', database]).status, 0);
    assert.deepEqual([await shown('rules=1'), await shown('')], [oldBoard, [2, 2, [[1, ids[2]], [2, ids[1]]]]]);
    const { rules, newest_rules: newest } = await get(server, 'GET scores/zoo/normal');
    assert.deepEqual([rules, newest], [1, 1]);
  });

  if (kind === 'SQLite') onServer('each game of the catalog has a daily seed, which depends on no other game', async server => {
    const { date, seeds } = await get(server, 'GET daily');
    const games = run(CHECKED_ORAKSIL, ['--help']).stdout.match(/its modes:\n([^]*?)\n\n/)[1].match(/(?<=^ {2})\S+/gm);
    assert.deepEqual(Object.entries(seeds), games.map(game => [game, dailySeed(date, game)]));
  });
}
