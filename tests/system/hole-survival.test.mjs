// Whole games of Hole's survival, and of the town's bot. The rules one by one are in tests/unit/test_hole_survival.c.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LAB, newFile, result, run } from './helpers.mjs';

const seeds = count => Array.from({ length: process.env.ORAKSIL_FULL ? 5 * count : count }, (_, i) => i + 1);
const survive = (seed, ...more) => result(LAB, ['sim', 'hole', '--mode', 'survival', '--seed', seed, ...more]);

test('the bot wins some games of survival and loses some, and each ends in time', () => {
  const runs = seeds(10).map(seed => survive(seed)), wins = runs.filter(run => run.won);
  assert.ok(wins.length >= 0.2 * runs.length && wins.length < runs.length, `${wins.length} of ${runs.length}`);
  for (const run of runs) {
    assert.ok(run.over && run.ticks <= 157 * 60);
    assert.equal(Math.floor(run.score / 1000), 8 - run.place);
    assert.equal(run.won, run.place === 1);
  }
});

test('idle and random play never win survival, but outlast the truce', () => {
  for (const player of ['idle', 'random']) {
    for (const seed of seeds(5)) {
      const { over, won, ticks } = survive(seed, '--player', player);
      assert.ok(over && !won && ticks >= 25 * 60, `${player} ${seed}`);
    }
  }
});

test('a mode with no starting level says so', () => {
  const { status, stderr } = run(LAB, ['sim', 'hole', '--mode', 'survival', '--level', '40']);
  assert.notEqual(status, 0);
  assert.match(stderr, /mode survival has no starting level/);
});

test('a replay of survival verifies', () => {
  const replay = newFile('survival.replay'), { hash } = survive(2, '--record', replay);
  assert.equal(result(LAB, ['verify', replay]).hash, hash);
});

test('the bot finishes zen where things lure it back toward the centre', () => {
  for (const seed of process.env.ORAKSIL_FULL ? seeds(8) : [3, 21])
    assert.ok(result(LAB, ['sim', 'hole', '--mode', 'zen', '--seed', seed, '--ticks', 12 * 3600]).won, `seed ${seed}`);
});
