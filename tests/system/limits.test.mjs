// The server's files and limits, tried with raw sockets on a server of the test's own.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { CHECKED_ORAKSIL, newFolder, startServer, until } from './helpers.mjs';
import { pack } from './forge.mjs';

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

function open(first) {
  const socket = connect(new URL(server.address).port, '127.0.0.1'), line = { socket, heard: '', isClosed: false };
  socket.on('data', bytes => (line.heard += bytes.toString('latin1'))).on('error', () => {}).on('close', () => (line.isClosed = true));
  socket.write(first);
  return line;
}

async function said(request) {
  const line = open(request);
  await until('the server to hang up', () => line.isClosed);
  return line.heard;
}

async function webSocket(path) {
  const line = open(`GET ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: b3Jha3NpbCBhcmNhZGUhIQ==\r\n\r\n`);
  await once(line.socket, 'data');
  assert.match(line.heard, /^HTTP\/1.1 101/);
  line.send = message => {
    const bytes = Buffer.from(message), size = bytes.length < 126 ? [128 | bytes.length] : [254, bytes.length >> 8, bytes.length & 255];
    line.socket.write(Buffer.concat([Buffer.from([typeof message === 'string' ? 129 : 130, ...size, 0, 0, 0, 0]), bytes]));
  };
  return line;
}

describe('the server', { concurrency: true }, () => {
  test('sends files compressed, with a validator, and none from outside its folder', async () => {
    const page = await fetch(server.address);
    assert.deepEqual([await page.text(), page.headers.get('content-encoding')], [PAGE, 'gzip']);
    assert.equal((await fetch(server.address, { headers: { 'If-None-Match': page.headers.get('etag') } })).status, 304);
    for (const path of ['/../outside.html', '/%2e%2e/outside.html', '/..%2foutside.html', '/a/../../outside.html', '//../outside.html', '/link.html', '/..\\outside.html', '/%00'])
      assert.doesNotMatch(await said(`GET ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n`), /private/, path);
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
    assert.match(await said(`POST /api/v1/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${1e15}\r\n\r\n`), /^HTTP\/1.1 413/);
    assert.doesNotMatch(await said(`GET / HTTP/1.1\r\nX: ${'x'.repeat(1e5)}\r\n\r\n`), /arcade/);
  });

  test('answers in HTTP/1.1 when it is offered HTTP/2, as curl and Java offer it', async () => {
    const offer = 'Host: localhost\r\nConnection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA\r\n';
    const line = open(`GET /healthz HTTP/1.1\r\n${offer}\r\n`), body = '{"name":"Mina"}';
    await until('an answer', () => line.heard.includes('oraksil') || line.isClosed);
    assert.match(line.heard, /^HTTP\/1.1 200[^]*oraksil/);
    line.socket.write(`POST /api/v1/players HTTP/1.1\r\n${offer}Content-Length: ${body.length}\r\n\r\n${body}`);
    await until('a second answer', () => line.heard.includes('token') || line.isClosed);
    assert.match(line.heard, /HTTP\/1.1 201[^]*token/);
    line.socket.destroy();
    assert.doesNotMatch(await said('PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n'), /^HTTP\/1.1 2/);
    assert.equal((await fetch(`${server.address}healthz`)).status, 200);
  });

  test('cuts off the slow, the silent and the malformed, while another plays', async () => {
    const player = await webSocket('/ws/thin'), bad = ['', 'GET / HT', '\xff\0\x01 nonsense\r\n\r\n',
      'POST /api/v1/players HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900\r\n\r\n{'].map(open);
    player.send('hello 1 en blocks - 1 -');
    const keys = setInterval(() => {
      ['key Enter 1 0', 'key Enter 0 0'].forEach(player.send);
      player.socket.write(PONG);
    }, 300);
    const drip = setInterval(() => bad[3].socket.write(' '), 500);
    for (const [path, ...messages] of [['/ws/thin'], ['/ws/thin', 'x'.repeat(2000)], ['/ws/thin', 'hello 99'], ['/ws/thin', 'hello 1 en - - - -', ...Array(2000).fill('blur')],
      ['/ws/rooms/new'], ['/ws/rooms/new', Buffer.alloc(30, 255)], ['/ws/rooms/new', pack(2, 5, 0, 1, 0, 0)], ['/ws/rooms/AAAAAA', pack(0, 1, Buffer.alloc(8, 1), '', '')]]) {
      bad.push(await webSocket(path));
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

test('a flood of new players is told to wait', async () => {
  const codes = new Set();
  for (let i = 0; i < 1300 && !codes.has(429); i++) codes.add((await server.join('')).code);
  assert.deepEqual([...codes], [400, 429]);
});
