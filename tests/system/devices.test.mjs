// Keyboards, input methods and pads in the browser.
import assert from 'node:assert/strict';
import { DESKTOP, browserTests, topOut } from './browser.mjs';
import { centreOf, until, widget } from './helpers.mjs';

const inBrowser = browserTests();

const says = (state, pattern) => state.widgets.some(each => pattern.test(each.label));

/** Takes the arrow that points most nearly at the widget, and tries the others when that goes round in a circle. */
async function arrowTo(arcade, id) {
  const tried = new Set();
  for (let state = await arcade.step(20); state.focused !== id; state = await arcade.step(2)) {
    const [[x, y], [goalX, goalY]] = [state.focused, id].map(each => centreOf(widget(state, each).rect));
    const pulls = { ArrowRight: goalX - x, ArrowLeft: x - goalX, ArrowDown: goalY - y, ArrowUp: y - goalY };
    const arrow = Object.keys(pulls).sort((a, b) => pulls[b] - pulls[a]).find(each => !tried.has(state.focused + each));
    assert.ok(arrow, `the arrows do not lead from ${state.focused} to ${id}`);
    tried.add(state.focused + arrow);
    await arcade.keys(arrow);
  }
}

async function tabTo(arcade, id) {
  const { widgets, focused } = await arcade.step(20), place = name => widgets.findIndex(each => each.id === name);
  const key = place(id) > place(focused) ? 'Tab' : 'Shift+Tab';
  for (let left = Math.abs(place(id) - place(focused)); (await arcade.step(1)).focused !== id; left--) {
    assert.ok(left > 0, `Tab does not lead from ${focused} to ${id}`);
    await arcade.keys(key);
  }
}

inBrowser('the keyboard alone goes from the menu through a game, its end card and its replay, and back', DESKTOP, '', async arcade => {
  const choose = async (walkTo, id) => (await walkTo(arcade, id), await arcade.keys('Enter'), arcade.step(20));
  assert.notEqual((await arcade.step(1)).focused, 'play-blocks');
  assert.equal((await choose(arrowTo, 'play-blocks')).run.game, 'blocks');
  const { run } = await topOut(arcade);
  assert.equal((await choose(tabTo, 'watch')).screen, 'watch');
  await until('the replay to end as the game did', async () => (await arcade.step(120)).run.hash === run.hash);
  assert.equal((await choose(tabTo, 'back')).phase, 'ended');
  assert.equal((await choose(arrowTo, 'quit')).screen, 'menu');
  assert.equal((await choose(tabTo, 'settings')).screen, 'settings');
  await arcade.keys('Escape');
  assert.equal((await arcade.step(1)).screen, 'menu');
});

inBrowser("shortcuts are the browser's until Ctrl is bound, and then Ctrl and its company are the game's", DESKTOP, 'game=blocks&seed=7', async arcade => {
  await arcade.page.evaluate(() => addEventListener('keydown', event => (window.wasTaken = event.defaultPrevented)));
  const takes = async keys => (await arcade.keys(keys), arcade.page.evaluate(() => window.wasTaken));
  await arcade.keys('Space');
  await arcade.step(120);
  assert.deepEqual([await takes('Control+Space'), (await arcade.step(30)).run.pieces], [false, 0]);

  await arcade.activate('pause', 'settings', 'keys', 'game-all', 'key-pause-0');
  await arcade.keys('ControlLeft');
  await arcade.activate('back', 'back');
  await arcade.page.keyboard.down('ControlLeft');
  assert.equal((await arcade.step(300)).phase, 'running');
  assert.deepEqual([await takes('Space'), await takes('KeyJ'), (await arcade.step(30)).run.pieces], [true, true, 1]);
});

inBrowser("at Castle's line the input method gets the first key, after a click on the picture or the arrows", DESKTOP, 'game=castle&seed=120', async (arcade, context) => {
  const { page } = arcade, input = await context.newCDPSession(page);
  // Like a real one, this input method is off unless a field has the focus before the key goes down.
  async function pressQ() {
    if (!await page.evaluate(() => document.activeElement.id === 'code')) return arcade.keys('KeyQ');
    await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'KeyQ', key: 'Process', windowsVirtualKeyCode: 229 });
    await input.send('Input.imeSetComposition', { text: 'ㅂ', selectionStart: 1, selectionEnd: 1 });
    await input.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyQ', key: 'q' });
    await input.send('Input.insertText', { text: 'ㅂ' });
  }
  await arcade.until('the line', state => state.field.typing);
  await page.keyboard.type('pam\n');
  await arcade.point([300, 200]);
  await pressQ();
  assert.equal((await arcade.step(20)).text, 'ㅂ');
  await arcade.keys('ArrowDown');
  assert.equal((await arcade.step(20)).field.typing, false);
  await pressQ();
  await arcade.keys('ArrowDown', 'KeyE', 'Tab', 'KeyS');
  assert.equal((await arcade.step(1)).text, 'ㅂㅂes');

  await arcade.keys('ArrowDown');
  await arrowTo(arcade, 'east');
  await arcade.keys('Space');
  const { run, text } = await arcade.step(20);
  assert.deepEqual([run.room, text], [1, 'ㅂㅂes'], 'Space presses a button, and types nothing');
});

const [NINTENDO, XBOX, PLAYSTATION] = [/^-:/, /^View:/, /^Share:/]; // each one's name for Select
const PADS = [
  ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', NINTENDO, 'A'],
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', PLAYSTATION, 'B'],
  ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', XBOX, 'B'],
  ['057e-2009-Pro Controller', NINTENDO, 'A'],
  ['54c-ce6-Wireless Controller', PLAYSTATION, 'B'],
  ['2dc8-6001-Wireless Controller', XBOX, 'B'],
  ['Pro Controller Extended Gamepad', NINTENDO, 'B'], // Safari gives its A, on the right, the bottom one's number
  ['DUALSHOCK 4 Wireless Controller Extended Gamepad', PLAYSTATION, 'B'],
  ['Xbox Wireless Controller Extended Gamepad', XBOX, 'B'],
  ['', NINTENDO, 'A'],
];

inBrowser('a pad is named by its make in each browser, and the one used last counts', DESKTOP, 'game=castle', async arcade => {
  let tap;
  for (const [id, select, confirm] of PADS) {
    tap = await arcade.plugPad(id);
    await tap(['Plus']);
    assert.ok(says(await arcade.step(20), select), id);
    await arcade.page.locator('#mirror [data-id="settings"]').focus();
    await tap([confirm]);
    assert.equal((await arcade.step(20)).screen, 'settings', id);
    await tap(['Plus', 'Plus']);
  }
  await arcade.page.evaluate(([id]) => {
    const pads = [window.pad, { ...structuredClone(window.pad), id }];
    navigator.getGamepads = () => pads;
    window.pad = pads[1];
  }, PADS[1]);
  await tap(['Plus']);
  assert.ok(says(await arcade.step(20), PLAYSTATION));
});
