// Plays Duel's campaign by bot, prints the tables in docs/duel.md, and fails if a figure is outside its band.
//   cmake --build build --target oraksil-duel-bench && node bench/duel.mjs [FIRST_SEED] [RELIC_SEEDS]
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { inProject } from './measure.mjs';

const HERO_SEEDS = 200, RELIC_SEEDS = 400;

/** In per cent, or in points of the win rate. */
const BANDS = {
  bot: [35, 75],
  random: [0, 1.99],
  better: [10, 100], // of a relic's offers: those in which it got further than the other relic
  worse: [10, 100],
  againstRelic: [-10, 10], // over all heroes
  againstPurse: [0, 100], // for the hero whom it suits best
};

/** @typedef {{ hero: string, style: string, games: number, wins: number, winning_minutes: number }} HeroLine */
/** @typedef {{ better: number, worse: number, gained: number, lost: number }} Tally */
/** @typedef {{ hero: string, relic: string, offers: number, against_relic: Tally, against_purse: Tally }} RelicLine */

/** @param {string} what @param {number} first @param {number} seeds */
const play = (what, first, seeds) =>
  execFileSync(inProject('build/oraksil-duel-bench'), [what, `${first}`, `${seeds}`], { encoding: 'utf8' }).trim().split('\n').map(line => JSON.parse(line));

/** @param {string} name @param {number} value @param {number[]} band */
const faultsOf = (name, value, [lowest, highest]) => value >= lowest && value <= highest ? [] : [`${name}: ${value.toFixed(1)} is outside ${lowest} to ${highest}`];

/** @param {(string | number)[]} cells */
const row = cells => `| ${cells.join(' | ')} |`;

/** @param {string[]} headings */
const head = headings => [row(headings), `|${'---|'.repeat(headings.length)}`];

/** @param {number} points */
const signed = points => `${Math.round(points) > 0 ? '+' : ''}${Math.round(points)}`;

/** @param {HeroLine} line */
const winRate = line => 100 * line.wins / line.games;

/** @param {number} first @param {number} seeds */
export function measureHeroes(first, seeds = HERO_SEEDS) {
  /** @type {HeroLine[]} */
  const lines = play('heroes', first, seeds);
  const faults = lines.flatMap(line => faultsOf(`${line.hero}, ${line.style}`, winRate(line), line.style === 'bot' ? BANDS.bot : BANDS.random));
  return { lines, faults };
}

/** @param {HeroLine[]} lines */
function heroTable(lines) {
  const heroes = [...new Set(lines.map(line => line.hero))];
  return [...head(['Hero', 'Bot', 'Random swaps', 'Always safer', 'Always fierce', 'Minutes a win']), ...heroes.map(hero => {
    const own = lines.filter(line => line.hero === hero);
    return row([hero, ...own.map(line => `${winRate(line).toFixed(1)}%`), Math.round(own[0].winning_minutes / own[0].wins)]);
  })];
}

/** Per cent of the offers. @param {RelicLine[]} lines @param {(line: RelicLine) => number} count */
const share = (lines, count) => 100 * lines.reduce((sum, line) => sum + count(line), 0) / lines.reduce((sum, line) => sum + line.offers, 0);

/** @param {RelicLine} line */
const netOverRelic = line => line.against_relic.gained - line.against_relic.lost;

/** @param {RelicLine} line */
const netOverPurse = line => line.against_purse.gained - line.against_purse.lost;

/** @param {number} first @param {number} seeds */
export function measureRelics(first, seeds = RELIC_SEEDS) {
  /** @type {RelicLine[]} */
  const lines = play('relics', first, seeds);
  const heroes = [...new Set(lines.map(line => line.hero))];
  const table = head(['Relic', 'Offers', 'Better', 'Worse', 'Against the other relic', ...heroes, 'Against the purse, at best']), faults = [];
  for (const relic of new Set(lines.map(line => line.relic))) {
    const own = lines.filter(line => line.relic === relic);
    const better = share(own, line => line.against_relic.better), worse = share(own, line => line.against_relic.worse);
    const againstRelic = share(own, netOverRelic);
    const againstPurse = Math.max(...own.map(line => share([line], netOverPurse)));
    table.push(row([relic, own.reduce((sum, line) => sum + line.offers, 0), `${better.toFixed(0)}%`, `${worse.toFixed(0)}%`, signed(againstRelic),
      ...own.map(line => signed(share([line], netOverRelic))), signed(againstPurse)]));
    faults.push(...faultsOf(`${relic}, better`, better, BANDS.better), ...faultsOf(`${relic}, worse`, worse, BANDS.worse),
      ...faultsOf(`${relic}, against the other relic`, againstRelic, BANDS.againstRelic),
      ...faultsOf(`${relic}, against the purse`, againstPurse, BANDS.againstPurse));
  }
  return { table, faults };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const first = Number(process.argv[2] ?? 1);
  const heroes = measureHeroes(first);
  console.log(heroTable([...heroes.lines, ...play('roads', first, HERO_SEEDS)]).join('\n'));
  const relics = measureRelics(first, Number(process.argv[3] ?? RELIC_SEEDS));
  console.log(`\n${relics.table.join('\n')}`);
  for (const fault of [...heroes.faults, ...relics.faults]) {
    console.error(fault);
    process.exitCode = 1;
  }
}
