declare const VERSION: string;
/** Each file's name, and its hash as `fetch` takes one. */
declare const FILES: Record<string, string>;
