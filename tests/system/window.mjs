// Drives the real window under Xvfb, with xdotool's keys and mouse.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { after } from 'node:test';
import { ORAKSIL, newFile, newFolder, plainEnvironment, startDisplay, until } from './helpers.mjs';

export const displayEnvironment = { ...plainEnvironment, DISPLAY: await startDisplay() };
const running = new Set();
after(() => running.forEach(child => child.kill('SIGKILL')));

export const xdotool = (...args) => execFileSync('xdotool', args.map(String), { env: displayEnvironment, encoding: 'utf8' });

export async function openWindow(args, { home = newFolder(), env = {} } = {}) {
  const stateFile = newFile('state.json');
  const child = spawn(ORAKSIL[0], args, { cwd: home, stdio: 'inherit',
    env: { ...displayEnvironment, ORAKSIL_HOME: home, ORAKSIL_TEST_STATE: stateFile, SDL_AUDIODRIVER: 'dummy', ...env } });
  running.add(child);
  const game = {
    home,
    until: (what, check) => until(what, () => {
      const state = existsSync(stateFile) && JSON.parse(readFileSync(stateFile, 'utf8'));
      return state && check(state) && state;
    }),
    focus: () => xdotool('windowfocus', '--sync', game.id),
    size: () => xdotool('getwindowgeometry', game.id).match(/Geometry: (\S+)/)[1],
    /** Goes there by Tab, wherever the layout has put it, and presses it. */
    async choose(id) {
      let { focused } = await game.until(id, state => state.widgets.some(each => each.id === id));
      while (focused !== id) {
        xdotool('key', 'Tab');
        ({ focused } = await game.until('the focus to move', state => state.focused !== focused));
      }
      xdotool('key', 'Return');
    },
    async close() {
      child.kill('SIGTERM');
      return (await once(child, 'exit'))[0];
    },
  };
  await game.until('the window', () => true);
  game.id = xdotool('search', '--sync', '--onlyvisible', '--pid', child.pid).trim();
  game.focus();
  return game;
}
