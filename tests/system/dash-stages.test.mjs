// Dash's twenty stages, played and audited by the workbench; and its tools for a stage of one's own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CHECKED_LAB, LAB, ORAKSIL, WASM_LAB, full, newFile, result, root, run } from './helpers.mjs';

const STAGES = Array.from({ length: 20 }, (_, index) => index + 1);
const BOSSES = [3, 6, 9, 12, 16, 20];
const stage = (...rows) => newFile('mine.stage', ['oraksil-stage 1', 'map', ...rows, ''].join('\n'));
const GOAL_ON_THE_LEFT = stage('', '', '        *', 'G   b  P##', '##########');
const WALLED_IN = stage('  #', 'P # G', '#####');

test('the bot wins each stage, and the story ends at 20, or at 12 by the first rules', () => {
  for (const level of STAGES) assert.ok(result(LAB, ['sim', 'dash', '--mode', 'time-attack', '--level', level]).won, `stage ${level}`);
  for (const [rules, last] of [[1, 12], [2, 20]]) {
    const { won, level } = result(LAB, ['sim', 'dash', '--rules', rules]);
    assert.deepEqual({ won, level }, { won: true, level: last });
  }
});

test('a stage that the first rules lack is played by the second', () => {
  const from13 = rules => result(LAB, ['sim', 'dash', '--level', 13, '--rules', rules]);
  assert.equal(from13(1).level, 20);
  assert.deepEqual(from13(1), from13(2));
});

test('holding right and jumping at random wins no boss, no new stage, and at most one old act', () => {
  const runner = newFile('right_runner');
  const libraries = ['runs', 'games', 'media', 'match3', 'physics', 'base', 'assets'].map(name => `build/lib${name}.a`);
  execFileSync('gcc', ['-std=c17', '-Isrc', 'tests/system/right_runner.c', 'src/base/encoding_iconv.c', ...libraries, '-lm', '-o', runner], { cwd: root });
  const won = result([runner], [full ? 60 : 6]);
  assert.deepEqual(won.filter(level => level > 12 || BOSSES.includes(level)), []);
  assert.ok(won.length <= 1, `${won}`);
});

const audit = (...words) => run(LAB, ['audit', 'dash', ...words]);

test('no stage has a dead end, or a flag that can be missed', () => {
  for (const level of STAGES) {
    const { status, stdout } = audit('--level', level);
    assert.deepEqual({ level, status, stdout }, { level, status: 0, stdout: '' });
  }
});

test('the audit finds the room and the flag that the second rules mend', () => {
  assert.match(audit('--level', 1, '--rules', 1).stdout, /^row 14, column 330: wind or a current sweeps the hero into this room/m);
  assert.match(audit('--level', 2, '--rules', 1).stdout, /^row 18, column 76: this flag can be passed/m);
});

test('the audit tells a pit from one with spikes or a ladder, in both languages', () => {
  const pit = (side, floor) => stage('', '', 'P     G', ...Array(5).fill(`##${side} ###`), `##${side}${floor}###`, '#######');
  const { status, stdout } = run(CHECKED_LAB, ['audit', 'dash', '--map', pit(' ', ' ')]);
  assert.equal(status, 1);
  assert.match(stdout, /^row 9, column [34]: a dead end[^\n]*\n$/);
  assert.match(audit('--map', pit(' ', ' '), '--lang', 'ko').stdout, /^9행 [34]열: 막다른 곳/);
  for (const harmless of [pit(' ', '^'), pit('H', ' ')]) assert.equal(audit('--map', harmless).status, 0);
});

test('the audit finds a flag on only one of two roads, a room that looks sealed, and a goal out of reach', () => {
  const roads = low => stage('', '', '       F', '   ########', '', `P      ${low}     G`, '##############');
  assert.match(audit('--map', roads(' ')).stdout, /^row 3, column 8: this flag can be passed, by row [56], column 8/);
  assert.equal(audit('--map', roads('F')).status, 0);
  const room = width => stage(`    ${'#'.repeat(width + 2)}`, `    ;${' '.repeat(width)}#`, `G P ;${' '.repeat(width)}#`, '#'.repeat(width + 6));
  assert.match(audit('--map', room(20)).stdout, /it looks sealed/);
  assert.equal(audit('--map', room(5)).status, 0);
  assert.match(audit('--map', WALLED_IN).stdout, /no way from here to the goal/);
});

test('solve explains its lines, and records a replay that verifies', () => {
  const replay = newFile('solved.replay'), words = ['solve', 'dash', '--map', GOAL_ON_THE_LEFT];
  const { status, stdout, stderr } = run(LAB, [...words, '--record', replay]);
  assert.equal(status, 0);
  assert.match(stdout, /^1 quick( \d+[UDLRJ]*)+\n1 secret( \d+[UDLRJ]*)+\n$/);
  const { won, clock } = result(ORAKSIL, ['verify', replay]);
  assert.ok(won);
  assert.match(stderr, new RegExp(`'quick' clears the stage unhurt, in [\\d.]+ s \\(${clock} ticks\\)\n.*20RJ holds Right and Jump`));
  assert.match(run(LAB, [...words, '--lang', 'ko']).stderr, /20RJ는 오른쪽과 점프/);
});

test('the solver finds the same route as WebAssembly', () => {
  const words = ['solve', 'dash', '--map', GOAL_ON_THE_LEFT];
  assert.equal(run(WASM_LAB, words).stdout, run(LAB, words).stdout);
});

test('the solver finds its way to a boss that is just overhead, but a long way round', () => {
  const gap = ' '.repeat(70), ladder = `${gap}H`;
  const map = stage('', '', '', '', '', `${' '.repeat(12)}K${' '.repeat(12)}#`, `${'#'.repeat(70)}H`, ...Array(5).fill(ladder), `P${gap.slice(1)}H`, '#'.repeat(71));
  assert.ok(result(LAB, ['sim', 'dash', '--map', map]).won);
});

test('solve says how far it got, and records nothing, where it finds no route', () => {
  const replay = newFile('none.replay'), { status, stdout, stderr } = run(LAB, ['solve', 'dash', '--map', WALLED_IN, '--record', replay]);
  assert.deepEqual([status, stdout, existsSync(replay)], [1, '', false]);
  assert.match(stderr, /no route was found; it got as far as row [12], column 2/);
});

test('sim finds the bot a route, and stops a player that is stuck unless it is given ticks', () => {
  assert.ok(result(LAB, ['sim', 'dash', '--map', GOAL_ON_THE_LEFT]).won);
  for (const words of [['--map', WALLED_IN], ['--map', WALLED_IN, '--player', 'random'], ['--player', 'idle']]) {
    const { status, stdout, stderr } = run(LAB, ['sim', 'dash', ...words]), { won, ticks } = JSON.parse(stdout);
    assert.ok(status === 0 && !won && ticks < 15 * 60 * 60, stdout);
    assert.match(stderr, /stopped after 3 minutes of the game's time with no new ground, at row \d+, column \d+/);
    assert.equal(stderr.match(/column \d+/g).length, 1, stderr);
  }
  assert.equal(result(LAB, ['sim', 'dash', '--player', 'idle', '--ticks', 20000]).ticks, 20000);
});

test('picture cuts a long stage into strips, and draws a route or a replay over a stage', () => {
  const draw = (...words) => {
    const out = newFile('stage.png'), { status, stderr } = run(LAB, ['picture', 'dash', ...words, '--out', out]);
    assert.equal(status, 0, stderr);
    return readFileSync(out);
  };
  const long = draw('--map', stage('', `P${' '.repeat(298)}G`, '#'.repeat(300)));
  assert.deepEqual([long.readUInt32BE(16), long.readUInt32BE(20)], [100 * 16 + 60, 3 * (5 * 16 + 30) + 30]);
  const bare = draw('--map', join(root, 'tests/golden/dash-1.stage')), replay = newFile('run.replay');
  result(LAB, ['sim', 'dash', '--map', join(root, 'tests/golden/dash-1.stage'), '--record', replay]);
  for (const marked of [draw('--replay', replay), draw('--map', join(root, 'tests/golden/dash-1.stage'), '--route')]) {
    assert.deepEqual(marked.subarray(16, 24), bare.subarray(16, 24));
    assert.ok(!marked.equals(bare));
  }
});

test('picture marks where the search ended on a stage that has no route', () => {
  const [bare, marked] = [newFile('bare.png'), newFile('marked.png')];
  assert.equal(run(LAB, ['picture', 'dash', '--map', WALLED_IN, '--out', bare]).status, 0);
  const { status, stderr } = run(LAB, ['picture', 'dash', '--map', WALLED_IN, '--route', '--out', marked]);
  assert.equal(status, 1);
  assert.match(stderr, /no route was found/);
  assert.ok(!readFileSync(marked).equals(readFileSync(bare)));
});

test('these tools name the cause when they are misused', () => {
  const out = ['--out', newFile('x.png')];
  for (const [words, cause] of [
    [['picture', 'dash'], /needs --out/], [['picture', 'zoo', ...out], /for dash only/], [['audit', 'hole'], /for dash only/],
    [['picture', 'dash', '--columns', '9-2', ...out], /--columns must look like 1-429/],
    [['picture', 'dash', '--columns', '400-450', ...out], /this stage has only 429 columns/],
    [['picture', 'dash', '--replay', join(root, 'tests/golden/zoo-1-bot.replay'), ...out], /not a replay of dash/],
    [['picture', 'dash', '--replay', 'x', '--level', 2, ...out], /--replay sets the stage/],
    [['solve', 'duel', '--record', 'x'], /for dash only/], [['audit', 'dash', '--map', stage('', 'P')], /mine.stage:\d+:\d+/],
  ]) {
    const { status, stderr } = run(LAB, words);
    assert.notEqual(status, 0);
    assert.match(stderr, cause);
  }
});
