import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { LAB, result, root } from './helpers.mjs';

const EXAMPLE = ['--player-command', `python3 '${join(root, 'examples/bots/zoo.py')}'`];

/** A Python bot that answers with this expression of `moves`. */
const answering = choice => ['--player-command', `python3 -c 'import json, random, sys
random.seed(1)
for line in sys.stdin:
    moves = json.loads(line).get("moves")
    if moves: print(${choice}, flush=True)'`];
const FIRST = answering('moves[0]'), RANDOM = answering('random.choice(moves)');

test('the example bot wins, and outscores both a random move and the first one on every seed', () => {
  for (const seed of [1, 2, 3]) {
    const [example, ...others] = [EXAMPLE, FIRST, RANDOM].map(bot => result(LAB, ['sim', 'zoo', '--seed', seed, ...bot]));
    assert.ok(example.won);
    for (const other of others) assert.ok(example.score > other.score, `seed ${seed}: ${example.score} and ${other.score}`);
  }
});

test('versus between two bots ends within ten minutes, and the better one wins from either seat', () => {
  const versus = (...bots) => result(LAB, ['sim', 'zoo', '--mode', 'versus', '--seed', 1, '--ticks', 36000, ...bots.flat()]);
  assert.ok(versus(EXAMPLE, EXAMPLE).over);
  for (const other of [FIRST, RANDOM]) {
    const there = versus(EXAMPLE, other), back = versus(other, EXAMPLE);
    assert.deepEqual([there.won, back.over, back.won], [true, true, false]);
  }
});

test('the example bot plays every other mode to its end', () => {
  for (const mode of ['tokoton', 'time-attack', 'quest', 'versus', 'zen'])
    assert.ok(result(LAB, ['sim', 'zoo', '--mode', mode, '--seed', 1, ...EXAMPLE]).over, mode);
});
