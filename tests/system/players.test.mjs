// What holds for every game, in real Chromium.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { DESKTOP, PHONE, browserTests, largestDifference, openArcade, topOut } from './browser.mjs';
import { routeTo, until, widget } from './helpers.mjs';

const inBrowser = browserTests();

async function assertAccessible({ page }) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(each => `${each.id}: ${each.nodes[0].html}`), []);
  assert.ok(await page.locator('#mirror button').count() > 0);
}

/** Duel is given its hero, so that one press starts any game. */
const linkTo = game => `game=${game}&seed=7${game === 'duel' ? '&options=hero:1' : ''}`;

/** What a pad does once each game has started, and how to tell that it did. */
const BY_PAD = {
  zoo: [(tap, { run }) => tap([...routeTo(run.swaps[0]).walk, 'A', routeTo(run.swaps[0]).swap]), run => run.score >= 30],
  hole: [tap => tap(['Up', 'Left', 'Down', 'Right'], 60), run => run.score > 0],
  blocks: [tap => tap(['Left', 'A', 'Up']), run => run.pieces === 1],
  duel: [tap => tap(['Up', 'A', 'Up', 'A'], 5), run => run.match_count === 4],
  castle: [tap => tap(['Down', 'Right', 'Right', 'A'], 5), run => run.room === 1],
  dash: [tap => tap(['Right'], 150), run => run.bones > 0],
};

for (const [game, [play, didPlay]] of Object.entries(BY_PAD)) {
  inBrowser(`${game}: a pad plays it; it is mirrored, pauses when hidden, rests, resumes, and outlives its graphics`, PHONE, linkTo(game), async arcade => {
    const tap = await arcade.plugPad();
    await arcade.step(20);
    await tap(['A']);
    await play(tap, await arcade.step(150));
    const { run } = await arcade.step(20);
    assert.ok(didPlay(run), JSON.stringify(run));
    await assertAccessible(arcade);

    await arcade.page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    });
    const paused = await arcade.step(60), picture = await arcade.picture();
    assert.deepEqual([paused.phase, paused.run.hash], ['paused', run.hash]);
    await arcade.loseGraphics();
    // Letters land elsewhere in the new glyph atlas, which rounds a few pixels differently.
    await until('the same picture', async () => (await largestDifference(arcade.page, picture, await arcade.picture())) <= 2);

    // In real time now, it must stop asking for frames.
    await arcade.page.goto(arcade.page.url().replace('test=step', 'test'));
    await arcade.page.evaluate(() => {
      const request = window.requestAnimationFrame;
      window.requestAnimationFrame = callback => request(now => ((window.drawnAt = performance.now()), callback(now)));
    });
    await until('a second with no frame', () => arcade.page.evaluate(() => window.oraksil && performance.now() > (window.drawnAt ??= performance.now()) + 1000));
    const resumed = await arcade.state();
    assert.deepEqual([resumed.phase, resumed.run.hash], ['paused', run.hash]);
    await arcade.keys('ArrowDown');
    assert.equal((await arcade.press('quit')).screen, 'menu', 'a finger works straight after a key');
  });
}

inBrowser('every screen of the cabinet passes axe, and reduced motion is followed', { ...DESKTOP, reducedMotion: 'reduce' }, '', async arcade => {
  assert.ok((await arcade.step(1)).calm);
  for (const route of [[], ['records'], ['back', 'settings'], ['back', 'online'], ['back', 'rooms'], ['back', 'account'], ['back', 'event'], ['back', 'modes-zoo'], ['back', 'play-zoo'], ['pause'], ['rules']]) {
    await arcade.press(...route);
    await assertAccessible(arcade);
  }
});

inBrowser('the page keeps one speed at 30, 60, 120 and 144 Hz, never jumps after a stall, and keeps the screen awake', PHONE, 'game=zoo&seed=7&test', async arcade => {
  await arcade.press('skip-lesson', 'start');
  const ticks = await arcade.page.evaluate(() => [[30, 30], [60, 60], [120, 120], [144, 144], [0.1, 1]].map(([hertz, frames]) => {
    const before = window.oraksil.state().run.ticks;
    for (let i = 0; i < frames; i++) window.showFrame(1000 / hertz);
    return window.oraksil.state().run.ticks - before;
  }));
  assert.ok(ticks.slice(0, 4).every(count => Math.abs(count - 60) <= 2) && ticks[4] <= 15, String(ticks));
  assert.equal(await arcade.page.evaluate(() => window.lock), 'screen');
}, context => context.addInitScript(() => {
  let waiting, now = 1000;
  window.requestAnimationFrame = callback => (waiting = callback);
  window.showFrame = milliseconds => waiting((now += milliseconds));
  WebGL2RenderingContext.prototype.drawArrays = WebGL2RenderingContext.prototype.drawArraysInstanced = () => {};
  navigator.wakeLock.request = async kind => ((window.lock = kind), { release() {} });
}));

for (const game of ['zoo', 'duel']) inBrowser(`${game}: in greyscale each piece still looks most like its own kind`, DESKTOP, linkTo(game), async arcade => {
  if (game === 'zoo') await arcade.press('skip-lesson'); // which pales the other faces
  await arcade.press('start');
  if (game === 'duel' && widget(await arcade.step(60), 'coach-skip')) await arcade.press('coach-skip'); // its hand hides a tile
  const state = await arcade.step(200), kinds = state.run.board.join(''), [x, y, width, height] = widget(state, 'board').rect;
  const picture = await arcade.picture({ clip: { x, y, width, height } });
  // Each cell becomes 12 by 12 greys, less their mean, so that brightness alone tells nothing either.
  const cells = await arcade.page.evaluate(async ([file, across]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(file), letter => letter.charCodeAt(0))]));
    const pen = Object.assign(new OffscreenCanvas(12 * across, 12 * across).getContext('2d'), { filter: 'grayscale(1)', imageSmoothingQuality: 'high' });
    pen.drawImage(image, 0, 0, 12 * across, 12 * across);
    return Array.from({ length: across * across }, (_, cell) => {
      const greys = [...pen.getImageData(cell % across * 12, Math.floor(cell / across) * 12, 12, 12).data].filter((__, i) => i % 4 === 0);
      return greys.map(grey => grey - greys.reduce((a, b) => a + b) / greys.length);
    });
  }, [picture.toString('base64'), state.run.board.length]);
  const distance = (a, b) => Math.hypot(...a.map((grey, i) => grey - b[i]));
  const likest = cell => cells.indexOf(cells.filter(other => other !== cell).sort((a, b) => distance(cell, a) - distance(cell, b))[0]);
  assert.equal(cells.map(cell => kinds[likest(cell)]).join(''), kinds);
});

inBrowser('a save that fails is shown, and spares the last good one', PHONE, 'game=zoo&seed=7', async arcade => {
  const { run } = await arcade.press('skip-lesson', 'start', 'pause');
  await arcade.page.evaluate(() => (IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError');
  }));
  await arcade.press('resume');
  await arcade.step(200);
  assert.match(widget(await arcade.press('pause'), 'notice').label, /Could not save: QuotaExceededError/);
  await arcade.reload();
  assert.equal((await arcade.state()).run.hash, run.hash);
});

inBrowser('two tabs at once lose no record', PHONE, 'game=blocks&seed=1', async (first, context, { address }) => {
  const second = await openArcade(context, address, 'game=blocks&seed=2');
  await Promise.all([first, second].map(topOut));
  const { widgets } = await (await openArcade(context, address, 'game=zoo')).press('pause', 'quit', 'records');
  assert.deepEqual(widgets.map(each => each.id).filter(id => id.startsWith('watch')), ['watch-0', 'watch-1']);
});

inBrowser('a challenge link gives a friend the same game, and the score to beat', { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] }, 'game=blocks&level=3', async (arcade, _, browser) => {
  const { run } = await topOut(arcade);
  await arcade.press('share');
  await until('word of it', async () => /copied/.test(widget(await arcade.step(1), 'notice')?.label));
  const [address, query] = (await arcade.page.evaluate(() => navigator.clipboard.readText())).split('?');
  const state = await (await openArcade(await browser.newContext(PHONE), address, query)).step(1);
  assert.deepEqual([state.run.game, state.run.mode, state.run.seed, state.run.level], ['blocks', run.mode, run.seed, 3]);
  assert.equal(widget(state, 'target').label, `Challenge! To beat: ${run.score.toLocaleString('en')}`);
});

inBrowser('two people who share a phone each get most of its width', PHONE, 'game=zoo&mode=versus&level=4', async arcade => {
  assert.ok(widget(await arcade.press('start'), 'board').rect[2] >= 270);
});
