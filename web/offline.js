// Installs the service worker. A new version is fetched in the background, and opens the next time.

function findWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // in a sandboxed frame even asking is refused
  }
}

// If it arrives while a page is loading, that page could be part old and part new.
const startOver = () => location.reload();
const workers = findWorkers();
if (workers?.controller) workers.addEventListener('controllerchange', startOver);

// The font for names that players type is larger than all the rest, so it comes last.
const keepSpareFont = () => workers?.controller?.postMessage('keep the spare font');

/** Called once all is loaded. Where the browser refuses, the arcade works as any other page does. */
export function keepForOffline() {
  workers?.removeEventListener('controllerchange', startOver);
  workers?.register('worker.js').then(registration => registration?.update()).catch(() => {});
  workers?.addEventListener('controllerchange', keepSpareFont);
  keepSpareFont();
}
