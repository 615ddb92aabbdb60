// Fetches the arcade's WebAssembly. oraksil.wasm is a small program that holds it packed: see src/front/web/unpack.

/** @typedef {{ memory: WebAssembly.Memory, _initialize(): void, unpack_arcade(): number, arcade_size(): number }} Unpacker */

export async function fetchArcade() {
  const response = await fetch(new URL('oraksil.wasm', import.meta.url));
  if (!response.ok) throw new Error(`oraksil.wasm: HTTP ${response.status}`);
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  const unpacker = /** @type {Unpacker} */ (instance.exports);
  unpacker._initialize();
  const address = unpacker.unpack_arcade();
  if (!address) throw new Error('oraksil.wasm is damaged');
  return unpacker.memory.buffer.slice(address, address + unpacker.arcade_size()); // a copy, so that the rest can be freed
}
