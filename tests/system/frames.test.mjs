// What Hole's frames ask of the graphics card. bench/frames.mjs plays every mode to its end; this plays the heaviest parts.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { result, root } from './helpers.mjs';

const PHONE = '1170x2532', DESKTOP = '1920x1080';
const measure = (size, ticks, ...words) => result([join(root, 'build/oraksil-frames')], [...words, '--size', size, '--ticks', ticks]);

test('no frame takes more than 400,000 triangles or 150 draw calls', () => {
  const starts = [['--level', 68], ['--level', 97], ...['battle', 'bricks', 'market', 'survival'].map(mode => ['--mode', mode])];
  for (const start of starts) {
    for (const size of [PHONE, DESKTOP]) {
      const { triangles, calls } = measure(size, 300, 'hole', ...start);
      assert.ok(triangles > 10e3 && triangles <= 400e3 && calls <= 150, `${start.join(' ')} at ${size}: ${triangles} in ${calls} calls`);
    }
  }
});

test('the menu, with its previews playing, stays under 60,000 triangles', () => {
  for (const size of [PHONE, DESKTOP, '3840x2160']) {
    const { triangles, calls } = measure(size, 300, 'menu');
    assert.ok(triangles > 10e3 && triangles < 60e3 && calls <= 150, `${size}: ${triangles} in ${calls} calls`);
  }
});
