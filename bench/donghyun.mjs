// Compares the Donghyun-lang interpreter with the released one, and prints the table in docs/donghyun.md.
//   cmake --build build --target oraksil && node bench/donghyun.mjs [ANOTHER_ORAKSIL]
// With no other program to compare, it builds the release from this repository's history, in build/released.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inProject, median } from './measure.mjs';

const RELEASED_COMMIT = '1f3c2ea';
const ROUNDS = 15;

function buildRelease() {
  const source = inProject('build/released'), build = join(source, 'build'), program = join(build, 'oraksil');
  if (existsSync(program)) return program;
  mkdirSync(source, { recursive: true });
  const archive = execFileSync('git', ['-C', inProject('.'), 'archive', RELEASED_COMMIT], { maxBuffer: 1 << 28 });
  execFileSync('tar', ['-x', '-C', source], { input: archive });
  execFileSync('cmake', ['-S', source, '-B', build, '-G', 'Ninja', '-DORAKSIL_WINDOW=OFF'], { stdio: ['ignore', 'ignore', 2] });
  execFileSync('cmake', ['--build', build, '--target', 'oraksil'], { stdio: ['ignore', 'ignore', 2] });
  return program;
}

/** A program that runs `body` as many times as its first input says, counting in variable 1. @param {string} body */
const repeating = body => `나는 동현이냐?\n동현아 ㅠ 꽥꽥\n${body}\n동현아 동현도옹\n뭉치 동현? 신중동역 도오오옹\n동현이구나\n`;

const WORKLOADS = [
  { name: 'Counting primes', source: readFileSync(inProject('bench/primes.dh'), 'utf8'), input: '' },
  { name: 'Storing in a loop', source: repeating('동동현아 동현동동동현~동동동현아 동현ㅠ'), input: '10000000' },
  { name: 'Printing numbers', source: repeating('뿡뿡 동현~뿡뿡뿡'), input: '1000000' },
  { name: 'Reading numbers', source: repeating('동동현아 동동현꽥꽥'), input: `1000000${' 12345'.repeat(1000000)}` },
  { name: 'Compiling 4 MB', source: repeating('동동현아 동현도오옹 도옹\n'.repeat(110000)), input: '1' },
];

const programs = [process.argv[2] ?? buildRelease(), inProject('build/oraksil')];
const folder = mkdtempSync(join(tmpdir(), 'oraksil-bench-'));
const [sourceFile, inputFile, outputFile] = ['program.dh', 'input', 'output'].map(name => join(folder, name));

/** The CPU time of one run, in seconds, and what it printed. Node cannot time a child, so bash does. @param {string} program */
function timeRun(program) {
  const script = 'TIMEFORMAT="%3U %3S"; time "$0" donghyun "$1" --max-steps 0 <"$2" >"$3"';
  const env = { ...process.env, LC_ALL: 'C' };
  const { status, stderr } = spawnSync('bash', ['-c', script, program, sourceFile, inputFile, outputFile], { env, encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  const [user, system] = stderr.split(' ').map(Number);
  return { seconds: user + system, output: readFileSync(outputFile, 'utf8') };
}

console.log('| CPU time | Released | Now | Now ÷ released |\n|---|---|---|---|');
for (const { name, source, input } of WORKLOADS) {
  writeFileSync(sourceFile, source);
  writeFileSync(inputFile, input);
  // The two take turns, so that whatever else the machine is doing slows both alike.
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [released, now] = programs.map(timeRun);
    assert.ok(released.output === now.output, `${name}: the two print different things`);
    return { released: released.seconds, now: now.seconds };
  });
  const times = [rounds.map(round => round.released), rounds.map(round => round.now)].map(each => `${Math.round(1000 * median(each))} ms`);
  console.log(`| ${name} | ${times.join(' | ')} | ${median(rounds.map(round => round.now / round.released)).toFixed(2)} |`);
}
rmSync(folder, { recursive: true });
