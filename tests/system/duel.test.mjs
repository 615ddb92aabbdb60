import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, browserTests } from './browser.mjs';
import { LAB, cellCentre, centreOf, newFile, result, root, widget } from './helpers.mjs';

test('by the first rules, over 200 seeds the bot wins 40 to 80% of campaigns in 15 to 25 minutes, and random swaps under 2%', () => {
  const wins = player => Array.from({ length: 200 }, (_, i) => result(LAB, ['sim', 'duel', '--rules', 1, '--seed', i + 1, '--player', player])).filter(each => each.won);
  const minutes = wins('bot').map(each => each.ticks / 3600).sort((a, b) => a - b);
  assert.ok(minutes.length >= 80 && minutes.length <= 160, `${minutes.length} wins`);
  assert.ok(minutes[Math.floor(minutes.length / 10)] >= 15 && minutes[Math.floor(minutes.length * 0.9)] <= 25);
  assert.ok(wins('random').length < 4);
});

const exampleGame = (...words) => result(LAB, ['sim', 'duel', '--player-command', `python3 '${root}examples/bots/duel.py'`, ...words]);

test('the example bot wins a campaign, outscoring random play, and its replay verifies', () => {
  const replay = newFile('duel.replay'), played = exampleGame('--seed', 1, '--record', replay);
  assert.ok(played.won);
  assert.equal(result(LAB, ['verify', replay]).score, played.score);
  assert.ok(result(LAB, ['sim', 'duel', '--player', 'random', '--seed', 1]).score < played.score);
});

test('the example bot gets through versus, practice, a puzzle and the first rules', () => {
  for (const words of [['--mode', 'versus', '--level', 3], ['--mode', 'practice'], ['--mode', 'puzzles', '--level', 20]])
    assert.ok(exampleGame('--seed', 1, ...words).won, words.join(' '));
  assert.ok(exampleGame('--seed', 1, '--rules', 1).level > 1);
});

const inBrowser = browserTests();

/** Lets time pass until someone must do something. */
const nextTurn = arcade => arcade.page.evaluate(() => {
  const isAsked = ({ stage, mover, over }) => over || stage === 'camp' || (stage === 'choosing' && mover === 0);
  do window.oraksil.step(10);
  while (!isAsked(window.oraksil.state().run));
  return window.oraksil.state();
});

/** Keeps a finger on a point for most of a second. */
async function hold(arcade, context, [x, y]) {
  const session = await context.newCDPSession(arcade.page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await arcade.step(40);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  return arcade.step(2);
}

inBrowser('a first move is shown, a hold explains, a fight is won by tapping, and its coins buy an upgrade', PHONE, 'game=duel&seed=1', async (arcade, context) => {
  await arcade.press('start');
  await arcade.step(20); // or the next press would be the second half of a double tap
  await arcade.press('start');
  let state = await nextTurn(arcade);
  assert.match(widget(await arcade.step(2), 'coach').label, /Line up three/);
  assert.ok(!widget(await arcade.press('coach-skip'), 'coach'));
  assert.match(widget(await hold(arcade, context, cellCentre(state, 0, 6)), 'tip').label, /tile: Each .*\d/);
  assert.match(widget(await hold(arcade, context, centreOf(widget(state, 'skill-0-0').rect)), 'tip').label, /Needs \d+ more mana/);
  while ((state = await nextTurn(arcade)).run.stage === 'choosing') {
    const { casts, a, b } = state.run.advice;
    if (casts) await arcade.press(`skill-0-${a}`);
    else for (const cell of [a, b]) await arcade.point(cellCentre(state, cell, 6));
  }
  assert.deepEqual([state.run.stage, state.run.level], ['camp', 2]);
  for (const id of ['take-reward', 'take-rival']) {
    await arcade.step(20);
    state = await arcade.press(id);
  }
  const before = state.run.health[0];
  await arcade.step(20);
  for (const id of ['upgrade-2', 'learn-1', 'learn', 'start']) {
    state = await arcade.press(id);
    await arcade.step(40);
  }
  assert.equal(state.run.health[0], before + 25);
  assert.match(widget(state, 'skill-0-1').label, /Devour/);
});

inBrowser('a skill explains itself to the mouse; a drag shows what a swap would do before it is let go, and can be taken back', DESKTOP, 'game=duel&mode=versus&seed=1', async arcade => {
  const { mouse } = arcade.page, state = await arcade.step(1), [from, to] = ['a', 'b'].map(end => cellCentre(state, state.run.advice[end], 6));
  await mouse.move(...centreOf(widget(state, 'skill-1-0').rect));
  assert.match(widget(await arcade.step(20), 'tip').label, /Strike \(7 mana\): Hits for 12.*Needs 4 more mana/);
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to);
  assert.match(widget(await arcade.step(5), 'news').label, /^(attack|shield|heart|mana) \d+.*They can afford: nothing/);
  await mouse.move(...from);
  await mouse.up();
  assert.equal((await arcade.step(5)).run.stage, 'choosing');
  await mouse.move(...to);
  assert.match(widget(await arcade.step(5), 'news').label, /They can afford/);
  await mouse.down();
  await mouse.up();
  assert.equal((await arcade.step(2)).run.stage, 'swapping');
});
