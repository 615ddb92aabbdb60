// Blocks' boards as fumen strings, against the tetris-fumen package.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fumen from 'tetris-fumen';
import { CHECKED_LAB, LAB, WASM_LAB, full, newFile, result, run } from './helpers.mjs';

const { Field, decoder, encoder } = fumen;
const SHAPES = 'IOSZJLT';

let seed = 1;
const below = count => (seed = (seed * 48271) % 2147483647) % count;
const letters = (alphabet, count) => Array.from({ length: count }, () => alphabet[below(alphabet.length)]).join('');

/** No row is full, and there is room at the top for a piece. */
function randomField() {
  const rows = Array.from({ length: below(19) }, () => {
    const row = letters(`${SHAPES}XX${'_'.repeat(below(12))}`, 10), gap = below(10);
    return `${row.slice(0, gap)}_${row.slice(gap + 1)}`;
  });
  return Field.create(rows.join(''));
}

const simulate = (text, ticks = 0) => ['sim', 'blocks', '--map', newFile('board.txt', text), '--ticks', ticks];
const pageAfter = (text, lab = LAB) => decoder.decode(result(lab, simulate(text)).position)[0];

test('a board that the package writes is read, and written again as the package would write it', () => {
  for (let round = 0; round < (full ? 1000 : 100); round++) {
    const field = randomField(), pieces = letters(SHAPES, 1 + below(30));
    const comment = `#Q=[${letters(SHAPES, below(2))}](${pieces[0]})${pieces.slice(1)}`;
    const { position } = result(LAB, simulate(encoder.encode([{ field, comment }])));
    const [page, ...others] = decoder.decode(position);
    assert.equal(others.length, 0);
    assert.equal(page.field.str(), field.str());
    assert.ok(page.flags.quiz && page.comment.startsWith(comment), `${page.comment} after ${comment}`);
    assert.equal(position, encoder.encode([{ field, comment: page.comment }]));
  }
});

test('of several pages the first is the board, and the pieces that they place come first', () => {
  const field = Field.create('XXXXXX____'), at = (type, x, y) => ({ type, rotation: 'spawn', x, y });
  const pages = [{ field, operation: at('I', 7, 0), comment: '한글 opener' }, { operation: at('O', 0, 0) }, {}, { field: randomField(), operation: at('T', 4, 20) }];
  const page = pageAfter(encoder.encode([...pages, ...Array(70).fill({})]), CHECKED_LAB);
  assert.equal(page.field.str(), field.str());
  assert.match(page.comment, /^#Q=\[\]\(I\)OT/);
});

test('full rows are removed, and the row under the floor is left out', () => {
  const page = pageAfter(encoder.encode([{ field: Field.create('T_________IIIIIIIIIIJJ________', 'XXXXXXXXX_') }]));
  assert.equal(page.field.str(), Field.create('T_________JJ________').str());
});

test('a fumen may be in a link, a chat or a wrapped letter', () => {
  const field = randomField(), text = encoder.encode([{ field, comment: `#Q=[](S)${letters(SHAPES, 60)}` }]);
  const { position } = result(LAB, simulate(text));
  for (const dressed of [
    `https://fumen.example/?${text}`, `https://fumen.example/#?d=${encodeURIComponent(text)}&lng=en`, text.replace('v115', 'm115'),
    `look: [here](https://fumen.example/?${text}) ok`, `\ufeff  ${text.replace(/.{20}/g, '$&\r\n')}\r\n`, Buffer.from(`\ufeff${text}`, 'utf16le'),
  ]) assert.equal(result(LAB, simulate(dressed)).position, position);
});

test('what is no fumen is refused with the cause', () => {
  const text = encoder.encode([{ field: Field.create('XXXXXX____'), comment: '#Q=[](S)TZ' }]);
  for (const [wrong, cause] of [
    ['', /starts with v115@/], ['v110@7eAA4G', /older fumen/], [text.slice(0, -3), /cut short/], [text.replace('@', '@é'), /'é' cannot be in a fumen/],
    ['v115@////AgH', /missing or altered/], [text + '?'.repeat(70000), /at most 64 KiB/],
  ]) {
    const { status, stderr } = run(CHECKED_LAB, simulate(wrong));
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
  const { status, stderr } = run(LAB, [...simulate(text), '--mode', 'sprint']);
  assert.equal(status, 2);
  assert.match(stderr, /--mode practice/);
});

test('a game from a board is the same as WebAssembly', () => {
  const words = simulate(encoder.encode([{ field: Field.create('XXXXXX____XXXXXXX___'), comment: '#Q=[T](S)IZ' }]), 1200);
  assert.deepEqual(result(WASM_LAB, words), result(LAB, words));
});
