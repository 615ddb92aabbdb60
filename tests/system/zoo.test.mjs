import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { LAB, newFile, result, root } from './helpers.mjs';

const EXAMPLE = ['--player-command', `python3 '${join(root, 'examples/bots/zoo.py')}'`];

test('the example bot wins, where random play loses, and its replay verifies', () => {
  const file = newFile('example.replay');
  const example = result(LAB, ['sim', 'zoo', '--seed', 1, ...EXAMPLE, '--record', file]);
  const random = result(LAB, ['sim', 'zoo', '--seed', 1, '--player', 'random']);
  assert.deepEqual([example.won, random.won], [true, false]);
  assert.ok(example.score > random.score);
  assert.equal(result(LAB, ['verify', file]).hash, example.hash);
});

test('the example bot plays every other mode to its end', () => {
  for (const mode of ['tokoton', 'time-attack', 'quest', 'versus', 'zen'])
    assert.ok(result(LAB, ['sim', 'zoo', '--mode', mode, '--seed', 1, ...EXAMPLE]).over, mode);
});
