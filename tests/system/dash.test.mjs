import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DESKTOP, PHONE, browserTests } from './browser.mjs';
import { CHECKED_LAB, LAB, ORAKSIL, WASM_LAB, centreOf, newFile, result, root, run, widget } from './helpers.mjs';

const SHORT = 'oraksil-stage 1\nname 짧은 길\nzone cave\nmap\n\n\n P  o  b      G\n################\n';

test('the bot wins each stage of time attack, and the whole story', () => {
  for (let level = 1; level <= 20; level++) assert.ok(result(LAB, ['sim', 'dash', '--mode', 'time-attack', '--level', level]).won);
  const { won, level } = result(CHECKED_LAB, ['sim', 'dash']);
  assert.deepEqual([won, level], [true, 20]);
});

test('the example bot clears the first stage and a stage that it has never seen, which random play does not', () => {
  const replay = newFile('bot.replay'), example = ['--player-command', `python3 '${join(root, 'examples/bots/dash.py')}'`, '--record', replay];
  const play = (...words) => result(LAB, ['sim', 'dash', '--ticks', 3000, ...words]);
  assert.equal(play('--player', 'random').level, 1);
  const { level, hash } = play(...example);
  assert.equal(level, 2);
  assert.equal(result(LAB, ['verify', replay]).hash, hash);
  assert.ok(play('--mode', 'time-attack', ...example).won);
  assert.ok(play('--map', newFile('own.stage', 'oraksil-stage 1\nname Gaps\nzone sky\nmap\n\n\n\n\n\n P    #              b       G\n############  ##################\n'), ...example).won);
});

test('a stage plays the same however it was saved, and its replay carries it', () => {
  const text = readFileSync(join(root, 'assets/dash/2-1.stage'), 'utf8'), replay = newFile('own.replay');
  const play = bytes => result(CHECKED_LAB, ['sim', 'dash', '--map', newFile('own.stage', bytes), '--player', 'random', '--ticks', 3000, '--record', replay]);
  const expected = play(text), [head, map] = text.split('map\n');
  assert.notEqual(expected.hash, result(LAB, ['sim', 'dash', '--player', 'random', '--ticks', 3000]).hash);
  for (const saved of [`\ufeff${text}`, text.replaceAll('\n', '\r\n'), text.replaceAll('\n', '  \t\n'), text.replaceAll('\n', '\r'), text.trimEnd(), `${text}\n\n`,
    `${head}map\n${map.trimEnd().split('\n').map(row => row.replaceAll(' ', '.').replace(/\.+$/, '')).join('\n')}`, Buffer.from(`\ufeff${text}`, 'utf16le')])
    assert.deepEqual(play(saved), expected);
  assert.deepEqual(result(WASM_LAB, ['verify', replay]), expected);
});

test('a wrong or oversized stage is reported with line and column', () => {
  for (const [text, cause] of [[SHORT.replace('b', 'Q'), /bad\.stage:7:8: 'Q' means nothing/], [SHORT + '#'.repeat(600), /:9:513: the map is too large/],
    [SHORT + '#\n'.repeat(70), /:69:1: the map is too large/], [SHORT + '\n'.repeat(5e6), /:\d+:1: the stage is too large \(the limit is 64 KiB/],
    [SHORT + 'b'.repeat(41), /:9:40: there are too many enemies/]]) {
    const { status, stderr } = run(ORAKSIL, ['dash', '--map', newFile('bad.stage', text)]);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
  assert.equal(run(ORAKSIL, ['zoo', '--map', 'any']).status, 2);
});

test('solve finds a way through a stage of one\'s own', () => {
  assert.match(run(LAB, ['solve', 'dash', '--map', newFile('short.stage', SHORT)]).stdout, /^1 quick( \d+[UDLRJ]*)+\n$/);
});

const inBrowser = browserTests(), KEYS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight', J: 'Space' };

/** Plays a stage's route with key events. */
const playRoute = (arcade, stage) => arcade.page.evaluate(([route, keys]) => {
  let held = '';
  for (const [, ticks, wanted] of [...route.matchAll(/(\d+)(\D*?)(?= |$)/g), [0, 1, '']]) {
    for (const [letter, code] of Object.entries(keys))
      if (held.includes(letter) !== wanted.includes(letter)) document.body.dispatchEvent(new KeyboardEvent(held.includes(letter) ? 'keyup' : 'keydown', { code, bubbles: true }));
    held = wanted;
    window.oraksil.step(Number(ticks));
  }
}, [readFileSync(join(root, 'assets/dash/stages.routes'), 'utf8').match(new RegExp(`^${stage} quick (.*)`, 'm'))[1], KEYS]);

inBrowser('keys win a medal, and the next run has that one\'s ghost', DESKTOP, 'game=dash&mode=time-attack&level=1', async arcade => {
  assert.equal(widget(await arcade.step(30), 'ghost'), undefined);
  await playRoute(arcade, 1);
  assert.equal(widget(await arcade.step(120), 'title').label, 'Gold medal!');
  await arcade.press('again');
  await arcade.page.keyboard.down('ArrowRight');
  await arcade.page.keyboard.down('KeyZ');
  const state = await arcade.step(20);
  assert.ok(widget(state, 'ghost') && state.run.vx > 0 && state.run.keys === 24);
  await arcade.keys('KeyR');
  const { run } = await arcade.step(1);
  assert.deepEqual([run.clock, run.keys], [1, 24], 'it starts again, with the keys still held');
});

inBrowser('the story keeps its place, even when another mode is played', DESKTOP, '', async (arcade, _, { address }) => {
  await arcade.press('play-dash');
  await playRoute(arcade, 1);
  assert.equal((await arcade.step(500)).run.level, 2);
  const modes = await arcade.press('pause', 'quit', 'modes-dash');
  assert.deepEqual([2, 3].map(level => /closed/.test(widget(modes, `stop-${level}`).label)), [false, true]);
  await arcade.page.goto(`${address}?game=dash&mode=time-attack&test=step`);
  await arcade.page.waitForFunction(() => window.oraksil);
  await arcade.keys('Space');
  await arcade.press('pause', 'quit');
  await arcade.page.goto(`${address}?game=dash&mode=story&test=step`);
  await arcade.page.waitForFunction(() => window.oraksil);
  const { run: story } = await arcade.step(1);
  assert.deepEqual([story.mode, story.level], ['story', 2]);
});

for (const [way, viewport] of [['upright', PHONE.viewport], ['on its side', { width: 640, height: 360 }]]) {
  inBrowser(`two fingers run and jump at once, and the stage is as wide as the screen (${way})`, { ...PHONE, viewport }, 'game=dash', async (arcade, context) => {
    const input = await context.newCDPSession(arcade.page), start = await arcade.step(20);
    const [pad, jump, stage] = ['touch-pad', 'touch-jump', 'news'].map(id => widget(start, id).rect), right = [pad[0] + pad[2] * 0.85, centreOf(pad)[1]];
    assert.deepEqual(stage.slice(0, 3), [0, 0, viewport.width]);
    for (const [x, y, width, height] of [pad, jump]) {
      if (way === 'upright') assert.ok(y >= stage[3], 'the buttons are under the stage');
      else assert.ok(stage[3] === viewport.height && y > viewport.height / 2, 'they lie over its lower corners');
      assert.ok(x + width <= viewport.width && y + height <= viewport.height && width >= 80);
    }
    const touch = async (type, ...points) => {
      await input.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      return (await arcade.step(15)).run;
    };
    await touch('touchStart', right);
    const both = await touch('touchStart', right, centreOf(jump));
    assert.ok(both.vx > 600 && both.y < start.run.y - 30, JSON.stringify(both));
    assert.equal((await touch('touchEnd')).keys, 0);
  });
}
