// Puts the page's parts together.
import { play, startAudio } from './audio.js';
import { bytesAt, describe, encoder, lend, textAt, wasm } from './bridge.js';
import { sendChallenge, showChallenge } from './challenge.js';
import { startEditor } from './editor.js';
import { acceptDroppedFiles, askForFile, offerFile } from './files.js';
import { startInput } from './input.js';
import { connect, request, send, showCode, startLink } from './link.js';
import { startLoop, step } from './loop.js';
import { startMirror } from './mirror.js';
import { change, openStorage } from './storage.js';

/** @type {import('./oraksil.js').Host} */
const host = {
  store: (key, bytes, size) => change(textAt(key), bytesAt(bytes, size)),
  remove: key => change(textAt(key), null),
  askForFile: suffix => askForFile(textAt(suffix)),
  offerFile: (name, bytes, size) => offerFile(textAt(name), bytesAt(bytes, size)),
  play: (name, semitones) => play(textAt(name), semitones),
  request: (method, path, token, body, size) => request(textAt(method), textAt(path), textAt(token), bytesAt(body, size)),
  connect: code => connect(code ? textAt(code) : null),
  send: (bytes, size) => send(bytesAt(bytes, size)),
  showCode: (code, copies) => showCode(textAt(code), !!copies),
  share: (query, message) => sendChallenge(textAt(query), textAt(message)),
  toggleFullscreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch(() => {}); // the browser may refuse, and has its own way to say so
  },
  decode(label, bytes, size, out) {
    try {
      const text = encoder.encode(new TextDecoder(textAt(label), { fatal: true }).decode(bytesAt(bytes, size)));
      wasm.HEAPU8.set(text, out);
      return text.length;
    } catch {
      return -1;
    }
  },
};

export async function openArcade() {
  const words = new URLSearchParams(location.search);
  wasm.host = host;
  if (!wasm._web_open_graphics()) throw Error('WebGL 2가 필요합니다. It needs WebGL 2, which this browser does not offer.');
  const storageFault = await openStorage();
  lend([navigator.language, words.get('lang')], (system, chosen) =>
    wasm._web_start(system, chosen, Math.random() * Number.MAX_SAFE_INTEGER, !!document.fullscreenEnabled));
  if (storageFault) lend([storageFault], cause => wasm._web_report_storage(true, cause));
  startInput();
  startAudio();
  startEditor();
  startMirror();
  acceptDroppedFiles();
  lend(['game', 'mode', 'seed', 'level'].map(name => words.get(name)), wasm._web_launch);
  showChallenge(words.get('beat'));

  // For tests: ?test reads the state, and ?test=step also makes time pass only when asked.
  startLoop(words.get('test') === 'step');
  startLink(words.get('room')).then(() => words.has('test') && Object.assign(window, { oraksil: { state: () => describe(true), step } }));
}
