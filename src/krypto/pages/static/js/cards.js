// Drawing cards.

import { element, fill, make } from "./dom.js";

/** @param {HTMLElement} card @param {string} face */
export function setFace(card, face) {
  const corner = face.length <= 3 ? face : "";
  fill(card, face, () => [
    face,
    make("span", { class: "corners", "data-corner": corner, "aria-hidden": "true" }),
  ]);
  // A long number goes on to more lines, rather than shrink until it cannot be read.
  const perLine = face.length > 6 ? Math.ceil(Math.sqrt(1.5 * face.length)) : face.length;
  card.style.setProperty("--length", String(perLine || 1));
  return card;
}

/** @param {string | number} face */
export const card = (face) => setFace(make("span", { class: "card" }), String(face));

/**
 * @param {string} selector
 * @param {Pick<Api.PuzzleView, "cards" | "target"> | null | undefined} puzzle
 * @param {(face: number, place: number) => HTMLElement} makeCard
 */
export function drawCards(selector, puzzle, makeCard = card) {
  fill(selector, puzzle, ({ cards, target }) => {
    const made = cards.map(makeCard);
    for (const [place, each] of made.entries()) each.style.setProperty("--place", String(place));
    element(selector).style.setProperty("--count", String(Math.max(4, cards.length)));
    return [
      make("div", { class: "goal" }, "Make ", card(target)),
      make("div", { class: "cards", role: "group", "aria-label": "Cards" }, ...made),
    ];
  });
}
