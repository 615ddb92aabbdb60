// Measures the rules, Donghyun-lang and the download, and prints the table in docs/performance.md.
//   ./play --web --build-only && node bench/run.mjs
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

/** @param {string} path */
const inProject = path => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The median of each figure over the rounds. @param {string[]} command */
function measure([program, ...words]) {
  const lines = execFileSync(program, [...words, inProject('bench/primes.dh')], { encoding: 'utf8' }).trim().split('\n');
  /** @param {string} name */
  const median = name => lines.map(line => JSON.parse(line)[name]).sort((a, b) => a - b)[lines.length >> 1];
  return { zoo: median('zoo'), donghyun: median('donghyun') };
}

const both = [measure([inProject('build/oraksil-bench')]), measure([process.execPath, inProject('build/wasm/oraksil-bench.js')])];
const firstLoad = readdirSync(inProject('build/web')).filter(name => /\.(html|css|js|wasm|svg)$/.test(name));
const bytes = firstLoad.reduce((sum, name) => sum + gzipSync(readFileSync(inProject(`build/web/${name}`))).length, 0);

console.log(`| | Native | WebAssembly |
|---|---|---|
| Zoo with the bot, times real time | ${both.map(each => Number(each.zoo.toPrecision(3)).toLocaleString('en')).join(' | ')} |
| Donghyun-lang, million statements a second | ${both.map(each => Math.round(each.donghyun / 1e6)).join(' | ')} |
| First load, gzipped, fonts included | | ${Math.round(bytes / 1000)} KB |`);
