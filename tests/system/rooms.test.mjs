// One room in real Chromium, through the real server and in real time. It shows that the page, the sockets and the
// clock are joined up. What happens in a room is tested in tests/unit/test_rooms*.c.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { after, before, test } from 'node:test';
import { PHONE, openArcade, startBrowser } from './browser.mjs';
import { pack } from './forge.mjs';
import { centreOf, widget } from './helpers.mjs';

let browser;
before(async () => (browser = await startBrowser()));
after(() => browser.stop());

/** A way to the test's server that can be cut, and stays cut until it is mended. */
async function openLine() {
  const sockets = new Set();
  let isCut = false;
  const relay = createServer(near => {
    if (isCut) return near.destroy();
    const far = connect(new URL(browser.address).port, '127.0.0.1');
    for (const [from, to] of [[near, far], [far, near]]) {
      sockets.add(from);
      from.setNoDelay().on('error', () => to.destroy()).pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  relay.unref();
  return {
    address: `http://127.0.0.1:${relay.address().port}/`,
    cut() {
      isCut = true;
      sockets.forEach(socket => socket.destroy());
    },
    mend: () => (isCut = false),
  };
}

/** Runs in the page, which keeps real time but never draws: software rendering is too slow for two. */
function keepTimeWithoutDrawing() {
  let ticks;
  window.requestAnimationFrame = () => 0;
  setInterval(() => {
    const now = Math.floor(performance.now() * 0.06);
    window.oraksil?.step(now - (ticks ?? now));
    ticks = now;
  }, 50);
}

/** Runs in the page. It looks and presses in one go, so that no press can land on the end card. */
function dropAPiece() {
  if (window.oraksil.state().truth.over) return true;
  for (const type of ['keydown', 'keyup']) document.body.dispatchEvent(new KeyboardEvent(type, { code: 'Space', bubbles: true }));
  return false;
}

async function visitor(address, query) {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(keepTimeWithoutDrawing);
  return openArcade(context, address, query);
}

const says = (state, pattern) => state.widgets.some(each => pattern.test(each.label));

test('two pages play Blocks to the same result, through a new tab and a cut line', async () => {
  const host = await visitor(browser.address, '');
  await host.press('rooms', 'room-blocks');
  const link = `room=${widget(await host.until('a code', state => widget(state, 'code')), 'code').label}`;
  assert.ok(host.page.url().endsWith(link), 'the address is the link');
  assert.equal(await browser.server.metric('rooms'), 1);

  // As on plain http, where there is no clipboard to write to.
  await host.page.evaluate(() => {
    delete Navigator.prototype.clipboard;
    document.addEventListener('copy', ({ target }) => (window.copied = target.value.slice(target.selectionStart, target.selectionEnd)));
  });
  await host.press('share');
  await host.until('word of the copy', state => says(state, /is copied/));
  assert.equal(await host.page.evaluate(() => window.copied), `${browser.address}?${link}`);

  const line = await openLine(), guest = await visitor(line.address, link);
  const lobby = await guest.until('the lobby', state => widget(state, 'begin')?.disabled === false);
  await guest.point(centreOf(widget(lobby, 'begin').rect));
  await host.until('word that the guest is ready', state => says(state, /Ready to play: Guest 2/));
  await host.keys('Enter');
  await guest.until('the game', state => state.truth);
  await guest.page.evaluate(() => sessionStorage.clear()); // so that it is as a new tab
  await guest.reload();
  await guest.until('its own seat again', state => state.truth && !says(state, /Watching|Take a seat/));

  line.cut();
  const { truth } = await host.until('word of the cut', state => says(state, /\(away\)/));
  await guest.until('its own word of it', state => says(state, /Reconnecting/));
  line.mend();
  await host.until('their return', state => !says(state, /\(away\)/));
  await guest.until('it to catch up', state => state.truth.ticks > truth.ticks);

  await host.page.waitForFunction(dropAPiece, null, { polling: 50, timeout: 60e3 });
  const ends = await Promise.all([host, guest].map(each => each.until('the end card', state => widget(state, 'title'))));
  assert.deepEqual(ends.map(state => widget(state, 'title').label), ['You lose', 'You win!']);
  assert.equal(ends[0].truth.hash, ends[1].truth.hash);
  assert.deepEqual([...host.errors, ...guest.errors], []);
  await Promise.all([host, guest].map(each => each.page.close()));
});

test('a refusal arrives before the server hangs up, and a join of the first protocol is let in', async () => {
  const page = await (await browser.newContext(PHONE)).newPage();
  await page.goto(`${browser.address}healthz`);
  /** All that the server answers to a join and a leave, once it has hung up. */
  const answerTo = (code, version) => page.evaluate(([path, messages]) => new Promise(resolve => {
    const socket = new WebSocket(`ws://${location.host}${path}`), heard = [];
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => socket.send(new Uint8Array(messages.join));
    socket.onmessage = ({ data }) => {
      heard.push(...new Uint8Array(data));
      if (heard.length > 2) socket.send(new Uint8Array(messages.leave));
    };
    socket.onclose = () => resolve(heard);
  }), [`/ws/rooms/${code}`, { join: [...pack(0, version, Buffer.alloc(8, 1), 'zoo', 'Old')], leave: [...pack(3)] }]);

  assert.deepEqual(await answerTo('new', 99), [...pack(7, 0)]);
  assert.deepEqual(await answerTo('A00000', 1), [...pack(7, 1)]);
  assert.deepEqual(await answerTo('B00000', 2), [...pack(7, 2)]);

  const news = await answerTo('new', 1), code = String.fromCharCode(...news.slice(2, 8));
  const emptySeats = Array(7).fill(['', 0, 0]).flat();
  assert.deepEqual(news, [...pack(4, code, 'zoo', 0, 0, 0, 'Old', 1, 1, ...emptySeats)]);
});
