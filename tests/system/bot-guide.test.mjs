// The guide to writing a Blocks bot, in both languages, against its files and against what its commands print.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { LAB, full, root, run } from './helpers.mjs';

process.chdir(root); // where the guide has its reader type
const STEPS = 'examples/bots/blocks_steps';
const read = path => readFileSync(join(root, path), 'utf8');
const guides = { en: read('docs/bot-guide.md'), ko: read('docs/ko/bot-guide.md') };
const blocksOf = (guide, kind) =>
  [...guide.matchAll(new RegExp(`^\`\`\`${kind} ?(.*)\\n([^]*?)^\`\`\``, 'gm'))].map(([, file, text]) => ({ file, text }));
const commands = blocksOf(guides.en, 'sh').map(({ text }) => text.trim());

/** Runs the guide's first command that has this in it. */
function follow(part, ...more) {
  const words = commands.find(command => command.includes(part)).match(/'[^']*'|\S+/g).map(word => word.replaceAll("'", ''));
  const outcome = run(LAB, [...words.slice(1), ...more]);
  assert.equal(outcome.status, 0, outcome.stderr);
  return outcome;
}

test('both guides quote every step as it is, and give the same commands', () => {
  const files = readdirSync(STEPS).filter(name => name.endsWith('.py')).sort();
  for (const guide of Object.values(guides)) {
    const listings = blocksOf(guide, 'python');
    assert.deepEqual(listings.filter(({ file, text }) => !read(join(STEPS, file)).includes(text)), []);
    assert.deepEqual([...new Set(listings.map(({ file }) => file))].sort(), files);
  }
  assert.deepEqual(blocksOf(guides.ko, 'sh'), blocksOf(guides.en, 'sh'));
});

test('the tables of what goes wrong quote the messages as they are', () => {
  const sources = ['answers.c', 'conversation.c'].map(file => read(`src/lab/bots/${file}`)).join().replaceAll('%d', '1024');
  for (const page of ['docs/bot-guide.md', 'docs/ko/bot-guide.md', 'docs/bots.md', 'docs/ko/bots.md']) {
    const [table] = read(page).match(/^\| (The message says|메시지) \|.*\n(\|.*\n)+/m);
    const quotes = table.split('\n').slice(2, -1).flatMap(row => row.split('|')[1].match(/`[^`]+`/g));
    assert.deepEqual(quotes.filter(quote => !sources.includes(quote.slice(1, -1))), [], page);
  }
});

test('each step scores what the guides say, and more than the one before', () => {
  const scores = [1, 2, 3, 4, 5].map(step => JSON.parse(follow(`/step${step}_`).stdout).score);
  for (const guide of Object.values(guides))
    assert.deepEqual([...guide.matchAll(/`"score":(\d+)`/g)].map(([, score]) => Number(score)), scores);
  for (let i = 1; i < scores.length; i++) assert.ok(scores[i] > scores[i - 1], `step ${i + 1}`);
});

test('looking at the state prints what the guides show', () => {
  const { stderr } = follow('/look.py');
  for (const guide of Object.values(guides)) assert.equal(blocksOf(guide, 'text')[0].text, stderr);
});

test("the last step beats the one before in versus, over the first two of the guide's seeds", () => {
  const { stdout } = run(LAB, ['arena', 'blocks', '--mode', 'versus', '--seeds', 2, '--players', `${STEPS}/rivals.txt`]);
  assert.match(stdout, /^ +1 +versus .*\n +2 +weights /m);
});

test("the arena prints the guides' tables", { skip: !full && 'it plays 160 games, so it is left to --full' }, () => {
  for (const [language, guide] of Object.entries(guides)) {
    const tables = ['players.txt', 'rivals.txt'].map(file => follow(file, '--lang', language).stdout);
    assert.deepEqual(blocksOf(guide, 'text').slice(1).map(({ text }) => text), tables);
  }
});
