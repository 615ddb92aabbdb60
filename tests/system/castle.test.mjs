import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, browserTests } from './browser.mjs';
import { CHECKED_ORAKSIL, LAB, ORAKSIL, newFile, newFolder, result, root, run, widget } from './helpers.mjs';

// On this seed no monster is on the shortest way out.
const SEED = 120, WAY_OUT = [...'esseunesene'];
const plain = (input, words = [], env = {}) => run(CHECKED_ORAKSIL, ['castle', '--plain', '--seed', SEED, ...words], { input, env });

test('--plain asks for a name, plays a line at a time, and records only an escape', () => {
  const env = { ORAKSIL_HOME: newFolder() }, replay = newFile('castle.replay');
  assert.match(plain('Mina\ne\nq\nlook\n', [], env).stdout, /"Name\?"\n\n"Mina," it writes[^]*gives up[^]*Score 628 .*\n\n$/);
  assert.deepEqual(result(ORAKSIL, ['scores', '--json'], { env }), []);
  const { status, stdout } = plain(['미나', ...WAY_OUT].join('\n'), ['--lang', 'ko', '--record', replay], env);
  assert.deepEqual([status, /미나는 살아서/.test(stdout)], [0, true]);
  assert.equal(result(LAB, ['verify', replay]).score, 408);
  assert.equal(result(ORAKSIL, ['scores', 'castle', '--json'], { env })[0].all[0].score, 408);
});

test('--plain plays a line of several commands as it plays them one by one', () => {
  const apart = newFile('apart.replay'), together = newFile('together.replay');
  plain(['Mina', ...WAY_OUT].join('\n'), ['--record', apart]);
  const { stdout } = plain(`Mina\n${WAY_OUT.join('. ')}. sing\n`, ['--record', together]);
  assert.match(stdout, /You go east[^]*it sinks[^]*Mina has escaped[^]*Not done: sing\nScore 408 /);
  assert.equal(result(LAB, ['verify', together]).score, result(LAB, ['verify', apart]).score);
});

test('--plain takes lines however they were saved, refuses a huge one, and quits at the end of input', () => {
  const lines = ['솔', '횃불 사', '동쪽으로 가', '거울 안녕'], expected = plain(`${lines.join('\n')}\n`).stdout;
  for (const input of [`\ufeff${lines.join('\r\n')}\r\n`, lines.join('  \n'), lines.join('\r'), lines.slice(0, 3).join('\n').normalize('NFD') + '\n거울 안녕'])
    assert.equal(plain(input).stdout, expected);
  assert.match(plain(`\n${'n'.repeat(5e6)}\ne\n`).stdout, /at most 600 bytes[^]*Strength 95/);
  assert.ok(!plain('\x1b]0;x\x07\n\x1b[2J\nmirror \x1b\x9b\nq\n').stdout.match(/[^\n\P{Cc}]/u));
  assert.equal(plain('').status, 0);
  assert.match(run(ORAKSIL, ['zoo', '--plain']).stderr, /castle only/);
});

const exampleGame = (...words) => result(LAB, ['sim', 'castle', '--player-command', `python3 '${root}examples/bots/castle.py'`, ...words]);

for (const mode of ['classic', 'wander']) {
  test(`the example bot escapes from a ${mode} castle, richer than by random play, and its replay verifies`, () => {
    const replay = newFile('castle.replay'), played = exampleGame('--mode', mode, '--seed', 1, '--record', replay);
    assert.ok(played.won);
    assert.equal(result(LAB, ['verify', replay]).score, played.score);
    assert.ok(result(LAB, ['sim', 'castle', '--player', 'random', '--mode', mode, '--seed', 1]).score < played.score);
  });
}

const inBrowser = browserTests(), CASTLE = `game=castle&seed=${SEED}`;

inBrowser('Castle is won by tapping alone', PHONE, CASTLE, async arcade => {
  let state = await arcade.press('start', 'shop', 'buy-torch', 'buy-food', 'amount-5', 'leave', 'eat', 'amount-all');
  assert.deepEqual([state.run.strength, state.run.wealth, state.field.typing], [115, 50, false]);
  state = await arcade.press('east', 'south', 'south', 'east', 'north', 'take', 'map', 'room-3');
  assert.ok(state.run.room === 3 && state.run.wealth >= 150);
  await arcade.press('east', 'up', 'north', 'east', 'south', 'east', 'north', 'east');
  state = await arcade.step(120);
  assert.ok(state.run.won && widget(state, 'best-2').label.includes('New best'));
});

inBrowser('a Korean command is composed by an input method, and sent once', DESKTOP, `${CASTLE}&lang=ko`, async (arcade, context) => {
  const { page } = arcade, input = await context.newCDPSession(page);
  const compose = async (...stages) => {
    for (const text of stages) await input.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  };
  await arcade.until('the keys to be on the line', state => state.field.typing);
  await page.keyboard.type('<b>pm');
  await arcade.keys('Enter');
  assert.match(await page.textContent('#news'), /'<b>pm'을 장부에/);
  await compose('ㄷ', '도', '동');
  await input.send('Input.insertText', { text: '동' });
  await compose('ㅉ', '쪼', '쪽');
  // Enter during a composition comes twice: once for the input method, and again once it has let go.
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'Enter', key: 'Enter', windowsVirtualKeyCode: 229 });
  assert.equal((await arcade.step(2)).run.turns, 0);
  await input.send('Input.insertText', { text: '쪽' });
  await arcade.keys('Enter');
  const state = await arcade.step(5);
  assert.deepEqual([state.run.turns, state.run.room, state.text, await page.inputValue('#code')], [1, 1, '', '']);
  assert.match(widget(state, 'news').label, /^동쪽으로 간다/);

  await arcade.keys('Escape');
  assert.equal((await arcade.state()).phase, 'paused');
  await arcade.reload();
  await arcade.keys('Enter');
  await arcade.until('the keys to be on the line again', now => now.field?.typing);
  await arcade.keys('ArrowUp', 'KeyS', 'Enter');
  assert.equal((await arcade.step(1)).run.room, 2);

  await page.keyboard.insertText('남쪽으로갔다가동쪽으로가자');
  await arcade.keys('Enter');
  assert.equal((await arcade.step(5)).run.room, 3);
  assert.equal((await arcade.step(60)).run.room, 5);

  const line = async (...keys) => (await arcade.keys(...keys), (await arcade.step(1)).text);
  assert.equal(await line('KeyL', 'ArrowUp', 'ArrowUp', 'KeyX'), 'sx');
  assert.equal(await line('ArrowDown'), '남쪽으로갔다가동쪽으로가자');
  assert.equal(await line('ArrowUp'), 'sx');
  assert.equal(await line('ArrowDown', 'ArrowDown'), 'l');
});
