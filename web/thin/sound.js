// The thin page's sound: files that the server has rendered, played when it says.

// An old Safari has sound only under another name, and with none of the newer ways to make it.
const hasSound = 'AudioContext' in window;

/** @type {AudioContext | undefined} */
let audio;
/** @type {ReturnType<typeof play> | undefined} */
let tune;
/** @type {import('./frames.js').State | undefined} */
let heard;
/** @type {Record<string, Promise<AudioBuffer>>} */
const sounds = {};
let tuneName = '';

/** @param {AudioContext} context @param {string} file @param {number} gain @param {AudioBufferSourceOptions} options */
function play(context, file, gain, options) {
  const source = new AudioBufferSourceNode(context, options), volume = new GainNode(context, { gain });
  if (!(file in sounds)) sounds[file] = fetch(`made/${file}.wav`).then(async response => context.decodeAudioData(await response.arrayBuffer()));
  source.connect(volume).connect(context.destination);
  sounds[file].then(buffer => Object.assign(source, { buffer }).start(), () => delete sounds[file]);
  return { source, volume };
}

/** A tune cannot change its speed without its pitch here, so it only plays or holds. */
function sound() {
  if (!audio || !heard) return;
  for (const [name, semitones] of heard.cues.splice(0)) play(audio, `effects/${name}`, heard.effects, { detune: 100 * semitones });
  if (heard.tune !== tuneName) {
    if (tune) tune.source.disconnect();
    tuneName = heard.tune;
    tune = tuneName ? play(audio, `tunes/${tuneName}`, 0, { loop: true }) : undefined;
  }
  if (tune) tune.volume.gain.value = heard.tempo ? heard.music : 0;
}

/** @param {import('./frames.js').State} state */
export function followSound(state) {
  heard = state;
  sound();
}

/** A browser allows sound only after a tap or a key. */
export function allowSound() {
  if (!hasSound) return;
  if (!audio) audio = new AudioContext();
  audio.resume().then(sound, () => {});
}

export function holdTune() {
  if (heard) followSound({ ...heard, tempo: 0 });
}
