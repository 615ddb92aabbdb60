// The part of the page that can be seen. The thin page uses this file too.
//
// When its keyboard comes up, Safari keeps the page's size and slides it upward instead. So <main>, which holds
// the canvas and the field to type in, is moved to wherever the view has gone.
const main = /** @type {HTMLElement} */ (document.querySelector('main'));

/** Lays <main> over what can be seen, and returns its size. */
export function coverView() {
  const view = window.visualViewport;
  const isWholePage = !view || view.scale > 1.01; // someone who zooms in wants to look around
  const top = isWholePage ? 0 : view.offsetTop, height = isWholePage ? window.innerHeight : view.height;
  Object.assign(main.style, { top: `${top}px`, height: `${height}px` });
  return { width: window.innerWidth, height };
}

/** @param {() => void} fit is called whenever the size changes */
export function followView(fit) {
  window.addEventListener('resize', fit);
  if (!window.visualViewport) return;
  window.visualViewport.addEventListener('resize', fit);
  window.visualViewport.addEventListener('scroll', coverView);
}

/** Where it is on the canvas. @param {MouseEvent} event @returns {[number, number]} */
export function placeOf(event) {
  const corner = main.getBoundingClientRect();
  return [event.clientX - corner.left, event.clientY - corner.top];
}
