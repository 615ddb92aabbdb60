// The packages, made in a clone that is then deleted.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { LAB, newFile, newFolder, plainEnvironment, result, root, run, startServer } from './helpers.mjs';

const [origin, clone, prefix, system, packages] = Array.from({ length: 5 }, newFolder);
const bash = (script, cwd = newFolder(), ...words) =>
  execFileSync('bash', ['--norc', '-euc', script, 'bash', ...words], { cwd, encoding: 'utf8', env: { ...plainEnvironment, HOME: cwd, PATH: `${prefix}/bin:${process.env.PATH}:/usr/sbin` } });

before(() => {
  // The working tree is committed afresh, so that changes are tested before they are committed.
  bash(`export GIT_DIR=$1 && git init -q --bare && git --work-tree . add -A
        git --work-tree . -c user.name=test -c user.email=test@localhost commit -qm test`, root, origin);
  bash('git clone -q "file://$1" .', clone, origin);
  // To save minutes it is not optimised, and it borrows the browser version and the fonts.
  for (const folder of ['build/web', 'build/fonts']) cpSync(join(root, folder), join(clone, folder), { recursive: true });
  bash(`cmake --preset release -DORAKSIL_SERVER=ON -DCMAKE_C_FLAGS_RELEASE=-O0 && ./play --build-only
        cmake --install build --prefix "$1"
        source tools/packages.sh && write_packages && mv build/packages/* "$2"`, clone, prefix, packages);
  [origin, clone].forEach(folder => rmSync(folder, { recursive: true }));
  for (const folder of ['info', 'updates']) mkdirSync(join(system, 'var/lib/dpkg', folder), { recursive: true });
  bash('dpkg --root "$1" --log /dev/null --force-depends,not-root --install ./*.deb 2>&1', packages, system);
});

for (const [name, folder] of [['cmake --install', prefix], ['the .deb', join(system, 'usr')]]) test(`after ${name} it plays from any folder`, async () => {
  const oraksil = join(folder, 'bin/oraksil'), replay = newFile('bot.replay');
  const { hash } = result(LAB, ['sim', 'dash', '--ticks', 600, '--record', replay]);
  assert.equal(JSON.parse(bash('"$1" verify "$2"', '/', oraksil, replay)).hash, hash);
  assert.match(bash('printf "Mina\\nbuy torch\\neast\\n" | "$1" castle --plain --seed 7 --lang en', '/', oraksil), /Hallway/i);
  const waitFor = check => `for _ in {1..600}; do ${check} && break; sleep 0.1; done`;
  assert.match(bash(`tmux -S socket new -d -x 80 -y 24 "$1 blocks --lang en"
    ${waitFor('tmux -S socket capture-pane -p | grep Hold')}; tmux -S socket kill-server`, newFolder(), oraksil), /Hold/);
  const inWindow = `SDL_AUDIODRIVER=dummy ORAKSIL_TEST_STATE=state "$0" hole & ${waitFor('grep -s play state')}; kill $!; wait $!`;
  assert.match(bash('xvfb-run -a bash -c "$1" "$2"', newFolder(), inWindow, oraksil), /"game":"hole"/);
  assert.equal(run([join(folder, 'bin/oraksil-lab')], ['shot', 'menu', '--out', newFile('menu.png')]).status, 0);

  const server = await startServer([], [oraksil], []);
  for (const path of ['', 'oraksil.wasm', 'thin/']) assert.equal((await fetch(server.address + path)).status, 200, path);
  assert.match(run([join(folder, 'bin/oraksil-lab')], ['send', replay, '--server', server.address, '--name', 'Mina']).stdout, /Verified/);
  await server.stop();

  bash('mandoc -T lint -W warning share/man/man6/oraksil.6 && desktop-file-validate share/applications/oraksil.desktop', folder);
  assert.match(readFileSync(join(folder, 'share/icons/hicolor/scalable/apps/oraksil.svg'), 'utf8'), /<svg/);
});

test('the .deb names the libraries that it needs, and the web archive is the whole site', () => {
  const needs = bash('dpkg-deb --field ./*.deb Depends', packages);
  for (const library of ['libsdl2', 'libgles2', 'libtinfo', 'libmicrohttpd', 'libpq']) assert.ok(needs.includes(library), library);
  const needServer = ['thin', 'host', 'projector', 'board', 'pages'];
  assert.deepEqual(bash('tar -tzf ./*.tar.gz | cut -d / -f 2', packages).trim().split('\n').sort(), readdirSync(join(root, 'build/web')).filter(name => !needServer.includes(name)).sort());
});

test('the man page has every command and flag, and three shells complete them', () => {
  const choices = (...words) => bash('oraksil --complete "$@"', newFolder(), ...words).trim().split('\n');
  const page = bash('mandoc -T ascii share/man/man6/oraksil.6', prefix).replace(/.[\b]/g, '');
  const games = Object.keys(result(LAB, ['list'])), help = bash('oraksil --help');
  for (const game of games) assert.ok(choices('').includes(game) && help.includes(`\n  ${game} `), game);
  for (const word of choices('').flatMap(command => [command, ...choices(command, '--')]).filter(each => !games.includes(each))) assert.ok(page.includes(word), word);
  assert.equal(bash(`source share/bash-completion/completions/oraksil
    COMP_WORDS=(oraksil blocks --mode s) COMP_CWORD=3 && _oraksil && echo "\${COMPREPLY[@]}"`, prefix), 'sprint\n');
  assert.equal(bash('fish -c "source $1; complete -C \'oraksil serve --ti\'"', newFolder(), join(prefix, 'share/fish/vendor_completions.d/oraksil.fish')), '--time-zone\n');
  const inZsh = 'compadd() { print ${(P)2} }; words=(oraksil d); CURRENT=2; source share/zsh/vendor-completions/_oraksil';
  assert.equal(bash('zsh -fc "$1"', prefix, inZsh), `${[...games.filter(game => game.startsWith('d')), 'donghyun'].join(' ')}\n`);
});
