// The functions that main.c declares and the page provides: see Host in web/oraksil.d.ts.
/* global mergeInto, LibraryManager, Module */
mergeInto(LibraryManager.library, {
  page_store: function (key, bytes, size) { Module['host'].store(key, bytes, size); },
  page_remove: function (key) { Module['host'].remove(key); },
  page_ask_for_file: function (suffix) { Module['host'].askForFile(suffix); },
  page_offer_file: function (name, bytes, size) { Module['host'].offerFile(name, bytes, size); },
  page_share: function (query, message) { Module['host'].share(query, message); },
  page_copy: function (text) { Module['host'].copy(text); },
  page_toggle_fullscreen: function () { Module['host'].toggleFullscreen(); },
  page_decode: function (label, bytes, size, out) { return Module['host'].decode(label, bytes, size, out); },
  page_play: function (name, semitones) { Module['host'].play(name, semitones); },
  page_request: function (method, path, token, body, size) { Module['host'].request(method, path, token, body, size); },
  page_connect: function (code) { Module['host'].connect(code); },
  page_send: function (bytes, size) { Module['host'].send(bytes, size); },
  page_show_code: function (code, copies) { Module['host'].showCode(code, copies); },
  page_now: function () { return Date.now() / 1000; },
  page_steady_now: function () { return performance.now() / 1000; },
});
