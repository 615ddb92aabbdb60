// What the page says for itself, on a card over the picture. The words are in index.html.
let shown = 'connecting';

export const isCardUp = () => shown !== '';

/** @param {string} id '' for none @param {() => void} [goOn] is called when its button is pressed */
export function showCard(id, goOn) {
  if (id === shown) return;
  shown = id;
  for (const card of document.querySelectorAll('section')) card.hidden = card.id !== id;
  const button = document.querySelector(`[id="${id}"] button`);
  if (!(button instanceof HTMLElement) || !goOn) return;
  button.onclick = () => (showCard('connecting'), goOn());
  setTimeout(() => button.focus(), 700); // or a key that was meant for the game would press it
}
