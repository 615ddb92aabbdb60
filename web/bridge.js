// Loads the WebAssembly, and carries text and bytes in and out of its memory.
import load from './oraksil.js';
import { fetchArcade } from './unpack.js';

export const wasm = await load({ wasmBinary: await fetchArcade() });
export const encoder = new TextEncoder();
export const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** @param {number} address @param {number} size */
export const bytesAt = (address, size) => wasm.HEAPU8.slice(address, address + size);

/** @param {number} address */
export const textAt = address => decoder.decode(wasm.HEAPU8.subarray(address, wasm.HEAPU8.indexOf(0, address)));

/** Copies a value in, with a zero after it. @param {string | Uint8Array} value */
export function give(value) {
  const bytes = typeof value === 'string' ? encoder.encode(value) : value;
  const address = wasm._malloc(bytes.length + 1);
  wasm.HEAPU8.set(bytes, address);
  wasm.HEAPU8[address + bytes.length] = 0;
  return address;
}

/**
 * Copies values in for the length of one call. Null stays null.
 * @template T
 * @param {(string | Uint8Array | null)[]} values
 * @param {(...addresses: number[]) => T} call
 */
export function lend(values, call) {
  const addresses = values.map(value => (value === null ? 0 : give(value)));
  try {
    return call(...addresses);
  } finally {
    addresses.forEach(address => wasm._free(address));
  }
}

/** @param {boolean} inspect @returns {import('./oraksil.js').Description} */
export const describe = inspect => JSON.parse(textAt(wasm._web_describe(inspect)));

/** @param {string} id */
export const element = id => /** @type {HTMLElement} */ (document.getElementById(id));
