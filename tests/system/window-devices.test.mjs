// The real window and what is around it: keyboards, pads, other windows and the window manager.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { newFile, root, until, widget } from './helpers.mjs';
import { displayEnvironment, openWindow, xdotool } from './window.mjs';

const says = (state, pattern) => state.widgets.some(each => pattern.test(each.label));

/** Fewer pixels are quicker to draw. */
async function openSmallWindow(...args) {
  const game = await openWindow(...args);
  xdotool('windowsize', game.id, 360, 560);
  return game;
}

test("at Castle's line the first letter is text, once, after a click on the picture or the arrows", async () => {
  // The Q key now types ㅂ, as it does with Hangul input on.
  const xkbcomp = (words, input) => execFileSync('xkbcomp', ['-w', '0', ...words], { env: displayEnvironment, input, encoding: 'utf8' });
  const keymap = xkbcomp([displayEnvironment.DISPLAY, '-']);
  xdotool('key', 'Shift_L'); // the first key from xdotool resets the keymap
  xkbcomp(['-', displayEnvironment.DISPLAY], keymap.replace(/\[\s*q,\s*Q\s*\]/, '[ U3142, U3143 ]'));
  const Q_KEY = 24, game = await openWindow(['castle', '--seed', '120']);
  await game.until('the line', state => state.field?.typing);
  xdotool('type', 'pam\r');
  await game.until('the first room', state => says(state, /pam/) && state.text === '');
  xdotool('mousemove', 300, 200, 'click', 1, 'key', Q_KEY);
  await game.until('a letter after the click', state => state.text === 'ㅂ');
  xdotool('key', 'Down', Q_KEY, 'Down', 'e'); // quicker than a frame
  await game.until('letters after the arrows', state => state.text === 'ㅂㅂe' && state.field.typing);
  xdotool('key', 'Down');
  await game.until('the buttons', state => !state.field.typing);
  xdotool('key', Q_KEY);
  await game.until('a letter after a while', state => state.text === 'ㅂㅂeㅂ');
  xdotool('key', 'Up');
  await game.until('the line that was sent', state => state.text === 'pam');
  await game.close();
});

test('Ctrl can be bound, and keys that come with it are then no shortcuts', async () => {
  const game = await openSmallWindow(['castle', '--lang', 'en']);
  xdotool('key', 'Escape');
  for (const id of ['settings', 'keys', 'game-all', 'key-left-0']) await game.choose(id);
  xdotool('key', 'Control_L');
  await game.until('the binding', state => says(state, /^Ctrl$/));
  await game.close();
  const blocks = await openSmallWindow(['blocks', '--seed', '7'], { home: game.home });
  xdotool('keydown', 'Control_L', 'key', 'space');
  await blocks.until('the start', state => state.run.ticks > 5);
  await blocks.until('a piece', state => state.run.pieces > 0 || void xdotool('key', 'space'));
  xdotool('keyup', 'Control_L');
  await blocks.close();
});

test('buttons are named after the pad that was used last, and confirm where that make does', async () => {
  const LD_PRELOAD = newFile('pads.so');
  execFileSync('gcc', ['-shared', '-fPIC', '-o', LD_PRELOAD, join(root, 'tests/system/virtual_pads.c'), '-lSDL2']);
  const game = await openSmallWindow(['castle', '--lang', 'en'], { env: { LD_PRELOAD } });
  for (const [start, select] of [['F1', /^-:/], ['F3', /^Share:/], ['F2', /^View:/]]) {
    xdotool('key', start);
    await game.until(`${select} on the pause card`, state => state.phase === 'paused' && says(state, select));
    xdotool('key', start);
    await game.until('the game again', state => state.phase === 'running');
  }
  xdotool('key', 'F2');
  await game.until('the pause', state => state.phase === 'paused');
  await game.choose('settings');
  await game.until('Settings', state => state.screen === 'settings');
  xdotool('key', 'F4');
  await game.until("Nintendo's bottom button to go back", state => state.focused === 'settings');
  xdotool('key', 'F5');
  await game.until("Xbox's bottom button to confirm", state => state.screen === 'settings');
  await game.close();
});

test('a window that gets the focus back sees what another has changed', async () => {
  const first = await openSmallWindow(['castle']), second = await openSmallWindow(['castle'], { home: first.home });
  const loudness = state => JSON.stringify({ ...widget(state, 'mute'), rect: null });
  const loud = loudness(await first.until('its pause', state => state.phase === 'paused'));
  xdotool('key', 'Escape', 'm');
  await second.until('silence', state => loudness(state) !== loud);
  await second.close();
  first.focus();
  await first.until('silence in the other window', state => loudness(state) !== loud);
  await first.close();
});

test('the window remembers a size that the player gave it, within the display, and that it was maximized', async t => {
  let game = await openWindow(['castle']);
  const { home } = game, reopen = async () => {
    assert.equal(await game.close(), 0);
    game = await openWindow(['castle'], { home });
    return game.size();
  };
  async function resize(width, height) {
    const layout = ({ field }) => String(field.rect), before = layout(await game.until('the line', state => state.field));
    xdotool('windowsize', game.id, width, height);
    await game.until('the new layout', state => layout(state) !== before);
  }
  await reopen();
  assert.ok(!existsSync(join(home, 'settings.dat')), 'nothing is stored for a window that was left as it was');
  await resize(1500, 400);
  assert.equal(await reopen(), '1136x400');
  await resize(500, 420);
  await game.close();

  const manager = spawn('openbox', ['--startup', 'echo ready'], { env: { ...displayEnvironment, HOME: home }, stdio: ['ignore', 'pipe', 'ignore'] });
  t.after(() => manager.kill());
  await new Promise(resolve => manager.stdout.once('data', resolve));
  game = await openWindow(['castle'], { home });
  assert.equal(game.size(), '500x420');
  async function doubleClickTitle() {
    const before = game.size();
    xdotool('mousemove', '--window', game.id, '--', 250, -10, 'click', '--repeat', 2, '--delay', 60, 1);
    await until('the other size', () => game.size() !== before);
    await pause(600); // for the window to hear of it
  }
  await doubleClickTitle();
  assert.match(await reopen(), /^1136x/);
  await doubleClickTitle();
  assert.equal(await reopen(), '500x420');
  await game.close();
});
