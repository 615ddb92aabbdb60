// The manual against the project: its links, the files that it names, and the code that it quotes.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { root } from './helpers.mjs';

const read = path => readFileSync(join(root, path), 'utf8');
const filesUnder = folder => readdirSync(join(root, folder), { recursive: true }).map(name => join(folder, name));
const pages = [...readdirSync(root), ...filesUnder('docs')].filter(name => name.endsWith('.md'));
const captures = (text, pattern) => [...text.matchAll(pattern)].map(match => match[1]);
const proseOf = page => read(page).replace(/^ *```[^]*?^ *```/gm, '');

/** The links that stay in the project, each with the file that it leads to. */
function linksOf(page) {
  const links = proseOf(page).replace(/`[^`\n]*`/g, '').matchAll(/\[([^\]]*)\]\(([^)\s]+)\)/g);
  return [...links].filter(([, , target]) => !/^[a-z]+:/.test(target)).map(([, text, target]) => {
    const [path, anchor] = decodeURI(target).split('#');
    return { text, target, anchor, file: path ? join(dirname(page), path) : page };
  });
}

/** As GitHub makes them from headings. */
const anchorsOf = page =>
  captures(proseOf(page), /^#+ (.*)/gm).map(heading => heading.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, '').replaceAll(' ', '-'));

test('every link leads to a file, and to a heading that it has', () => {
  const broken = [];
  for (const page of pages) {
    for (const { target, file, anchor } of linksOf(page)) {
      const isSound = existsSync(join(root, file)) && (!anchor || anchorsOf(file).includes(anchor));
      if (!isSound) broken.push(`${page}: ${target}`);
    }
  }
  assert.deepEqual(broken, []);
  assert.ok(linksOf('README.md').some(link => link.anchor), 'links were found');
});

test('every path under src/ or tests/ that a page names exists', () => {
  // A path may stand for any game, or for the one that the reader is told to make.
  const madeByReader = pages.flatMap(page => captures(read(page), /\.\/new-game ([a-z][a-z0-9-]*)/g));
  const isExample = path => path.split('/').some(part => part.startsWith('NAME') || madeByReader.includes(part));
  const named = pages.flatMap(page =>
    captures(read(page), /(?<![\w/.-])((?:\.\.\/)*(?:src|tests)\/[\w./-]*[\w/])/g).map(path => ({ page, path: path.replaceAll('../', '') })));
  assert.deepEqual(named.filter(({ path }) => !isExample(path) && !existsSync(join(root, path))), []);
  assert.ok(named.some(({ path }) => path.endsWith('/classic.c')), 'paths were found');
});

const koreanPages = pages.filter(page => page.startsWith('docs/ko/') || page.endsWith('.ko.md'));
const englishOf = page => page.replace('/ko/bots/', '/').replace('/ko/', '/').replace('.ko.md', '.md');

test('a page in two languages links to the other one first', () => {
  assert.ok(koreanPages.includes('README.ko.md'));
  for (const korean of koreanPages) {
    assert.equal(linksOf(korean)[0].file, englishOf(korean));
    // A game's page for bots is only a section of the English one, so the link back is further down.
    const linksBack = linksOf(englishOf(korean)).map(link => link.file);
    if (korean.startsWith('docs/ko/bots/')) assert.ok(linksBack.includes(korean), korean);
    else assert.equal(linksBack[0], korean);
  }
});

test('a Korean page says when a link leads to English', () => {
  for (const page of koreanPages) {
    const toEnglish = linksOf(page).filter(({ file }) => pages.includes(file) && !koreanPages.includes(file));
    assert.deepEqual(toEnglish.filter(({ text }) => !/영어|English/.test(text)), [], page);
  }
});

test('what the players\' pages put in bold is a label in the program, in either language', () => {
  const source = filesUnder('src').filter(path => path.endsWith('.c')).map(read).join('');
  for (const page of ['docs/playing.md', 'docs/ko/playing.md', 'docs/playground.md', 'docs/ko/playground.md']) {
    const labels = captures(proseOf(page), /\*\*(.+?)\*\*/g);
    assert.ok(labels.length > 0);
    assert.deepEqual(labels.filter(label => !source.includes(`"${label}"`)), [], page);
  }
});

const CLASSIC = 'src/games/blocks/rules/classic';
const unindented = code => `\n${code.replace(/^ +/gm, '')}`;

/** In the file's order, each with those of the others that it calls. */
function classicFunctions() {
  const definitions = [...read(`${CLASSIC}.c`).matchAll(/^\w[\w *]* \*?(\w+)\(.*\)\n\{\n([^]*?)^\}/gm)];
  const names = definitions.map(([, name]) => name);
  return definitions.map(([, name, body]) => ({ name, calls: names.filter(other => body.includes(`${other}(`)).sort() }));
}

for (const page of ['docs/reading-a-game.md', 'docs/ko/reading-a-game.md']) {
  const listings = captures(read(page), /^```c\n([^]*?)^```/gm);

  test(`${page} quotes the source as it is, and every function of it`, () => {
    const source = unindented(read(`${CLASSIC}.h`) + read(`${CLASSIC}.c`));
    assert.deepEqual(listings.filter(listing => !source.includes(unindented(listing))), []);
    for (const { name } of classicFunctions())
      assert.match(listings.join(''), new RegExp(`^\\w.* ${name}\\(.*\\)\\n\\{`, 'm'));
  });

  test(`${page} has a table of exactly the file's functions, and of what they call`, () => {
    const rows = [...read(page).matchAll(/^\| `(\w+)` \|.*\|(.*)\|$/gm)];
    const listed = rows.map(([, name, calls]) => ({ name, calls: captures(calls, /`(\w+)`/g).sort() }));
    assert.ok(listed.length > 0);
    assert.deepEqual(listed, classicFunctions());
  });
}
