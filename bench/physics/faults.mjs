// @ts-nocheck: like the tests, this judges the engine and is no part of it.
// What is wrong with where a scene's bodies ended, whatever the scene.
import { ghostDepth, holeAt } from './scenes.mjs';

const { hypot, min, max } = Math;
export const add = (a, b, k = 1) => a.map((c, i) => c + k * b[i]);
export const dot = (a, b) => a.reduce((sum, c, i) => sum + c * b[i], 0);
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
export const rotate = (q, v) => add(v, cross(q, add(cross(q, v), v, q[3])), 2);
export const inverse = q => [-q[0], -q[1], -q[2], q[3]];
export const distance = (a, b) => hypot(...add(a, b, -1));
export const flat = (p, x, z) => hypot(p[0] - x, p[2] - z);

// A shape as probe points on its surface, and depth(p): how far inside it the point p is.
function solid(shape) {
  const signs = [...Array(8).keys()].map(i => [i & 1, i & 2, i & 4].map(bit => bit ? 1 : -1));
  const points = shape.points ?? (shape.half && signs.map(s => s.map((c, i) => c * shape.half[i])));
  if (!points) return { probes: [[0, 0, 0]], skin: shape.radius, depth: p => shape.radius - hypot(...p) };
  const faces = [];
  points.forEach((a, i) => points.slice(0, i).forEach((b, j) => points.slice(0, j).forEach(c => {
    const m = cross(add(b, a, -1), add(c, a, -1)), n = m.map(x => x / hypot(...m) * Math.sign(dot(m, a))), d = dot(n, a);
    if (d > 1e-4 && points.every(p => dot(n, p) < d + 1e-4) && !faces.some(f => dot(f.n, n) > 0.9999)) faces.push({ n, d });
  })));
  const middle = f => points.filter(p => dot(f.n, p) > f.d - 1e-4).reduce((sum, p, _, all) => add(sum, p, 1 / all.length), [0, 0, 0]);
  return { probes: [...points, ...faces.map(middle)], skin: 0, depth: p => min(...faces.map(f => f.d - dot(f.n, p))) };
}

// Each body that was not swallowed has `end`, its last place and turn. Counts those that are 5 cm into the ground,
// those that nothing holds up, and the pairs that are 8 cm into each other.
export function findFaults(s, bodies) {
  const hole = holeAt(s, s.steps), out = p => flat(p, hole.x, hole.z) - hole.r;
  const solids = new Map(s.shapes.map(shape => [shape, solid(shape)]));
  const left = bodies.filter(b => b.end && -b.end.p[1] < ghostDepth(hole.r)).map(({ shape, end: { p, q } }) => {
    const { probes, skin, depth } = solids.get(shape), points = probes.map(v => add(p, rotate(q, v)));
    const bound = (f, sign) => [0, 1, 2].map(i => f(...points.map(v => v[i])) + sign * (skin + 0.02));
    return { p, points, skin, lo: bound(min, -1), hi: bound(max, 1), touches: [], depth: v => depth(rotate(inverse(q), add(v, p, -1))) };
  });
  // How deep a body is in the ground (a sphere on the rim apart), or in another body (a lower bound).
  const sunk = b => max(...b.points.map(v => min(out(v), b.skin - v[1])));
  const into = (a, b) => max(...a.points.map(b.depth)) + (b.skin ? a.skin : 0);
  let overlapping = 0;
  left.sort((a, b) => a.lo[0] - b.lo[0]).forEach((a, i) => {
    for (let j = i + 1, b; (b = left[j]) && b.lo[0] < a.hi[0]; j++) {
      if (![1, 2].every(k => a.lo[k] < b.hi[k] && b.lo[k] < a.hi[k])) continue;
      a.touches.push(b); b.touches.push(a);
      overlapping += max(into(a, b), into(b, a)) > 0.08;
    }
  });
  // A body is held if its bounding box reaches the ground outside the hole, or that of a held body.
  const held = new Set(left.filter(b => b.lo[1] < 0.01 && b.points.some(v => out(v) + b.skin > -0.05)));
  for (const a of held) for (const b of a.touches) held.add(b);
  return { sunk: left.filter(b => sunk(b) > 0.05).length, floating: left.length - held.size, overlapping };
}
