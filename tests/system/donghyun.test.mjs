import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sharedLines, sharedPrograms, withSharedCases } from '../cases/conformance.mjs';
import { DONGHYUN_CASES } from '../cases/donghyun.mjs';
import { CHECKED_ORAKSIL, LAB, ORAKSIL, WASM_LAB, newFile, plainEnvironment, program, result, root, run } from './helpers.mjs';

function expectRun(path, input, output, exit, errorStatement) {
  const { status, stdout, stderr } = run(CHECKED_ORAKSIL, ['donghyun', path], { input });
  assert.equal(stdout, output, path);
  assert.equal(status, errorStatement ? 1 : exit, `${path}: ${stderr}`);
  assert.match(stderr, errorStatement ? new RegExp(`^${path}:\\d+:\\d+: statement ${errorStatement}: .+\n$`) : /^$/);
}

test('every case of the rules', t => {
  const shared = [...sharedLines('donghyun/rules.jsonl'), ...sharedPrograms('donghyun'), ...sharedPrograms('donghyun/public')];
  for (const each of withSharedCases(t, DONGHYUN_CASES, shared)) {
    const path = newFile(`${each.name.replace(/\W+/g, '-')}.dh`, each.source);
    expectRun(path, each.input, each.output, each.exit, each.error_statement);
  }
});

test("the manual's example prints what the manual says", () => {
  const [, output, source] = readFileSync(join(root, 'docs/donghyun.md'), 'utf8').match(/prints `(.*?)`:\s+```\n([^]*?)```/);
  expectRun(newFile('manual.dh', source), '', output, 0);
});

const SOURCE = program('뿡뿡 <2> <4>~뿡뿡뿡 ㅋㅋ 똠방각하', '뿡뿡 <6>ㅠ');
const utf16 = text => Buffer.from(text, 'utf16le');
const explained = path => run(ORAKSIL, ['donghyun', path, '--check', '--explain']);
const SAVED_FORMS = {
  plain: SOURCE,
  'byte order mark': `\ufeff${SOURCE}`,
  CRLF: SOURCE.replaceAll('\n', '\r\n'),
  'no last line feed': SOURCE.trimEnd(),
  decomposed: SOURCE.normalize('NFD'),
  'UTF-16': utf16(`\ufeff${SOURCE.replaceAll('\n', '\r\n')}`),
  'UTF-16, big-endian': utf16(`\ufeff${SOURCE}`).swap16(),
  'UTF-16 with no mark': utf16(SOURCE),
  'UTF-16, big-endian with no mark and decomposed': utf16(SOURCE.normalize('NFD')).swap16(),
  CP949: execFileSync('iconv', ['-f', 'UTF-8', '-t', 'CP949'], { input: SOURCE.replaceAll('\n', '\r\n') }),
};
for (const [form, contents] of Object.entries(SAVED_FORMS)) {
  test(`a program saved as ${form} runs the same`, () => {
    const path = newFile('saved.dh', contents);
    expectRun(path, '', '8\n5', 0);
    assert.deepEqual(explained(path), explained(newFile('plain.dh', SOURCE)));
    for (const lab of [LAB, WASM_LAB]) {
      const { level, binoculars } = result(lab, ['sim', 'zoo', '--code', path, '--ticks', 0]);
      assert.deepEqual([level, binoculars], [8, 5]);
    }
  });
}

test('an error names its file, line, column, statement and cause, in either language', () => {
  const path = newFile('wrong.dh', program('뿡뿡 <7>~  뿡뿡 <1> 뚱띠 동현'));
  assert.deepEqual(run(ORAKSIL, ['donghyun', path]), { status: 1, stdout: '7', stderr: `${path}:2:24: statement 3: division by zero\n` });
  assert.equal(run(ORAKSIL, ['donghyun', path], { env: { LANG: 'ko_KR.UTF-8' } }).stderr, `${path}:2:24: 3번 문장: 0으로 나눌 수 없습니다\n`);
});

test('text that is quoted in an error cannot steer the terminal', () => {
  assert.match(run(ORAKSIL, ['donghyun', newFile('escape.dh', program('\x1b[2J'))]).stderr, /'U\+001B\[2J'/);
});

test('the exit code is taken modulo 256', () => {
  expectRun(newFile('minus.dh', program('오겡끼데스까 ㅠ')), '', '', 255);
  expectRun(newFile('large.dh', program('오겡끼데스까 <20> <13>')), '', '', 4);
});

test('--max-steps moves the step limit, and 0 lifts it', () => {
  const path = newFile('long.dh', program('동현아 ㅠ <200> <200> <150>', '동현아 동현<1>', '뭉치 동현? 신중동역 <3>'));
  assert.match(run(ORAKSIL, ['donghyun', path]).stderr, /stopped after 10000000 steps/);
  assert.equal(run(ORAKSIL, ['donghyun', path, '--max-steps', 0]).status, 0);
  assert.equal(run(ORAKSIL, ['donghyun', path, '--max-steps', 12000003]).status, 0);
  assert.equal(run(ORAKSIL, ['donghyun', path, '--max-steps', 12000002]).status, 1);
});

test('a file that is too large, endless, not text or missing is refused with the cause', () => {
  const padded = size => newFile('padded.dh', program() + ' '.repeat(size - Buffer.byteLength(program())));
  assert.equal(run(ORAKSIL, ['donghyun', padded(4 << 20)]).status, 0);
  for (const [path, cause] of [[padded((4 << 20) + 1), /too large.*4 MiB/], ['/dev/zero', /too large/], [newFile('none.dh'), /no such file/],
    [newFile('binary.dh', Buffer.from('410aff80ff', 'hex')), /:2:1: .*UTF-8, UTF-16 or CP949/]]) {
    const { status, stderr } = run(CHECKED_ORAKSIL, ['donghyun', path]);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});

test('a question is printed before its answer is waited for', async () => {
  const child = spawn(ORAKSIL[0], ['donghyun', newFile('ask.dh', program('뿡뿡 <1>', '뿡뿡 꽥꽥 <2>'))], { env: plainEnvironment });
  assert.equal(String(await once(child.stdout, 'data')), '1');
  child.stdin.write('21\n');
  assert.equal(String(await once(child.stdout, 'data')), '42');
  child.stdin.end();
});

test('the four examples set up what their names say', () => {
  for (const [name, wanted] of Object.entries({ basic: [1, 3], midway: [8, 5], 'bare-eyes': [1, 0], 'last-level': [20, 9] })) {
    const { level, binoculars, score } = result(LAB, ['sim', 'zoo', '--code', join(root, `assets/zoo/${name}.dh`), '--ticks', 0]);
    assert.deepEqual([level, binoculars, score], [...wanted, 0]);
  }
  const silent = result(LAB, ['sim', 'zoo', '--code', newFile('silent.dh', program()), '--ticks', 0]);
  assert.deepEqual([silent.level, silent.binoculars], [1, 3]);
});

test('output that is not a setup starts nothing, and gets its cause and place', () => {
  for (const [statements, cause] of [
    [['뿡뿡 <5>'], /:2:1: statement 2: only one integer/],
    [['뿡뿡 <1>~뿡뿡뿡', '뿡뿡 <1>~뿡뿡뿡', '뿡뿡 <4>'], /:4:1: statement 6: .*third word: '4'/],
    [['포동이 <1>'], /:2:1: .*'0.001' is not an integer/],
    [['뿡뿡~뿡뿡뿡~뿡뿡'], /:2:1: .*level must be from 1 to 20, not 0/],
    [['뿡뿡 <1>~뿡뿡뿡~뿡뿡 <10>'], /:2:11: .*binoculars must be from 0 to 9, not 10/],
    [['뿡뿡 <1>', '신중동역 <2>'], /:2:1: .*more than 64 KiB/],
    [['몰라'], /:2:1: statement 2: unknown statement '몰라'/],
  ]) {
    const { status, stdout, stderr } = run(CHECKED_ORAKSIL, ['zoo', '--code', newFile('setup.dh', program(...statements))]);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, cause);
  }
});

test('one decomposed line in an ordinary file is an error that says so', () => {
  const { stderr } = run(ORAKSIL, ['donghyun', newFile('mixed.dh', program('뿡뿡뿡'.normalize('NFD')))]);
  assert.match(stderr, /:2:1: statement 2: the Hangul in .* is decomposed/);
});

test('a look-alike in the first statement is named with its code, in either language', () => {
  const path = newFile('wide.dh', program().replace('?', '\uff1f'));
  assert.equal(run(ORAKSIL, ['donghyun', path]).stderr,
    `${path}:1:8: statement 1: the first statement must be '나는 동현이냐?'; '\uff1f' (U+FF1F) only looks right, so type '?' instead\n`);
  assert.match(run(ORAKSIL, ['donghyun', path, '--lang', 'ko']).stderr, /\(U\+FF1F\) 글자는 모양만 비슷합니다\. '\?' 글자로 바꿔 주세요\n$/);
});

const COUNTDOWN = program('동현아 꽥꽥', '뿡뿡 동현~뿡뿡뿡', 'ㅋㅋ 하나 빼기', '동현아 동현ㅠ', '뭉치 ㅠ 동현? 신중동역 <3>', '오겡끼데스까 <7>');
const THREE_MISTAKES = program('뿡뿡 <1>', '몰라~뭉치 동현', '오겡끼데스까', '  뿡뿡 동현 뚱띠 <1>ㅠ');

test('--check lists every mistake, even one that is never reached, and runs nothing', () => {
  const path = newFile('check.dh', THREE_MISTAKES);
  assert.deepEqual(run(CHECKED_ORAKSIL, ['donghyun', path, '--check']), {
    status: 1,
    stdout: '',
    stderr: `${path}:3:1: statement 3: unknown statement '몰라'\n${path}:3:4: statement 4: the condition has no '?'\n` +
      `${path}:5:12: statement 6: division by zero\n`,
  });
  assert.deepEqual(run(ORAKSIL, ['donghyun', '--check', newFile('right.dh', COUNTDOWN)]), { status: 0, stdout: '', stderr: '' });
});

test('--explain gives each statement its number, text and meaning, and runs nothing', () => {
  const path = newFile('explain.dh', COUNTDOWN);
  const { status, stdout } = run(CHECKED_ORAKSIL, ['donghyun', path, '--explain']);
  assert.equal(status, 0);
  assert.deepEqual(stdout.split('\n').slice(1, 7).map(line => line.trim().split(/ {2,}/)), [
    ['2', '동현아 꽥꽥', 'variable 1 ← input'],
    ['3', '뿡뿡 동현', 'print variable 1'],
    ['4', '뿡뿡뿡', 'print a line feed'],
    ['5'],
    ['6', '동현아 동현ㅠ', 'variable 1 ← variable 1 - 1'],
    ['7', '뭉치 ㅠ 동현? 신중동역 도오오옹', 'if -1 × variable 1 is negative, go to 3'],
  ]);
  assert.match(run(ORAKSIL, ['donghyun', path, '--explain', '--lang', 'ko']).stdout, /2 {2}동현아 꽥꽥 +변수1 ← 입력값\n/);
});

test('--trace tells each step and what it changed', () => {
  const { status, stdout, stderr } = run(CHECKED_ORAKSIL, ['donghyun', newFile('trace.dh', COUNTDOWN), '--trace'], { input: '2\n' });
  assert.deepEqual([status, stdout], [7, '2\n1\n']);
  const lines = stderr.trimEnd().split('\n');
  assert.deepEqual(lines.slice(0, 7), [
    'step 1, statement 1: 나는 동현이냐? | begin',
    'step 2, statement 2: 동현아 꽥꽥 | variable 1 ← input | read 2, variable 1: 0 → 2',
    "step 3, statement 3: 뿡뿡 동현 | print variable 1 | printed '2'",
    'step 4, statement 4: 뿡뿡뿡 | print a line feed | printed a line feed',
    'step 5, statement 5:',
    'step 6, statement 6: 동현아 동현ㅠ | variable 1 ← variable 1 - 1 | variable 1: 2 → 1',
    'step 7, statement 7: 뭉치 ㅠ 동현? 신중동역 도오오옹 | if -1 × variable 1 is negative, go to 3 | went to 3',
  ]);
  assert.match(lines.at(-1), /^step 13, statement 8: .* \| ended with exit code 7$/);
});

test('where output and trace go to one place, each line of the trace is a line of its own', () => {
  const { stdout } = run(['sh', '-c', '"$@" 2>&1', 'sh', ...ORAKSIL], ['donghyun', newFile('mingled.dh', program('뿡뿡 <3>')), '--trace']);
  assert.match(stdout, /printed '3'\n3\nstep 3, /);
});

test('--trace changes no output, exit code or error', () => {
  for (const { name, source, input } of DONGHYUN_CASES) {
    const args = ['donghyun', newFile('case.dh', source), '--max-steps', 300];
    const traced = run(ORAKSIL, [...args, '--trace'], { input });
    assert.deepEqual({ ...traced, stderr: traced.stderr.replace(/^step \d+, .*\n/gm, '') }, run(ORAKSIL, args, { input }), name);
  }
});

test('--check goes with --explain, and neither goes with --trace', () => {
  const path = newFile('both.dh', THREE_MISTAKES);
  const listed = run(ORAKSIL, ['donghyun', path, '--explain']), checked = run(ORAKSIL, ['donghyun', path, '--check']);
  assert.equal(listed.status, 0);
  assert.match(listed.stdout, /3 {2}몰라 +mistake: unknown statement/);
  assert.deepEqual(explained(path), { ...checked, stdout: listed.stdout });
  for (const flag of ['--check', '--explain']) {
    const { status, stdout, stderr } = run(ORAKSIL, ['donghyun', path, flag, '--trace']);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /cannot go with --trace/);
  }
});

test('no control character of a source, its input or its output is listed or traced raw', () => {
  const path = newFile('escape.dh', program('뿡뿡뿡 <27>', '뿡뿡 꽥꽥 \x1b[2J\x9b\u202e\0'));
  for (const flag of ['--check', '--explain', '--trace']) {
    const { stdout, stderr } = run(CHECKED_ORAKSIL, ['donghyun', path, flag], { input: '\x1b[2J' });
    const told = flag === '--explain' ? stdout : stderr;
    assert.match(told, /U\+001B/);
    assert.doesNotMatch(told.replaceAll('\n', ''), /[\p{Cc}\u202e]/u);
  }
});

test('a program of megabytes is checked to its end, though it is all on one line', () => {
  const count = 400000, path = newFile('large.dh', program(`${'뿡뿡 ㅠ~'.repeat(count / 2)}${'~'.repeat(count)}몰라`));
  assert.equal(run(ORAKSIL, ['donghyun', path, '--check']).stderr, `${path}:2:1400001: statement 600002: unknown statement '몰라'\n`);
});

for (const [page, language] of [['docs/donghyun.md', 'en'], ['docs/ko/donghyun.md', 'ko']]) {
  test(`the commands in ${page} print what it shows`, () => {
    const text = readFileSync(join(root, page), 'utf8');
    const files = Object.fromEntries([...text.matchAll(/`(\w+\.dh)`.*\n\n```\n([^]*?)```/g)].map(([, name, source]) => [name, newFile(name, source)]));
    const sessions = [...text.matchAll(/```console\n\$ (?:echo (\d+) \| )?oraksil donghyun (\S+) (\S+).*\n([^]*?)```/g)];
    assert.deepEqual(sessions.map(([, , , flag]) => flag), ['--explain', '--trace', '--check']);
    for (const [, input, name, flag, shown] of sessions) {
      const { stdout, stderr } = run(ORAKSIL, ['donghyun', files[name], flag, '--lang', language], { input });
      assert.equal((flag === '--explain' ? stdout : stderr).replaceAll(files[name], name), shown);
    }
  });
}
