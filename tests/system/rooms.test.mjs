// Rooms, in real Chromium and in real time, over lines with 150 ms of delay and some jitter.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { after, before, describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { PHONE, openArcade, startBrowser } from './browser.mjs';
import { cellCentre, centreOf, until, widget } from './helpers.mjs';

let browser;
const lines = [];
before(async () => (browser = await startBrowser()));
after(() => {
  lines.forEach(line => line.close());
  return browser.stop();
});

/** A way to the test's server that is slow, and can be cut. */
async function slowLine() {
  const sockets = new Set();
  function carry(from, to) {
    let turn = Promise.resolve();
    const later = act => (turn = Promise.all([turn, pause(60 + 30 * Math.random())]).then(act));
    sockets.add(from.setNoDelay().on('data', bytes => later(() => to.write(bytes))).on('close', () => later(() => to.destroy())).on('error', () => {}));
  }
  const relay = createServer(near => {
    const far = connect(new URL(browser.address).port, '127.0.0.1');
    carry(near, far);
    carry(far, near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const cut = () => sockets.forEach(socket => socket.destroy());
  lines.push({ close: () => (cut(), relay.close()) });
  return { address: `http://127.0.0.1:${relay.address().port}/`, cut };
}

/** A page that keeps real time but seldom draws, since software rendering is too slow for so many. */
async function visitor(query = '') {
  const line = await slowLine(), context = await browser.newContext(PHONE);
  await context.addInitScript(() => {
    let ticks;
    window.requestAnimationFrame = () => 0;
    setInterval(() => {
      const now = Math.floor(performance.now() * 0.06);
      window.oraksil?.step(now - (ticks ?? now));
      ticks = now;
    }, 50);
    // On a busy machine a move can arrive seconds late, and would press a button on the end card.
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, event => window.oraksil?.state().truth?.over && event.stopImmediatePropagation(), true);
  });
  const arcade = await openArcade(context, line.address, query);
  const tap = async id => arcade.point(centreOf(widget(await arcade.until(id, state => widget(state, id)?.disabled === false), id).rect));
  return { ...arcade, cut: line.cut, tap };
}

async function startGame(game) {
  const host = await visitor();
  await host.press('online', 'rooms', `room-${game}`);
  const link = `room=${widget(await host.until('a code', state => widget(state, 'code')), 'code').label}`;
  assert.ok(host.page.url().endsWith(link), 'the address is the link');
  const guest = await visitor(link);
  await guest.tap('begin');
  for (const each of [host, guest]) await each.until('the start', state => state.truth?.ticks > 130);
  return { host, guest, link };
}

const says = (state, pattern) => state.widgets.some(each => pattern.test(each.label));

async function dropAndReturn(one, other) {
  one.cut();
  await other.until('word of it', state => says(state, /\(away\)/));
  await other.until('their return', state => !says(state, /\(away\)/));
  const { truth } = await other.state();
  await one.until('it to catch up', state => state.truth.ticks > truth.ticks);
}

/** Plays until everyone has a verdict, which they must have come to by the same game. */
async function verdicts(pages, move) {
  const states = await until('the end', async () => {
    const now = await Promise.all(pages.map(each => each.state()));
    if (!now[0].truth.over) await move(now);
    return now.every(state => widget(state, 'title')) && now;
  }, 400);
  assert.deepEqual(states.map(state => [state.truth.over, state.truth.hash]), states.map(() => [true, states[0].truth.hash]));
  assert.deepEqual(pages.flatMap(each => each.errors), []);
  await Promise.all(pages.map(each => each.page.close()));
  return states.map(state => widget(state, 'title').label);
}

describe('a room', { concurrency: true }, () => {
  test('plays Duel to a result, through a reload', async () => {
    const { host, guest } = await startGame('duel');
    await guest.reload();
    await guest.until('its seat', state => state.truth && !says(state, /Watching/));
    const titles = await verdicts([host, guest], async states => {
      const seat = states[0].truth.mover, state = states[seat], player = [host, guest][seat];
      if (state.truth.stage !== 'choosing' || state.truth.mover !== seat) return;
      const { casts, a, b } = state.run.advice;
      for (const point of casts ? [centreOf(widget(state, `skill-0-${a}`).rect)] : [a, b].map(cell => cellCentre(state, cell, 6))) await player.point(point);
      // Until the move has come back from the server, the page still advises it.
      const position = ({ truth }) => JSON.stringify([truth.board, truth.health, truth.advice]);
      for (let look = 0; look < 30 && position(await player.state()) === position(state); look++) await pause(100);
    });
    assert.deepEqual(titles.sort(), ['You lose', 'You win!']);
  });

  test('plays Zoo to a result, through a cut line, with a third page watching', async () => {
    const { host, guest, link } = await startGame('zoo'), watcher = await visitor(link);
    await dropAndReturn(guest, host);
    const titles = await verdicts([host, guest, watcher], async ([, state]) => {
      for (const cell of state.run.swaps[0] ?? []) await guest.point(cellCentre(state, cell));
      await pause(400);
    });
    assert.deepEqual(titles, ['You lose', 'You win!', 'Guest 2 wins!']);
  });

  test('plays Blocks to a result, showing a move before the server has it', async () => {
    const { host, guest } = await startGame('blocks');
    await host.until('a piece', state => state.truth.ticks > 330);
    await dropAndReturn(host, guest);
    // A page stops running ahead while its line is stalled, so one drop may not show.
    await until('a drop that is shown at once', async () => {
      await pause(1000);
      const [before, now] = await host.page.evaluate(() => {
        const first = window.oraksil.state();
        for (const type of ['keydown', 'keyup']) document.body.dispatchEvent(new KeyboardEvent(type, { code: 'Space', bubbles: true }));
        window.oraksil.step(3);
        return [first, window.oraksil.state()];
      });
      return now.run.pieces === before.run.pieces + 1 && now.truth.pieces === before.truth.pieces;
    });
    assert.deepEqual(await verdicts([host, guest], () => host.keys('Space').then(() => pause(300))), ['You lose', 'You win!']);
  });

  test('runs a Hole battle with two players and six bots', async () => {
    const { host, guest } = await startGame('hole');
    await dropAndReturn(guest, host);
    for (const [player, key] of [[host, 'ArrowLeft'], [guest, 'ArrowDown']]) {
      await player.page.keyboard.down(key);
      await player.until('something swallowed', state => state.run.score > 0);
    }
    const titles = await verdicts([host, guest], () => pause(1000));
    for (const title of titles) assert.match(title, /^(You win!|A draw!|Place [2-8] of 8)$/);
    assert.ok(titles.some(title => title !== 'You win!'));
  });
});
