// Times our engine against Rapier and prints the tables in docs/performance.md. It installs Rapier if need be.
//   ./play --web --build-only && node bench/physics/run.mjs
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NATIVE_LAB, WASM_LAB, median, rapier, runForJson } from '../measure.mjs';
import { printBricksTable } from './bricks.mjs';
import { generate } from './scenes.mjs';

const ROUNDS = 3, SCENES = ['table', 'awake', 'pile'];
const folder = mkdtempSync(join(tmpdir(), 'oraksil-bench-'));

/** Engines take turns within a round, so that a busy spell slows them alike.
 * @param {string[][]} commands @returns {{ mean_ms: number, memory_bytes: number, bodies: unknown[] }[][]} */
const rounds = commands => Array.from({ length: ROUNDS }, () => commands.map(runForJson));

/** @param {string} name @param {number} scale */
function sceneFile(name, scale) {
  const path = join(folder, `${name}-${scale}.scene`);
  writeFileSync(path, generate(name, 1, scale));
  return path;
}

/** @param {number} value */
const figure = value => Number(value.toPrecision(3));
const engines = { Rapier: rapier(), WebAssembly: [...WASM_LAB, 'physics'], 'Native, 4 lanes': [...NATIVE_LAB, 'physics', '--lanes', '4'], Native: [...NATIVE_LAB, 'physics'] };
const results = SCENES.map(name => rounds(Object.values(engines).map(command => [...command, sceneFile(name, 1)])));
console.log(`| Mean step | ${SCENES.join(' | ')} |\n|---|---|---|---|`);
Object.keys(engines).forEach((name, engine) => {
  const cells = results.map(all => {
    const time = `${figure(median(all.map(round => round[engine].mean_ms)))} ms`;
    return engine ? `${time}, ${figure(median(all.map(round => round[0].mean_ms / round[engine].mean_ms)))}×` : time;
  });
  console.log(`| ${name} | ${cells.join(' | ')} |`);
});

console.log('\n| Ten times the bodies, native | Time | Bytes a body |\n|---|---|---|');
for (const name of SCENES.slice(0, 2)) {
  const all = rounds([1, 10].map(scale => [...engines.Native, sceneFile(name, scale)])), [, large] = all[0];
  const growth = median(all.map(([one, ten]) => ten.mean_ms / one.mean_ms));
  console.log(`| ${name} | ${figure(growth)}× | ${Math.round(large.memory_bytes / large.bodies.length)} |`);
}
console.log();
printBricksTable(engines, folder);
rmSync(folder, { recursive: true });
