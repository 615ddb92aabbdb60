// Writing, stepping, sharing and solving in the playground, in a real browser.
import assert from 'node:assert/strict';
import { browserTests, DESKTOP, PHONE } from './browser.mjs';
import { program, until, widget } from './helpers.mjs';

const inBrowser = browserTests();
const labelOf = (state, id) => widget(state, id)?.label;
const ADDING = program('동현아 꽥꽥', '동동현아 꽥꽥', '뿡뿡 동현동동현');

// As WordKind in src/donghyun/words.h.
const PRINT = 'keyword-8', INPUT = 'keyword-13';

async function typeProgram(arcade, text) {
  await arcade.page.click('#code');
  await arcade.keys('Control+a');
  await arcade.page.keyboard.insertText(text);
}

inBrowser('a program that adds two inputs is written, stepped both ways, shared, and opened in a new profile', DESKTOP, '', async (arcade, context, browser) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await arcade.press('playground', 'programs', 'new');
  await typeProgram(arcade, ADDING);
  await arcade.press('input-field');
  await arcade.page.keyboard.type('19 23');

  const seen = [];
  const look = state => ['run-status', 'variables', 'output'].map(id => labelOf(state, id));
  for (let i = 0; i < 5; i++) seen.push(look(await arcade.press('step')));
  assert.deepEqual(seen[2], ['Paused after 3 steps · next is statement 4: print variable 1 + variable 2', 'variable 1: 19\nvariable 2: 0 → 23\n', '']);
  assert.deepEqual(seen[4], ['Finished · exit code 0 · 5 steps', 'variable 1: 19\nvariable 2: 23\n', '42']);
  for (let i = 3; i >= 0; i--) assert.deepEqual(look(await arcade.press('step-back')), seen[i]);

  await arcade.press('share');
  const link = new URL(await until('the link', () => arcade.page.evaluate(() => navigator.clipboard.readText())));
  const friend = await browser.newContext(DESKTOP), page = await friend.newPage(), asked = [];
  page.on('request', request => asked.push(request.url() + (request.postData() ?? '')));
  await page.goto(`${browser.address}${link.search}&test=step${link.hash}`);
  await page.waitForFunction(() => window.oraksil);
  const after = ticks => page.evaluate(count => (window.oraksil.step(count), window.oraksil.state()), ticks);
  const opened = await after(60);
  assert.deepEqual([opened.screen, opened.text, labelOf(opened, 'output')], ['playground', ADDING, '']);
  await page.keyboard.press('Control+Enter');
  assert.equal(labelOf(await after(2), 'output'), '42');
  assert.deepEqual(asked.slice(1).filter(request => request.includes(link.hash.slice(1))), []);
  await friend.close();
});

inBrowser('a puzzle is solved on a phone by the keyword buttons', PHONE, 'lang=ko', async arcade => {
  await arcade.press('playground', 'puzzles', 'puzzle-5', 'tab-keywords', PRINT, INPUT);
  assert.ok(widget(await arcade.press('judge'), 'failed'));
  const solved = await arcade.press('tab-keywords', INPUT, 'judge');
  assert.equal(solved.text, program('뿡뿡꽥꽥꽥꽥'));
  assert.ok(widget(solved, 'passed'));
  await arcade.step(90);
  await arcade.reload();
  assert.match(labelOf(await arcade.press('puzzles'), 'puzzles-solved'), /1 \/ 20/);
});

inBrowser('the keyboard alone runs, stops and steps an endless program, and each field keeps its text', DESKTOP, 'playground', async arcade => {
  const endless = program('동현아 동현<1>', '신중동역 <2>');
  await typeProgram(arcade, endless);
  await arcade.keys('Control+Enter');
  assert.match(labelOf(await arcade.step(3), 'run-progress'), /^Running/);
  await arcade.keys('Control+Enter');
  const paused = labelOf(await arcade.step(1), 'run-status');
  await arcade.keys('F8', 'F8', 'F7', 'F7');
  assert.equal(labelOf(await arcade.step(5), 'run-status'), paused);

  await arcade.keys('Control+Home', 'ArrowDown', 'ArrowDown');
  await arcade.keys('F9', 'Control+Enter');
  assert.match(labelOf(await arcade.step(2), 'run-status'), /next is statement 3/);

  await arcade.keys('Escape');
  await arcade.page.locator('#mirror [data-id="input-field"]').focus();
  await arcade.keys('Enter', '7', 'Enter', '8');
  assert.equal((await arcade.step(1)).text, '7\n8');
  await arcade.keys('Tab');
  assert.equal((await arcade.step(1)).focused, 'whole-output');
  assert.equal((await arcade.press('code-field')).text, endless);
});

inBrowser('the textarea and the gutter scroll together', DESKTOP, 'playground', async arcade => {
  await typeProgram(arcade, program(...Array(60).fill('뿡뿡뿡'), '뿡뿡 <1> 뚱띠 동현'));
  const scrollTop = () => arcade.page.evaluate(() => document.getElementById('code').scrollTop);
  await arcade.keys('Control+Home');
  await arcade.until('the top', state => state.field.scroll[1] < state.field.lineHeight);
  const { field } = await arcade.press('run');
  assert.ok(field.scroll[1] > 40 * field.lineHeight, 'the error is brought into view');
  assert.equal(Math.round(await scrollTop()), field.scroll[1]);
});
