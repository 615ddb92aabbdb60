// Measures the rules, Donghyun-lang and the download, and prints the table in docs/performance.md.
//   ./play --web --build-only && node bench/run.mjs
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inProject, median } from './measure.mjs';

/** The median of each figure over the rounds. @param {string[]} command */
function measure([program, ...words]) {
  const lines = execFileSync(program, [...words, inProject('bench/primes.dh')], { encoding: 'utf8' }).trim().split('\n');
  /** @param {string} name */
  const figure = name => median(lines.map(line => JSON.parse(line)[name]));
  return { zoo: figure('zoo'), blocks: figure('blocks'), dash: figure('dash'), donghyun: figure('donghyun') };
}

const both = [measure([inProject('build/oraksil-bench')]), measure([process.execPath, inProject('build/wasm/oraksil-bench.js')])];
const firstLoad = readdirSync(inProject('build/web')).filter(name => /\.(html|css|js|wasm|svg|png|webmanifest)$/.test(name));
const bytes = firstLoad.reduce((sum, name) => sum + gzipSync(readFileSync(inProject(`build/web/${name}`))).length, 0);

console.log(`| | Native | WebAssembly |
|---|---|---|
| Zoo with the bot, times real time | ${both.map(each => Number(each.zoo.toPrecision(3)).toLocaleString('en')).join(' | ')} |
| Blocks replayed, times real time | ${both.map(each => Number(each.blocks.toPrecision(3)).toLocaleString('en')).join(' | ')} |
| Dash replayed, times real time | ${both.map(each => Number(each.dash.toPrecision(3)).toLocaleString('en')).join(' | ')} |
| Donghyun-lang, million statements a second | ${both.map(each => Math.round(each.donghyun / 1e6)).join(' | ')} |
| First load, gzipped, fonts included | | ${Math.round(bytes / 1000)} KB |`);
