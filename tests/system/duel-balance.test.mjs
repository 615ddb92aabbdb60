// The bands in bench/duel.mjs. The relics take minutes, so only a full check measures them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { measureHeroes, measureRelics } from '../../bench/duel.mjs';
import { LAB, full, result } from './helpers.mjs';

test('each hero wins 35 to 75% of campaigns, in 15 to 25 minutes on average, and random swaps under 2%', () => {
  const { lines, faults } = measureHeroes(1, full ? 200 : 60);
  assert.deepEqual([lines.length, faults], [6, []]);
  for (const { hero, wins, winning_minutes: minutes } of lines.filter(line => line.style === 'bot')) {
    assert.ok(minutes >= 15 * wins && minutes <= 25 * wins, `${hero}: ${minutes / wins} minutes`);
  }
});

test('no relic is always or never worth taking', { skip: !full }, () => {
  assert.deepEqual(measureRelics(1).faults, []);
});

test('sim plays the hero that it is given', () => {
  for (const hero of [1, 2, 3]) assert.equal(result(LAB, ['sim', 'duel', '--options', `hero:${hero}`, '--ticks', 1]).hero, hero);
});
