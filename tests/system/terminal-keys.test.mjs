// What different terminals send, typed into a real one: a tmux of our own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { LAB, ORAKSIL, newFolder, plainEnvironment, result, until } from './helpers.mjs';

function openTerminal(context, words, home = newFolder()) {
  const socket = join(newFolder(), 'socket');
  const tmux = (...args) => execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args.map(String)],
    { env: { ...plainEnvironment, ORAKSIL_HOME: home }, encoding: 'utf8' });
  tmux('new-session', '-d', '-x', 80, '-y', 24, '-c', home, "PS1='ready$ ' TERM=xterm-256color bash --norc --noediting");
  context.after(() => tmux('kill-server'));
  const terminal = {
    home,
    screen: () => tmux('capture-pane', '-p'),
    shows: pattern => until(`${pattern} on the screen`, () => terminal.screen().match(pattern)),
    type: text => tmux('send-keys', '-l', text),
  };
  terminal.type(`${ORAKSIL[0]} ${words}; echo "status $?"\r`);
  return terminal;
}

for (const [name, bytes] of [['Zellij', '\x1b[?1u\x1b[99;5u'], ['kitty with Dvorak', '\x1b[?31u\x1b[99::105;5u']]) {
  test(`Ctrl-C quits as ${name} sends it`, async t => {
    const terminal = openTerminal(t, 'blocks');
    await terminal.shows(/Space: start/);
    terminal.type(bytes);
    assert.equal((await terminal.shows(/status (\d+)/))[1], '0');
  });
}

test('Space that is held down drops one piece, through the long wait for its first repeat', async t => {
  const terminal = openTerminal(t, 'blocks --seed 3 --record played.replay');
  await terminal.shows(/Space: start/);
  terminal.type(' ');
  await terminal.shows(/::/);
  terminal.type('\x1b[D ');
  await pause(400);
  for (let repeat = 0; repeat < 30; repeat++) await pause(20, terminal.type(' '));
  terminal.type('\x03');
  await terminal.shows(/status 0/);
  assert.equal(result(LAB, ['verify', join(terminal.home, 'played.replay')]).pieces, 1);
});

test('a terminal that comes back, by focus or after Ctrl-Z, sees what another has changed', async t => {
  const focused = openTerminal(t, ''), stopped = openTerminal(t, '', focused.home), other = openTerminal(t, '', focused.home);
  for (const terminal of [focused, stopped, other]) await terminal.shows(/O R A K S I L/);
  stopped.type('\x1b[?1u\x1b[122;5u');
  await stopped.shows(/Stopped/);
  const lines = other.screen().split('\n'), row = lines.findIndex(line => line.includes('한국어'));
  const cell = `${lines[row].indexOf('한국어') + 1};${row + 1}`;
  other.type(`\x1b[<0;${cell}M\x1b[<0;${cell}m`);
  await other.shows(/오 락 실/);
  focused.type('\x1b[I');
  stopped.type('fg\r');
  for (const terminal of [focused, stopped]) await terminal.shows(/오 락 실/);
});
