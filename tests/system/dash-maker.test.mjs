// A stage is made by touch on a phone, cleared, sent as a link, and raced by a friend.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTests, openArcade } from './browser.mjs';
import { centreOf, newFile, until, widget } from './helpers.mjs';

const TALL_PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const inBrowser = browserTests();
const words = state => state.widgets.map(each => each.label).join('\n');

/** Returns the function that puts a finger down, moves it through some points, and keeps it there for some ticks. */
async function fingerOn(arcade) {
  const input = await arcade.page.context().newCDPSession(arcade.page);
  const touch = (type, ...points) => input.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  return async ([first, ...rest], ticks = 20) => {
    await touch('touchStart', first);
    for (const point of rest) await touch('touchMove', point);
    const state = await arcade.step(ticks);
    await touch('touchEnd');
    await arcade.step(1);
    return state;
  };
}

/** Where a tile of a new stage is on an upright phone. */
function tileAt(state, column, row) {
  const [x, y, width, height] = widget(state, 'canvas').rect, side = width / 13;
  return [x + 44 + (column + 0.5) * side, y + height / 2 + (row - 7.5) * side];
}

function rightOfPad(state) {
  const pad = widget(state, 'touch-pad').rect;
  return [pad[0] + pad[2] * 0.85, centreOf(pad)[1]];
}

async function endCard(arcade) {
  for (let waited = 0; waited < 600; waited += 60) {
    const state = await arcade.step(60);
    if (widget(state, 'again')) return state;
  }
  return assert.fail('no end card came');
}

inBrowser('a stage is built by touch, cleared, and raced from its link in a new profile', TALL_PHONE, '', async (arcade, _, browser) => {
  const finger = await fingerOn(arcade);
  let state = await arcade.press('modes-dash', 'stages', 'new');
  const drag = (...tiles) => finger(tiles.map(tile => tileAt(state, ...tile)));
  await arcade.press('recent-1');
  await drag([4, 12], [5, 12], [6, 12]);
  await arcade.press('recent-2');
  await drag([8, 12], [10, 12]);

  state = await arcade.press('menu', 'share');
  assert.match(words(state), /First clear it yourself/);
  assert.equal(widget(state, 'send-link'), undefined);

  // The maker stops for a second on the way, so that the friend can be quicker.
  const right = rightOfPad(await arcade.press('clear-it'));
  await finger([right], 10);
  await arcade.step(60);
  await finger([right], 260);
  const made = (await endCard(arcade)).run;
  assert.ok(made.won && made.bones > 0, JSON.stringify(made));

  const [time] = words(await arcade.press('share')).match(/\d:\d\d\.\d\d/);
  await arcade.press('send-link');
  const { url, text } = await until('the link', () => arcade.page.evaluate(() => window.shared));
  assert.match(url, /#stage1[0-9A-Za-z]{100,600}$/);
  assert.ok(text.includes(time));
  const download = arcade.page.waitForEvent('download');
  await arcade.press('save-race');
  const file = newFile((await download).suggestedFilename(), readFileSync(await (await download).path()));

  const { hash } = new URL(url), context = await browser.newContext(TALL_PHONE);
  const friend = await openArcade(context, browser.address, '', hash.slice(0, -9));
  assert.match(words(await friend.step(20)), /cut short or changed/);
  await friend.page.goto('about:blank');
  await friend.page.goto(`${browser.address}?test=step${hash}`);
  await friend.page.waitForFunction(() => window.oraksil);
  assert.match(words(await friend.step(20)), /A friend sent this .*Dash stage/);
  await friend.until('the stage in the address', () => friend.page.url().includes('stages=dash.page.'));
  await friend.page.reload();
  await friend.page.waitForFunction(() => window.oraksil);
  assert.ok(words(await friend.step(20)).includes(`Time to beat ${time}`));

  const friendsFinger = await fingerOn(friend), start = await friend.press('race');
  const midway = await friendsFinger([rightOfPad(start)], 100);
  assert.ok(widget(midway, 'ghost') && widget(midway, 'target').label.includes(time));
  await friendsFinger([rightOfPad(start)], 200);
  const ending = await endCard(friend);
  assert.ok(ending.run.clock < made.clock && ending.run.bones === made.bones, JSON.stringify([ending.run, made]));
  assert.match(words(ending), /You win![^]*s faster than your friend/);

  // A phone that can share files is given the answer that way.
  await friend.page.evaluate(() => Object.assign(navigator, { canShare: () => true, share: async ({ files }) => void (window.sent = files[0].name) }));
  await friend.press('share', 'save-race', 'back');
  assert.match(await friend.page.evaluate(() => window.sent), /\.race\.txt$/);

  // The file is the same stage, which is not kept twice.
  await friend.press('quit', 'back');
  const chooser = friend.page.waitForEvent('filechooser');
  await friend.press('open-file');
  await (await chooser).setFiles(file);
  await friend.until('its page', shown => widget(shown, 'race'));
  assert.deepEqual((await friend.press('back')).widgets.map(each => each.id).filter(id => id.startsWith('stage-')), ['stage-0']);

  // Tab goes round from the last card, and from the maker's cursor.
  await friend.keys('Tab');
  assert.equal((await friend.state()).focused, 'back');
  await friend.press('stage-0', 'edit');
  await friend.keys('ArrowRight');
  assert.equal((await friend.step(2)).focused, 'cursor');
  await friend.keys('Tab');
  const { focused, widgets } = await friend.state();
  assert.equal(focused, widgets.find(each => each.role !== 'text' && !each.disabled).id);
  assert.deepEqual(friend.errors, []);
  await context.close();
}, context => context.addInitScript(() => (navigator.share = async data => void (window.shared = data))));
