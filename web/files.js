// Opening and saving files with the browser's own dialogs.
import { lend, wasm } from './bridge.js';
import { wake } from './loop.js';

// A byte more than the largest file that the cabinet takes: enough for it to refuse with the reason.
const READ_LIMIT = (64 << 20) + 1;

/** @param {File | undefined} file */
async function receive(file) {
  if (!file) return;
  const bytes = new Uint8Array(await file.slice(0, READ_LIMIT).arrayBuffer());
  lend([file.name, bytes], (name, address) => wasm._web_receive_file(name, address, bytes.length));
  wake();
}

/** @param {string} suffix */
export function askForFile(suffix) {
  // A phone greys out every file if it does not know the suffix.
  const accept = navigator.maxTouchPoints > 0 ? '' : suffix;
  const picker = Object.assign(document.createElement('input'), { type: 'file', accept });
  picker.onchange = () => receive(picker.files?.[0]);
  picker.click();
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** A race is for a friend, so a phone offers its share sheet. @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function offerFile(name, bytes) {
  const isToSend = name.endsWith('.race.txt') && navigator.maxTouchPoints > 0;
  const files = isToSend ? [new File([bytes], name, { type: 'text/plain' })] : [];
  if (!isToSend || !navigator.canShare?.({ files })) return download(name, bytes);
  navigator.share({ files }).catch(error => error.name === 'AbortError' || download(name, bytes));
}

export function acceptDroppedFiles() {
  window.addEventListener('dragover', event => event.preventDefault());
  window.addEventListener('drop', event => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    receive(event.dataTransfer.files[0]);
  });
}
