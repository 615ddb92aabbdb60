// @ts-nocheck: like the tests, this judges the engine and is no part of it.
// The scene `bricks`: the real city, from the moment when the bot's hole wakes its first great building.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NATIVE_LAB, runForJson } from '../measure.mjs';
import { distance, findFaults, flat } from './faults.mjs';
import { parse } from './scenes.mjs';

const REMOTE = 60; // metres from the hole's path: twice as far as the tallest building can fall

export function bricksScene(lab, seed) {
  return execFileSync(lab[0], [...lab.slice(1), 'scene', 'bricks', '--seed', seed], { encoding: 'utf8', maxBuffer: 1 << 26 });
}

// Counts what was swallowed, and all that should not have happened.
export function judgeBricks(text, result) {
  const scene = parse(text);
  const bodies = scene.bodies.map((body, i) => {
    const end = result.bodies[i];
    return Array.isArray(end) ? { ...body, end: { p: end.slice(0, 3), q: end.slice(3) } } : body;
  });
  const path = scene.keys.filter(key => key.step % 10 === 0);
  const remote = bodies.filter(body => body.isAsleep && path.every(key => flat(body.p, key.x, key.z) > REMOTE));
  return {
    bodies: bodies.length,
    swallowed: bodies.filter(body => !body.end).length,
    remote: remote.length,
    remoteMoved: remote.filter(body => !body.end || distance(body.p, body.end.p) > 0.1).length,
    ...findFaults(scene, bodies),
  };
}

// `engines` has a command for each name, and the first is the baseline.
export function printBricksTable(engines, folder) {
  const text = bricksScene(NATIVE_LAB, 1), path = join(folder, 'bricks.scene');
  writeFileSync(path, text);
  console.log('| bricks | Mean step | 99th percentile | Mean awake | Swallowed | Sunk, floating, overlapping, moved from afar |\n|---|---|---|---|---|---|');
  let baseline;
  for (const [name, command] of Object.entries(engines)) {
    const result = runForJson([...command, path]), found = judgeBricks(text, result);
    baseline ??= result;
    const time = key => `${Number(result[key].toPrecision(3))} ms${result === baseline ? '' : `, ${(baseline[key] / result[key]).toFixed(1)}×`}`;
    const faults = [found.sunk, found.floating, found.overlapping, found.remoteMoved].join(', ');
    console.log(`| ${name} | ${time('mean_ms')} | ${time('p99_ms')} | ${Math.round(result.mean_awake)} | ${found.swallowed} of ${found.bodies} | ${faults} |`);
  }
}
