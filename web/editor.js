// The field that takes the keys: a real textarea, so that phone keyboards, input methods and screen readers work as they do
// anywhere. The cabinet keeps the text and its history, and draws all that goes round it; this shows it and reports edits.
import { bytesAt, decoder, element, encoder, lend, textAt, wasm } from './bridge.js';
import { publish, wake, watchers } from './loop.js';
import { replaceText } from './ios.js';

const LONGEST_COLOURED_LINE = 2000;
const SMALLEST_FONT = 16; // iOS zooms in on a field with smaller letters
const editor = element('editor'), ink = element('ink');
const code = /** @type {HTMLTextAreaElement} */ (element('code'));

/** @type {import('./oraksil.js').Field | undefined} */
let field;
let shownKey = '', shownEdit = '', shownScroll = '', composing = false, lines = [''];
let isReplacingText = false, byFinger = false;

/** The cabinet counts bytes, and the textarea UTF-16 units. @param {number} index */
const offsetOf = index => encoder.encode(code.value.slice(0, index)).length;
/** @param {number} offset */
const indexOf = offset => decoder.decode(encoder.encode(code.value).subarray(0, offset)).length;

/** @param {string} text @param {string} color */
function span(text, color) {
  const node = Object.assign(document.createElement('span'), { textContent: text });
  node.style.color = color;
  return node;
}

/** @param {string} line */
function colouredLine(line) {
  const coloured = line.slice(0, LONGEST_COLOURED_LINE);
  /** @type {[string, string][]} */
  const pieces = JSON.parse(lend([coloured], text => textAt(wasm._web_highlight(text))));
  return [...pieces.map(([color, text]) => span(text, `#${color}`)), `${line.slice(coloured.length)}\n`];
}

// Only the lines that can be seen are coloured, since a program may be megabytes long.
function paint() {
  if (!field?.isCode) return;
  const { lineHeight } = field;
  const first = Math.max(0, Math.floor(code.scrollTop / lineHeight) - 1);
  const visible = lines.slice(first, first + Math.ceil(code.clientHeight / lineHeight) + 2);
  ink.replaceChildren(...visible.flatMap(colouredLine));
  ink.style.transform = `translate(${-code.scrollLeft}px, ${first * lineHeight - code.scrollTop}px)`;
}

function reportScroll() {
  wasm._web_field_scrolled(code.scrollLeft, code.scrollTop);
  paint();
  wake();
}

/** @param {import('./oraksil.js').Field} wanted */
function takeText(wanted) {
  const text = textAt(wasm._web_field_text());
  isReplacingText = true; // which may move the focus away and back
  if (code.value !== text) replaceText(code, text);
  isReplacingText = false;
  lines = text.split('\n');
  const [anchor, caret] = [wanted.anchor, wanted.caret].map(indexOf);
  if (code.selectionStart === Math.min(anchor, caret) && code.selectionEnd === Math.max(anchor, caret)) return;
  code.setSelectionRange(Math.min(anchor, caret), Math.max(anchor, caret), caret < anchor ? 'backward' : 'forward');
}

// An input method sees only the keys that are pressed in a textarea. So a game's line keeps the focus even while the
// arrows are on the buttons, or the first ㅂ would come as a q. A finger does put a phone's keyboard away.
const keepsFocus = () => !!wasm._web_field_keeps_keys() && !byFinger;

/** A notice is drawn on the canvas, which is behind the text. @param {import('./oraksil.js').Widget | undefined} notice */
function keepClearOf(notice) {
  const shownHeight = field && notice ? notice.rect[1] - field.rect[1] : 0;
  const overlaps = !!field && shownHeight > 0 && shownHeight < field.rect[3];
  editor.style.clipPath = overlaps ? `inset(0 0 calc(100% - ${shownHeight}px))` : '';
}

/** @param {import('./oraksil.js').Description} description */
function follow(description) {
  field = description.field;
  if (!field) code.blur();
  editor.hidden = !field;
  keepClearOf(description.widgets.find(widget => widget.id === 'notice'));
  const key = JSON.stringify(field);
  if (key === shownKey) return;
  shownKey = key;
  if (!field) {
    shownScroll = ''; // a hidden textarea forgets how far it was scrolled
    return;
  }
  const [left, top, width, height] = field.rect.map(length => `${length}px`);
  const fontSize = field.isCode ? field.fontSize : Math.max(field.fontSize, SMALLEST_FONT);
  Object.assign(editor.style, { left, top, width, height, fontSize: `${fontSize}px`, lineHeight: `${field.lineHeight}px` });
  editor.style.setProperty('--padding', `${field.padding}px`);
  editor.classList.toggle('plain', !field.isCode);
  editor.classList.toggle('line', !field.hasLines);
  editor.classList.toggle('resting', !field.typing);
  code.enterKeyHint = field.hasLines ? 'enter' : 'send';
  code.setAttribute('aria-label', field.label);
  // The textarea reports a moved caret a little later, so it is left alone unless the cabinet has news.
  const edit = [field.id, field.revision, field.anchor, field.caret].join(), differs = code.value !== textAt(wasm._web_field_text());
  if (differs || (edit !== shownEdit && !composing)) takeText(field);
  shownEdit = edit;
  const scroll = [field.id, field.scrollOrders].join();
  if (scroll !== shownScroll) code.scrollTo(...field.scroll);
  shownScroll = scroll;
  if (field.typing) code.focus({ preventScroll: true });
  else if (!keepsFocus()) code.blur();
  paint();
}

/** @param {boolean} textChanged */
function report(textChanged) {
  const ends = [code.selectionStart, code.selectionEnd].map(offsetOf);
  const [anchor, caret] = code.selectionDirection === 'backward' ? ends.reverse() : ends;
  lend([textChanged ? code.value : null], text => wasm._web_field_changed(text, anchor, caret));
  wasm._web_field_scrolled(code.scrollLeft, code.scrollTop);
  if (textChanged) lines = code.value.split('\n');
  if (textChanged) wasm._web_set_typing(true);
  publish();
  wake();
}

/** @param {Event} event @param {boolean} redo */
function undo(event, redo) {
  event.preventDefault();
  wasm._web_field_undo(redo);
  publish();
  wake();
}

/** @param {boolean} typing */
function setTyping(typing) {
  if (isReplacingText) return;
  wasm._web_set_typing(typing);
  wake();
}

/** From a single line, the key goes on to input.js and means what it always does. @param {KeyboardEvent} event */
function leave(event) {
  if (field?.hasLines) event.stopPropagation();
  byFinger = false;
  setTyping(false);
  publish();
}

/** The cabinet has used it: to recall a line, say. @param {KeyboardEvent} event */
function showPromptKey(event) {
  event.preventDefault();
  event.stopPropagation();
  byFinger = false;
  publish();
  wake();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!wasm._web_is_typing()) return;
  if (/^F\d/.test(event.code) && !composing) report(false); // a shortcut may need the caret, whose last move is yet to be told
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  if ((event.ctrlKey || event.metaKey) && (letter === 'Z' || letter === 'Y')) undo(event, letter === 'Y' || event.shiftKey);
  else if (!event.isComposing && lend([event.code], wasm._web_prompt_key)) showPromptKey(event);
  else if (!event.isComposing && (event.code === 'Escape' || (!field?.hasLines && /^Arrow(Up|Down)/.test(event.code)))) leave(event);
}

/** An input method may send two key presses for one Enter, but only one line break. @param {InputEvent} event */
function onEdit(event) {
  if (event.inputType.startsWith('history')) undo(event, event.inputType === 'historyRedo');
  if (field?.hasLines || !/^insert(LineBreak|Paragraph)/.test(event.inputType)) return;
  event.preventDefault();
  wasm._web_submit();
  publish();
  wake();
}

export function startEditor() {
  const font = new FontFace('Oraksil Code', bytesAt(wasm._web_code_font(), wasm._web_code_font_size()));
  document.fonts.add(font);
  code.addEventListener('input', () => report(true));
  document.addEventListener('selectionchange', () => document.activeElement === code && !composing && report(false));
  code.addEventListener('focus', () => setTyping(true));
  code.addEventListener('click', () => {
    setTyping(true);
    if (!composing) report(false);
  });
  code.addEventListener('blur', () => setTyping(false));
  window.addEventListener('pointerdown', event => (byFinger = event.pointerType !== 'mouse'), { capture: true });
  code.addEventListener('compositionstart', () => (composing = true));
  code.addEventListener('compositionend', () => (composing = false));
  code.addEventListener('beforeinput', onEdit);
  code.addEventListener('keydown', onKey);
  code.addEventListener('scroll', reportScroll);
  watchers.push(follow);
}
