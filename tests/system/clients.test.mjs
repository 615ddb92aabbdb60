// What ordinary clients send, and how people get in, tried on the sanitizer build.
import assert from 'node:assert/strict';
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { CHECKED_ORAKSIL, ORAKSIL, botReplay, newFile, newFolder, plainEnvironment, startServer, until } from './helpers.mjs';
import { answersIn, answersOn, closeStatus, frame, open, said, webSocket } from './sockets.mjs';

const PAGE = Array.from({ length: 300 }, (_, i) => `<p>arcade ${i}</p>`).join(''), FOLDERS = ['thin', 'host', 'projector', 'board'];
const NAME = '{"name":"민아"}', NAME_SIZE = Buffer.byteLength(NAME);
let server;
before(async () => {
  const web = newFolder();
  writeFileSync(join(web, 'index.html'), PAGE);
  for (const folder of FOLDERS) {
    mkdirSync(join(web, folder));
    writeFileSync(join(web, folder, 'index.html'), folder);
  }
  server = await startServer([], CHECKED_ORAKSIL, ['--web', web]);
});
after(() => server.stop());

const head = (first, ...headers) => [`${first} HTTP/1.1`, 'Host: localhost', ...headers, '', ''].join('\r\n');
const SIGN_UP = head('POST /api/v1/players', `Content-Length: ${NAME_SIZE}`) + NAME;
const chunked = (...pieces) => Buffer.concat([...pieces, ''].flatMap(piece => [`${Buffer.byteLength(piece).toString(16)}\r\n`, piece, '\r\n']).map(part => Buffer.from(part)));
const codes = answers => answers.map(answer => answer.code);
const ask = async (first, ...headers) => answersIn(await said(server, head(first, 'Connection: close', ...headers)))[0];

/** The answers to what is sent on one connection, which is then dropped. */
async function answersTo(count, ...parts) {
  const line = open(server, Buffer.concat(parts.map(part => Buffer.from(part)))), answers = await answersOn(line, count);
  line.socket.destroy();
  return answers;
}

/** What a scanner reads in rows of true for dark. */
function scan(rows) {
  const SCALE = 4, enlarge = list => list.flatMap(each => Array(SCALE).fill(each)), file = newFile('code.pgm');
  const pixels = enlarge(rows).flatMap(row => enlarge(row).map(isDark => (isDark ? 0 : 255)));
  writeFileSync(file, Buffer.concat([Buffer.from(`P5 ${rows[0].length * SCALE} ${rows.length * SCALE} 255\n`), Buffer.from(pixels)]));
  return execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', '--oneshot', '-Sbinary', file], { encoding: 'utf8' });
}

function squaresOfSvg(svg) {
  const side = Number(svg.match(/viewBox="0 0 (\d+)/)[1]), rows = Array.from({ length: side }, () => Array(side).fill(false));
  for (const [, x, y, width] of svg.matchAll(/M(\d+) (\d+)h(\d+)/g)) rows[y].fill(true, Number(x), Number(x) + Number(width));
  return rows;
}

function squaresOfText(text, textIsDark) {
  const lines = text.split('\n').filter(line => /[█▀▄]| {25}/.test(line)).map(line => [...line.replace(/.\[[\d;]*m|\r/g, '')]);
  return lines.flatMap(line => ['█▀', '█▄'].map(filled => line.map(character => filled.includes(character) === textIsDark)));
}

test("curl's and Java's offers of HTTP/2 are answered in HTTP/1.1, also with a body", async () => {
  const curl = async (path, ...words) => (await promisify(execFile)('curl', ['-qsS', '--noproxy', '*', '--http2', '-w', ' %{http_code} %{http_version}', ...words, server.address + path])).stdout;
  assert.equal(await curl('healthz'), 'oraksil ok\n 200 1.1');
  assert.match(await curl('api/v1/players', '-d', NAME), /민아.* 201 1.1$/);
  assert.match(await curl('api/v1/players', '-d', NAME, '-H', 'Transfer-Encoding: chunked'), /민아.* 201 1.1$/);
  const java = ['Connection: Upgrade, HTTP2-Settings', 'Upgrade: h2c', 'HTTP2-Settings: AAEAAEAAAAIAAAABAAMAAABkAAQBAAAAAAUAAEAA', 'User-Agent: Java-http-client/17'];
  const answers = await answersTo(2, head('GET /healthz', 'Content-Length: 0', ...java), head('POST /api/v1/players', `Content-Length: ${NAME_SIZE}`, ...java), NAME);
  assert.deepEqual(codes(answers), [200, 201]);
  assert.doesNotMatch(await said(server, 'PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n'), /^HTTP\/1.1 2/);
});

test('HEAD gives the headers of GET, and no body', async () => {
  for (const path of ['/', '/healthz', '/api/v1/daily', '/nothing']) {
    const got = await ask(`GET ${path}`), heard = await said(server, head(`HEAD ${path}`, 'Connection: close'));
    assert.match(heard, new RegExp(`^HTTP/1.1 ${got.code}[^]*Content-Length: ${got.body.length}\r\n`), path);
    assert.equal(heard.indexOf('\r\n\r\n'), heard.length - 4, path);
  }
});

test('OPTIONS, and a wrong method, say what is allowed', async () => {
  for (const [first, code, allow] of [
    ['OPTIONS /', 204, 'GET, HEAD, OPTIONS'], ['OPTIONS *', 204, 'GET, HEAD, OPTIONS'], ['OPTIONS /healthz', 200, 'GET, HEAD, OPTIONS'],
    ['OPTIONS /api/v1/players', 204, 'POST, OPTIONS'], ['OPTIONS /api/v1/daily', 204, 'GET, HEAD, OPTIONS'],
    ['PUT /api/v1/players', 405, 'POST, OPTIONS'], ['PROPFIND /', 405, 'GET, HEAD, OPTIONS'],
  ]) {
    const answer = await ask(first);
    assert.deepEqual([answer.code, answer.headers.allow], [code, allow], first);
  }
});

test('a range gives that part of a file, if the file is still the same', async () => {
  const size = PAGE.length, { etag, 'accept-ranges': unit } = (await ask('GET /')).headers;
  assert.equal(unit, 'bytes');
  for (const [range, first, last] of [['0-0', 0, 0], ['3-12', 3, 12], ['4000-', 4000, size - 1], ['-5', size - 5, size - 1], ['-99999', 0, size - 1], [`7-${'9'.repeat(30)}`, 7, size - 1]]) {
    const { code, headers, body } = await ask('GET /', `Range: bytes=${range}`, `If-Range: ${etag}`, 'Accept-Encoding: gzip');
    assert.deepEqual([code, headers['content-range'], String(body)], [206, `bytes ${first}-${last}/${size}`, PAGE.slice(first, last + 1)]);
  }
  for (const range of [`${size}-`, '-0', `${'9'.repeat(30)}-`]) {
    const { code, headers } = await ask('GET /', `Range: bytes=${range}`);
    assert.deepEqual([code, headers['content-range']], [416, `bytes */${size}`], range);
  }
  for (const headers of [['Range: bytes=0-1', 'If-Range: "older"'], ['Range: bytes=0-1,5-6'], ['Range: bytes=9-2'], ['Range: bytes=-'], ['Range: lines=1-2']]) {
    const { code, body } = await ask('GET /', ...headers);
    assert.deepEqual([code, String(body)], [200, PAGE], headers[0]);
  }
  assert.match(await said(server, head('GET /', `If-None-Match: "older", W/${etag}`, 'Connection: close')), /^HTTP\/1.1 304[^<]*$/);
});

test('a body may come in chunks, within the same limits', async () => {
  const { token } = await server.join('Mina'), replay = botReplay('zoo', '--ticks', 600).body;
  const post = path => head(`POST /api/v1/${path}`, 'Transfer-Encoding: chunked', `Authorization: Bearer ${token}`);
  const answers = await answersTo(5, post('players'), chunked('{"na', 'me":"민아"}'), post('replays'), chunked(replay.subarray(0, 9), replay.subarray(9)),
    post('players'), chunked(NAME.padEnd(1000), ' '.repeat(21)), post('players'), chunked(NAME.padEnd(1000), ' '.repeat(20)),
    post('replays'), chunked(Buffer.alloc(2 ** 20), '!'));
  assert.deepEqual(codes(answers), [201, 202, 413, 201, 413]);
  const file = `GET /api/v1/replays/${JSON.parse(answers[1].body).id}/file`;
  assert.deepEqual([(await ask(file)).body, (await ask(file, 'Range: bytes=9-')).body], [replay, replay.subarray(9)]);
});

test('a body whose end is in doubt is refused, and nothing after it is read', async () => {
  for (const headers of [['Content-Length: 5', 'Transfer-Encoding: chunked'], ['Content-Length: 0', 'Content-Length: 5'], ['Transfer-Encoding: gzip'], ['Content-Length: five']]) {
    const heard = await said(server, `${head('POST /api/v1/players', ...headers)}0\r\n\r\n${head('GET /healthz')}`);
    assert.match(heard, /^HTTP\/1.1 400/, headers[0]);
    assert.doesNotMatch(heard, /oraksil ok/, headers[0]);
  }
});

test('a client that asks before sending is told to go on, or why not', async () => {
  const line = open(server, head('POST /api/v1/players', `Content-Length: ${NAME_SIZE}`, 'Expect: 100-continue'));
  assert.deepEqual(codes(await answersOn(line, 1)), [100]);
  line.socket.end(NAME);
  assert.deepEqual(codes(await answersOn(line, 2)), [100, 201]);
  assert.equal((await ask('POST /api/v1/players', 'Content-Length: 1025', 'Expect: 100-continue')).code, 413);
});

test('pipelined requests are answered in order, with bodies or without', async () => {
  const round = [head('GET /'), SIGN_UP, SIGN_UP, head('GET /nothing'), `${head('GET /healthz', 'Content-Length: 2')}{}`, head('POST /api/v1/players')];
  assert.deepEqual(codes(await answersTo(18, ...round, ...round, ...round)), Array(3).fill([200, 201, 201, 404, 200, 400]).flat());
  assert.deepEqual(codes(await answersTo(900, head('GET /thin/').repeat(900))), Array(900).fill(200));
});

test('HTTP/1.0 is answered, and its connection is kept only if it asks', async () => {
  assert.equal(String(answersIn(await said(server, 'GET / HTTP/1.0\r\n\r\n'))[0].body), PAGE);
  const heard = await said(server, `GET /healthz HTTP/1.0\r\nConnection: keep-alive\r\n\r\nPOST /api/v1/players HTTP/1.0\r\nContent-Length: ${NAME_SIZE}\r\n\r\n${NAME}`);
  assert.deepEqual(codes(answersIn(heard)), [200, 201]);
});

test('a client that closes its sending half is still answered', async () => {
  for (const [request, expected] of [[head('GET /healthz'), [200]], [head('GET /'), [200]], [SIGN_UP, [201]], [SIGN_UP + head('GET /') + SIGN_UP, [201, 200, 201]]]) {
    const line = open(server, request);
    line.socket.end();
    await once(line.socket, 'close');
    assert.deepEqual(codes(answersIn(line.heard)), expected);
  }
});

test('whole addresses, long queries and long cookies give the page', async () => {
  const cookies = size => `Cookie: ${Array.from({ length: 20 }, (_, i) => `crumb${i}=`.padEnd(size / 20 - 2, 'x')).join('; ')}`;
  for (const request of [['GET http://localhost/'], ['GET HTTP://localhost:80?game=zoo'], [`GET /?game=zoo&fbclid=${'x'.repeat(170)}`], [`GET /?fbclid=${'x'.repeat(2000)}`, cookies(8000)], ['GET /', cookies(20000)]])
    assert.equal(String((await ask(...request)).body), PAGE, request[0]);
  assert.equal((await ask('GET http://localhost/api/v1/daily')).code, 200);
  for (const [request, code] of [[['GET /', cookies(21000)], 431], [[`GET /?${'x'.repeat(8193)}`], 414], [[`GET /${'x'.repeat(254)}`], 414], [['GET /?a=%00'], 400]])
    assert.equal((await ask(...request)).code, code);
  // With two faults libmicrohttpd drops it without a word. The sanitizer sees whether it is still freed.
  assert.doesNotMatch(await said(server, head('GET /?a', `Cookie: a=${'x'.repeat(26000)}`, `Content-Length: ${'9'.repeat(23)}`)), /arcade/);
});

test('a folder with no slash leads to its page, by a relative address that keeps the query', async () => {
  for (const folder of FOLDERS) {
    const query = '?event=123456&name=%EB%AF%BC%26', { code, headers } = await ask(`GET /${folder}${query}`);
    assert.deepEqual([code, headers.location], [301, `${folder}/${query}`]);
    assert.equal(await (await fetch(server.address + folder)).text(), folder);
  }
});

test('a missing page is a page for a browser, and JSON for a program', async () => {
  const { code, headers, body } = await ask('GET /a/b/%3Cscript%3E', 'Accept: text/html,application/xhtml+xml,*/*;q=0.8');
  assert.deepEqual([code, headers['content-type']], [404, 'text/html; charset=utf-8']);
  assert.match(String(body), /그런 페이지는 없어요.*There is no such page[^]*href="\.\/\.\.\/\.\.\/"/);
  assert.doesNotMatch(String(body), /script/);
  assert.match(JSON.parse((await ask('GET /nothing', 'Accept: */*')).body).error, /no such file/);
});

test("other sites can frame the arcade, but not the host's page", async () => {
  for (const [path, policy] of [['/', undefined], ['/projector/', undefined], ...['/host/', '/host/index.html', '//host//', '/%68ost/'].map(each => [each, "frame-ancestors 'self'"])]) {
    const { code, headers } = await ask(`GET ${path}`);
    assert.deepEqual([code, headers['content-security-policy'], headers['x-frame-options']], [200, policy, policy && 'SAMEORIGIN'], path);
  }
});

test("a query's values are decoded, as its QR code shows", async () => {
  const text = 'http://192.168.0.5:8080/?event=123456&name=김 민준+1%';
  for (const query of [`text=${encodeURIComponent(text)}`, new URLSearchParams({ subtext: 'text=no', text })]) {
    const { headers, body } = await ask(`GET /api/v1/qr.svg?${query}`);
    assert.deepEqual([headers['content-type'], scan(squaresOfSvg(String(body)))], ['image/svg+xml', text]);
  }
  for (const query of ['', `text=${'x'.repeat(1001)}`]) assert.equal((await ask(`GET /api/v1/qr.svg?${query}`)).code, 400);
});

test('answers are compressed where it pays, for those who take that', async () => {
  for (const path of ['/api/v1/games', `/api/v1/qr.svg?text=${'x'.repeat(50)}`]) {
    const plain = await ask(`GET ${path}`, 'Accept-Encoding: br, gzip;q=0'), small = await ask(`GET ${path}`, 'Accept-Encoding: deflate, GZIP;q=0.5');
    assert.deepEqual([plain.headers['content-encoding'], small.headers['content-encoding'], gunzipSync(small.body)], [undefined, 'gzip', plain.body]);
  }
  assert.equal((await ask('GET /api/v1/daily', 'Accept-Encoding: gzip')).headers['content-encoding'], undefined);
});

test('the list of games is the catalog, with what a page needs of each mode', async () => {
  const { games } = await server.ask('api/v1/games'), mode = (game, id) => games.find(each => each.id === game).modes.find(each => each.id === id);
  assert.deepEqual(games.map(game => game.id), Object.keys((await server.ask('api/v1/daily')).seeds));
  for (const game of games) assert.match(`${game.color} ${game.name.ko} ${game.name.en}`, /^#[\da-f]{6} \S.* \S/);
  assert.deepEqual([mode('zoo', 'quest').rules, mode('zoo', 'quest').ranking, mode('zoo', 'versus').ranking], [2, 'score', 'time']);
  assert.equal(mode('zoo', 'versus').level_names.length, mode('zoo', 'versus').last_level);
  assert.deepEqual(['zoo', 'hole'].map(id => games.find(game => game.id === id).needs_3d), [false, true]);
});

test('a WebSocket is told why it is closed', async () => {
  const PING = 0x89, CLOSE = 0x88;
  for (const [path, frames, status] of [
    ['/ws/nothing', [], 1008], ['/ws/thin', [frame('x'.repeat(1025))], 1009], ['/ws/rooms/new', [frame(Buffer.alloc(30, 255))], 1007],
    ['/ws/rooms/new', Array(3000).fill(frame('', PING)), 1008], ['/ws/rooms/new', [frame([3, 232], CLOSE)], 1000],
  ]) assert.equal(await closeStatus(await webSocket(server, path, frames)), status, path);
  assert.equal((await ask('GET /ws/thin', 'Upgrade: websocket', 'Sec-WebSocket-Version: 8')).code, 426);
});

/** Runs `command`, which starts a server, until it has said all that it says at the start. */
async function start([program, ...words], env = {}) {
  const child = spawn(program, words, { env: { ...plainEnvironment, ORAKSIL_HOME: newFolder(), ...env } }), exit = once(child, 'close');
  const started = { log: '', child };
  for (const output of [child.stdout, child.stderr]) output.setEncoding('utf8').on('data', text => (started.log += text));
  [started.address] = await until('the server', () => started.log.match(/http:\S+/) ?? (child.exitCode !== null && assert.fail(started.log)));
  await fetch(`${started.address}healthz`);
  started.stop = async () => {
    if (program === 'script') child.stdin.write('\x03');
    else child.kill();
    assert.equal((await exit)[0], 0, started.log);
    return started.log;
  };
  return started;
}

const SERVE = [...ORAKSIL, 'serve', '--port', '0'];

test('a host key may be long and have spaces, and WebSockets are told when the server stops', async () => {
  const key = `my "own key", 100% ${'k'.repeat(150)}=`, own = await start([...CHECKED_ORAKSIL, ...SERVE.slice(1)], { ORAKSIL_HOST_KEY: key });
  const codeFor = async credentials => answersIn(await said(own, head('GET /api/v1/host', `authorization: ${credentials}`, 'Connection: close')))[0].code;
  const answers = [await codeFor(`bearer  ${key} `), await codeFor(`Bearer ${key}${'k'.repeat(300)}`), await codeFor(`Basic ${key}`)];
  const lines = [await webSocket(own, '/ws/rooms/new'), await webSocket(own, '/ws/thin')];
  const log = await own.stop();
  assert.deepEqual(answers, [200, 401, 401]);
  assert.deepEqual(await Promise.all(lines.map(closeStatus)), [1001, 1001]);
  assert.match(log, /^Open http:\/\/127\.0\.0\.1:\d+\/ to play\. Ctrl-C stops\.\n.*--host 0\.0\.0\.0/);
  assert.deepEqual((await server.ask('api/v1/addresses')).addresses, []);
});

const isOnNetwork = Object.values(networkInterfaces()).flat().some(each => !each.internal && each.family === 'IPv4');

test('serving to others prints an address that answers, and its QR code', { skip: !isOnNetwork && 'this machine has no network' }, async () => {
  const command = [...SERVE, '--host', '0.0.0.0'], inTerminal = ['script', '-qec', `exec ${command.map(word => `'${word}'`).join(' ')}`, '/dev/null'];
  for (const [words, env, textIsDark, hasColor] of [
    [[...command, '--lang', 'ko'], {}, false, false], [inTerminal, { TERM: 'xterm' }, true, true], [inTerminal, { NO_COLOR: '1', COLORFGBG: '0;15' }, true, false],
  ]) {
    const own = await start(words, env), [, shared] = own.log.match(/http:\S+/g), addressesAt = async (address, headers) => (await (await fetch(`${address}api/v1/addresses`, { headers })).json()).addresses;
    const [told, toldByProxy] = [await addressesAt(shared), await addressesAt(own.address, { 'X-Forwarded-For': '127.0.0.1' })], log = await own.stop();
    assert.match(own.address, /^http:\/\/localhost:\d+\/$/);
    assert.deepEqual([told[0], toldByProxy], [shared, []]);
    assert.deepEqual([scan(squaresOfText(log, textIsDark)), log.includes('\x1b'), log.includes('같은 네트워크')], [shared, hasColor, words.includes('ko')]);
  }
});
