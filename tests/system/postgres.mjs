// A throwaway PostgreSQL, which listens only on a socket in its own folder.
import { execFile, execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** `settings` are for its command line. */
export function startPostgres(settings = '') {
  const programs = join('/usr/lib/postgresql', readdirSync('/usr/lib/postgresql').sort().at(-1), 'bin');
  const folder = mkdtempSync(join(tmpdir(), 'oraksil-postgres-')), data = join(folder, 'data');
  // It refuses to run as root.
  const [uid, gid] = ['-u', '-g'].map(flag => Number(execFileSync('id', process.getuid() ? [flag] : [flag, 'nobody'])));
  chownSync(folder, uid, gid);
  const run = (program, ...words) => execFileSync(join(programs, program), words, { uid, gid, cwd: folder, stdio: 'ignore' });
  const starting = ['-D', data, '-l', join(folder, 'log'), '-w', '-o', `-k ${folder} -c listen_addresses='' ${settings}`, 'start'];
  let databases = 0;
  const postgres = {
    // Recovery can take longer than a server keeps an idle connection, and fetch must stay awake to see that one close.
    start: () => promisify(execFile)(join(programs, 'pg_ctl'), starting, { uid, gid, cwd: folder }),
    halt: () => run('pg_ctl', '-D', data, '-w', '-m', 'immediate', 'stop'),
    /** To it and to each of its connections' processes: SIGSTOP freezes it, and SIGCONT thaws it. */
    signal(name) {
      const parent = parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8'));
      process.kill(parent, name);
      for (const child of execFileSync('ps', ['-o', 'pid=', '--ppid', parent], { encoding: 'utf8' }).match(/\d+/g)) {
        try {
          process.kill(Number(child), name);
        } catch (error) {
          if (error.code !== 'ESRCH') throw error; // or it had just ended by itself
        }
      }
    },
    newDatabase() {
      run('createdb', '-h', folder, '-U', 'oraksil', `arcade${++databases}`);
      return `postgresql:///arcade${databases}?host=${folder}&user=oraksil`;
    },
    remove() {
      postgres.halt();
      rmSync(folder, { recursive: true });
    },
  };
  run('initdb', '-D', data, '-U', 'oraksil', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  run('pg_ctl', ...starting);
  return postgres;
}
