import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bricksScene, judgeBricks } from '../../bench/physics/bricks.mjs';
import { correctness, generate, load } from '../../bench/physics/scenes.mjs';
import { CHECKED_LAB, LAB, WASM_LAB, full, newFile, result, root, run } from './helpers.mjs';

const judge = (lab, ...words) => run([process.execPath, join(root, 'bench/physics/check.mjs')], [...words, '--', ...lab, 'physics']);

test('every scene is judged right on seeds 1 to 3, and the small ones under the sanitizers', () => {
  for (const { status, stdout } of [...[1, 2, 3].map(seed => judge(LAB, '--seed', seed)), judge(CHECKED_LAB, '--only', 'correctness')])
    assert.equal(status, 0, stdout);
});

test('each SIMD width and WebAssembly end every scene alike', () => {
  for (const name of Object.keys({ ...correctness, ...load })) {
    const path = newFile('test.scene', generate(name, 2, full ? 1 : 0.25)), { bodies } = result(LAB, ['physics', path]);
    assert.deepEqual(result(LAB, ['physics', path, '--lanes', 4, '--threads', 2]).bodies, bodies, name);
    assert.deepEqual(result(WASM_LAB, ['physics', path]).bodies, bodies, name);
  }
});

test('masonry is judged right on every small scene but the bounce, which it lacks', () => {
  const inMasonry = ['sh', '-c', 'echo masonry 1 >> "$2" && exec "$0" "$@"', LAB[0]];
  const { status, stdout } = judge(inMasonry, '--only', Object.keys(correctness).filter(name => name !== 'bounce').join());
  assert.equal(status, 0, stdout);
});

test('a real collapse leaves nothing sunk, floating or overlapping, and ends alike as WebAssembly', () => {
  const text = bricksScene(LAB, 1), path = newFile('bricks.scene', text), ended = result(LAB, ['physics', path]);
  const { swallowed, remote, sunk, floating, overlapping, remoteMoved } = judgeBricks(text, ended);
  assert.ok(ended.most_awake >= 2000 && swallowed > 1000 && remote > 10000, JSON.stringify([ended.most_awake, swallowed, remote]));
  assert.deepEqual({ sunk, floating, remoteMoved }, { sunk: 0, floating: 0, remoteMoved: 0 });
  assert.ok(overlapping <= 2, `${overlapping} pairs`);
  assert.deepEqual(result(WASM_LAB, ['physics', path]).bodies, ended.bodies);
});

test('a sleeping body takes under 2 KB', () => {
  const { memory_bytes: bytes, bodies } = result(LAB, ['physics', newFile('table.scene', generate('table'))]);
  assert.ok(bytes / bodies.length < 2000, `${bytes} bytes`);
});

const GOOD = 'scene 1\nsteps 20\nbox 1 1 1\nbody 0 0 0 3 0 0 0 0 1\nhole 0 0 0 1\n';

test('a scene runs the same however it was saved', () => {
  const bodiesOf = contents => result(LAB, ['physics', newFile('saved.scene', contents)]).bodies;
  for (const contents of [`\ufeff${GOOD.replaceAll('\n', ' \r\n')}`, GOOD.replaceAll(' ', '\t').trim(), Buffer.from(`\ufeff${GOOD}`, 'utf16le')])
    assert.deepEqual(bodiesOf(contents), bodiesOf(GOOD));
});

test('a malformed scene is refused with its line and the cause', () => {
  for (const [line, cause] of [
    ['gravity NaN', /'NaN' is not a finite/], ['sphere 1e999', /not a finite/], ['sphere 0', /R must be from/], ['box 1 1', /missing/],
    ['hull 4 0 0 0 1 0 0 0 0 1 -1 0 -1', /flat/], ['hull 4 1 1 1 2 1 1 1 2 1 1 1 2', /origin/], ['cone 1 2', /unknown statement or shape 'cone'/],
    ['body 7 0 0 0 0 0 0 0 1', /unknown shape 7/], ['body 0 0 0 0 0 0 0 0 0', /quaternion/], ['body 0 0 0 0 0 0 0 0 1 2', /missing/],
    ['hull 2000000000 0 0 0', /N must be from 4 to 128/], ['steps 1e12', /steps must be from/], ['steps 1.5', /whole/],
    ['sphere 1 2', /takes 1 numbers, not 2/], ['scene 2', /newer format/], ['hole -1 0 0 1', /STEP/], ['\x1b[31m', /U\+001B/],
  ]) {
    const { status, stdout, stderr } = run(CHECKED_LAB, ['physics', newFile('bad.scene', `${GOOD}${line}\n`)]);
    assert.deepEqual([status, stdout], [1, ''], line);
    assert.match(stderr, /bad.scene:6:1: line 6: /);
    assert.match(stderr, cause);
  }
  for (const lines of ['masonry 1\nbox 17 1 1', 'hole 1 0 0 17\nmasonry 1'])
    assert.match(run(LAB, ['physics', newFile('large.scene', `${GOOD}${lines}\n`)]).stderr, /line 7: with masonry, no shape or hole/);
  assert.match(run(LAB, ['scene', 'market']).stderr, /the only scene is bricks/);
  assert.match(run(LAB, ['physics', newFile('empty.scene', '')]).stderr, /must start with 'scene 1'/);
  assert.match(run(LAB, ['physics', newFile('other.scene', readFileSync(LAB[0]))]).stderr, /must start with 'scene 1'/);
});
