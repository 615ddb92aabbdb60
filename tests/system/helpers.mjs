// What the tests of the built programs share.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const ORAKSIL = [join(root, 'build/oraksil')];
export const LAB = [join(root, 'build/oraksil-lab')];
export const WASM_LAB = [process.execPath, join(root, 'build/wasm/oraksil-lab.js')];
export const CHECKED_ORAKSIL = [join(root, 'build/sanitize/oraksil')];
export const CHECKED_LAB = [join(root, 'build/sanitize/oraksil-lab')];
export const full = process.env.ORAKSIL_FULL === '1';

const scratch = mkdtempSync(join(tmpdir(), 'oraksil-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, 'case-'));

export function newFile(name, contents) {
  const path = join(newFolder(), name);
  if (contents !== undefined) writeFileSync(path, contents);
  return path;
}

export const plainEnvironment = { PATH: process.env.PATH, LANG: 'C.UTF-8', ORAKSIL_HOME: newFolder() };

export function run([program, ...first], args, { input = '', env = {} } = {}) {
  const options = { input, env: { ...plainEnvironment, ...env }, encoding: 'utf8', maxBuffer: 1 << 28, timeout: 300e3 };
  const { status, stdout, stderr } = spawnSync(program, [...first, ...args.map(String)], options);
  return { status, stdout, stderr };
}

export function result(program, args, options) {
  const { status, stdout, stderr } = run(program, args, options);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

export const jsonLines = text => text.trim().split('\n').map(line => JSON.parse(line));

/** A Donghyun-lang program from its statements, with <3> standing for 도오오옹. */
export const program = (...statements) =>
  ['나는 동현이냐?', ...statements, '동현이구나', ''].join('\n').replace(/<(\d+)>/g, (_, n) => `도${'오'.repeat(n - 1)}옹`);

/** Waits for something that another process will do. */
export async function until(what, check, seconds = 60) {
  for (const deadline = Date.now() + seconds * 1e3; Date.now() < deadline;) {
    const found = await check();
    if (found) return found;
    await new Promise(resolve => setTimeout(resolve, 25));
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** The processor time that a process has used, in hundredths of a second. */
export const cpuTicks = pid => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13).reduce((sum, ticks) => sum + Number(ticks), 0);

export const widget = (state, id) => state.widgets.find(each => each.id === id);
export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

export function cellCentre(state, cell, across = 8) {
  const [x, y, side] = widget(state, 'board').rect;
  return [x + (cell % 8 + 0.5) * side / across, y + (Math.floor(cell / 8) + 0.5) * side / across];
}

/** The directions that take Zoo's cursor from where it starts to a cell, and the one that makes the swap. */
export function routeTo([first, second]) {
  const rows = Math.floor(first / 8) - 4, columns = first % 8 - 3;
  const walk = [...Array(Math.abs(rows)).fill(rows < 0 ? 'Up' : 'Down'), ...Array(Math.abs(columns)).fill(columns < 0 ? 'Left' : 'Right')];
  return { walk, swap: second === first + 1 ? 'Right' : 'Down' };
}

const servers = [];
process.on('exit', () => servers.forEach(child => child.kill('SIGKILL')));

/** An X server of the test's own, which lasts as long as the test's process. Returns its name. */
export async function startDisplay() {
  const child = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', '1136x640x24'], { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => child.kill());
  const number = String(await once(child.stdout, 'data')).trim();
  [child, child.stdout].forEach(each => each.unref());
  return `:${number}`;
}

/** A server of the test's own, on a free port of this machine, with a new database unless `words` name one. */
export async function startServer(words = [], [program] = ORAKSIL, site = ['--web', join(root, 'build/web')], moreEnv = {}) {
  const env = { ...plainEnvironment, ORAKSIL_HOME: newFolder(), ...(full ? {} : { ORAKSIL_TEST_SEED: '4' }), ...moreEnv };
  const child = spawn(program, ['serve', '--port', '0', ...site, ...words], { env }), exit = once(child, 'exit');
  let log = '';
  child.stderr.on('data', text => (log += text));
  servers.push(child);
  [child, child.stdin, child.stdout, child.stderr].forEach(each => each.unref()); // or a failed test would never end
  const [address] = await until('the server', () => log.match(/http:\S+/) ?? (child.exitCode !== null && assert.fail(log)));
  const server = {
    address,
    pid: child.pid,
    log: () => log,
    async ask(path, { token, ...options } = {}) {
      const response = await fetch(address + path, { method: options.body ? 'POST' : 'GET', headers: token ? { Authorization: `Bearer ${token}` } : {}, ...options });
      return { code: response.status, ...await response.json() };
    },
    join: name => server.ask('api/v1/players', { body: JSON.stringify({ name }) }),
    verdict: id => until('a verdict', async () => {
      const answer = await server.ask(`api/v1/replays/${id}`);
      return answer.code === 200 && answer.status !== 'pending' && answer;
    }),
    metric: async name => Number((await (await fetch(`${address}metrics`)).text()).match(new RegExp(`^oraksil_${name} (.*)`, 'm'))[1]),
    /** Unless it is killed, it must end well: the sanitizers have their say then. */
    async stop(signal = 'SIGTERM') {
      child.ref();
      child.kill(signal);
      assert.equal((await exit)[0], signal === 'SIGTERM' ? 0 : null, log);
    },
  };
  return server;
}

/** A game that the bot has played: its report, and its replay as `body`. */
export function botReplay(game, ...words) {
  const file = newFile('bot.replay');
  return { ...result(LAB, ['sim', game, '--record', file, ...words]), body: readFileSync(file) };
}
