// The server's boards and its thin page, in real Chromium.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DESKTOP, PHONE, browserTests, openArcade } from './browser.mjs';
import { botReplay, cellCentre, root, routeTo, until, widget } from './helpers.mjs';

const inBrowser = browserTests();
const labels = state => state.widgets.map(each => each.label);

async function untilStepped(arcade, what, check) {
  return until(what, async () => {
    const state = await arcade.step(20);
    return check(state) && state;
  });
}

inBrowser('a player takes a name, plays the daily seed, finds the score and watches it', DESKTOP, '', async (arcade, _, { server }) => {
  const name = '<img src=x>"\'; --';
  await arcade.press('online', 'field');
  await arcade.page.fill('#code', name);
  await arcade.press('join');
  await untilStepped(arcade, 'the account', state => widget(state, 'delete'));
  await arcade.press('period-3', 'daily');
  const state = await arcade.press('start');
  assert.equal(state.run.seed, (await server.ask('api/v1/daily')).seeds.zoo);
  for (const cell of state.run.swaps[0]) await arcade.point(cellCentre(state, cell));
  const { run } = await untilStepped(arcade, 'the end', each => widget(each, 'again'));
  await arcade.press('quit');
  const board = await untilStepped(arcade, 'the score', each => widget(each, 'watch-1'));
  assert.ok(labels(board).includes(name) && labels(board).includes(run.score.toLocaleString('en')));
  assert.equal(await arcade.page.locator('img').count(), 0);
  await arcade.press('watch-1');
  await untilStepped(arcade, 'the replay', each => each.screen === 'watch');
  assert.equal((await arcade.step(run.ticks)).run.hash, run.hash);

  await arcade.activate('back', 'delete');
  await arcade.press('yes');
  await until('the score to go', async () => !(await server.ask('api/v1/scores/zoo/normal')).scores.length);
});

inBrowser('a record made while the server is out of reach is sent later, and a bot is labelled', PHONE, 'game=blocks&mode=classic', async (arcade, context, { server }) => {
  const { token } = await server.join('machine');
  await server.verdict((await server.ask('api/v1/replays', { token, body: botReplay('blocks', '--ticks', 2000).body })).id);
  await arcade.press('pause', 'quit', 'online', 'field');
  await arcade.page.fill('#code', '미나');
  await arcade.press('join');
  await untilStepped(arcade, 'the account', state => widget(state, 'delete'));
  await arcade.press('game-blocks');
  await untilStepped(arcade, 'the bot', state => labels(state).includes('[bot] machine'));
  await context.route('**/api/**', route => route.abort());
  await arcade.press('period-3', 'daily', 'start');
  await until('the end', async () => {
    await arcade.keys('Space');
    return (await arcade.step(30)).phase === 'ended';
  });
  await context.unroute('**/api/**');
  await arcade.reload();
  await until('the score', async () => {
    await arcade.step(5);
    return (await server.ask('api/v1/scores/blocks/marathon')).scores.some(row => row.name === '미나');
  });
});

inBrowser('a mode whose rules have changed shows its newest board, and the earlier one beside it', PHONE, '', async (arcade, _, { server }) => {
  for (const rules of [1, 2]) {
    const { token } = await server.join(`rules ${rules}`), { body } = botReplay('zoo', '--mode', 'quest', '--rules', rules, '--ticks', 600);
    await server.verdict((await server.ask('api/v1/replays', { token, body })).id);
  }
  const namesShown = async () => labels(await untilStepped(arcade, 'the board', state => widget(state, 'watch-1'))).filter(label => label.startsWith('[bot]'));
  await arcade.press('online', 'game-zoo', 'next-board', 'next-board', 'next-board');
  assert.deepEqual(await namesShown(), ['[bot] rules 2']);
  await arcade.press('rules-1');
  assert.deepEqual(await namesShown(), ['[bot] rules 1']);
});

inBrowser('the thin page is at most 30 KB, and plays each flat game with no WebAssembly', DESKTOP, '', async (arcade, context, { address }) => {
  await arcade.page.close();
  const folder = join(root, 'build/web/thin');
  assert.ok(readdirSync(folder).reduce((sum, name) => sum + readFileSync(join(folder, name)).length, 0) <= 30e3);
  const page = await context.newPage(), errors = [];
  page.on('pageerror', error => errors.push(error.message)).on('response', response => response.status() < 400 || errors.push(response.url()));
  await page.addInitScript(() => delete window.WebAssembly);
  const words = () => page.evaluate(() => window.words().join('|'));
  const shows = pattern => until(pattern, async () => pattern.test(await words()));
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  async function firstTurnOf(game) {
    const model = await openArcade(context, address, `game=${game}&seed=7`);
    await model.press('start');
    return model.step(200).finally(() => model.page.close());
  }
  async function open(query) {
    await page.goto(`${address}thin/?${query}&lang=en&test`);
    await until('a picture', words);
  }
  const [zoo, duel] = [await firstTurnOf('zoo'), await firstTurnOf('duel')];
  await open('game=zoo&seed=7');
  await keys('Enter');
  await shows(/Binoculars/);
  const { walk, swap } = routeTo(zoo.run.swaps[0]);
  await keys(...walk.map(way => `Arrow${way}`), 'Space', `Arrow${swap}`);
  await shows(/Level 1\|[1-9]\d+\|/);

  await open('game=blocks&seed=7');
  await until('the stack to top out', async () => {
    await keys('Space');
    return /Play again/.test(await words());
  });

  await open('game=duel&seed=7');
  await keys('Enter');
  await until('mana from a match', async () => {
    for (const end of ['a', 'b']) await page.mouse.click(...cellCentre(duel, duel.run.advice[end], 6));
    await page.waitForTimeout(500);
    return /\|4\|Devour/.test(await words());
  });

  await open('game=castle&seed=7');
  for (const line of ['미나', 'buy torch', 'east']) {
    await page.fill('input', line);
    await keys('Enter');
  }
  await shows(/Gold\|60\|.*Hallway/);

  await open('game=dash&seed=7');
  await keys('Enter');
  await page.keyboard.down('ArrowRight');
  await shows(/^3\|30\|/);
  assert.deepEqual(errors, []);
});
