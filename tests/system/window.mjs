// Drives the real window under Xvfb, with xdotool's keys and mouse.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { afterEach } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { ORAKSIL, centreOf, newFile, newFolder, plainEnvironment, startDisplay, until, widget } from './helpers.mjs';

export const displayEnvironment = { ...plainEnvironment, DISPLAY: await startDisplay() };
const running = new Set();
afterEach(() => running.forEach(child => child.kill('SIGKILL')));

export const xdotool = (...args) => execFileSync('xdotool', args.map(String), { env: displayEnvironment, encoding: 'utf8' });

export async function openWindow(args, { home = newFolder(), env = {} } = {}) {
  const stateFile = newFile('state.json');
  const child = spawn(ORAKSIL[0], args, { cwd: home, stdio: 'inherit',
    env: { ...displayEnvironment, ORAKSIL_HOME: home, ORAKSIL_TEST_STATE: stateFile, SDL_AUDIODRIVER: 'dummy', ...env } });
  running.add(child);
  const game = {
    home,
    pid: child.pid,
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
    /** Cards pop up and pages slide in, so it waits for the widget to keep still. */
    async click(id) {
      const place = async () => widget(await game.until(id, each => widget(each, id)), id).rect;
      await until(`${id} to keep still`, async () => String(await place()) === String(await pause(300).then(place)));
      xdotool('mousemove', ...centreOf(await place()).map(Math.round), 'click', 1);
    },
    async close(signal = 'SIGTERM') {
      child.kill(signal);
      return (await once(child, 'exit'))[0];
    },
  };
  await game.until('the window', () => true);
  game.id = xdotool('search', '--sync', '--onlyvisible', '--pid', child.pid).trim();
  xdotool('mousemove', 5, 300);
  game.focus();
  return game;
}
