// The playground's programs in a real browser: links, the address, Back, and a second tab.
import assert from 'node:assert/strict';
import { browserTests, DESKTOP, openArcade } from './browser.mjs';
import { until, widget } from './helpers.mjs';

const inBrowser = browserTests();
const LINK = '#dh1YBDEV2X00AWHHVPPVTVYBDEVXL1umVYOJXWBWX003VXj04wE9Fof';
const LINKED_CODE = '나는 동현이냐?\n뿡뿡 꽥꽥꽥꽥 ㅋㅋ 합 Sum 🐶\n동현이구나\n';

const noticeOf = async arcade => widget(await arcade.step(1), 'notice')?.label;
const endOfAddress = ({ page }) => page.evaluate(() => location.search + location.hash);

async function changeFragment(arcade, fragment) {
  await arcade.page.evaluate(hash => (location.hash = hash), fragment);
  return arcade.step(1);
}

async function namesOnShelf(arcade) {
  const { widgets } = await arcade.activate('programs');
  await arcade.activate('back');
  return widgets.filter(each => each.id.startsWith('program-')).map(each => each.label.split(',')[0]).sort();
}

inBrowser('a link opens once, however often it is followed or reloaded', DESKTOP, 'lang=en', async (arcade, _, { address }) => {
  const { page } = arcade;
  await page.goto(`${address}?test=step${LINK}`);
  await page.waitForFunction(() => window.oraksil);
  assert.equal((await arcade.step(1)).text, LINKED_CODE);
  assert.equal(await endOfAddress(arcade), '?test=step&playground');
  await changeFragment(arcade, LINK);
  await arcade.reload();
  assert.equal((await arcade.step(1)).text, LINKED_CODE);
  assert.deepEqual(await namesOnShelf(arcade), ['합 2']);

  await page.locator('#code').fill('changed');
  assert.equal((await changeFragment(arcade, LINK)).text, LINKED_CODE);
  assert.deepEqual(await namesOnShelf(arcade), ['합 2', '합 2 (2)']);

  await changeFragment(arcade, LINK.slice(0, -1));
  assert.match(await noticeOf(arcade), /cut short/);
  await changeFragment(arcade, LINK.padEnd(1e6, 'M'));
  assert.match(await noticeOf(arcade), /16000 characters at most/);

  await page.goBack();
  assert.equal((await arcade.step(1)).screen, 'menu');
  await until('the first entry', () => page.evaluate(() => history.state.depth === 0));
  assert.equal(await endOfAddress(arcade), '?test=step');
});

inBrowser('a link that comes during a game pauses it, and Back returns to it', DESKTOP, 'game=blocks', async arcade => {
  await arcade.keys('Space');
  await arcade.step(200);
  await arcade.keys('Space');
  const { run, phase } = await arcade.step(5);
  assert.equal(phase, 'running');
  assert.equal((await changeFragment(arcade, LINK)).text, LINKED_CODE);
  await arcade.step(60);
  await arcade.page.goBack();
  const state = await arcade.step(1);
  assert.deepEqual([state.screen, state.phase, state.run.hash], ['play', 'paused', run.hash]);
});

// The second hears nothing from the first, as when a browser has frozen it.
inBrowser('two tabs that edit one program keep both texts, and say so', DESKTOP, 'playground', async (first, context, { address }) => {
  await context.addInitScript(() => {
    window.BroadcastChannel = class { postMessage() {} };
    window.addEventListener('focus', event => event.target === window && event.isTrusted && event.stopImmediatePropagation(), true);
  });
  const second = await openArcade(context, address, 'playground');
  for (const [arcade, text] of [[first, 'first'], [second, 'second']]) {
    await arcade.page.locator('#code').fill(text);
    await arcade.step(70);
  }
  await until('word of the clash', async () => {
    await second.page.evaluate(() => dispatchEvent(new Event('focus')));
    return /Both are in My programs/.test(await noticeOf(second));
  });
  assert.deepEqual(await namesOnShelf(second), ['Hello', 'Hello (2)']);

  await second.reload();
  const texts = [];
  for (const row of ['program-0', 'program-1']) texts.push((await second.activate('programs', row)).text);
  assert.deepEqual(texts.sort(), ['first', 'second']);
});
