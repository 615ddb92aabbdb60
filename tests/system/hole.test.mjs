import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DESKTOP, PHONE, browserTests, largestDifference } from './browser.mjs';
import { LAB, newFile, result, root, run, widget } from './helpers.mjs';

test('the bot wins at least 8 of 10 seeds; no input and random steering win none', () => {
  const seeds = Array.from({ length: 10 }, (_, i) => i + 1), sim = (seed, player) => result(LAB, ['sim', 'hole', '--seed', seed, '--player', player]);
  assert.ok(seeds.map(seed => sim(seed, 'bot')).filter(run => run.won && run.level === 100 && run.clock > 0).length >= 8);
  for (const seed of seeds) {
    assert.ok(sim(seed, 'idle').level < 3);
    const { won, swallowed, things, models, step_p95_ms: p95 } = sim(seed, 'random');
    assert.ok(!won && swallowed > 0 && things > 3700 && models >= 67 && p95 > 0);
  }
});

test('the example bot beats random moves in every mode, and its replay verifies', () => {
  const replay = newFile('bot.replay');
  for (const mode of ['classic', 'zen', 'battle', 'bricks', 'market', 'survival']) {
    const play = (...player) => result(LAB, ['sim', 'hole', '--mode', mode, '--ticks', 1200, ...player]);
    const { score } = play('--player', 'random');
    const example = play('--player-command', `python3 '${join(root, 'examples/bots/hole.py')}'`, '--record', replay);
    assert.ok(example.score > 2 * score, `${mode}: ${example.score} against ${score}`);
    assert.equal(result(LAB, ['verify', replay]).hash, example.hash);
  }
});

test('bake prints the solids of the town and of the market, and refuses another game', () => {
  const { stdout } = run(LAB, ['bake', 'hole']);
  assert.match(stdout, /^solids 1\n[^]*\nsolid apple \d+ [\d. ]+\n/);
  assert.doesNotMatch(stdout, /solid (mandu|city-brick) /);
  const market = run(LAB, ['bake', 'market']).stdout;
  assert.match(market, /^solids 1\n[^]*\nsolid mandu 0 \d+ \d+ \d+\n/);
  assert.doesNotMatch(market, /solid apple |\d\.\d/);
  const { status, stderr } = run(LAB, ['bake', 'zoo', '--lang', 'en']);
  assert.equal(status, 2);
  assert.match(stderr, /nothing to bake for 'zoo'/);
});

const inBrowser = browserTests();

/** `pull(x, y)` holds a direction on the screen, and `release` lets go. */
async function steerAndSwallow(arcade, pull, release) {
  assert.equal((await arcade.step(30)).run.clock, 7200, 'the clock waits');
  await pull(1, 0);
  const { run: right } = await arcade.step(25);
  assert.ok(right.x_cm > 100 && Math.abs(right.z_cm) < 20, JSON.stringify(right));
  await pull(0, -1);
  assert.ok((await arcade.step(150)).run.z_cm < -500);
  await pull(-1, 0);
  await arcade.step(120);
  await pull(0, 1); // away from the wall, which pushes a growing hole in
  await arcade.step(60);
  await release();
  const { run: stopped } = await arcade.step(60), { run: later } = await arcade.step(90);
  assert.deepEqual([later.x_cm, later.z_cm], [stopped.x_cm, stopped.z_cm]);
  assert.ok(later.swallowed > 0 && later.score > 0);
}

const HOLE = 'game=hole&seed=7';

inBrowser('the mouse steers and swallows, and stops the hole when it is over it', DESKTOP, HOLE, async arcade => {
  const { mouse } = arcade.page;
  await steerAndSwallow(arcade, async (x, y) => {
    await mouse.move(568 + 180 * x, 320 + 180 * y);
    await mouse.down();
  }, () => mouse.move(568, 320));
});

inBrowser('a finger steers and swallows', PHONE, HOLE, async (arcade, context) => {
  const input = await context.newCDPSession(arcade.page);
  let type = 'touchStart';
  await steerAndSwallow(arcade, async (x, y) => {
    await input.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 180 + 120 * x, y: 320 + 120 * y }] });
    await arcade.page.evaluate(() => new Promise(requestAnimationFrame));
    type = 'touchMove';
  }, () => input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }));
});

inBrowser('arrows and WASD steer and swallow, and a reload resumes the same state', DESKTOP, HOLE, async arcade => {
  const { keyboard } = arcade.page;
  let held;
  await steerAndSwallow(arcade, async (x, y) => {
    if (held) await keyboard.up(held);
    await keyboard.down((held = y ? 'KeyW' : x > 0 ? 'ArrowRight' : 'KeyA'));
  }, () => keyboard.up(held));
  await arcade.keys('Escape');
  const { run } = await arcade.step(30);
  await arcade.reload();
  const resumed = await arcade.state();
  assert.deepEqual([resumed.phase, resumed.run.hash], ['paused', run.hash]);
});

inBrowser('a battle is chosen from the menu, labels its bots, and ends on a card that the keys work', DESKTOP, '', async arcade => {
  const { widgets } = await arcade.press('modes-hole', 'mode-battle');
  assert.ok(widgets.some(each => /^1\. Bot \d$/.test(each.label)));
  await arcade.keys('ArrowUp');
  const ended = await arcade.step(7400);
  assert.deepEqual([ended.run.mode, ended.phase, ended.focused], ['battle', 'ended', 'again']);
});

inBrowser('a replay seeks ahead without freezing, and back to the same state', DESKTOP, '', async arcade => {
  const path = newFile('hole.replay'), { hash } = result(LAB, ['sim', 'hole', '--ticks', 3000, '--record', path]);
  await arcade.press('records');
  const [chooser] = await Promise.all([arcade.page.waitForEvent('filechooser'), arcade.press('open-replay')]);
  await chooser.setFiles({ name: 'hole.replay', buffer: readFileSync(path), mimeType: 'application/octet-stream' });
  await arcade.until('the replay', state => state.screen === 'watch');
  const [x, y, width, height] = widget(await arcade.press('toggle'), 'seek').rect;
  for (const [share, ticks] of [[0.999, 3000], [0.001, 0], [0.999, 3000]]) {
    await arcade.point([x + width * share, y + height / 2]);
    let state = await arcade.step(20);
    while (widget(state, 'seeking')) state = await arcade.step(20); // it goes by the clock, and says so meanwhile
    const { run } = state;
    assert.deepEqual([run.ticks, run.hash === hash], [ticks, ticks > 0]);
  }
});

inBrowser('the town is rebuilt after a lost graphics context', PHONE, HOLE, async arcade => {
  await arcade.keys('Escape');
  await arcade.step(60);
  const before = await arcade.picture();
  await arcade.loseGraphics();
  assert.ok((await largestDifference(arcade.page, before, await arcade.picture())) <= 2);
});
