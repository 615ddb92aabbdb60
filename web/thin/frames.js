// Undoes what src/server/thin/frames.c and telling.c write. It needs no browser.
const FIELDS = 13, WORDS_BIT = 1 << FIELDS, [END, COPY, MOVE] = [0, 1, 2], SHIFT = 4, [Y, X] = [0, 1];
const [HAS_STATE, HAS_PICTURE, HAS_CONTROLS, HAS_HINT] = [1, 2, 4, 8];
const decoder = new TextDecoder();

/**
 * @typedef {{fields: Int32Array, words: string}} Item
 * @typedef {{scale: number, tempo: number, music: number, effects: number, line: number[], cues: [string, number][], tune: string}} State
 * @typedef {{stepsFromMenu: number, wantsCtrl: boolean}} Controls
 */

/** @param {Uint8Array} bytes @param {Item[]} old @returns {{state?: State, items: Item[], controls?: Controls, hint?: string}} */
export function readFrame(bytes, old) {
  let at = 1;
  const number = () => {
    let value = 0;
    for (let weight = 1, byte = 128; byte & 128; weight *= 128) value += ((byte = bytes[at++]) & 127) * weight;
    return value % 2 ? -(value + 1) / 2 : value / 2;
  };
  const text = () => {
    const size = number();
    return decoder.decode(bytes.subarray(at, (at += size)));
  };
  /** @type {State | undefined} */
  const state = bytes[0] & HAS_STATE ? {
    scale: number() / 1000, tempo: number() / 100, music: number() / 100, effects: number() / 100, line: [number(), number(), number(), number()],
    cues: Array.from({ length: number() }, () => [text(), number()]), tune: text(),
  } : undefined;
  const items = bytes[0] & HAS_PICTURE ? readPicture(number, text, old) : old;
  const controls = bytes[0] & HAS_CONTROLS ? { stepsFromMenu: number(), wantsCtrl: number() === 1 } : undefined;
  return { state, items, controls, hint: bytes[0] & HAS_HINT ? text() : undefined };
}

/** @param {() => number} number @param {() => string} text each reads the next @param {Item[]} old */
function readPicture(number, text, old) {
  /** @type {Item[]} */
  const items = [];
  let cursor = 0, across = 0, down = 0;
  const takeShifted = () => {
    const model = old[cursor++] || { fields: new Int32Array(FIELDS), words: '' }, fields = model.fields.slice();
    fields[X] += across;
    fields[Y] += down;
    return { fields, words: model.words };
  };
  for (let step; (step = number()) !== END;) {
    const kind = step & 3, amount = step >> 2;
    if (step === SHIFT) {
      [across, down] = [number(), number()];
    } else if (kind === MOVE) {
      cursor += amount;
    } else if (kind === COPY) {
      for (let i = 0; i < amount; i++) items.push(across || down ? takeShifted() : old[cursor++]);
    } else {
      const { fields, words } = takeShifted();
      for (let i = 0; i < FIELDS; i++) if (amount >> i & 1) fields[i] += number();
      items.push({ fields, words: amount & WORDS_BIT ? text() : words });
    }
  }
  return items;
}
