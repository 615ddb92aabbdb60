// What Emscripten puts in scope for the two scripts that it builds in: front/web/imports.js and lab/node.js.
declare const Module: { host: import('../web/oraksil.js').Host; preRun: () => void };
declare const ENV: Record<string, string | undefined>;
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: Record<string, (...numbers: number[]) => unknown>): void;
