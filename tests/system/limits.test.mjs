// The server's files and limits, tried with raw sockets on a server of the test's own.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { CHECKED_ORAKSIL, newFolder, startServer, until } from './helpers.mjs';
import { pack } from './forge.mjs';
import { answersOn, open, said, webSocket } from './sockets.mjs';

const PAGE = '<p>arcade</p>'.repeat(200), PONG = Buffer.from([138, 128, 0, 0, 0, 0]);
let server;
before(async () => {
  const folder = newFolder(), web = join(folder, 'web');
  mkdirSync(web);
  writeFileSync(join(web, 'index.html'), PAGE);
  writeFileSync(join(folder, 'outside.html'), 'private');
  symlinkSync('../outside.html', join(web, 'link.html'));
  server = await startServer(['--web', web], CHECKED_ORAKSIL);
});
after(() => server.stop());

describe('the server', { concurrency: true }, () => {
  test('sends files compressed, with a validator, and none from outside its folder', async () => {
    const page = await fetch(server.address);
    assert.deepEqual([await page.text(), page.headers.get('content-encoding')], [PAGE, 'gzip']);
    assert.equal((await fetch(server.address, { headers: { 'If-None-Match': page.headers.get('etag') } })).status, 304);
    for (const path of ['/../outside.html', '/%2e%2e/outside.html', '/..%2foutside.html', '/a/../../outside.html', '//../outside.html', '/link.html', '/..\\outside.html', '/%00'])
      assert.doesNotMatch(await said(server, `GET ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n`), /private/, path);
  });

  test('names what is wrong with a request', async () => {
    for (const [path, options, code, error] of [
      ['api/v1/nothing', {}, 404, /route/], ['api/v1/players', {}, 405, /POST/], ['api/v1/players', { body: '{"name":' }, 400, /JSON/],
      ['api/v1/scores/zoo/none', {}, 404, /mode/], ['api/v1/scores/zoo/normal?period=year', {}, 400, /period/],
      ['api/v1/scores/zoo/normal?seed=1%20OR%201', {}, 400, /seed/], ['api/v1/replays/9', {}, 404, /replay/],
      ...['0', '3', '-1', '1.5', 'newest'].map(rules => [`api/v1/scores/zoo/quest?rules=${rules}`, {}, 400, /^rules .* from 1 to 2$/]),
      ['api/v1/scores/zoo/normal?rules=2', {}, 400, /^rules .* from 1 to 1$/],
    ]) {
      const answer = await server.ask(path, options);
      assert.equal(answer.code, code, path);
      assert.match(answer.error, error);
    }
    for (const [path, size] of [['players', 1025], ['replays', 2 ** 20 + 1]])
      assert.equal((await server.ask(`api/v1/${path}`, { body: Buffer.alloc(size) })).code, 413);
    assert.match(await said(server, `POST /api/v1/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${1e15}\r\n\r\n`), /^HTTP\/1.1 413/);
    assert.doesNotMatch(await said(server, `GET / HTTP/1.1\r\nX: ${'x'.repeat(1e5)}\r\n\r\n`), /arcade/);
  });

  test('cuts off the slow, the silent and the malformed, while another plays', async () => {
    const player = await webSocket(server, '/ws/thin'), bad = ['', 'GET / HT', '\xff\0\x01 nonsense\r\n\r\n',
      'POST /api/v1/players HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900\r\n\r\n{'].map(first => open(server, first));
    player.send('hello 1 en blocks - 1 -');
    const keys = setInterval(() => {
      ['key Enter 1 0', 'key Enter 0 0'].forEach(player.send);
      player.socket.write(PONG);
    }, 300);
    const drip = setInterval(() => bad[3].socket.write(' '), 500);
    for (const [path, ...messages] of [['/ws/thin'], ['/ws/thin', 'x'.repeat(2000)], ['/ws/thin', 'hello 99'], ['/ws/thin', 'hello 1 en - - - -', ...Array(2000).fill('blur')],
      ['/ws/rooms/new'], ['/ws/rooms/new', Buffer.alloc(30, 255)], ['/ws/rooms/new', pack(2, 5, 0, 1, 0, 0)], ['/ws/rooms/AAAAAA', pack(0, 1, Buffer.alloc(8, 1), '', '')]]) {
      bad.push(await webSocket(server, path));
      messages.forEach(bad.at(-1).send);
    }
    try {
      await until('them all to be cut off', () => bad.every(line => line.isClosed));
      const heard = player.heard.length;
      await until('more frames', () => player.heard.length > heard);
    } finally {
      [keys, drip].forEach(clearInterval);
      [player, ...bad].forEach(line => line.socket.destroy());
    }
  });
});

test('a flood of new players, or of guessed codes, is told to wait', async () => {
  for (const [path, body, code] of [['players', '{"name":""}', 400], ['tokens', '{"code":"ABCDE-FGHJK"}', 404]]) {
    const request = end => `POST /api/v1/${path}${end} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
    const line = open(server, request('').repeat(1250) + request('/').repeat(50)), answers = await answersOn(line, 1300);
    assert.deepEqual([...new Set(answers.map(answer => answer.code))], [code, 429], path);
    assert.ok(answers.slice(1250).filter(answer => answer.code === 429).length > 40, path);
    line.socket.destroy();
  }
});

test("a school's connections fit, and past that the longest idle gives way", async () => {
  const own = await startServer(), HEALTH = 'GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n';
  const answered = async () => {
    const line = open(own, HEALTH);
    await once(line.socket, 'data');
    return line;
  };
  const sending = open(own, 'POST /api/v1/players HTTP/1.1\r\nHost: localhost\r\nContent-Length: 15\r\n\r\n{"name":');
  const lines = [await answered()];
  while (lines.length < 3100) lines.push(...await Promise.all(Array.from({ length: 100 }, answered)));
  await until('the first to give way', () => lines[0].isClosed);
  sending.socket.write('"Mina"}');
  assert.equal((await answersOn(sending, 1))[0].code, 201);
  assert.ok(lines.every(line => line.heard.startsWith('HTTP/1.1 200')));
  assert.ok(await own.metric('connections') <= 3000);
  [sending, ...lines].forEach(line => line.socket.destroy());
  await own.stop();
});
