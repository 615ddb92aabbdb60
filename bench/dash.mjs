// Measures Dash's rules and its maker, and prints their table in docs/performance.md.
//   ./play --web --build-only && node bench/dash.mjs
import { inProject, median, runForJson, wasmBenchmark } from './measure.mjs';

const ROUNDS = 3;
const both = [[inProject('build/oraksil-dash-bench')], wasmBenchmark('oraksil-dash-bench')]
  .map(program => Array.from({ length: ROUNDS }, () => runForJson(program)));

/** @param {string} name @param {string} unit */
const cells = (name, unit = '') =>
  both.map(rounds => Number(median(rounds.map(round => round[name])).toPrecision(3)).toLocaleString('en') + unit).join(' | ');

console.log(`| | Native | WebAssembly |
|---|---|---|
| The slowest of the twenty stages replayed, times real time | ${cells('slowest_stage')} |
| A stage with 40 foes and 16 platforms, all awake | ${cells('crowded_stage')} |
| A frame of the maker at 390×844 | ${cells('maker_on_phone', ' ms')} |
| At 1280×720 | ${cells('maker_on_desktop', ' ms')} |`);
