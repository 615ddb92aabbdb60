// Writes what an honest arcade never would: replays with a good envelope and false contents, and raw messages.
export function varint(value) {
  const bytes = [];
  for (let rest = value < 0 ? -2 * value - 1 : 2 * value; rest || !bytes.length; rest = Math.floor(rest / 128)) bytes.push(rest % 128 | (rest > 127 ? 128 : 0));
  return Buffer.from(bytes);
}

/** Numbers become varints, strings get their length first, and bytes stay as they are. */
export const pack = (...values) => Buffer.concat(values.flat(2).map(value =>
  (typeof value === 'number' ? varint(value) : typeof value === 'string' ? Buffer.concat([varint(Buffer.byteLength(value)), Buffer.from(value)]) : value)));

export function readReplay(file) {
  let at = 24;
  const number = () => {
    let value = 0;
    for (let weight = 1, byte = 128; byte & 128; weight *= 128) value += ((byte = file[at++]) & 127) * weight;
    return value % 2 ? -(value + 1) / 2 : value / 2;
  };
  const bytes = size => file.subarray(at, (at += size)), text = () => String(bytes(number()));
  const numbers = (...names) => Object.fromEntries(names.map(name => [name, number()]));
  return {
    game: text(), mode: text(), ...numbers('rules', 'seed', 'firstLevel'), options: Array.from({ length: number() }, number),
    ...numbers('byBot', 'playedAt', 'ticks', 'over', 'won', 'score', 'level', 'clock'), hash: bytes(8),
    inputs: Array.from({ length: number() }, () => [number(), number(), number(), number(), number()]), // wait, seat, kind, a, b
  };
}

/** The replay as `change` leaves it, sealed again. It must not be one that carries a stage. */
export function forge(file, change) {
  const replay = readReplay(file);
  change(replay);
  const contents = pack(...Object.values(replay).map(value => (Array.isArray(value) ? [value.length, ...value] : value)).flatMap(value => (Array.isArray(value) ? value : [value])));
  const sealed = Buffer.concat([file.subarray(0, 24), contents, Buffer.alloc(8)]);
  sealed.writeBigUInt64LE(BigInt(contents.length), 16);
  const hash = sealed.subarray(0, -8).reduce((sum, byte) => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  sealed.writeBigUInt64LE(hash, sealed.length - 8);
  return sealed;
}
