// The server's games, and how their modes, levels and results are written: as the arcade writes them.
import { language, say } from './language.js';
import { ask } from './server.js';

/** @import { Phrase } from './language.js' */
/**
 * @typedef {object} Mode
 * @property {string} id
 * @property {Phrase} name
 * @property {Phrase | null} blurb
 * @property {number} last_level
 * @property {Phrase[] | null} level_names
 * @property {number} shared_level the one at which two people play, which sets no record
 * @property {'score' | 'time' | 'time-left'} ranking
 * @property {boolean} puts_wins_first above any game that was not won
 * @property {boolean} ranks_only_wins
 * @property {boolean} is_ranked whether it can be a round of an event
 * @property {boolean} ignores_seed
 * @property {number} rules the newest version
 * @property {number} clock_per_second
 */
/** @typedef {{id: string, name: Phrase, color: string, needs_3d: boolean, modes: Mode[]}} Game */
/** @typedef {{game: string, mode: string, level?: number | string | null}} Played */
/** @typedef {{score: number, won: boolean, clock: number}} Result */

/** @type {Game[]} */
export let games = [];

export async function loadGames() {
  if (games.length === 0) ({ games } = await ask('games'));
}

/** @param {string} id */
export const gameNamed = id => games.find(game => game.id === id);
/** @param {Played} played */
export const modeOf = played => gameNamed(played.game)?.modes.find(mode => mode.id === played.mode);

/** For a select. @param {(Game | Mode)[]} list */
export const choicesOf = list => list.map(({ id, name }) => ({ value: id, label: name[language] }));

/** @param {Mode} mode @param {number} level */
const levelName = (mode, level) => mode.level_names?.[level - 1]?.[language] ?? say(`${level}단계부터`, `From level ${level}`);

/** @param {Mode} mode */
export const levelChoices = mode => Array.from({ length: mode.last_level }, (_, index) => index + 1)
  .filter(level => level !== mode.shared_level)
  .map(level => ({ value: level, label: levelName(mode, level) }));

/** "Dash · Time attack · 1-1 Clover Run". A game that this server no longer has goes by its id. @param {Played} played */
export function playedInWords(played) {
  const mode = modeOf(played);
  const parts = [gameNamed(played.game)?.name[language] ?? played.game, mode?.name[language] ?? played.mode];
  const level = Number(played.level ?? 0);
  if (mode && level > 0 && (mode.level_names || level > 1)) parts.push(levelName(mode, level));
  return parts.join(' · ');
}

/** @param {Played} played */
export function rankingInWords(played) {
  const ranking = modeOf(played)?.ranking;
  if (ranking === 'time') return say('빠른 순', 'Fastest wins');
  if (ranking === 'time-left') return say('남은 시간이 많은 순', 'Most time left wins');
  return say('점수가 높은 순', 'Highest score wins');
}

/** @param {number} number */
const twoDigits = number => String(number).padStart(2, '0');

/** "12:05". @param {number} seconds */
export const clockText = seconds => `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;

/** @param {Played} played @param {Result} result */
export const fallsShort = (played, { won }) => !won && Boolean(modeOf(played)?.puts_wins_first);

/** "1,001" or "1:23.45", as in src/runs/target.c: only a game that was won has a time. @param {Played} played @param {Result} result */
export function resultText(played, result) {
  const mode = modeOf(played), { clock } = result, score = result.score.toLocaleString('en');
  if (fallsShort(played, result)) return mode?.ranks_only_wins ? say('미완료', 'Not won') : say(`${score}점 (미완료)`, `${score} (not won)`);
  if (!mode || mode.ranking === 'score') return score;
  const hundredths = Math.floor(clock * 100 / mode.clock_per_second);
  return `${clockText(Math.floor(hundredths / 100))}.${twoDigits(hundredths % 100)}`;
}

/** @param {number} replay */
export const replayAddress = replay => `../?replay=${replay}&lang=${language}`;
