// Measures how many turns a second a Python bot that answers at once gets in Zoo, beside a bare pipe.
//   cmake --build build --target oraksil-lab && node bench/bots.mjs
import { execFileSync, spawnSync } from 'node:child_process';
import { NATIVE_LAB, median } from './measure.mjs';

const ROUNDS = 5, GOAL = 5000;
const ZOO = ['sim', 'zoo', '--mode', 'zen', '--ticks', '1000000'];

// It times itself from its first question to the result, which takes in the game's ticks between them.
const BOT = `
import json, sys, time
turns = size = 0
for line in sys.stdin:
    turn = json.loads(line)
    if turns == 0:
        began = time.perf_counter()
    if "result" in turn:
        break
    turns, size = turns + 1, size + len(line)
    print(next((move for move in turn["moves"] if move.startswith("swap")), turn["moves"][0]), flush=True)
print(json.dumps({"turns": turns, "size": size // turns, "rate": turns / (time.perf_counter() - began)}), file=sys.stderr)
`;

// The yardstick: lines of the same size go to cat and back, with no game and no JSON.
const ECHO = `
import os, subprocess, sys, time
turns, line = int(sys.argv[1]), b"x" * int(sys.argv[2]) + b"\\n"
cat = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
began = time.perf_counter()
for _ in range(turns):
    os.write(cat.stdin.fileno(), line)
    os.read(cat.stdout.fileno(), len(line))
print(turns / (time.perf_counter() - began))
`;

function playRound() {
  const words = [...ZOO, '--player-command', 'python3 -c "$BOT"'];
  const { status, stderr } = spawnSync(NATIVE_LAB[0], words, { env: { ...process.env, BOT }, encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  /** @type {{ turns: number, size: number, rate: number }} */
  const bot = JSON.parse(stderr);
  const echo = Number(execFileSync('python3', ['-c', ECHO, `${bot.turns}`, `${bot.size}`], { encoding: 'utf8' }));
  return { ...bot, echo };
}

const rounds = Array.from({ length: ROUNDS }, playRound);
const rate = median(rounds.map(round => round.rate)), echo = median(rounds.map(round => round.echo));

/** @param {number} value */
const rounded = value => Number(value.toPrecision(3)).toLocaleString('en');

console.log(`| ${rounds[0].turns.toLocaleString('en')} turns, of ${rounds[0].size} bytes each | Turns a second |
|---|---|
| A Python bot in Zoo, reading the JSON and answering at once | ${rounded(rate)} |
| Lines of that size through \`cat\` and back | ${rounded(echo)} |`);
if (rate < GOAL) {
  console.error(`The goal is ${rounded(GOAL)} turns a second.`);
  process.exitCode = 1;
}
