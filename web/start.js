// Loads main.js if this browser can run it, and otherwise shows why not, and a way onward.
// It is written in the JavaScript of 2009, so that every browser gets at least this far.
(function () {
  // The smallest WebAssembly program that uses SIMD: one function, which returns four zeros.
  var SIMD_SAMPLE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 17, 11];

  var script = document.createElement('script');
  var hasModules = 'noModule' in script;
  var isSandboxed = window.origin === 'null' && location.protocol !== 'file:';

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} id @param {string} href */
  function offerLink(id, href) {
    element(id).getElementsByTagName('a')[0].href = href;
    element(id).removeAttribute('hidden');
  }

  // The thin page needs an Oraksil server. A plain host may have its files, but nothing to play the games.
  function offerThinPage() {
    if (!hasModules || !window.PointerEvent) return;
    var request = new XMLHttpRequest();
    request.onload = function () {
      if (request.responseText.indexOf('oraksil') === 0) offerLink('thin', 'thin/' + location.search);
    };
    request.open('GET', 'healthz');
    request.send();
  }

  /** @param {string} kind which of the page's explanations to show @param {string} words the browser's own */
  function showTrouble(kind, words) {
    if (element('message').hasAttribute('hidden')) return; // the arcade is open, or the reason is shown already
    element('message').setAttribute('hidden', '');
    element('trouble').removeAttribute('hidden');
    if (kind === 'other' && /^SyntaxError/.test(words)) kind = 'old';
    if (kind === 'other' && isSandboxed) kind = 'framed';
    if (kind === 'other' && location.protocol === 'file:') kind = 'file';
    element('why-' + kind).removeAttribute('hidden');
    if (kind === 'other') element('details').textContent = words;
    if (kind === 'framed') {
      // A frame may forbid new tabs too, so the address is there to be copied.
      offerLink('own-tab', location.href);
      element('details').textContent = location.href;
    } else {
      offerThinPage();
    }
  }

  function hasSimd() {
    return typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(SIMD_SAMPLE));
  }

  window.addEventListener('trouble', function (event) {
    var detail = /** @type {CustomEvent} */ (event).detail;
    showTrouble(detail.kind, detail.words);
  });
  // main.js cannot report that the browser does not understand main.js.
  window.addEventListener('error', function (event) {
    if (event.error instanceof SyntaxError) showTrouble('old', '');
  });

  if (!hasModules || !hasSimd()) {
    showTrouble('old', '');
    return;
  }
  script.type = 'module';
  script.src = 'main.js';
  script.onerror = function () {
    showTrouble('other', 'main.js');
  };
  document.head.appendChild(script);
})();
