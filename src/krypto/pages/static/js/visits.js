// A hand's permanent link is its page with ?hand=ID.

import { ask } from "./api.js";
import { isRefusal } from "./errors.js";
import { goTo, linked } from "./links.js";
import { recall, remember } from "./storage.js";

/**
 * The puzzle with this ID, or else the fallback. A mistyped link is explained.
 * @param {{error: string}} state @param {string | null} id
 * @param {() => Promise<Api.PuzzleView>} fallback
 */
export async function puzzleOr(state, id, fallback) {
  try {
    if (id) return await ask("puzzles/{puzzle_id}", { puzzle_id: id });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (linked("hand")) state.error = `${error.message} Here is another hand.`;
  }
  return fallback();
}

/**
 * Keeps a page on the hand in its address, through reloads and the back button.
 * @template {{puzzle: Api.PuzzleView}} Hand
 * @param {import("./page.js").Page<{error: string, hand: Hand | null}>} page
 * @param {string} name
 * @param {(puzzle: Api.PuzzleView) => Hand | Promise<Hand>} open
 * @param {() => Promise<Api.PuzzleView>} fallback What to show when there is no hand to go back to.
 */
export function followLinks(page, name, open, fallback) {
  /** @param {Promise<Api.PuzzleView>} puzzle @param {boolean} [replace] */
  async function visit(puzzle, replace) {
    const hand = await page.latest(puzzle.then(open));
    page.state.hand = hand;
    remember(`last.${name}`, hand.puzzle.id);
    goTo({ hand: hand.puzzle.id }, replace);
  }

  function arrive() {
    const id = linked("hand") ?? recall(`last.${name}`, "string", "");
    return visit(puzzleOr(page.state, id, fallback), true);
  }

  page.on(window, "popstate", arrive);
  return { visit, arrive };
}
