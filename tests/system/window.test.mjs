// Plays in the real window, by keys and mouse.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { LAB, cellCentre, cpuTicks, newFile, result, routeTo, startServer, until, widget } from './helpers.mjs';
import { openWindow, xdotool } from './window.mjs';

const boardRests = state => state.run.bar < 192000 && !state.run.board.join('').includes('.');

test('keys and the mouse make matches in the real window, a pause rests, and its replay verifies', async () => {
  const record = newFile('window.replay');
  const game = await openWindow(['zoo', '--seed', '7', '--record', record]);
  xdotool('key', 'Return');
  const { walk, swap } = routeTo((await game.until('the start', boardRests)).run.swaps[0]);
  xdotool('key', ...walk, 'x', swap);
  const first = await game.until('a match by keys', state => state.run.score >= 30 && boardRests(state));

  const [from, to] = first.run.swaps[0].map(cell => cellCentre(first, cell).map(Math.round));
  xdotool('mousemove', ...from, 'mousedown', 1, 'mousemove', ...to, 'mouseup', 1);
  await game.until('a match by mouse', state => state.run.score > first.run.score);
  xdotool('key', 'Escape');
  const { run } = await game.until('the pause', state => state.phase === 'paused');
  await until('a second under 3% of a core', async () => -cpuTicks(game.pid) + await pause(1000).then(() => cpuTicks(game.pid)) < 3);
  assert.equal(await game.close(), 0);
  assert.equal(result(LAB, ['verify', record]).hash, run.hash);
});

test('a game that is killed resumes, paused, within a few seconds of where it was', async () => {
  const game = await openWindow(['zoo', '--seed', '7']);
  await game.click('skip-lesson');
  await game.click('start');
  const { run } = await game.until('some play', state => state.run.bar < 160000);
  await game.close('SIGKILL');
  const again = await openWindow([], { home: game.home }), resumed = await again.until('the game', state => state.run);
  assert.deepEqual([resumed.phase, resumed.run.seed], ['paused', 7]);
  assert.ok(resumed.run.ticks >= run.ticks - 120);
  await again.close();
});

test('the editor types, copies, undoes, saves, opens and starts a game', async () => {
  const game = await openWindow(['zoo', '--lang', 'ko']);
  await game.click('example-1');
  const { text: example } = await game.until('the example', state => state.text.includes('동현아'));
  await game.click('field');
  await game.until('the cursor', state => state.field.typing);
  xdotool('key', 'ctrl+End', 'x', 'z', 'shift+Home', 'ctrl+c', 'End', 'ctrl+v');
  await game.until('the typing', state => state.text === `${example}xzxz`);
  xdotool('key', 'ctrl+z', 'ctrl+z');
  await game.until('the undoing', state => state.text === example);

  await game.click('save-code');
  await game.until('the file picker', state => state.screen === 'files');
  xdotool('key', 'm', 'y', 'Return');
  await game.until('the game again', state => state.screen === 'play');
  assert.equal(readFileSync(join(game.home, 'my.dh'), 'utf8'), example);

  await game.click('example-3');
  await game.click('open-code');
  await game.until('the file picker', state => state.screen === 'files');
  xdotool('key', 'm', 'y', 'period', 'd', 'h', 'Return');
  await game.until('the file', state => state.screen === 'play' && state.text === example);
  xdotool('key', 'ctrl+Return');
  const { run } = await game.until('the new game', state => state.run.level === 8);
  assert.equal(run.binoculars, 5);
  await game.close();
});

test('the playground is worked by keys alone, and a paste of nothing erases nothing', async () => {
  const game = await openWindow(['--lang', 'en']);
  for (const id of ['playground', 'programs', 'examples', 'example-1', 'input-field']) await game.choose(id);
  await game.until('the cursor', state => state.field.typing);
  xdotool('key', 'ctrl+a', 'ctrl+v');
  const { text } = await game.until('the complaint', state => /clipboard/.test(widget(state, 'notice')?.label));
  assert.notEqual(text, '');
  xdotool('type', '20 7');
  xdotool('key', 'ctrl+Return');
  await game.until('the sum', state => widget(state, 'output')?.label.trim() === '27');
  xdotool('key', 'F7');
  await game.until('a step back', state => /^Paused/.test(widget(state, 'run-status')?.label));
  assert.equal(await game.close(), 0);
});

test('Castle is typed at in the real window, where letters are its own', async () => {
  const game = await openWindow(['castle', '--seed', '120', '--lang', 'en']);
  await game.until('the line', state => state.field?.typing);
  xdotool('type', 'pam\rbuy torch\r');
  await game.until('a torch', state => state.run.wealth === 60);
  await game.click('east');
  await game.until('the hallway', state => state.run.room === 1);
  xdotool('key', 'Escape');
  await game.until('the pause', state => state.phase === 'paused');
});

test('Dash plays a stage file in the real window, and reads it again at each restart', async () => {
  const text = 'oraksil-stage 1\nmap\n\n\nP o    G\n#########\n', stage = newFile('own.stage', text);
  const game = await openWindow(['dash', '--map', stage, '--lang', 'en']);
  xdotool('keydown', 'Right');
  assert.equal((await game.until('the goal', state => state.run.won)).run.bones, 1);
  writeFileSync(stage, text.replace(' o ', ' oo'));
  xdotool('key', 'r');
  await game.until('the goal of the new stage', state => state.run.won && state.run.bones === 2);
  xdotool('keyup', 'Right');
  writeFileSync(stage, text.replace(' o ', ' oQ'));
  xdotool('key', 'r');
  await game.until('the mistake', state => /^own\.stage:5:4: /.test(widget(state, 'notice')?.label));
});

test('the window takes a name on a server, sends a score, and shows the board', async () => {
  const site = await startServer(), game = await openWindow(['--server', site.address]);
  for (const id of ['online', 'game-blocks', 'field']) await game.click(id);
  await game.until('the cursor', state => state.field.typing);
  xdotool('type', '<b>%s\r');
  await game.until('the account', state => !state.field);
  for (const id of ['back', 'play-blocks']) await game.click(id);
  await game.until('the end', state => (xdotool('key', 'space'), state.phase === 'ended'));
  for (const id of ['quit', 'online']) await game.click(id);
  await game.until('the score', state => /^<b>%s #\w{4} \(you\)$/.test(widget(state, 'row-1-name')?.label));
  await site.stop();
});
