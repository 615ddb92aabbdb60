// Boards for Zoo's judge, each with the answer that docs/zoo.md gives.
//
// A picture shows only the tiles that matter, and is laid on the board at `at` ([row, column]). Every other cell, and
// each dot, gets E, F or G in diagonal stripes. Like stripes are three cells apart, so they make no line and offer no swap.

function boardFrom(picture, [top, left]) {
  const rows = picture.split(' ');
  const tileAt = (row, column) => {
    const drawn = rows[row - top]?.[column - left] ?? '.';
    return drawn === '.' ? 'EFG'[(row + column) % 3] : drawn;
  };
  return Array.from({ length: 8 }, (_, row) => Array.from({ length: 8 }, (_, column) => tileAt(row, column)).join(''));
}

/** '00 01' is [[0, 0], [0, 1]]. */
const digits = text => text.split(' ').filter(Boolean).map(word => [...word].map(Number));
const group = (cells, points) => ({ cells: digits(cells), wild: false, points });
const wildGroup = (cells, points) => ({ ...group(cells, points), wild: true });

const catches = (name, picture, groups, { at = [0, 0], level = 1, chain = 1 } = {}) =>
  ({ name, board: boardFrom(picture, at), level, chain, groups, moves: null });
const offers = (name, picture, moves, { at = [0, 0] } = {}) =>
  ({ name, board: boardFrom(picture, at), level: 1, chain: 1, groups: [], moves: digits(moves) });

// A group of n scores 30 × (n − 2) × min(chain, 8) × (9 + level) / 10, doubled with a wild.
export const ZOO_CASES = [
  catches('three across', 'AAA', [group('00 01 02', 30)]),
  catches('three upright, in the last corner', 'B B B', [group('57 67 77', 30)], { at: [5, 7] }),
  catches('four across', 'CCCC', [group('74 75 76 77', 60)], { at: [7, 4] }),
  catches('five upright', 'D D D D D', [group('13 23 33 43 53', 90)], { at: [1, 3] }),
  catches('a whole row', 'AAAAAAAA', [group('40 41 42 43 44 45 46 47', 180)], { at: [4, 0] }),
  catches('an L is one group', 'A.. A.. AAA', [group('00 10 20 21 22', 90)]),
  catches('a T is one group', 'AAA .A. .A.', [group('00 01 02 11 21', 90)]),
  catches('a cross is one group', '.A. AAA .A.', [group('34 43 44 45 54', 90)], { at: [3, 3] }),
  catches('a ring is one group, without its middle', 'AAA ABA AAA', [group('00 01 02 10 12 20 21 22', 180)]),
  catches('lines of one face that touch are one group', 'AAA.. ..AAA', [group('00 01 02 12 13 14', 120)]),
  catches('meeting at a corner is not touching', 'AAA... ...AAA', [group('00 01 02', 30), group('13 14 15', 30)]),
  catches('lines of two faces stay apart, end to end', 'AAABBB', [group('00 01 02', 30), group('03 04 05', 30)]),
  catches('and side by side', 'AB AB AB', [group('00 10 20', 30), group('01 11 21', 30)]),
  catches('a like neighbour that is in no line is not caught', 'AAA .A.', [group('00 01 02', 30)]),
  catches('nor does it join two groups', 'AAA.... ..AA... ...A... ...AAA.', [group('00 01 02', 30), group('13 23 33 34 35', 90)]),
  catches('the end of a row does not touch the start of the next', '.....AAA AAA.....', [group('05 06 07', 30), group('10 11 12', 30)]),

  catches('a wild in the middle', 'AWA', [wildGroup('00 01 02', 60)]),
  catches('a wild at the end', 'B B W', [wildGroup('57 67 77', 60)], { at: [5, 7] }),
  catches('two wilds line up with the face on either side', 'AWWB', [wildGroup('00 01 02 03', 120)]),
  catches('but with no second face beyond it', 'WWAB', [wildGroup('00 01 02', 60)]),
  catches('three wilds are a line, which takes the next face too', 'WWWA', [wildGroup('00 01 02 03', 120)]),
  catches('three wilds need no face', 'WWWS', [wildGroup('00 01 02', 60)]),
  catches('a wild joins two lines end to end', 'AAWBB', [wildGroup('00 01 02 03 04', 180)]),
  catches('and two that cross', '.B. AWA .B.', [wildGroup('01 10 11 12 21', 180)]),
  catches('a caught wild joins a line that it only touches', 'AAW.. ..BBB', [wildGroup('00 01 02 12 13 14', 240)]),
  catches('a wild that is in no line doubles nothing', 'AAA .W.', [group('00 01 02', 30)]),
  catches('only the group with the wild is doubled', 'AWA ... BBB', [wildGroup('00 01 02', 60), group('20 21 22', 30)]),
  catches('a sparkle ends a line', 'AAASAA', [group('00 01 02', 30)]),

  catches('level 2 adds a tenth', 'AAA', [group('00 01 02', 33)], { level: 2 }),
  catches('level 20 is 2.9 times level 1', 'AAA', [group('00 01 02', 87)], { level: 20 }),
  catches('the chain multiplies every group', 'AAA. .... BBBB', [group('00 01 02', 90), group('20 21 22 23', 180)], { chain: 3 }),
  catches('a chain of 8', 'AAA', [group('00 01 02', 240)], { chain: 8 }),
  catches('a longer chain counts as 8', 'AAA', [group('00 01 02', 240)], { chain: 9 }),
  catches('size, chain, level and wild together', 'AAWAA', [wildGroup('00 01 02 03 04', 1152)], { level: 7, chain: 4 }),

  // A move is four digits: a row and a column, and then its neighbour's.
  offers('the stripes alone have no swap', '.', ''),
  offers('a pair is not a line', 'AA', ''),
  offers('a swap along the row', 'AA.A', '0203'),
  offers('a swap along the column, in the last corner', 'A . A A', '4757', { at: [4, 7] }),
  offers('a swap into a gap', 'A.A .A.', '0111'),
  offers('a gap with a like face on both sides', '.A. A.A .A.', '3444 4344 4445 4454', { at: [3, 3] }),
  offers('a square of four has no swap', 'AA AA', ''),
  offers('a swap that makes two lines is listed once', 'AAB BBA', '0212'),
  offers('a tile cannot stay in the line that it leaves', 'A.A', ''),
  offers('no line runs from one row into the next', '......AA A.......', ''),
  offers('and no swap does', '.....AA. A.......', ''),
  offers('a sparkle breaks a line', 'AASAA', ''),
  offers('a sparkle cannot be swapped out of a gap', 'ASA .A.', ''),
  offers('a sparkle does not line up with wilds', 'WWS AB. CD.', ''),
  offers('a wild is swapped into a line', 'WBAA CD..', '0001'),
  offers('a face is swapped into a line with a wild', 'WABA CD..', '0203'),
];
