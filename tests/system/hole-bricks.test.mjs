// Whole games of Hole's brick city. The rules one by one are in tests/unit/test_hole_bricks.c.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PHONE, browserTests } from './browser.mjs';
import { LAB, WASM_LAB, full, jsonLines, newFile, result, widget } from './helpers.mjs';

const sim = (seed, ...more) => result(LAB, ['sim', 'hole', '--mode', 'bricks', '--seed', seed, ...more]);

test('the bot brings about great collapses, and WebAssembly ends its whole game in the same state', () => {
  for (const seed of full ? [1, 2, 3, 4] : [1]) {
    const replay = newFile('bricks.replay'), run = sim(seed, '--record', replay);
    assert.ok(run.over && run.ticks === 3 * 60 * 60);
    assert.ok(run.things >= 35000 && run.most_awake >= 2000 && run.step_p99_ms > 0, JSON.stringify(run));
    assert.ok(run.toppled >= 30 && run.longest_chain > 1);
    assert.equal(result(WASM_LAB, ['verify', replay]).hash, run.hash);
  }
});

test('an idle hole wakes nothing', () => {
  const { over, score, toppled, most_awake: mostAwake } = sim(1, '--player', 'idle');
  assert.deepEqual([over, score, toppled, mostAwake], [true, 0, 0, 0]);
});

test('an outside bot is told of every building, but only of the nearest pieces', () => {
  const log = newFile('lines.json');
  const bot = newFile('bot.py', `import sys\nfor line in sys.stdin:\n    open(${JSON.stringify(log)}, 'a').write(line)\n    print('up', flush=True)\n`);
  const { buildings } = sim(1, '--ticks', 180, '--player-command', `python3 '${bot}'`);
  const states = jsonLines(readFileSync(log, 'utf8')).flatMap(line => line.state ?? []);
  assert.equal(states[0].city.buildings.length, buildings);
  assert.ok(states[0].city.buildings.every(building => building.down === 0 && building.height > 0));
  assert.equal(Math.max(...states.map(state => state.things.length)), 200);
});

const inBrowser = browserTests();

inBrowser('a game that is reloaded while things fall goes on from the same state', PHONE, 'game=hole&mode=bricks&seed=1', async arcade => {
  const { keyboard } = arcade.page;
  await keyboard.down('ArrowRight');
  await arcade.step(240);
  await keyboard.up('ArrowRight');
  await arcade.keys('Escape');
  const { run } = await arcade.step(30);
  assert.ok(run.swallowed > 0);
  await arcade.reload();
  const resumed = await arcade.state();
  assert.deepEqual([resumed.phase, resumed.run.hash], ['paused', run.hash]);
  await arcade.press('resume');
  assert.match(widget(await arcade.step(240), 'toppled').label, /^Down \d+\/\d+$/);
});
