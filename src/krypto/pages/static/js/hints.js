// A ladder of hints, gentlest first, which is shown one rung at a time.

import { ask } from "./api.js";
import { fillList, item } from "./dom.js";
import { isRefusal } from "./errors.js";

/** @typedef {{hints: string[], rung: number}} Ladder */

/** @returns {Ladder} */
export const newLadder = () => ({ hints: [], rung: 0 });

/** Returns whether there was another hint. @param {Ladder} ladder @param {() => Promise<string[]>} load */
export async function climb(ladder, load) {
  if (!ladder.hints.length) ladder.hints = await load();
  if (ladder.rung >= ladder.hints.length) return false;
  ladder.rung++;
  return true;
}

/** @param {string} selector @param {Ladder | null | undefined} ladder */
export const drawLadder = (selector, ladder) =>
  fillList(selector, ladder?.hints.slice(0, ladder.rung) ?? [], item);

/**
 * @param {string} puzzle_id @param {Api.Move[]} moves @param {string | null} [strategy]
 * @returns {Promise<string[]>}
 */
export async function hintsFor(puzzle_id, moves, strategy) {
  try {
    return (await ask("puzzles/{puzzle_id}/hint", { puzzle_id, moves, strategy })).hints;
  } catch (error) {
    // A stored strategy that the server does not know must not stop the hints.
    if (isRefusal(error) && strategy) return hintsFor(puzzle_id, moves);
    throw error;
  }
}
