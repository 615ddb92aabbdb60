// What the tests in this folder share.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { botReplay, root } from '../helpers.mjs';
import { get } from '../hosting.mjs';

export const HOST_KEY = 'the key of these tests';

const played = new Map();
/** As botReplay, but the bot plays each game only once for all the tests. */
export function bot(...words) {
  if (!played.has(String(words))) played.set(String(words), botReplay(...words));
  return played.get(String(words));
}

export const zoo = (seed, ticks = 600) => bot('zoo', '--seed', seed, '--ticks', ticks);
export const golden = name => join(root, 'tests/golden', name);
export const releasedQuest = { body: readFileSync(golden('zoo-1-quest.replay')) };

export const newPlayer = (server, name) => get(server, 'POST players', undefined, { name });
export const rowsOn = async (server, board) => (await get(server, `GET scores/${board}`)).scores;
export const namesOn = async (server, board) => (await rowsOn(server, board)).map(row => row.name);
export const fileOf = async (server, id) => Buffer.from(await (await fetch(`${server.address}api/v1/replays/${id}/file`)).arrayBuffer());

/** Runs SQL behind the server's back, and returns what it printed. */
export function sql(database, statements) {
  const [program, ...words] = database.startsWith('postgresql:')
    ? ['psql', database, '--quiet', '--tuples-only', '--no-align', '--set', 'ON_ERROR_STOP=1']
    : ['sqlite3', '-bail', '-cmd', '.timeout 5000', database];
  return execFileSync(program, words, { input: statements, encoding: 'utf8' }).trim();
}
