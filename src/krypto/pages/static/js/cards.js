// Drawing cards.

import { element, fill, make } from "./dom.js";

const FRAME = 10;
const MOST_DOTS = 2 * FRAME;

/** A young child's small numbers are shown as dots too. @param {Api.PuzzleView} puzzle */
export const hasDots = ({ young, cards, target }) =>
  young && Math.max(target, ...cards) <= MOST_DOTS;

/** @param {number} number */
function tenFrames(number) {
  const cells = Array.from({ length: number > FRAME ? MOST_DOTS : FRAME }, (_, place) =>
    make("i", place < number ? { class: "dot" } : {}),
  );
  const frames = [cells.slice(0, FRAME), cells.slice(FRAME)].filter((frame) => frame.length);
  const drawn = frames.map((frame) => make("span", {}, ...frame));
  return make("span", { class: "frames", "aria-hidden": "true" }, ...drawn);
}

/** @param {HTMLElement} card @param {string} face */
export function setFace(card, face, dots = false) {
  const corner = face.length <= 3 ? face : "";
  const dotted = dots && Number(face) <= MOST_DOTS;
  card.classList.toggle("dotted", dotted);
  fill(card, face, () => [
    face,
    dotted
      ? tenFrames(Number(face))
      : make("span", { class: "corners", "data-corner": corner, "aria-hidden": "true" }),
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
export function drawCards(selector, puzzle, makeCard = card, dots = false) {
  fill(selector, puzzle, ({ cards, target }) => {
    const made = cards.map(makeCard);
    for (const [place, each] of made.entries()) each.style.setProperty("--place", String(place));
    element(selector).style.setProperty("--count", String(Math.max(4, cards.length)));
    return [
      make(
        "div",
        { class: "goal" },
        "Make ",
        setFace(make("span", { class: "card" }), String(target), dots),
      ),
      make("div", { class: "cards", role: "group", "aria-label": "Cards" }, ...made),
    ];
  });
}
