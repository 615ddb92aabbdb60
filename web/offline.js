// Installs the service worker, and moves to a new version when one is waiting.

/** Called before anything else is loaded, so that a page is never part old and part new. */
export async function takeUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration?.waiting || !navigator.serviceWorker.controller) return;
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  registration.waiting.postMessage('take over');
  await new Promise(resolve => setTimeout(resolve, 5000)); // if it never does, the old version still plays
}

/** Where the browser refuses, the arcade works as any other page does. */
export function keepForOffline() {
  navigator.serviceWorker?.register('worker.js').then(registration => registration?.update()).catch(() => {});
  if (!matchMedia('(display-mode: standalone)').matches) return;
  navigator.storage?.persist?.();
  fetch('spare.ttf').catch(() => {});
}
