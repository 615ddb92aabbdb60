// Games of classic Blocks, each with the end that docs/blocks.md and the shapes in docs/reading-a-game.md give.
//
// A letter of `keys` is a frame; spaces are only for the reader. `floor` shows the lowest rows, and all above is empty.

const EMPTY_ROW = '..........';

function game(name, pieces, keys, floor, { lines = 0, over = false } = {}) {
  const board = [...Array(20 - floor.length).fill(EMPTY_ROW), ...floor];
  return { name, pieces, keys: keys.replaceAll(' ', ''), board, lines, over };
}

const wait = frames => '.'.repeat(frames);
const times = (count, row) => Array(count).fill(row);

/** One piece, turned so many times and dropped. */
const dropped = (shape, turns, ...floor) => game(`${shape} after ${turns} turns`, `${shape}O`, `${'U'.repeat(turns)}H`, floor);

const SHAPES = [
  dropped('I', 0, '...####...'),
  dropped('I', 1, ...times(4, '....#.....')),
  dropped('I', 2, '...####...'),
  dropped('I', 3, ...times(4, '....#.....')),
  ...[0, 1, 2, 3].map(turns => dropped('O', turns, '....##....', '....##....')),
  ...[0, 2].map(turns => dropped('S', turns, '....##....', '...##.....')),
  ...[1, 3].map(turns => dropped('S', turns, '...#......', '...##.....', '....#.....')),
  ...[0, 2].map(turns => dropped('Z', turns, '...##.....', '....##....')),
  ...[1, 3].map(turns => dropped('Z', turns, '....#.....', '...##.....', '...#......')),
  dropped('J', 0, '...#......', '...###....'),
  dropped('J', 1, '....#.....', '....#.....', '...##.....'),
  dropped('J', 2, '...###....', '.....#....'),
  dropped('J', 3, '....##....', '....#.....', '....#.....'),
  dropped('L', 0, '.....#....', '...###....'),
  dropped('L', 1, '...##.....', '....#.....', '....#.....'),
  dropped('L', 2, '...###....', '...#......'),
  dropped('L', 3, '....#.....', '....#.....', '....##....'),
  dropped('T', 0, '...###....', '....#.....'),
  dropped('T', 1, '....#.....', '....##....', '....#.....'),
  dropped('T', 2, '....#.....', '...###....'),
  dropped('T', 3, '....#.....', '...##.....', '....#.....'),
  dropped('T', 4, '...###....', '....#.....'),
];

const MOVING = [
  game('the piece in play is not on the board', 'T', 'LUD', []),
  game('the left wall stops a piece', 'OO', 'LLLLLLL H', times(2, '##........')),
  game('and so does the right', 'IO', 'RRRRRRR H', ['......####']),
  game('a push against the wall is not owed back', 'OO', 'LLLLLLL R H', times(2, '.##.......')),
  game('bricks stop a piece from the side', 'OOO', `LLLLH ${'D'.repeat(15)} LLLL H`, times(2, '####......')),
  game('a turn at the wall is refused, with no kick', 'IO', 'U LLLL U H', times(4, '#.........')),
  game('one column from the wall it fits', 'IO', 'U LLL U H', ['####......']),
  game('a turn into the floor is refused', 'IO', `${'D'.repeat(17)} U H`, ['...####...']),
  game('a turn into bricks is refused', 'OOIO', `RH RH U ${'D'.repeat(14)} U H`, times(4, '....###...')),
  game('one cell is enough to hold a piece up', 'TIO', 'H LLLH', ['####......', '...###....', '....#.....']),
  game('a piece on the floor slides under an overhang', 'TIO', `RRH LLL ${'D'.repeat(16)} RRRR H`, ['.....###..', '..#####...']),
];

// An O appears in rows 2 and 3, so it takes 16 steps to the floor, and the 17th locks it.
const FALLING = [
  game('16 soft drops do not lock', 'O', 'D'.repeat(16), []),
  game('the 17th does', 'OO', 'D'.repeat(17), times(2, '....##....')),
  game('left alone, a piece is still in play after 339 frames', 'O', wait(339), []),
  game('and locks in the 340th', 'OO', wait(340), times(2, '....##....')),
  game('a soft drop does not restart the count', 'OO', `${'D'.repeat(16)} ${wait(4)}`, times(2, '....##....')),
  game('a key in the 19th frame is in time', 'OO', `${'D'.repeat(16)} ..L.`, times(2, '...##.....')),
  game('gravity comes first, so a key in the 20th goes to the next piece', 'OOO', `${'D'.repeat(16)} ...L H`,
    ['...##.....', '...##.....', '....##....', '....##....']),
  game('a new piece has not yet stepped after 18 frames', 'OO', `LLLLH ${'D'.repeat(16)} ..`, times(2, '##........')),
  game('it steps in the 19th, since its counter starts at 1', 'OOO', `LLLLH ${'D'.repeat(16)} ...`, times(2, '##..##....')),
];

// Four O's fill the two lowest rows, but for the two columns on the right.
const EIGHT_WIDE = 'LLLLH LLH H RRH';

const CLEARING = [
  game('a row with one gap stays', 'IIIO', 'LLLH RH URRRRH', ['........#.', '........#.', '........#.', '#########.']),
  game('one row goes, and the rest of the piece comes down', 'IIOO', 'LLLH RH RRRRH', ['........##'], { lines: 1 }),
  game('two rows go at once', 'OOOOOO', `${EIGHT_WIDE} RRRRH`, [], { lines: 2 }),
  game('three rows go at once', 'OOOOIIIIO', `${EIGHT_WIDE} LLLH RH URRRRH URRRRRH`, ['........##'], { lines: 3 }),
  game('four rows go at once', 'OOOOOOOOIIO', `${EIGHT_WIDE} ${EIGHT_WIDE} URRRRH URRRRRH`, [], { lines: 4 }),
  game('rows are counted over the whole game', 'IIIIOIIOO', 'LLLH RH LLLH RH RRRRH LLLH RH RRRRH', ['........##'], { lines: 3 }),
  // Before the last piece, an upright I at the right wall:  ........#.
  //                                                         #########.
  //                                                         ..####..#.
  //                                                         #########.
  game('two full rows go from round one that is not', 'IIIIIIIO', 'LLLH RH LH LLLH RH URRRRH URRRRRH', ['........##', '..####..##'], { lines: 2 }),
  game('bricks above a removed row do not fall into gaps', 'IIIIOO', 'LLLH RH LH LLLH RRRRH', ['####......', '..####..##'], { lines: 1 }),
];

// Eight O's reach from the floor to row 4, and a ninth locks where it appears.
const ENDING = [
  game('there is just room for a ninth O', 'O'.repeat(9), 'H'.repeat(8), times(16, '....##....')),
  game('there is none for a tenth', 'O'.repeat(10), 'H'.repeat(9), times(18, '....##....'), { over: true }),
  game('keys after the end do nothing', 'O'.repeat(10), `${'H'.repeat(9)} LLLLH ${wait(40)}`, times(18, '....##....'), { over: true }),
  game('a stack as high at the side ends nothing', 'O'.repeat(10), 'LLLLH'.repeat(9), times(18, '##........')),
  game('a brick in row 3 leaves room for an I', `${'O'.repeat(8)}II`, `${'H'.repeat(8)} H LLL`, ['...####...', ...times(16, '....##....')]),
  game('but not for a T', `${'O'.repeat(8)}IT`, `${'H'.repeat(8)} H`, ['...####...', ...times(16, '....##....')], { over: true }),
];

export const BLOCKS_CASES = [...SHAPES, ...MOVING, ...FALLING, ...CLEARING, ...ENDING];
