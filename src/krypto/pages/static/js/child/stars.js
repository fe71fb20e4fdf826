// Drawing stars.

import { make } from "../dom.js";
import { counted } from "../views.js";

const MEANINGS = { solved: "Solved", unaided: "No help", "another-way": "Another way" };

/** @param {boolean} earned */
export const star = (earned = true) =>
  make("span", { class: earned ? "star earned" : "star", "aria-hidden": "true" });

/** A star and a figure, which a screen reader reads as words. @param {number} count */
export const starCount = (count) => [
  star(),
  make("span", { "aria-hidden": "true" }, String(count)),
  make("span", { class: "unseen" }, counted(count, "star")),
];

/** @param {Pick<Api.WinView, "stars" | "on_offer">} win */
export const starsWon = ({ stars, on_offer }) =>
  on_offer.map((kind) => {
    const earned = stars.includes(kind);
    const state = make("span", { class: "unseen" }, earned ? ": star won" : ": no star");
    return make("li", {}, star(earned), MEANINGS[kind], state);
  });

/** How near a stage is to being finished. @param {number} stars @param {number} needed */
export function meter(stars, needed) {
  const label = `${Math.min(stars, needed)} of ${needed} stars`;
  const pips = Array.from({ length: needed }, (_, place) => star(place < stars));
  return make("span", { class: "meter", role: "img", "aria-label": label }, ...pips);
}
