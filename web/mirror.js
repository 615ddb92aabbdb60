// A copy of the screen in hidden HTML, which screen readers can read and press.
import { describe, element, lend, wasm } from './bridge.js';
import { publish, wake, watchers } from './loop.js';

const ANNOUNCED = ['notice', 'output', 'news', 'event-refusal', 'verdict', 'tip', 'run-status']; // read out when they change
const TAGS = { button: 'button', switch: 'button', slider: 'input', text: 'p' };

const mirror = element('mirror');
/** @type {Map<string, HTMLElement>} */
const nodes = new Map();
/** @type {Map<string, string>} */
const announced = new Map();
let isFollowing = false;

/** @param {import('./oraksil.js').Widget} widget */
function makeNode(widget) {
  const node = document.createElement(TAGS[widget.role]);
  const activate = () => {
    lend([widget.id], id => wasm._web_activate(id, node instanceof HTMLInputElement ? node.valueAsNumber / 100 : 0));
    publish();
    wake();
  };
  node.dataset.id = widget.id;
  if (node instanceof HTMLInputElement) Object.assign(node, { type: 'range', step: '10', oninput: activate });
  else if (widget.role !== 'text') Object.assign(node, { onclick: activate, tabIndex: 0 }); // or Safari's Tab skips it
  node.onfocus = () => {
    if (isFollowing) return; // or the cabinet would take a pad or a finger for the keyboard
    lend([widget.id], wasm._web_focus);
    wake();
  };
  return node;
}

/** @param {HTMLElement} node @param {import('./oraksil.js').Widget} widget */
function update(node, widget) {
  if (node instanceof HTMLInputElement) {
    node.setAttribute('aria-label', widget.label);
    node.valueAsNumber = widget.value;
  } else if (node.textContent !== widget.label) {
    node.textContent = widget.label;
  }
  if (node instanceof HTMLButtonElement) node.disabled = widget.disabled;
  if (widget.role === 'switch') node.setAttribute('aria-pressed', String(widget.value > 0));
}

/** Several may change at once, as when an end card opens. @param {import('./oraksil.js').Widget[]} widgets */
function announceChanges(widgets) {
  const changed = widgets.filter(({ id, label }) => ANNOUNCED.includes(id) && announced.get(id) !== label);
  changed.forEach(({ id, label }) => announced.set(id, label));
  if (changed.length) element('news').textContent = changed.map(({ label }) => label).join('\n');
  for (const passing of ['verdict', 'tip']) // the next may be the same
    if (!widgets.some(({ id }) => id === passing)) announced.delete(passing);
}

/** @param {import('./oraksil.js').Description} description */
function reflect({ widgets, language, focused }) {
  const hadFocus = mirror.contains(document.activeElement);
  const shown = widgets.filter(widget => widget.id !== 'field'); // the textarea speaks for itself
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  for (const [id, node] of nodes) {
    if (shown.some(widget => widget.id === id)) continue;
    node.remove();
    nodes.delete(id);
  }
  shown.forEach((widget, i) => {
    const node = nodes.get(widget.id) ?? makeNode(widget);
    nodes.set(widget.id, node);
    update(node, widget);
    if (mirror.children[i] !== node) mirror.insertBefore(node, mirror.children[i] ?? null);
  });
  announceChanges(shown);
  isFollowing = true;
  if (hadFocus) nodes.get(focused)?.focus(); // someone who came in by Tab follows the arrows too
  isFollowing = false;
}

/** In the page the textarea stands before all the widgets, but on the screen among them. @param {KeyboardEvent} event */
function tabOutOfField(event) {
  const { field, widgets } = describe(false);
  const controls = widgets.filter(widget => widget.role !== 'text' && !widget.disabled).map(widget => widget.id);
  const neighbour = nodes.get(controls[controls.indexOf('field') + (event.shiftKey ? -1 : 1)]);
  if (!field?.hasLines || !neighbour) return;
  event.preventDefault();
  neighbour.focus();
}

/** As in the window. Shift+Tab still leaves the page, and so does Tab on the way round to a field. @param {KeyboardEvent} event */
function tabRoundToFirst(event) {
  const controls = [...mirror.querySelectorAll('button:enabled, input')], [first] = controls;
  if (event.shiftKey || document.activeElement !== controls.pop() || describe(false).field) return;
  event.preventDefault();
  if (first instanceof HTMLElement) first.focus();
}

/** Tab is the browser's own, and should go on from wherever the arrows have got to. @param {KeyboardEvent} event */
function prepareForTab(event) {
  if (event.code !== 'Tab' || event.ctrlKey || event.altKey || event.metaKey) return;
  if (!mirror.contains(document.activeElement)) {
    if (wasm._web_is_typing()) return tabOutOfField(event);
    nodes.get(describe(false).focused)?.focus();
  }
  tabRoundToFirst(event);
}

export function startMirror() {
  window.addEventListener('keydown', prepareForTab);
  watchers.push(reflect);
}
