// Measures every frame of whole games of Hole, as WebAssembly, and prints the table in docs/drawing.md.
//   ./play --web --build-only && node bench/frames.mjs [WORD]      only the rows that have WORD in their name
import { runForJson, wasmBenchmark } from './measure.mjs';

const PROGRAM = wasmBenchmark('oraksil-frames');
const SIZES = ['1170x2532', '1920x1080']; // the first is 390×844 with three pixels to each
const ERRANDS = Array.from({ length: 12 }, (_, i) => ['hole', '--mode', 'market', '--level', `${i + 1}`]);

/** A row shows the worst of its games. @type {[string, string[][]][]} */
const ROWS = [
  ['`classic`', [['hole']]],
  ['`classic --level 68`', [['hole', '--level', '68']]],
  ['`classic --level 97`', [['hole', '--level', '97']]],
  ['`zen`', [['hole', '--mode', 'zen']]],
  ['`battle`', [['hole', '--mode', 'battle']]],
  ['`bricks`', [['hole', '--mode', 'bricks']]],
  ['`market`, all 12 errands', ERRANDS],
  ['`survival`', [['hole', '--mode', 'survival']]],
  ['The menu, for three minutes', [['menu', '--ticks', '10800']]],
];

/** @param {string[][]} games @param {string} size */
function cells(games, size) {
  const results = games.map(words => runForJson([...PROGRAM, ...words, '--size', size]));
  const worst = (/** @type {string} */ name) => Math.max(...results.map(result => result[name]));
  return [worst('triangles').toLocaleString('en'), worst('calls'), `${worst('p95_ms').toFixed(2)} ms`];
}

console.log('| | 390×844: most triangles | Most calls | CPU, p95 | 1920×1080: most triangles | Most calls | CPU, p95 |');
console.log('|---|---|---|---|---|---|---|');
for (const [name, games] of ROWS.filter(([each]) => each.includes(process.argv[2] ?? '')))
  console.log(`| ${[name, ...SIZES.flatMap(size => cells(games, size))].join(' | ')} |`);
