// What the benchmarks share.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** @param {string} path */
export const inProject = path => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const NATIVE_LAB = [inProject('build/oraksil-lab')];
export const WASM_LAB = [process.execPath, inProject('build/wasm/oraksil-lab.js')];

/** Builds a benchmark as WebAssembly, which ./play leaves out, and gives its command. @param {string} name */
export function wasmBenchmark(name) {
  execFileSync('bash', ['-c', 'source tools/packages.sh && with_emscripten cmake --build build/wasm --target "$0"', name], { cwd: inProject(''), stdio: ['ignore', 2, 2] });
  return [process.execPath, inProject(`build/wasm/${name}.js`)];
}

/** @param {number[]} values */
export const median = values => [...values].sort((a, b) => a - b)[values.length >> 1];

// Rapier is looked up from the folder that a command runs in.
const cwd = inProject('bench/physics');

/** @param {string[]} command */
export const runForJson = ([program, ...words]) => JSON.parse(execFileSync(program, words, { cwd, encoding: 'utf8', maxBuffer: 1 << 28 }));

/** The command that runs a scene on Rapier, which this installs if it is missing. */
export function rapier() {
  if (!existsSync(`${cwd}/node_modules`)) execFileSync('npm', ['install', '--no-audit', '--no-fund', '--no-package-lock'], { cwd, stdio: ['ignore', 2, 2] });
  return [process.execPath, 'rapier.mjs'];
}
