// blocks.py in JavaScript: a bot for Blocks that keeps its stack low, smooth and free of holes.
//
//     oraksil-lab sim blocks --player-command 'node examples/bots/blocks.mjs'
import { createInterface } from 'node:readline';

/** @typedef {[number, number][]} Cells Each as [x, y]. */
/** @typedef {{ board: string[], lines: number, places: Record<string, Cells> }} State */

const ENOUGH_LINES = 150; // zen and practice never end by themselves

/**
 * The higher, the better the board looks with a piece on these cells.
 * @param {string[]} board
 * @param {Cells} cells
 */
function worth(board, cells) {
  const placed = [...board];
  let depth = 0;
  for (const [x, y] of cells) {
    placed[y] = `${placed[y].slice(0, x)}#${placed[y].slice(x + 1)}`;
    depth += y;
  }
  const after = placed.filter(row => row.includes('.')); // full rows vanish

  let holes = 0, bumps = 0, lastHeight = 0;
  for (let x = 0; x < board[0].length; x++) {
    const column = after.map(row => row[x]).join('').replace(/^\.+/, ''); // from its highest brick down
    holes += column.split('.').length - 1;
    if (x > 0) bumps += Math.abs(column.length - lastHeight);
    lastHeight = column.length;
  }
  return depth - 10 * holes - bumps;
}

/**
 * @param {State} state
 * @param {string[]} moves
 */
function choose(state, moves) {
  const places = Object.entries(state.places);
  if (moves.includes('finish') && (state.lines >= ENOUGH_LINES || places.length === 0)) return 'finish';
  let best = 'start', bestWorth = -Infinity;
  for (const [name, cells] of places) {
    const placeWorth = worth(state.board, cells);
    if (placeWorth > bestWorth) {
      best = name;
      bestWorth = placeWorth;
    }
  }
  return best;
}

for await (const line of createInterface({ input: process.stdin })) {
  const turn = JSON.parse(line);
  if ('result' in turn) break;
  console.log(choose(turn.state, turn.moves));
}
