// Drawing cards.

import { make } from "./dom.js";

/** @param {HTMLElement} card @param {string} face */
export function setFace(card, face) {
  card.textContent = face;
  card.dataset.corner = face.length <= 3 ? face : "";
  // A long number goes on to more lines, rather than shrink until it cannot be read.
  const perLine = face.length > 6 ? Math.ceil(Math.sqrt(1.5 * face.length)) : face.length;
  card.style.setProperty("--length", String(perLine || 1));
  return card;
}

/** @param {string | number} face */
export const card = (face) => setFace(make("span", { class: "card" }), String(face));

/**
 * @param {HTMLElement} hand
 * @param {{cards: number[], target: number}} puzzle
 * @param {HTMLElement[]} cards
 */
export function layOut(hand, puzzle, cards = puzzle.cards.map(card)) {
  for (const [place, each] of cards.entries()) each.style.setProperty("--place", String(place));
  hand.style.setProperty("--count", String(Math.max(4, cards.length)));
  hand.replaceChildren(
    make("div", { class: "goal" }, "Make ", card(puzzle.target)),
    make("div", { class: "cards", role: "group", "aria-label": "Cards" }, ...cards),
  );
}
