import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import fumen from 'tetris-fumen';
import { BLOCKS_CASES } from '../cases/blocks.mjs';
import { expectJudgements, sharedLines, withSharedCases } from '../cases/conformance.mjs';
import { DESKTOP, PHONE, browserTests, topOut } from './browser.mjs';
import { CHECKED_LAB, LAB, centreOf, newFile, result, root, run, widget } from './helpers.mjs';

test('every case of the classic rules', t => {
  const all = withSharedCases(t, BLOCKS_CASES, sharedLines('blocks/classic.jsonl'));
  expectJudgements('blocks', all, ['pieces', 'keys'], ['board', 'lines', 'over']);
});

test('the judge plays a game, and refuses a wrong one with the cause', () => {
  const { board, lines, over } = result(LAB, ['judge', 'blocks'], { input: '{"pieces":"IIOT","keys":"LLLHRHRRRRH"}' });
  assert.deepEqual([board.slice(18), lines, over], [['..........', '........##'], 1, false]);
  for (const [input, cause] of [['{"pieces":"IX","keys":""}', /"pieces" must be/], ['{"pieces":"I"}', /"keys" must be/], ['{"pieces":"I","keys":"H"}', /needs more/]])
    assert.match(run(CHECKED_LAB, ['judge', 'blocks'], { input }).stderr, cause);
});

test('the bot finishes marathon and sprint on at least 9 of 10 seeds, and random play never does', () => {
  for (const mode of ['marathon', 'sprint']) {
    const wins = (lab, player) => Array.from({ length: 10 }, (_, i) => result(lab, ['sim', 'blocks', '--mode', mode, '--seed', i + 1, '--player', player])).filter(each => each.won).length;
    assert.ok(wins(LAB, 'bot') >= 9);
    assert.equal(wins(CHECKED_LAB, 'random'), 0);
  }
});

const PYTHON_BOT = ['--player-command', `python3 '${join(root, 'examples/bots/blocks.py')}'`];
const JAVASCRIPT_BOT = ['--player-command', `'${process.execPath}' '${join(root, 'examples/bots/blocks.mjs')}'`];

test('the example bots play one game alike, and far better than random play, and its replay verifies', () => {
  const file = newFile('example.replay'), game = ['sim', 'blocks', '--level', 15, '--seed', 1, '--ticks', 1800];
  const example = result(LAB, [...game, ...PYTHON_BOT, '--record', file]);
  assert.ok(!example.over && example.lines >= 10);
  assert.ok(example.score > result(LAB, [...game, '--player', 'random']).score);
  assert.equal(result(LAB, ['verify', file]).hash, example.hash);
  assert.equal(result(LAB, [...game, ...JAVASCRIPT_BOT]).hash, example.hash);
});

test('the example bot clears rows in every other mode', () => {
  for (const mode of ['sprint', 'ultra', 'versus', 'classic', 'zen', 'dig', 'practice'])
    assert.ok(result(LAB, ['sim', 'blocks', '--mode', mode, '--seed', 1, '--ticks', 400, ...PYTHON_BOT]).lines > 0, mode);
});

const inBrowser = browserTests(), BLOCKS = 'game=blocks&seed=3';
const sideAfter = async (arcade, ticks, seat = 0) => (await arcade.step(ticks)).run.sides[seat];

async function begin(arcade) {
  await arcade.press('start');
  return sideAfter(arcade, 35);
}

inBrowser('keys move, turn, hold, drop and restart', DESKTOP, BLOCKS, async arcade => {
  const first = await begin(arcade);
  await arcade.keys('ArrowLeft', 'ArrowLeft', 'ArrowUp', 'KeyX', 'KeyZ');
  const moved = await sideAfter(arcade, 1);
  assert.deepEqual([moved.x, moved.state], [first.x - 2, 1]);
  await arcade.keys('ShiftLeft');
  assert.ok((await sideAfter(arcade, 1)).held >= 0);
  await arcade.keys('KeyV');
  assert.equal((await sideAfter(arcade, 1)).state, 2);
  await arcade.page.keyboard.down('Space');
  assert.equal((await sideAfter(arcade, 60)).pieces, 1);
  await arcade.keys('KeyR');
  const again = await sideAfter(arcade, 55);
  assert.deepEqual([again.pieces, again.held, again.x], [0, -1, first.x]);
});

inBrowser('practice undoes and redoes, and a key that is down at a pause does not stay down', DESKTOP, `${BLOCKS}&mode=practice`, async arcade => {
  await begin(arcade);
  await arcade.keys('Space', 'Space', 'Backspace', 'KeyU', 'KeyY', 'KeyG');
  assert.equal((await sideAfter(arcade, 1)).pieces, 1);
  assert.equal(widget(await arcade.state(), 'gravity').label, 'Gravity (Off)');
  await arcade.page.keyboard.down('ArrowRight');
  const { x } = await sideAfter(arcade, 2);
  await arcade.keys('Escape');
  await arcade.reload();
  await arcade.keys('Enter');
  assert.equal((await sideAfter(arcade, 130)).x, x);
});

inBrowser("a board is pasted in and copied out, and a lost game's replay is played on", DESKTOP, `${BLOCKS}&mode=practice`, async arcade => {
  const { Field, decoder, encoder } = fumen;
  const field = Field.create('LLL_____SSLOO____SST'), { page } = arcade;
  await begin(arcade);
  await arcade.press('pause', 'position');
  await arcade.until('the keys to be in the field', state => state.field?.typing);
  await page.keyboard.insertText(`https://example.org/?${encoder.encode([{ field, comment: '#Q=[](T)IO' }])}`);
  await arcade.keys('Enter');
  await begin(arcade);
  await arcade.press('pause', 'position', 'copy');
  assert.equal(decoder.decode(await page.evaluate(() => window.copied))[0].field.str(), field.str());

  await page.goto(page.url().replace(/\?.*/, `?${BLOCKS}&mode=sprint&test=step`));
  await arcade.reload();
  await topOut(arcade);
  const state = await arcade.press('watch', 'play-on', 'play-on');
  assert.deepEqual([state.screen, state.run.mode], ['play', 'practice']);
}, context => context.addInitScript(() => (navigator.clipboard.writeText = async text => (window.copied = text))));

inBrowser('two players share the keyboard', DESKTOP, '', async arcade => {
  await arcade.press('modes-blocks', 'mode-versus-4');
  const { x } = await begin(arcade);
  await arcade.keys('KeyA', 'ArrowRight');
  assert.deepEqual((await arcade.step(1)).run.sides.map(side => side.x), [x - 1, x + 1]);
  await arcade.keys('Enter');
  assert.deepEqual((await arcade.step(1)).run.sides.map(side => side.pieces), [0, 1]);
});

inBrowser('a finger drags, taps and flicks, and two work the buttons at once', PHONE, BLOCKS, async (arcade, context) => {
  const input = await context.newCDPSession(arcade.page), first = await begin(arcade);
  const touch = async (type, ...points) => {
    await input.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await arcade.page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const swipe = async (from, to) => {
    await touch('touchStart', from);
    if (to) await touch('touchMove', to);
    await touch('touchEnd');
    return sideAfter(arcade, 10);
  };
  assert.equal((await swipe([180, 200], [130, 200])).x, first.x - 2);
  assert.equal((await swipe([180, 200])).state, 1);
  assert.equal((await swipe([180, 200], [184, 330])).pieces, 1);
  assert.ok((await swipe([180, 330], [180, 200])).held >= 0);

  const state = await arcade.state(), [right, turn, drop] = [1, 4, 3].map(key => widget(state, `touch-${key}`).rect);
  assert.ok([right, turn, drop].every(([, y, width, height]) => width >= 44 && height >= 44 && y > widget(state, 'figure-0-3').rect[1] + 40));
  await touch('touchStart', centreOf(right));
  await touch('touchStart', centreOf(right), centreOf(turn));
  const held = await sideAfter(arcade, 30);
  assert.ok(held.x >= 7 && held.state === 1, JSON.stringify(held));
  await touch('touchEnd');
  assert.equal((await swipe(centreOf(drop))).pieces, 2);
  assert.equal((await swipe(centreOf(widget(state, 'touch-7').rect))).state, 2);
});
