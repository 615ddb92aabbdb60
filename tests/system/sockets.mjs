// Speaks to a test's own server through bare sockets, so that every byte is the test's choice.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { until } from './helpers.mjs';

/** Connects and sends `first`. What comes back gathers in `heard`, a character for each byte. */
export function open(server, first = '') {
  const socket = connect({ port: new URL(server.address).port, host: '127.0.0.1', noDelay: true });
  const line = { socket, heard: '', isClosed: false };
  socket.on('data', bytes => (line.heard += bytes.toString('latin1'))).on('error', () => {}).on('close', () => (line.isClosed = true));
  socket.write(first);
  return line;
}

/** All that the server says before it hangs up. */
export async function said(server, request) {
  const line = open(server, request);
  await until('the server to hang up', () => line.isClosed);
  return line.heard;
}

/** The whole answers in what was heard, each as { code, headers, body }. */
export function answersIn(heard) {
  const answers = [];
  for (let end; (end = heard.indexOf('\r\n\r\n')) >= 0;) {
    const [first, ...lines] = heard.slice(0, end).split('\r\n'), code = Number(first.match(/^HTTP\/1\.[01] (\d{3})/)[1]);
    const headers = Object.fromEntries(lines.map(line => line.match(/^(.*?): (.*)/).slice(1)).map(([name, value]) => [name.toLowerCase(), value]));
    const bodyEnd = end + 4 + Number(headers['content-length'] ?? 0);
    if (bodyEnd > heard.length) break;
    answers.push({ code, headers, body: Buffer.from(heard.slice(end + 4, bodyEnd), 'latin1') });
    heard = heard.slice(bodyEnd);
  }
  return answers;
}

export const answersOn = (line, count) => until(`${count} answers`, () => {
  const answers = answersIn(line.heard);
  return (answers.length >= count || line.isClosed) && answers;
});

export const handshake = path => `GET ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: keep-alive, Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n`;

/** A client's frame, with a mask of zeros. `kind` is its first byte. */
export function frame(message, kind = typeof message === 'string' ? 0x81 : 0x82) {
  const bytes = Buffer.from(message), size = bytes.length < 126 ? [128 | bytes.length] : [254, bytes.length >> 8, bytes.length & 255];
  return Buffer.concat([Buffer.from([kind, ...size, 0, 0, 0, 0]), bytes]);
}

export async function webSocket(server, path, firstFrames = []) {
  const line = open(server, Buffer.concat([Buffer.from(handshake(path)), ...firstFrames]));
  await once(line.socket, 'data');
  assert.match(line.heard, /^HTTP\/1.1 101[^]*Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK\+xOo=/); // the example in RFC 6455
  line.send = message => line.socket.write(frame(message));
  return line;
}

/** Waits for a WebSocket to end, and gives the status in its last frame. */
export async function closeStatus(line) {
  await until('the WebSocket to end', () => line.isClosed);
  const last = Buffer.from(line.heard.slice(-4), 'latin1');
  assert.equal(last.readUInt16BE(0), 0x8802, 'its last frame is a close');
  return last.readUInt16BE(2);
}
