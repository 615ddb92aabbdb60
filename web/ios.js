// What iOS needs. The thin page uses this file too.
const agent = navigator.userAgent;
const HANGUL_AT_THE_END = /[ㄱ-ㆎ가-힣]$/;
// An iPad calls itself a Mac, but no Mac has a touch screen. Every browser on it is Safari inside.
export const isIos = /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);

/**
 * iOS's keyboard remembers the last syllable of a field that a script has changed, and types it again. It forgets
 * when the focus moves; by way of a second field, so that the keyboard stays up.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} text
 */
export function replaceText(field, text) {
  const mayCarry = isIos && document.activeElement === field && HANGUL_AT_THE_END.test(field.value.slice(0, field.selectionEnd || 0));
  field.value = text;
  if (!mayCarry) return;
  const other = document.createElement('input');
  other.style.cssText = 'position: absolute; opacity: 0; font-size: 16px'; // iOS zooms in on smaller letters
  field.before(other);
  other.focus({ preventScroll: true });
  field.focus({ preventScroll: true });
  other.remove();
}
