// The architecture, enforced: see docs/architecture.md.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from './helpers.mjs';

const LAYERS = [['base'], ['match3', 'donghyun', 'physics', 'media'], ['games'], ['runs'], ['cabinet'], ['front'], ['lab', 'server']];
const layerOf = path => LAYERS.findIndex(folders => folders.includes(path.split('/')[0]));
const gameOf = path => path.match(/^games\/(\w+)\//)?.[1];

const filesUnder = folder => readdirSync(join(root, 'src', folder), { withFileTypes: true })
  .flatMap(entry => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name)));
const sources = filesUnder('').filter(path => /\.[ch]$/.test(path)).map(path => {
  const text = readFileSync(join(root, 'src', path), 'utf8');
  const included = pattern => [...text.matchAll(pattern)].map(match => match[1]);
  return { path, ours: included(/#include "(.+)"/g), system: included(/#include <(.+)>/g) };
});

test('includes point downward only', () => {
  for (const { path, ours } of sources) {
    assert.ok(layerOf(path) >= 0, `${path} is in no layer`);
    for (const header of ours)
      assert.ok(layerOf(header) < layerOf(path) || header.split('/')[0] === path.split('/')[0], `${path} includes ${header}`);
  }
});

test('only the catalog and the workbench know a game by name', () => {
  for (const { path, ours } of sources.filter(source => source.path !== 'games/catalog.c' && !source.path.startsWith('lab/')))
    for (const header of ours.filter(gameOf)) assert.equal(gameOf(path), gameOf(header), `${path} includes ${header}`);
});

test('only front ends meet the platform', () => {
  for (const { path, system } of sources.filter(source => layerOf(source.path) < layerOf('front')))
    assert.deepEqual(system.filter(header => /SDL|GL|emscripten|unistd|fcntl|sys\//.test(header)), [], path);
});

test('rules and bots draw nothing, and use no clock, file or inexact maths', () => {
  const rules = sources.filter(source => /^(match3\/|games\/.*(rules|snapshot|bot|battle|town|fight|fighters|skills|tactics|course|ground|hero|foes|shots|tables)\.[ch])/.test(source.path));
  assert.ok(rules.length > 0);
  for (const { path, ours, system } of rules)
    assert.deepEqual([...ours, ...system].filter(header => /^media|view\.h|^(time|stdio|math)\.h/.test(header)), [], path);
});
