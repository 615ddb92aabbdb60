// oraksil-lab send, against a real server, and against stand-ins for one that is slow, old or something else.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { copyFileSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { LAB, ORAKSIL, botReplay, newFile, newFolder, plainEnvironment, result, root, run, startServer } from './helpers.mjs';
import { byHand, get, judged, zoo } from './hosting.mjs';

const KEY = 'a-long-secret-key';
const server = await startServer([], ORAKSIL, [], { ORAKSIL_HOST_KEY: KEY });
after(() => server.stop());

const fileOf = replay => newFile('bot.replay', replay.body);
const players = async () => (await get(server, 'GET host', KEY)).players;
const newEvent = async members => (await get(server, 'POST events', KEY, { bots: true, ...members })).code;

/** A computer with a data folder of its own. */
function computer(address = server.address, home = newFolder()) {
  const send = (...words) => new Promise(resolve => {
    execFile(LAB[0], ['send', '--server', address, ...words.map(String)], { env: { ...plainEnvironment, ORAKSIL_HOME: home } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }));
  });
  return {
    home,
    async sends(...words) {
      const { status, stdout, stderr } = await send(...words);
      assert.equal(status, 0, stderr);
      return stdout;
    },
    async fails(expected, pattern, ...words) {
      const { status, stdout, stderr } = await send(...words);
      assert.match(stderr, pattern);
      assert.equal(status, expected);
      assert.doesNotMatch(stdout, /Verified/);
    },
  };
}

/** `routes` maps a method and a path to a status and a body. With no status it never answers. */
async function standIn(routes) {
  const listener = createServer((request, response) => {
    const [status, body, headers] = routes[`${request.method} ${request.url.split('?')[0].replace('/api/v1/', '')}`] ?? [404, { error: 'no such thing' }];
    if (status) response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  after(() => listener.close().closeAllConnections());
  return `http://127.0.0.1:${listener.address().port}`;
}

test('a name is one player however often it sends, and a replay counts once', async () => {
  const here = computer(), replay = zoo(), before = await players();
  const first = await here.sends(fileOf(replay), '--name', '김민준');
  assert.match(first, /^Sending as 김민준 #\w{4}, a new player\.\nYour sign-in code.* \w{5}-\w{5}\./);
  assert.match(first, new RegExp(`Verified, as a bot's game. Zoo, Normal, from level 1: ${replay.score.toLocaleString('en')} \\(unfinished\\)\nLeaderboard: 1st today, 1st this week, 1st of all time`));
  assert.match(await here.sends(fileOf(replay), '--name', ' 김민준 ', '--lang', 'ko'), /전에 이 컴퓨터에서 보낸 사람\)\n확인했어요 \(봇의 기록\)/);
  await Promise.all([zoo(), zoo(), zoo()].map(each => here.sends(fileOf(each), '--name', 'Mina')));
  assert.equal(await players(), before + 2);
  const { scores } = await get(server, 'GET host/scores', KEY);
  assert.deepEqual(scores.map(score => score.bot), [true, true, true, true]);
  assert.deepEqual(readdirSync(here.home).map(name => name.split('-')[0]), ['sender', 'sender']);
  await computer().fails(1, /someone else sent this very game first.*\n.*change the bot/, fileOf(replay), '--name', 'Copier');

  await get(server, `DELETE host/players/${scores[0].player}`, KEY);
  assert.match(await here.sends(fileOf(zoo()), '--name', 'Mina'), /a new player/);
});

test('whoever is signed in to the arcade is named, and used only when asked for', async () => {
  const first = computer(), here = computer();
  const [, tag] = (await first.sends(fileOf(zoo()), '--name', 'Jiho')).match(/#(\w+)/);
  const [kept] = readdirSync(first.home), account = kept.replace(/sender-(\w+)-\w+/, 'online-$1'); // the two have one format
  copyFileSync(join(first.home, kept), join(here.home, account));
  await here.fails(2, new RegExp(`Jiho #${tag} is signed in.*\n.*--name NAME or --sign-in CODE`), fileOf(zoo()));
  assert.match(await here.sends(fileOf(zoo()), '--name', 'Sora'), /Sora #\w+, a new player/);
  assert.match(await here.sends(fileOf(zoo()), '--name', 'Jiho'), new RegExp(`Jiho #${tag}, who is signed in to the arcade here`));
});

test("a sign-in code leaves nothing behind, and a bot's best is labelled or hidden", async () => {
  const here = computer(), player = await get(server, 'POST players', null, { name: 'Yuna' });
  const own = await judged(server, player, byHand(zoo(300)));
  assert.equal(own.bot, false);
  const row = async () => (await get(server, 'GET scores/zoo/normal', player.token)).me;
  assert.match(await here.sends(fileOf(zoo(2000)), '--sign-in', player.code.toLowerCase()), /Sending as Yuna #[^]*It is your best/);
  assert.equal((await row()).bot, true);
  assert.equal((await server.verdict((await row()).replay)).bot, true);
  assert.deepEqual(readdirSync(here.home), []);
  await here.fails(1, /no player has that sign-in code/, fileOf(zoo()), '--sign-in', 'AAAAA-AAAAA');

  await get(server, 'POST host/settings', KEY, { hides_bots: true });
  assert.match(await here.sends(fileOf(zoo(3000)), '--sign-in', player.code), /shows another game of yours/);
  assert.equal((await row()).replay, own.id);
  assert.match(await here.sends(fileOf(zoo()), '--name', 'Bot'), /The host hides bots/);
  await get(server, 'POST host/settings', KEY, { hides_bots: false, closes_sign_ups: true });
  await here.fails(1, /closed sign-ups.*--sign-in/, fileOf(zoo()), '--name', 'Late');
  await get(server, 'POST host/settings', KEY, { closes_sign_ups: false });
});

test('the command that is listed for a round makes a replay that fits it, in every ranked mode', async () => {
  const { games } = await get(server, 'GET games');
  const rounds = games.flatMap(game => game.modes.filter(mode => mode.is_ranked).map((mode, i) => (
    { game: game.id, mode: mode.id, seed: 70 + i, level: mode.last_level > 2 && mode.shared_level !== 2 ? 2 : 1 })));
  const here = computer();
  for (let from = 0; from < rounds.length; from += 20) {
    const some = rounds.slice(from, from + 20), code = await newEvent({ rounds: some });
    const commands = [...(await here.sends('--event', code)).matchAll(/oraksil-lab (sim .*) --player-command/g)];
    assert.equal(commands.length, some.length);
    await Promise.all(commands.map(async ([, words], i) => {
      const file = newFile('round.replay');
      result(LAB, [...words.split(' '), '--ticks', 20, '--record', file]);
      assert.match(await here.sends(file, '--event', code, '--name', 'Mina', '--unfinished'), new RegExp(`\nRound ${i + 1}: 1st, points 1\\. In the event: 1st`));
    }));
  }
});

test('an event says why it will not take a replay, before a player is made or a try is used', async () => {
  const here = computer(), rounds = [{ game: 'zoo', seed: 5 }], before = await players();
  const code = await newEvent({ title: '3반', tries: 1, rounds, waits: true }), good = fileOf(zoo(600, 5));
  const entering = ['--event', code, '--name', 'Mina', '--unfinished'];
  await here.fails(1, /has not started/, good, ...entering);
  assert.doesNotMatch(await here.sends('--event', code), / sim |any seed/);
  await get(server, `POST events/${code}/start`, KEY);
  await here.fails(1, /\(sim zoo --mode normal --seed 6\) fits none[^]*3반[^]*sim zoo --mode normal --seed 5 /, fileOf(zoo(600, 6)), ...entering);
  await here.fails(1, /takes no games by bots/, good, '--event', await newEvent({ bots: false, rounds }), '--name', 'Mina');
  await here.fails(1, /no event with the code 012345/, good, '--event', '012 345', '--name', 'Mina');
  await computer('http://').fails(2, /--server must be an address/);
  await here.fails(2, /six digits/, good, '--event', '12&3', '--name', 'Mina');
  await here.fails(1, /not ranked/, fileOf(botReplay('blocks', '--mode', 'practice', '--ticks', 60)), '--name', 'Mina');
  await here.fails(1, /only games that were won/, fileOf(botReplay('castle', '--ticks', 1)), '--name', 'Mina');
  await here.fails(1, /notes\.txt: /, newFile('notes.txt', 'hello'), '--name', 'Mina');
  await here.fails(1, /unfinished: it stops at 0:10.*No try was used.*\n.*--unfinished/, good, '--event', code, '--name', 'Mina');
  await computer(server.address, newFile('a-file', '')).fails(1, /cannot be kept on this computer/, good, ...entering);
  assert.equal(await players(), before);

  const byLink = computer(`${server.address}?event=${code}`, here.home);
  assert.match(await byLink.sends(good, '--name', 'Mina', '--unfinished'), /\(unfinished\)\nRound 1: 1st/);
  await here.fails(1, /used all your tries[^]*1 of 1 tries used/, fileOf(zoo(300, 5)), ...entering);
  await get(server, `POST events/${code}/end`, KEY);
  assert.match(await here.sends(good, ...entering), /Round 1: 1st/);
  await here.fails(1, /has ended/, good, '--event', code, '--name', 'Late');
  const { standings } = await get(server, `GET events/${code}`);
  assert.deepEqual(standings.map(({ name, rounds: [best] }) => [name, best.tries, best.bot]), [['Mina', 1, true]]);
});

test('a kept player answers to any case of their name, and to the name that the host gave them', async () => {
  const here = computer();
  const sender = async name => (await here.sends(fileOf(zoo()), '--name', name)).match(/#(\w+)/)[1];
  const [jun, emile, minji] = [await sender('jun'), await sender('Émile'), await sender('민지')];
  const rename = async (tag, name) => {
    const { players: [{ id }] } = await get(server, `GET host/players?find=${tag}`, KEY);
    await get(server, `POST host/players/${id}/name`, KEY, { name });
  };
  await rename(minji, '학생1');
  assert.deepEqual(await Promise.all(['Jun', 'éMILE', '학생1', '민지'].map(sender)), [jun, emile, minji, minji]);
  await rename(jun, 'Tom');
  await rename(emile, 'Jun');
  assert.deepEqual(await Promise.all(['jun', 'tom'].map(sender)), [emile, jun]);
  assert.equal(readdirSync(here.home).length, 3);
});

test("a player may enter their own bot's game once in each event, and nobody else may", async () => {
  const here = computer(), player = await get(server, 'POST players', null, { name: 'Hana' });
  const replay = zoo(600, 9001), alike = zoo(601, 9001), rounds = [{ game: 'zoo', seed: 9001 }];
  const as = ['--sign-in', player.code, '--unfinished'];
  const board = async () => (await get(server, 'GET scores/zoo/normal?seed=9001')).scores;
  await here.sends(fileOf(replay), ...as);
  const before = await board();
  assert.equal(before.length, 1);
  for (const code of [await newEvent({ rounds }), await newEvent({ rounds })]) {
    await computer().fails(1, /someone else sent/, fileOf(replay), '--event', code, '--name', 'Copier', '--unfinished');
    assert.match(await here.sends(fileOf(replay), '--event', code, ...as), /Round 1: 1st.*\n.*leaderboard stays as it is/);
    await here.fails(1, /you have sent this very game before/, fileOf(alike), '--event', code, ...as);
    const { me } = await get(server, `GET events/${code}`, player.token);
    assert.deepEqual([me.rounds[0].tries, me.rounds[0].score], [1, replay.score]);
  }
  await here.fails(1, /you have sent this very game before/, fileOf(alike), ...as);
  await here.fails(1, /you have sent this very game before/, fileOf(byHand(replay)), '--event', await newEvent({ rounds }), ...as);
  assert.deepEqual(await board(), before);

  await get(server, `DELETE host/scores/${before[0].replay}`, KEY);
  assert.deepEqual(await board(), []);
  await here.fails(1, /removed/, fileOf(replay), '--event', await newEvent({ rounds }), ...as);
});

test("a game in which a rival's seat was given out is neither ranked nor entered", async () => {
  const here = computer(), player = await get(server, 'POST players', null, { name: 'Rigger' });
  const code = await newEvent({ rounds: [{ game: 'hole', mode: 'battle' }] });
  const waits = ['--player-command', 'while read -r line; do echo wait; done'], battle = ['hole', '--mode', 'battle', '--ticks', 30];
  const [alone, rigged, folder] = [newFile('alone.replay'), newFile('rigged.replay'), newFolder()];
  result(LAB, ['sim', ...battle, ...waits, '--record', alone]);
  result(LAB, ['sim', ...battle, ...waits, ...waits, '--record', rigged]);
  assert.equal(run(LAB, ['arena', ...battle, ...waits, '--player', 'idle', '--seeds', 1, '--replays', folder]).status, 0);
  const ofArena = join(folder, readdirSync(folder).find(name => name.endsWith('.replay')));
  assert.deepEqual([alone, rigged, ofArena].map(file => readFileSync(file)[8]), [1, 2, 2]); // the format's version

  for (const file of [rigged, ofArena, join(root, 'tests/golden/hole-1-entrants.replay')]) {
    await here.fails(1, /not ranked: a rival's seat/, file, '--name', 'Rigger');
    await here.fails(1, /not ranked: a rival's seat/, file, '--name', 'Rigger', '--event', code, '--unfinished');
    const body = readFileSync(file);
    assert.equal((await judged(server, player, { body })).cause, 'not-ranked');
    const answer = await fetch(`${server.address}api/v1/replays?event=${code}`, { method: 'POST', body, headers: { authorization: `Bearer ${player.token}` } });
    assert.deepEqual([answer.status, (await answer.json()).cause], [409, 'not-a-round']);
  }
  assert.match(await here.sends(alone, '--name', 'Fair', '--event', code, '--unfinished'), /Round 1: 1st/);
});

test('commands are listed only while a bot can enter, and name the workbench as it was called', async () => {
  const rounds = [{ game: 'zoo', seed: 5 }], code = await newEvent({ rounds }), folder = newFolder();
  assert.match(await computer().sends('--event', await newEvent({ rounds, bots: false })), /no games by bots.*\nRound 1: [^\n]*\n$/);
  symlinkSync(join(LAB[0], '..'), join(folder, "Jun's build"));
  const { stdout } = run([join(folder, "Jun's build/oraksil-lab")], ['send', '--server', server.address, '--event', code]);
  const [, command] = stdout.match(/^ {2}(.*) --player-command/m);
  assert.equal(result(['sh'], ['-c', `${command} --ticks 1`]).seed, 5);
  await get(server, `POST events/${code}/end`, KEY);
  assert.doesNotMatch(await computer().sends('--event', code), / sim /);
});

test("verify tells a person that a replay is a bot's, and a script gets only the result line", () => {
  const replay = zoo(), file = fileOf(replay);
  const onTerminal = path => run(['python3'], ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', ORAKSIL[0], 'verify', path]).stdout;
  assert.match(onTerminal(file), /this is a bot's replay/);
  assert.doesNotMatch(onTerminal(fileOf(byHand(replay))), /a bot's/);
  assert.equal(run(ORAKSIL, ['verify', file]).stderr, '');
});

test('a server that is down, slow, old or no Oraksil gets a message', async () => {
  const words = [fileOf(zoo()), '--name', 'Mina'];
  const firstRelease = {
    'GET daily': [200, { seeds: {} }],
    'GET scores/zoo/normal': [200, { scores: [] }],
    'GET scores/zoo/quest': [200, { scores: [] }],
    'POST players': [201, { id: 1, name: 'Mi\u001b[2Jna', token: 'abc123' }],
    'POST replays': [202, { id: 1 }],
    'GET replays/1': [200, { status: 'verified', score: 1, reason: null }],
  };
  const at = async routes => computer(await standIn({ ...firstRelease, ...routes }));
  const old = await at({});
  assert.match(await old.sends(...words), /^Sending as Mi\?\[2Jna, a new player\.\nVerified[^\n]*\n$/);
  assert.match(await old.sends(...words), /has sent from this computer before/);

  const closed = createServer().listen(0, '127.0.0.1');
  await once(closed, 'listening');
  const down = computer(`http://127.0.0.1:${closed.address().port}`);
  const failing = async (routes, pattern, ...more) => (await at(routes)).fails(1, pattern, ...words, ...more);
  await once(closed.close(), 'close');
  await down.fails(1, /cannot be reached/, ...words);
  await Promise.all([
    old.fails(1, /too old to have events/, ...words, '--event', '123456'),
    old.fails(1, /too old to have sign-in codes/, words[0], '--sign-in', 'AAAAA-AAAAA'),
    old.fails(1, /sim --rules 1/, fileOf(botReplay('zoo', '--mode', 'quest', '--ticks', 60)), '--name', 'Mina'),
    failing({ 'GET daily': [200, '<html>'] }, /no Oraksil server/),
    failing({ 'GET daily': [302, '', { location: `${server.address}api/v1/daily` }] }, /another address/),
    failing({ 'GET daily': [] }, /did not answer within 1 s/, '--wait', 1),
    failing({ 'POST replays': [503, {}] }, /busy or out of order \(503\)/),
    failing({ 'POST replays': [413, {}] }, /too large.*--ticks/),
    failing({ 'GET replays/1': [200, { status: 'pending' }] }, /no verdict yet.*will not count twice/, '--wait', 2),
    failing({ 'GET replays/1': [200, { status: 'rejected', reason: 'it was sent before' }] }, /would not take it: it was sent before/),
  ]);
});
