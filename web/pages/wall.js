// A wall of names in columns, for the projector and the boards. Rows slide to their new places, and light up when they change.
import { animate, show } from './dom.js';

const SLIDE = { duration: 700, easing: 'ease-in-out' };
const POP = { duration: 450, easing: 'cubic-bezier(0.3, 1.5, 0.6, 1)' };
const GLOW = { duration: 4000 };
const GLOWING = { backgroundColor: '#8ff0cf', boxShadow: '0 0 0.6em 0.15em #3ed0a5' };

/** @param {HTMLElement} wall */
const rowsOf = wall => /** @type {HTMLElement[]} */ ([...wall.children]);

/**
 * @param {HTMLElement} wall
 * @param {HTMLElement[]} rows each with a data-key, and a data-news that changes when the row should light up
 * @param {{columns: number, rows: number}} shape
 * @param {string} subject what the wall shows. Nothing lights up because that has changed
 */
export function showWall(wall, rows, shape, subject) {
  const before = new Map(rowsOf(wall).map(row => [row.dataset.key, { left: row.offsetLeft, top: row.offsetTop, news: row.dataset.news }]));
  const isSameSubject = wall.dataset.subject === subject;
  wall.dataset.subject = subject;
  wall.style.setProperty('--columns', String(shape.columns));
  wall.style.setProperty('--rows', String(shape.rows));
  show(wall, rows);

  // Every place is read before anything moves, so that the browser lays the wall out only once.
  const after = rowsOf(wall).map(row => ({ row, left: row.offsetLeft, top: row.offsetTop }));
  for (const { row, left, top } of after) {
    const was = before.get(row.dataset.key);
    if (!was) {
      animate(row, [{ transform: 'scale(0.3)' }, { transform: 'none' }], POP);
    } else if (was.left !== left || was.top !== top) {
      animate(row, [{ transform: `translate(${was.left - left}px, ${was.top - top}px)` }, { transform: 'none' }], SLIDE);
    }
    // A fading colour is not motion, so everyone gets it.
    if (isSameSubject && was?.news !== row.dataset.news) row.animate([{ ...GLOWING, offset: 0 }, { ...GLOWING, offset: 0.6 }], GLOW);
  }
}
