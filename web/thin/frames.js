// Undoes what src/server/thin/frames.c and telling.c write. It needs no browser.
const FIELDS = 13, WORDS_BIT = 1 << FIELDS, [END, COPY, MOVE] = [0, 1, 2], SHIFT = 4, [Y, X] = [0, 1];
const [STATE, PICTURE, CONTROLS, FIELD, REQUEST, ACCOUNT] = [1, 2, 4, 8, 64, 128];
const decoder = new TextDecoder();

/**
 * @typedef {{fields: Int32Array, words: string}} Item
 * @typedef {{scale: number, tempo: number, music: number, effects: number, line: number[], cues: [string, number][], tune: string}} State
 */

/** @param {Uint8Array} bytes @param {Item[]} old */
export function readFrame(bytes, old) {
  let at = 1;
  const number = () => {
    let value = 0;
    for (let weight = 1, byte = 128; byte & 128; weight *= 128) value += ((byte = bytes[at++]) & 127) * weight;
    return value % 2 ? -(value + 1) / 2 : value / 2;
  };
  const raw = () => {
    const size = number();
    return bytes.slice(at, (at += size));
  };
  const text = () => decoder.decode(raw()), has = (/** @type {number} */ part) => (bytes[0] & part) > 0;
  /** @type {State | undefined} */
  const state = has(STATE) ? {
    scale: number() / 1000, tempo: number() / 100, music: number() / 100, effects: number() / 100, line: [number(), number(), number(), number()],
    cues: Array.from({ length: number() }, () => [text(), number()]), tune: text(),
  } : undefined;
  return {
    state,
    items: has(PICTURE) ? readPicture(number, text, old) : old,
    controls: has(CONTROLS) && { stepsFromMenu: number(), wantsCtrl: number() === 1 },
    field: has(FIELD) && { hint: text(), isTyping: number(), hasNewText: number(), text: text() },
    request: has(REQUEST) && { id: number(), method: text(), path: text(), token: text(), body: raw() },
    account: has(ACCOUNT) && text(),
  };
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
