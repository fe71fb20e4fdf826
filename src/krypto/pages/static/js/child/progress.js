// What has happened on one hand. A hand's name is its puzzle's ID, unless its page gives another.

import { forget, recall, recallList, rememberRecent } from "../storage.js";

/**
 * @typedef {object} Progress
 * @property {string[]} ways
 * @property {number} hints Those taken before the first win.
 * @property {boolean} shown Whether a solution was shown before the first win.
 * @property {string | null} solution The one that was shown, at any time.
 * @property {Api.WinView["stars"]} stars
 * @property {boolean} tried Whether a step was ever taken or typed.
 * @property {boolean} counted Whether free play has adapted to it.
 * @property {boolean} guest Whether it came by a link, or followed a hand that did.
 */

const PROGRESS = { ways: ["string"], hints: "number", shown: "boolean" };
/** The first release stored none of these. */
const LATER = {
  solution: "string?",
  stars: [/^(solved|unaided|another-way)$/],
  tried: "boolean",
  counted: "boolean",
  guest: "boolean",
};

/** @param {string} name @returns {Progress} */
export function progressOn(name) {
  const { ways, hints, shown } = recall(`progress.${name}`, PROGRESS, {
    ways: [],
    hints: 0,
    shown: false,
  });
  const later = { solution: null, stars: [], tried: false, counted: false, guest: false };
  return { ...recall(`progress.${name}`, LATER, later), ways, hints, shown };
}

/** @param {string} name @param {Partial<Progress>} changes */
export const noteProgress = (name, changes) =>
  rememberRecent(`progress.${name}`, { ...progressOn(name), ...changes });

/** Whether any work has been done on it, or any help taken. @param {string} name */
export function isBegun(name) {
  const { tried, hints, shown, ways } = progressOn(name);
  return tried || shown || hints + ways.length > 0;
}

/** The hands lately on show, oldest first, for the dealer to avoid. */
export const seenLately = () =>
  recallList("recent")
    .filter((item) => item.startsWith("work.K"))
    .map((item) => item.slice("work.".length))
    .reverse();

/** Small games run out of hands, so one that comes round again starts clean. @param {Api.PuzzleView} puzzle */
export function afresh(puzzle) {
  for (const item of ["work", "progress", "seconds"]) forget(`${item}.${puzzle.id}`);
  return puzzle;
}
