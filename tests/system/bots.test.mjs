// Outside bots, as docs/bots.md describes them: the protocol, every way to fail, and the arena.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { CHECKED_LAB, LAB, WASM_LAB, jsonLines, newFile, newFolder, plainEnvironment, result, root, run, until } from './helpers.mjs';

const KOREAN = { env: { LANG: 'ko_KR.UTF-8' } };
const RANDOM = `python3 '${join(root, 'examples/bots/random_moves.py')}'`;

// Most of these bots are shell scripts, which start at once. `move` reads a question, and finds its first move.
const MOVE = String.raw`move() { read -r line && case $line in '{"result"'*) false;; esac && line=${'$'}{line##*'"moves":["'} && move=${'$'}{line%%'"'*}; };`;
const shell = script => `${MOVE} ${script}`;
const FIRST = shell('while move; do echo "$move"; done');
const afterOneMove = script => shell(`move; echo "$move"; move; ${script}`);
const sim = (command, ...words) => ['sim', 'zoo', '--ticks', 300, '--player-command', command, ...words];

function start([program], words, { env, ...options } = {}) {
  const child = spawn(program, words.map(String), { env: { ...plainEnvironment, ...env }, ...options });
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].setEncoding('utf8').on('data', text => (said[stream] += text));
  return { child, said, ended: once(child, 'close').then(([status, signal]) => ({ status, signal, ...said })) };
}

const finish = (...how) => start(...how).ended;

/** A seeded random bot that keeps all that it is sent, and never chooses to finish. */
function witness() {
  const log = newFile('heard');
  const script = `{ print >"${log}"; fflush("${log}") } /^."result"/ { exit }
    { sub(/.*"moves":."/, ""); sub(/"..$/, ""); sub(/","finish/, "");
      count = split($0, moves, "\\",\\""); dice = (dice * 75 + 74) % 65537; print moves[dice % count + 1]; fflush() }`;
  // mawk would otherwise wait for a full buffer.
  return { command: `awk $(awk -W version 2>&1 | grep -q mawk && echo -W interactive) '${script}'`, heard: () => jsonLines(readFileSync(log, 'utf8')) };
}

function testProtocol() {
  async function playAndCheck(words, seats) {
    const bots = Array.from({ length: seats }, witness), replay = newFile('bot.replay');
    const commands = bots.flatMap(bot => ['--player-command', bot.command]);
    const { status, stdout, stderr } = await finish(LAB, ['sim', ...words, '--seed', 987654321, '--record', replay, ...commands]);
    assert.deepEqual([status, stderr], [0, '']);
    const played = JSON.parse(stdout);
    for (const measure of ['step_p95_ms', 'most_awake', 'step_p99_ms']) delete played[measure];
    assert.deepEqual(JSON.parse((await finish(LAB, ['verify', replay])).stdout), played);
    bots.forEach((bot, seat) => {
      const turns = bot.heard();
      assert.deepEqual(turns.pop().result, played);
      assert.ok(turns.length > 0, `seat ${seat} was never asked`);
      assert.doesNotMatch(JSON.stringify(turns), /987654321/);
      turns.forEach((turn, i) => {
        assert.deepEqual(Object.keys(turn), ['tick', 'seat', 'state', 'moves']);
        assert.ok(turn.seat === seat && turn.tick > (turns[i - 1]?.tick ?? -1) && Object.keys(turn.state).length > 0);
        assert.ok(turn.moves.length > 0 && new Set(turn.moves).size === turn.moves.length);
        assert.deepEqual(turn.moves.filter(move => !/^[!-~]+( [!-~]+)*$/.test(move)), []);
      });
    });
  }

  for (const [game, modes] of Object.entries(result(LAB, ['list']))) {
    for (const mode of modes) {
      const words = [game, '--mode', mode, '--ticks', { hole: 240, duel: 1500 }[game] ?? 600];
      test(`a random bot plays ${game} ${mode}`, () => playAndCheck(words, 1));
      if (['versus', 'battle'].includes(mode)) test(`two play ${game} ${mode}`, () => playAndCheck(words, 2));
    }
  }

  test("the example plays a whole game, and its replay is marked as a bot's", async () => {
    const replay = newFile('bot.replay'), own = newFile('own.replay');
    const { stdout } = await finish(LAB, ['sim', 'blocks', '--player-command', RANDOM, '--record', replay]);
    assert.equal(JSON.parse(stdout).over, true);
    assert.deepEqual(result(LAB, ['verify', replay]), JSON.parse(stdout));
    // With no ticks there are no inputs, so the two files can differ only in how they are labelled.
    result(LAB, ['sim', 'zoo', '--ticks', 0, '--record', own]);
    result(LAB, sim(FIRST, '--ticks', 0, '--record', replay));
    assert.deepEqual(readFileSync(replay), readFileSync(own));
  });

  test('each seat is told how it did itself', async () => {
    const bots = [witness(), witness()];
    const { stdout } = await finish(LAB, ['sim', 'duel', '--mode', 'versus', ...bots.flatMap(bot => ['--player-command', bot.command])]);
    const played = JSON.parse(stdout), winner = played.won ? 0 : 1;
    assert.ok(played.over);
    assert.deepEqual(bots[winner].heard().at(-1), { result: played, seat: winner, outcome: 'win', place: 1 });
    assert.deepEqual(bots[1 - winner].heard().at(-1), { result: played, seat: 1 - winner, outcome: 'loss', place: 2 });
  });

  test('a byte order mark, spaces, CRLF and an answer in pieces change nothing', () => {
    const untidy = shell(String.raw`while move; do printf '\357\273\277 '; printf '%s\t \r\n' "$move"; done`);
    assert.deepEqual(result(CHECKED_LAB, sim(untidy)), result(LAB, sim(FIRST)));
  });

  test('standard error passes through, and last words go there too', () => {
    const { status, stdout, stderr } = run(CHECKED_LAB, sim(String.raw`echo 안녕 >&2; ${FIRST}; sleep 0.1; printf 'bye\033[2J'`));
    assert.deepEqual([status, JSON.parse(stdout).ticks, stderr], [0, 300, '안녕\nbye?[2J\n']);
  });

  test('a slow start is allowed for', async () => {
    assert.equal((await finish(LAB, sim(`sleep 1.2; ${FIRST}`, '--timeout', 1, '--ticks', 1))).status, 0);
  });

  test('an endless mode is finished after an hour, and says so', async () => {
    const { status, stdout, stderr } = await finish(LAB, ['sim', 'zoo', '--mode', 'zen', '--player-command', witness().command]);
    const { over, ticks } = JSON.parse(stdout);
    assert.deepEqual([status, over, ticks], [0, true, 216000]);
    assert.match(stderr, /an hour.*--ticks/);
  });
}

function testFailures() {
  for (const [what, command, english, korean, ...words] of [
    ['a wrong answer', afterOneMove('echo fly away; sleep 60'), /tick [1-9]\d*: the bot answered 'fly away'.*\n.*moves.*'swap \d \d \w+'.*\n.*standard error/, /틱.*없는 답.*'fly away'/],
    ['an empty line', 'read line; echo', /tick 0: the bot answered ''/, /없는 답/],
    ['escape codes', String.raw`read line; printf '\033[2J\0\377\n'`, /'U\+001B\[2JU\+0000U\+FFFD'/, /U\+001B/],
    ['an extra line', afterOneMove(String.raw`printf '%s\nthinking\n' "$move"`), /another line: 'thinking'/, /한 줄을 더.*'thinking'/],
    ['an endless line', String.raw`yes ab | tr -d '\n'`, /more than 1024 bytes: '(ab){20}…'/, /1024바이트/],
    ['an early exit', afterOneMove('exit 0'), /exited with status 0 before/, /도중에 끝났습니다/],
    ['an exception', "python3 -c 'input(); 1 / 0'", /ZeroDivisionError[^]*exited with status 1/, /종료 코드 1/],
    ['a crash', afterOneMove('ulimit -c 0; kill -SEGV $$'), /died of signal 11/, /시그널 11/],
    ['half a line', 'read line; printf swa', /status 0.*'swa', with no line feed/, /줄바꿈 없이 'swa'/],
    ['no such command', 'no-such-bot', /no-such-bot: tick 0: the bot's command was not found/, /찾지 못했습니다/],
    ['a file that cannot be run', `'${newFile('bot.py', '')}'`, /could not be run/, /실행할 수 없습니다/],
    ['a closed output', 'exec sleep 60 >&-', /closed its standard output/, /표준 출력을 닫았/],
    ['silence', afterOneMove('sleep 60'), /no answer in 0.3 s\n.*flush=True.*\n.*a line at a time.*json.load.*\n.*standard error.*--timeout SECONDS.\n/, /0.3초[^]*flush[^]*한 줄씩[^]*쓰세요.\n$/, '--timeout', 0.3],
    ['not reading', 'echo start; sleep 60', /'start' without having read/, /읽지 않고/],
  ]) {
    test(`by ${what} ends the run, with a message`, async () => {
      const runs = await Promise.all([finish(CHECKED_LAB, sim(command, ...words)), finish(LAB, sim(command, ...words), KOREAN)]);
      for (const { status, stdout, stderr } of runs) assert.deepEqual([status, stdout, /Sanitizer|\p{Cc}(?<!\n)/u.test(stderr)], [1, '', false], stderr);
      assert.match(runs[0].stderr, english);
      assert.match(runs[1].stderr, korean);
    });
  }

  test('leaves the game so far, unless it never played', () => {
    const replay = newFile('bot.replay');
    assert.equal(run(LAB, sim('no-such-bot', '--record', replay)).status, 1);
    assert.ok(!existsSync(replay));
    const { status, stderr } = run(LAB, sim(afterOneMove('echo no'), '--record', replay));
    assert.ok(status === 1 && stderr.includes(`so far is in ${replay}`));
    assert.equal(result(LAB, ['verify', replay]).ticks, Number(stderr.match(/tick (\d+)/)[1]));
  });

  test('puts the game so far beside an earlier one, and replaces only another like it', () => {
    const replay = newFile('bot.replay', ''), beside = name => replay.replace(/replay$/, `${name}.replay`);
    const crash = () => run(CHECKED_LAB, sim(afterOneMove('echo no'), '--record', replay)).stderr.match(/so far is in (.*)/)[1];
    const good = result(LAB, sim(FIRST, '--record', replay));
    assert.deepEqual([crash(), crash()], [beside('unfinished'), beside('unfinished')]);
    assert.equal(result(LAB, ['verify', beside('unfinished')]).ticks, 20);
    const finished = result(LAB, ['sim', 'zoo', '--player', 'idle', '--record', beside('unfinished')]);
    assert.equal(crash(), beside('unfinished-2'));
    assert.deepEqual([replay, beside('unfinished')].map(file => result(LAB, ['verify', file])), [good, finished]);
  });
}

function testLeftovers() {
  /** Deaf to signals, and with a child, an orphan in a session of its own, and that one's child. */
  function family(script) {
    const file = newFile('pids', ''), pids = () => readFileSync(file, 'utf8').split('\n').filter(Boolean);
    const command = `trap '' TERM INT HUP; exec 3>>'${file}'; echo $PPID >&3; echo $$ >&3; sleep 60 & echo $! >&3
      (setsid sh -c 'echo $$ >&3; sleep 60 & echo $! >&3; wait' &)
      until [ $(wc -l <'${file}') = 5 ]; do sleep 0.01; done; ${script}`;
    const isRunning = pid => {
      try {
        return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
      } catch {
        return false;
      }
    };
    return { command, born: () => until('the family', () => pids().length === 5), living: () => pids().filter(isRunning) };
  }

  for (const [ending, script, status] of [
    ['a bot ends well', FIRST, 0], ['a bot ignores the result', `${FIRST}; sleep 60`, 0], ['a bot babbles after the result', `${FIRST}; yes`, 0],
    ['a bot answers wrongly', 'echo no; sleep 60', 1], ['a bot exits', 'exit 3', 1], ['a bot kills its own group', 'kill -KILL 0', 1],
  ]) {
    test(`when ${ending}`, async () => {
      const bot = family(script), { child } = start(LAB, sim(bot.command));
      assert.equal((await once(child, 'exit'))[0], status);
      await bot.born();
      assert.deepEqual(bot.living(), []);
    });
  }

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL']) {
    test(`on ${signal} to the workbench's group`, async () => {
      const bots = [family('sleep 60'), family('sleep 60')], living = () => bots.flatMap(bot => bot.living());
      const { child } = start(LAB, sim(bots[0].command, '--mode', 'versus', '--timeout', 60, '--player-command', bots[1].command), { detached: true });
      for (const bot of bots) await bot.born();
      assert.equal(living().length, 10);
      process.kill(-child.pid, signal);
      assert.equal((await once(child, 'exit'))[1], signal);
      if (signal === 'SIGKILL') await until('the keepers to tidy up', () => living().length === 0, 20);
      assert.deepEqual(living(), []);
    });
  }

  test('on Ctrl-C, which keeps the game so far and blames nobody', async () => {
    const bot = family(afterOneMove('echo thinking >&2; sleep 60')), replay = newFile('bot.replay');
    const { child, said, ended } = start(CHECKED_LAB, sim(bot.command, '--timeout', 60, '--record', replay));
    await until('the second question', () => said.stderr.includes('thinking'));
    child.kill('SIGINT');
    const { signal, stdout, stderr } = await ended;
    assert.deepEqual([signal, stdout, stderr, bot.living()], ['SIGINT', '', `thinking\nThe game so far is in ${replay}\n`, []]);
    assert.equal(result(LAB, ['verify', replay]).ticks, 20);
  });

  test("when the workbench's output is closed", async () => {
    const bot = family(FIRST), { child, ended } = start(LAB, sim(bot.command));
    child.stdout.destroy();
    const { status, stderr } = await ended;
    assert.deepEqual([status, bot.living()], [1, []]);
    assert.match(stderr, /could not write/);
  });
}

// Much of their time is spent waiting, so they wait together.
describe('sim', { concurrency: true }, () => {
  describe('the protocol', { concurrency: 3 }, testProtocol);
  describe('a bot that fails', { concurrency: 4 }, testFailures);
  describe('no process is left behind', { concurrency: 8 }, testLeftovers);
});

describe('the arena', () => {
  const named = (name, command) => ['--name', name, '--player-command', command];
  const arena = (words, options) => run(CHECKED_LAB, ['arena', ...words], options);

  /** Each row as an object. Only the last cell may hold a comma. */
  function rowsOf(csv) {
    assert.ok(csv.startsWith('\uFEFF') && csv.endsWith('\r\n'));
    const [headings, ...rows] = csv.trim().split('\r\n').map(line => line.split(','));
    const cell = (cells, i) => (i === headings.length - 1 ? cells.slice(i).join() : cells[i]);
    return rows.map(cells => Object.fromEntries(headings.map((heading, i) => [heading, cell(cells, i)])));
  }

  test('ranks by the mean of the very games that sim plays', () => {
    const players = { first: ['--player-command', FIRST], '(bot)': ['--player', 'bot'], '(idle)': ['--player', 'idle'] };
    const expected = Object.entries(players).map(([name, words]) => {
      const scores = [7, 8, 9].map(seed => result(LAB, ['sim', 'zoo', '--ticks', 600, '--seed', seed, ...words]).score);
      return [name, Math.round((scores[0] + scores[1] + scores[2]) / 3), 7 + scores.indexOf(Math.max(...scores))];
    }).sort((a, b) => b[1] - a[1]);
    const { status, stdout } = arena(['zoo', '--ticks', 600, '--seed', 7, '--seeds', 3, '--csv', '--name', 'first', ...Object.values(players).flat()]);
    assert.equal(status, 0);
    assert.deepEqual(rowsOf(stdout).map(row => [row.Bot, Number(row['Mean score']), Number(row['Best seed'])]), expected);
    assert.deepEqual(rowsOf(stdout).map(row => [row.Place, row.Games, row['Cut short']].join()), ['1,3,3', '2,3,3', '3,3,3']);
  });

  test('puts wins first in a mode that ranks by time, and equals share a place', () => {
    const { stdout } = run(LAB, ['arena', 'blocks', '--mode', 'sprint', '--seeds', 1, '--csv', ...['random', 'bot', 'bot'].flatMap(kind => ['--player', kind])]);
    const rows = rowsOf(stdout);
    assert.deepEqual(rows.map(row => [row.Place, row.Bot, row.Won].join()), ['1,(bot),1', '1,(bot) (2),1', '3,(random),0']);
    assert.match(rows[0]['Mean time'], /^\d+\.\d\d$/);
    assert.equal(rows[2]['Mean time'], '');
  });

  test('a class list, however it was saved: failures are shown, and stop nobody else', () => {
    const list = `# 3반\r\n김민지: ${FIRST}\r\n\r\n=1+1: read line; echo oops\r\nJosé\x1b: no-such-bot`;
    const words = file => ['zoo', '--ticks', 200, '--seeds', 4, '--players', newFile('class.txt', file)];
    const { status, stdout, stderr } = arena(words(`\uFEFF${list}`));
    assert.equal(status, 1);
    assert.equal(stderr.match(/answered 'oops'/g).length, 3);
    assert.match(stderr, /=1\+1: after 3 failures in a row/);
    const [table, failures] = stdout.split('\n\n'), lines = table.split('\n');
    assert.match(lines[1], /^ +1 {2}김민지 .* 0$/);
    assert.match(lines[3], /^ +2 {2}José\? .* 4$/);
    assert.equal(new Set(lines.map(line => line.replace(/[가-힣]/g, '..').length)).size, 1, table);
    assert.match(failures, /^=1\+1 failed: seed 1, tick 0: .*'oops'.*\nJosé\? failed: .*not found/);
    assert.equal(arena(words(Buffer.from(`\uFEFF${list}`, 'utf16le'))).stdout, stdout);
    const row = rowsOf(arena([...words(list), '--csv'], KOREAN).stdout)[1];
    assert.deepEqual([row.봇, row.실패], ["'=1+1", '4']);
    assert.match(row['첫 실패'], /oops/);
  });

  test('in versus each pair meets in both seats, a failure loses, and the replays are kept', () => {
    const folder = join(newFolder(), 'finals');
    const { status, stdout } = run(LAB, ['arena', 'duel', '--mode', 'versus', '--seeds', 1, '--csv', '--replays', folder,
      ...named('../민지', witness().command), ...named('broken', 'exit 1'), '--player', 'bot']);
    const rows = rowsOf(stdout);
    assert.equal(status, 1);
    assert.deepEqual(rows.map(row => row.Games), ['4', '4', '4']);
    assert.deepEqual([rows[2].Bot, rows[2].Lost, rows[2].Failed, rows[2].Points], ['broken', '4', '4', '0']);
    const [there, back] = ['4-민지-bot', '3-bot-민지'].map(name => result(LAB, ['verify', join(folder, `duel-versus-${name}.replay`)]));
    const wins = 2 + Number(there.won) + Number(!back.won), own = rows.find(row => row.Bot === '../민지');
    assert.deepEqual([own.Won, own.Points], [`${wins}`, `${2 * wins}`]);
    const index = rowsOf(readFileSync(join(folder, 'games.csv'), 'utf8'));
    assert.deepEqual([...new Set(index.map(row => row.File).filter(Boolean)), 'games.csv'].sort(), readdirSync(folder).sort());
    assert.equal(index.filter(row => row.Bot === '../민지').reduce((sum, row) => sum + Number(row.Points), 0), 2 * wins);
  });

  const gamesIn = (folder, name = 'games.csv') => rowsOf(readFileSync(join(folder, name), 'utf8'));

  test('games.csv has plain numbers, in either language', () => {
    const folder = newFolder(), played = result(LAB, ['sim', 'blocks', '--mode', 'sprint', '--seed', 1]);
    const words = ['arena', 'blocks', '--mode', 'sprint', '--seeds', 1, '--player', 'bot', '--replays', folder, '--csv'];
    for (const options of [{}, KOREAN]) {
      const time = Object.values(rowsOf(run(LAB, words, options).stdout)[0])[4];
      assert.deepEqual(gamesIn(folder).map(row => Object.values(row).join()), [`blocks-sprint-1-bot.replay,1,0,(bot),,,1,${played.score},${time},0,0,`]);
    }
  });

  test('a broken bot gains nothing from a rival that fails or forfeits first', () => {
    for (const game of ['zoo', 'blocks', 'duel']) {
      const { stdout } = arena([game, '--mode', 'versus', '--seeds', 2, '--csv', ...named('a', 'exit 1'), ...named('b', 'exit 2'), ...named('c', 'no-such-bot')]);
      assert.deepEqual(rowsOf(stdout).map(row => [row.Won, row.Points, row.Failed].join()), Array(3).fill('0,0,8'), game);
    }
    const twins = arena(['zoo', '--mode', 'versus', '--seeds', 1, '--csv', ...named('a', afterOneMove('exit 1')), ...named('b', afterOneMove('exit 1'))]);
    assert.deepEqual(rowsOf(twins.stdout).map(row => [row.Won, row.Points, row.Failed].join()), ['0,0,2', '0,0,2']);
  });

  test('a game that is cut short goes to the higher score', () => {
    for (const [game, ticks] of [['zoo', 200], ['blocks', 60]]) {
      const folder = newFolder();
      arena([game, '--mode', 'versus', '--seeds', 1, '--ticks', ticks, '--replays', folder, ...named('a', FIRST), '--player', 'bot']);
      const [first, second] = gamesIn(folder), lead = first.Score - second.Score;
      assert.equal(Number(first.Score), result(LAB, ['verify', join(folder, first.File)]).score);
      assert.deepEqual([first['Cut short'], first.Points, second.Points], lead > 0 ? ['1', '2', '0'] : ['1', '0', '2'], game);
    }
  });

  test('doing nothing until the time is up outranks nobody', () => {
    for (const words of [['castle'], ['duel', '--mode', 'versus']]) {
      const { stdout } = run(LAB, ['arena', ...words, '--seeds', 1, '--csv', '--player', 'idle', '--player', 'random']);
      assert.deepEqual(rowsOf(stdout).map(row => [row.Place, row.Bot].join()), ['1,(random)', '2,(idle)'], words[0]);
    }
  });

  test('a second arena in a folder spares finished games from a crash, and other files from anything', () => {
    const folder = newFolder(), replay = join(folder, 'zoo-normal-1-a.replay');
    const play = command => arena(['zoo', '--seeds', 1, '--ticks', 100, '--replays', folder, ...named('a', command)]);
    play(FIRST);
    const good = readFileSync(replay);
    assert.match(play(afterOneMove('exit 1')).stderr, /so far is in .*zoo-normal-1-a.unfinished.replay/);
    assert.deepEqual([readFileSync(replay), gamesIn(folder)[0].File], [good, 'zoo-normal-1-a.unfinished.replay']);
    assert.equal(readdirSync(folder).length, 3);
    for (const file of [replay, join(folder, 'games.csv')]) {
      writeFileSync(file, 'marks');
      const { status, stdout, stderr } = play(FIRST);
      assert.deepEqual([status, stdout, readFileSync(file, 'utf8')], [1, '', 'marks']);
      assert.ok(stderr.includes(`${file}: this file is not`), stderr);
    }
  });

  /** Presses Ctrl-C during the nth game of the bot called "slow", which comes after the others. */
  async function interrupt(nth, words) {
    const games = newFile('games', '');
    const slow = `echo >>'${games}'; if [ $(wc -l <'${games}') = ${nth} ]; then echo stuck >&2; sleep 60; fi; ${FIRST}`;
    const { child, said, ended } = start(CHECKED_LAB, ['arena', ...words, '--ticks', 300, '--timeout', 60, ...named('slow', slow)]);
    await until('that game', () => said.stderr.includes('stuck'));
    child.kill('SIGINT');
    const outcome = await ended;
    assert.equal(outcome.signal, 'SIGINT');
    return outcome;
  }

  test('Ctrl-C prints the table of the seeds that all have played, and spares an earlier games.csv', async () => {
    const folder = newFolder(), words = ['zoo', '--csv', '--replays', folder, ...named('a', FIRST)];
    const whole = rowsOf(arena([...words, '--ticks', 300, '--seeds', 2, ...named('slow', FIRST)]).stdout);
    const { stdout, stderr } = await interrupt(3, words);
    assert.deepEqual(rowsOf(stdout), whole.map(row => ({ ...row, Planned: '5' })));
    assert.match(stderr, /Partial table: it counts the 2 of 5 seeds[^]*listed in .*games.unfinished.csv/);
    assert.deepEqual([gamesIn(folder).length, gamesIn(folder, 'games.unfinished.csv').length], [4, 5]);
  });

  test('Ctrl-C in the first seed ranks by the mean, and does not rank a bot that has not played', async () => {
    const alone = await interrupt(1, ['zoo', ...named('a', FIRST)]);
    assert.match(alone.stdout, /^\nPartial table: only 1 .*\n.*\n +1 +a +1 +5 .*\n +slow +0 +5 /);
    // The games are a against broken, and broken against slow. So both have won all that they played.
    const { stdout } = await interrupt(2, ['zoo', '--mode', 'versus', '--csv', ...named('a', FIRST), ...named('broken', 'exit 1')]);
    assert.deepEqual(rowsOf(stdout).map(row => [row.Place, row.Bot, row.Games, row.Planned].join()), ['1,a,1,20', '1,slow,1,20', '3,broken,2,20']);
  });

  test("the game's own bot plays in either seat", () => {
    for (const game of ['zoo', 'blocks']) {
      const { stdout } = run(LAB, ['arena', game, '--mode', 'versus', '--seeds', 1, '--csv', '--player', 'idle', '--player', 'bot']);
      assert.deepEqual(rowsOf(stdout).map(row => [row.Bot, row.Won].join()), ['(bot),2', '(idle),0'], game);
    }
  });

  test('with eight seats the others play on after a failure', () => {
    const folder = newFolder();
    const { stdout } = run(LAB, ['arena', 'hole', '--mode', 'battle', '--seeds', 1, '--ticks', 60, '--csv', '--replays', folder,
      ...named('a', FIRST), ...named('broken', 'exit 1'), '--player', 'bot']);
    const [a, broken] = ['a', 'broken'].map(name => rowsOf(stdout).find(row => row.Bot === name));
    assert.deepEqual([a['Cut short'], a.Failed, broken.Place, broken.Points, broken.Failed], ['3', '0', '3', '0', '3']);
    assert.ok(a.Points >= 6, 'it beats the broken one in each of three games');
    const seats = rowsOf(readFileSync(join(folder, 'games.csv'), 'utf8')).filter(row => row.Bot === 'a').map(row => row.Seat);
    assert.deepEqual(seats.sort(), ['0', '1', '2']);
  });

  test("with a rival's level each plays that rival alone", () => {
    const { stdout } = arena(['zoo', '--mode', 'versus', '--level', 1, '--seeds', 1, '--ticks', 10, '--player', 'bot', '--player', 'idle']);
    assert.match(stdout, /Mean score/);
  });
});

test('bad flags and files are refused before any bot runs, in both languages', () => {
  const trace = newFile('ran'), bot = ['--player-command', `touch '${trace}'`];
  const source = newFile('mine.py', 'print(1)'), link = newFile('link.py');
  symlinkSync(source, link);
  for (const [words, status, english] of [
    [['sim', 'zoo', ...bot, '--player', 'bot'], 2, /cannot go with/], [['sim', 'zoo', ...bot, ...bot], 2, /seats only 1/],
    [['sim', 'zoo', '--player-command', ' '], 2, /is empty/], [['sim', 'zoo', '--timeout', 1], 2, /is for a --player-command/],
    ...['0', 'nan', '1s', '', '1e9'].map(seconds => [['sim', 'zoo', ...bot, '--timeout', seconds], 2, /from 0.01 to 86400 seconds/]),
    [['sim', 'zoo', '--mode', 'versus', '--level', 1, ...bot, ...bot], 2, /at --level 4/],
    ...[source, link].map(file => [['sim', 'zoo', ...bot, '--record', file], 1, /\.py: this file is not a replay/]),
    [['shot', 'zoo', ...bot, '--out', source], 1, /mine.py: this file is not a PNG/],
    [['sim', 'zoo', ...bot, '--record', newFolder()], 1, /is a folder/], [['sim', 'zoo', ...bot, '--record', join(trace, 'a')], 1, /no such file/],
    [['sim', 'zoo', '--player-command', 'python3', 'bot.py'], 2, /arguments: 'bot.py'\n.*straight quotes: --player-command '…'/],
    [['sim', '--player-command', '‘python3', 'bot.py’', 'zoo'], 2, /arguments: 'bot.py’'\n.*Curly/],
    [['sim', 'zoo', '--player-command', 'python3', '-u', 'bot.py'], 2, /unknown option -u\n.*straight quotes/],
    [['arena', '--name', '김', '철수', 'zoo', ...bot], 2, /arguments: '철수'\n.*--name '…'/],
    [['sim', ...bot, 'zoo', 'blocks'], 2, /arguments: 'blocks'\nTry/],
    [['arena', 'zoo'], 2, /no bots/], [['arena', 'zoo', ...bot, '--seeds', 0], 2, /--seeds/], [['arena', 'zoo', '--player', 'me'], 2, /'me'/],
    [['arena', 'zoo', ...bot, '--seed', 2 ** 53 - 1], 2, /too large/], [['arena', 'zoo', ...bot, ...bot, '--name', 'a'], 2, /--name for each/],
    [['arena', 'zoo', ...bot, '--record', 'x'], 2, /does not take --record/], [['arena', 'zoo', ...Array(201).fill(bot).flat()], 2, /limit is 200/],
    [['arena', 'zoo', ...bot, '--replays', join(trace, 'a/b')], 1, /no such file or folder/],
    [['arena', 'zoo', '--players', newFile('none.txt')], 1, /none.txt: no such file/],
    [['arena', 'zoo', '--players', newFile('list.txt', 'a: true\npython3 b.py')], 1, /list.txt:2:1: .*NAME: COMMAND/],
    [['arena', 'zoo', '--players', newFile('list.txt', 'a:')], 1, /command is empty/],
    [['arena', 'zoo', '--players', newFile('list.txt', '#'.repeat(65537))], 1, /limit is 65536/],
  ]) {
    const refused = run(LAB, words);
    assert.deepEqual([refused.status, refused.stdout], [status, ''], words.join(' '));
    assert.match(refused.stderr, english);
    assert.match(run(LAB, words, KOREAN).stderr.split('\n')[0], /[가-힣]/);
  }
  assert.ok(!existsSync(trace));
  assert.equal(readFileSync(source, 'utf8'), 'print(1)');
});

test('the WebAssembly workbench says that only the native one can', () => {
  for (const command of ['sim', 'arena']) {
    const { status, stderr } = run(WASM_LAB, [command, 'zoo', '--player-command', 'true']);
    assert.equal(status, 2);
    assert.match(stderr, /only the native/);
  }
});
