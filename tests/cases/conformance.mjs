// How the conformance tests run their cases.
//
// The cases in this folder always run. They are model-written: each answer was worked out from the rules in docs/, and not
// taken from the program. Further cases run too, through the same code, if they lie beside the project in ../shared/cases.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKED_LAB, WASM_LAB, jsonLines, root, run } from '../system/helpers.mjs';

const SHARED = join(root, '../shared/cases');
const hasShared = existsSync(SHARED);

/** The cases of a shared file that has one on each line. */
export function sharedLines(file) {
  if (!hasShared) return [];
  return jsonLines(readFileSync(join(SHARED, file), 'utf8')).map((each, index) => ({ name: `${file}:${index + 1}`, ...each }));
}

/** The programs of a shared folder: NAME.dh, with whichever of NAME.in, .out, .exit and .err it needs. */
export function sharedPrograms(folder) {
  if (!hasShared) return [];
  return readdirSync(join(SHARED, folder)).filter(name => name.endsWith('.dh')).map(name => {
    const beside = suffix => {
      const path = join(SHARED, folder, name.replace(/dh$/, suffix));
      return existsSync(path) ? readFileSync(path, 'utf8') : '';
    };
    const source = readFileSync(join(SHARED, folder, name));
    return { name, source, input: beside('in'), output: beside('out'), exit: Number(beside('exit')), error_statement: Number(beside('err')) };
  });
}

/** Both lists as one. The test's log says how many each had. */
export function withSharedCases(t, own, shared) {
  t.diagnostic(`${own.length} cases of our own, and ${shared.length} from ../shared/cases`);
  return [...own, ...shared];
}

/** Sends the fields `asked` of every case to a game's judge, natively and as WebAssembly, and expects the fields `answered`. */
export function expectJudgements(game, cases, asked, answered) {
  const pick = (each, fields) => Object.fromEntries(fields.map(field => [field, each[field]]));
  const input = cases.map(each => JSON.stringify(pick(each, asked))).join('\n');
  for (const lab of [CHECKED_LAB, WASM_LAB]) {
    const { status, stdout, stderr } = run(lab, ['judge', game], { input });
    assert.equal(status, 0, stderr);
    const answers = jsonLines(stdout);
    assert.equal(answers.length, cases.length);
    const named = list => list.map((answer, index) => [cases[index].name, answer]);
    assert.deepEqual(named(answers), named(cases.map(each => pick(each, answered))));
  }
}
