import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DESKTOP, browserTests } from './browser.mjs';
import { LAB, WASM_LAB, full, jsonLines, newFile, result, widget } from './helpers.mjs';

const upTo = count => Array.from({ length: count }, (_, i) => i + 1);
const ERRANDS = upTo(12);
const sim = (errand, seed, ...more) => result(LAB, ['sim', 'hole', '--mode', 'market', '--level', errand, '--seed', seed, ...more]);

test('the bot earns a star in every errand on every seed, and three in each on some', () => {
  for (const errand of ERRANDS) {
    const stars = upTo(full ? 20 : 2).map(seed => sim(errand, seed).stars);
    assert.ok(Math.min(...stars) >= 1 && Math.max(...stars) === 3, `errand ${errand}: ${stars}`);
  }
});

test('idle and random play earn no star', () => {
  for (const errand of ERRANDS) {
    for (const player of ['idle', 'random']) {
      for (const seed of upTo(full ? 20 : 1)) {
        const { stars, won, verdict } = sim(errand, seed, '--player', player);
        assert.ok(stars === 0 && !won && verdict !== 'under way', `errand ${errand}, seed ${seed}, ${player}: ${verdict}`);
      }
    }
  }
});

test('WebAssembly ends every errand in the same state', () => {
  for (const errand of ERRANDS) {
    const replay = newFile('errand.replay'), { hash } = sim(errand, 3, '--record', replay);
    assert.equal(result(WASM_LAB, ['verify', replay]).hash, hash, `errand ${errand}`);
  }
});

test('an outside bot is told the errand, and of all that is wanted but only the dangers in view', () => {
  const log = newFile('lines.json');
  const bot = newFile('bot.py', `import sys\nfor line in sys.stdin:\n    open(${JSON.stringify(log)}, 'a').write(line)\n    if '"moves"' in line:\n        print('wait', flush=True)\n`);
  sim(2, 1, '--ticks', 6, '--player-command', `python3 '${bot}'`);
  const { errand, marks } = jsonLines(readFileSync(log, 'utf8')).find(line => line.state).state;
  const count = mark => marks.filter(each => each.mark === mark).length;
  assert.deepEqual([errand.goal, errand.forbidden, errand.pen], ['all', ['onggi', 'celadon'], null]);
  assert.deepEqual(errand.wanted, [{ kind: 'songpyeon', done: 0, needed: count('wanted') }]);
  assert.ok(count('pouch') === 1 && count('forbidden') > 0);
  assert.ok(marks.every(each => each.mark !== 'forbidden' || each.y > -300));
});

const inBrowser = browserTests();

/** Holds arrows, as a person does, until the hole is at each place in turn or the errand is over. */
async function steerByKeys(arcade, places) {
  const { keyboard } = arcade.page;
  for (const [x, z] of places) {
    for (const [axis, goal, less, more] of [['x_cm', x, 'ArrowLeft', 'ArrowRight'], ['z_cm', z, 'ArrowUp', 'ArrowDown']]) {
      const { run, phase } = await arcade.state(), ticks = Math.round(Math.abs(goal - run[axis]) / 5.9);
      if (phase === 'ended' || ticks < 3) continue;
      const key = goal < run[axis] ? less : more;
      await keyboard.down(key);
      await arcade.step(ticks);
      await keyboard.up(key);
      await arcade.step(12);
    }
  }
  return arcade.step(200);
}

/** To the pouch, and then by 2, 5, 2, 2, 10, 5, 10, 5, 2 and 10. */
const ROUTE = [[0, -880], [0, -490], [490, 266], [800, 266], [490, 640], [0, 840], [0, 640], [-490, 266], [-800, 266]];

const labels = state => state.widgets.map(each => each.label).join('\n');

inBrowser('by keys alone, a loss names its cause and opens nothing, and a win shows its stars and opens the next', DESKTOP, 'game=hole&mode=market&level=6&seed=1', async arcade => {
  assert.match(labels(await arcade.step(30)), /exactly 53[^]*Do it in 35 seconds/);
  const lost = await steerByKeys(arcade, [[0, 290]]);
  assert.match(labels(lost), /A celadon vase fell in\./);
  assert.ok(lost.focused === 'again' && !widget(lost, 'next-level'));

  await arcade.keys('Enter');
  await arcade.step(60);
  const won = await steerByKeys(arcade, ROUTE);
  assert.deepEqual([won.run.stars, won.focused], [3, 'next-level']);
  await arcade.keys('Enter');
  assert.match(labels(await arcade.step(60)), /7\. Ducks to the pond/);

  await arcade.page.goto(arcade.page.url().replace(/\?.*/, '?test=step'));
  await arcade.reload();
  const tiles = await arcade.activate('modes-hole');
  assert.deepEqual([6, 7, 8].map(errand => widget(tiles, `mode-market-${errand}`).label), ['Exact change, 3 of 3 stars', 'Ducks to the pond', 'Towers of rice, closed']);
});
