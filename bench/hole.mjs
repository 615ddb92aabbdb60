// Measures a whole game of Hole and prints the tables in docs/performance.md. It needs what ./check installs.
//   ./play --web --build-only && node bench/hole.mjs
/* global window, WebGL2RenderingContext */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NATIVE_LAB, WASM_LAB, inProject, median, rapier, runForJson } from './measure.mjs';
import { generate } from './physics/scenes.mjs';

const { DESKTOP, openArcade, startBrowser } = await import(inProject('tests/system/browser.mjs'));
const folder = mkdtempSync(join(tmpdir(), 'oraksil-bench-'));
const scene = join(folder, 'table.scene'), replay = join(folder, 'hole.replay');
writeFileSync(scene, generate('table'));

const rounds = [1, 2, 3].map(() => [runForJson([...rapier(), scene]).p95_ms,
  ...[WASM_LAB, NATIVE_LAB].map(lab => runForJson([...lab, 'sim', 'hole', '--record', replay]).step_p95_ms)]);
console.log('| 95th percentile | | Better by |\n|---|---|---|');
['Rapier, a step of `table`', 'A tick of Hole, WebAssembly', 'A tick of Hole, native'].forEach((name, i) => {
  const ratio = i ? `${median(rounds.map(round => round[0] / round[i])).toFixed(0)}×` : '';
  console.log(`| ${name} | ${median(rounds.map(round => round[i])).toPrecision(2)} ms | ${ratio} |`);
});

/** Runs in the page, before the arcade does: times each frame, and counts its draw calls. */
function spy() {
  const notes = { calls: 0, firstDrawn: 0, frames: /** @type {number[][]} */ ([]) }, request = window.requestAnimationFrame;
  const gl = /** @type {Record<string, any>} */ (WebGL2RenderingContext.prototype);
  for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = gl[name];
    gl[name] = function (/** @type {unknown[]} */ ...words) {
      notes.calls++;
      notes.firstDrawn ||= name === 'drawElementsInstanced' ? performance.now() : 0;
      return draw.apply(this, words);
    };
  }
  window.requestAnimationFrame = callback => request(now => {
    const began = performance.now();
    notes.calls = 0;
    callback(now);
    if (notes.calls) notes.frames.push([performance.now() - began, notes.calls]);
  });
  Object.assign(window, { notes });
}

const browser = await startBrowser([]), context = await browser.newContext({ ...DESKTOP, deviceScaleFactor: 1 });
await context.addInitScript(spy);
const starts = [];
for (let round = 0; round < 5; round++) {
  const { page } = await openArcade(context, browser.address, 'game=hole');
  await page.screenshot();
  starts.push(await page.evaluate('notes.firstDrawn'));
  await page.close();
}

const arcade = await openArcade(context, browser.address, '');
await arcade.press('records');
const [chooser] = await Promise.all([arcade.page.waitForEvent('filechooser'), arcade.press('open-replay')]);
await chooser.setFiles({ name: 'hole.replay', buffer: readFileSync(replay), mimeType: 'application/octet-stream' });
await arcade.until('the replay', (/** @type {{ screen: string }} */ state) => state.screen === 'watch');
await arcade.page.evaluate('notes.frames = []');
while (!(await arcade.step(240)).run.over) await arcade.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
/** @type {[number[][], number]} */
const [frames, bytes] = await arcade.page.evaluate("import('./bridge.js').then(({ wasm }) => [notes.frames, wasm.HEAPU8.length])");
await browser.stop();
rmSync(folder, { recursive: true });

const times = frames.map(([time]) => time).sort((a, b) => a - b);
console.log(`
| In Chromium | |
|---|---|
| Building and sending a frame, median and 95th percentile | ${median(times).toFixed(1)} ms, ${times[Math.floor(0.95 * times.length)].toFixed(1)} ms |
| Most draw calls in a frame | ${Math.max(...frames.map(([, calls]) => calls))} |
| From opening its address to the town being sent to draw, median of five | ${(median(starts) / 1000).toFixed(2)} s |
| WebAssembly memory after the whole replay | ${Math.round(bytes / 1e6)} MB |`);
