// Makes elements, and brings what is on the page up to date without disturbing the person who is using it.
// Strings only ever become text nodes, so nothing that a player types can become markup.

/** What can go inside an element. Nothing is made of false, null or undefined. @typedef {Node | string | false | null | undefined} Part */

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));
/** An input or a select: only what the two have in common is used. @param {string} id */
export const fieldById = id => /** @type {HTMLInputElement} */ (byId(id));

/** @param {(Part | Part[])[]} parts @returns {Node[]} */
function nodesOf(parts) {
  const nodes = [];
  for (const part of parts.flat()) {
    if (typeof part === 'string') nodes.push(document.createTextNode(part));
    else if (part) nodes.push(part);
  }
  return nodes;
}

/**
 * @param {string} tag
 * @param {Record<string, any>} attributes one that is false, null or undefined is left out
 * @param {...(Part | Part[])} parts
 */
export function element(tag, { onclick = null, style = '', ...attributes } = {}, ...parts) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) made.setAttribute(name, value);
  }
  if (style) made.style.cssText = style; // the pages' security policy forbids setting it as an attribute
  made.onclick = onclick;
  made.append(...nodesOf(parts));
  return made;
}

/** @param {Node} node */
const keyOf = node => (node instanceof HTMLElement ? node.dataset.key : undefined);

/** @param {Node} old @param {Node} fresh */
function makeAlike(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === 'style') old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;
  setChildren(old, [...fresh.childNodes]);
}

/** An old child is kept if a fresh one has its data-key. Those with no key are paired in order. @param {Element} parent @param {Node[]} wanted */
function setChildren(parent, wanted) {
  const before = [...parent.childNodes];
  const keyed = new Map(before.map(old => [keyOf(old), old]));
  const unkeyed = before.filter(old => !keyOf(old));
  const after = wanted.map(fresh => {
    const old = keyOf(fresh) ? keyed.get(keyOf(fresh)) : unkeyed.shift();
    if (old?.nodeName !== fresh.nodeName) return fresh;
    makeAlike(old, fresh);
    return old;
  });
  const kept = new Set(after);
  for (const old of before) {
    if (!kept.has(old)) old.remove();
  }
  after.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * Makes `parent` hold these parts, changing only what differs. So the focus, a selection and a screen reader's place
 * all outlast a refresh. If what had the focus has gone, the section that it was in takes it.
 * @param {Element} parent @param {...(Part | Part[])} parts
 */
export function show(parent, ...parts) {
  const focused = document.activeElement;
  const section = focused?.parentElement?.closest('[tabindex="-1"]');
  setChildren(parent, nodesOf(parts));
  if (document.activeElement === focused) return;
  const heir = [focused, section, parent.closest('[tabindex="-1"]')].find(each => each?.isConnected);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Fills a select, with `chosen` selected if it is among the choices, and otherwise the first.
 * @param {HTMLInputElement} select @param {{value: string | number, label: string}[]} choices @param {string | number} chosen
 */
export function offer(select, choices, chosen) {
  show(select, choices.map(({ value, label }) => element('option', { value }, label)));
  const choice = choices.find(({ value }) => String(value) === String(chosen)) ?? choices[0];
  if (choice && select.value !== String(choice.value)) select.value = String(choice.value);
}

/** Plays an animation, unless the person has asked for less motion. @param {Element} node @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
export function animate(node, frames, timing) {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) node.animate(frames, timing);
}
