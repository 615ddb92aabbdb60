// The server's boards, in real Chromium.
import assert from 'node:assert/strict';
import { DESKTOP, PHONE, browserTests } from './browser.mjs';
import { botReplay, cellCentre, until, widget } from './helpers.mjs';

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
  await untilStepped(arcade, 'the account', state => !widget(state, 'join'));
  await arcade.press('period-3', 'daily');
  const state = await arcade.press('start');
  assert.equal(state.run.seed, (await server.ask('api/v1/daily')).seeds.zoo);
  for (const cell of state.run.swaps[0]) await arcade.point(cellCentre(state, cell));
  const { run } = await untilStepped(arcade, 'the end', each => widget(each, 'again'));
  await arcade.press('quit');
  const board = await untilStepped(arcade, 'the score', each => widget(each, 'watch-1'));
  const [{ tag }] = (await server.ask('api/v1/scores/zoo/normal')).scores;
  assert.deepEqual(['name', 'result'].map(part => widget(board, `row-1-${part}`).label), [`${name} #${tag} (you)`, run.score.toLocaleString('en')]);
  assert.equal(await arcade.page.locator('img').count(), 0);
  await arcade.press('watch-1');
  assert.equal(widget(await untilStepped(arcade, 'the replay', each => each.screen === 'watch'), 'player').label, `Played by ${name} #${tag}`);
  assert.equal((await arcade.step(run.ticks)).run.hash, run.hash);

  await arcade.activate('back', 'account', 'delete');
  await arcade.press('yes');
  await until('the score to go', async () => !(await server.ask('api/v1/scores/zoo/normal')).scores.length);
});

inBrowser('a record made while the server is out of reach is sent later, and a bot is labelled', PHONE, 'game=blocks&mode=classic', async (arcade, context, { server }) => {
  const { token } = await server.join('machine');
  await server.verdict((await server.ask('api/v1/replays', { token, body: botReplay('blocks', '--ticks', 2000).body })).id);
  await arcade.press('pause', 'quit', 'online', 'field');
  await arcade.page.fill('#code', '미나');
  await arcade.press('join');
  await untilStepped(arcade, 'the account', state => !widget(state, 'join'));
  await arcade.press('games', 'game-blocks');
  await untilStepped(arcade, 'the bot', state => labels(state).some(label => label.startsWith('[bot] machine #')));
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
    const { token } = await server.join(`rules ${rules}`), { body } = botReplay('zoo', '--mode', 'quest', '--rules', rules, '--seed', rules, '--ticks', 600);
    await server.verdict((await server.ask('api/v1/replays', { token, body })).id);
  }
  const namesShown = async () => labels(await untilStepped(arcade, 'the board', state => widget(state, 'watch-1')))
    .filter(label => label.startsWith('[bot]')).map(label => label.split(' #')[0]);
  await arcade.press('online', 'next-board', 'next-board', 'next-board');
  assert.deepEqual(await namesShown(), ['[bot] rules 2']);
  await arcade.press('rules-1');
  assert.deepEqual(await namesShown(), ['[bot] rules 1']);
});
