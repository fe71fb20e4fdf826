// A ladder of hints, gentlest first, which is shown one rung at a time.

import { ask } from "./api.js";
import { isRefusal } from "./errors.js";

/** @typedef {{hints: string[], places?: number[][]}} Hints */
/** @typedef {Required<Hints> & {rung: number, draft?: string}} Ladder `draft` is what was typed when it was given. */

/** The top of the ladder is the whole solution, which has a button of its own. */
const HINTS_OFFERED = 3;

/** @returns {Ladder} */
export const newLadder = () => ({ hints: [], places: [], rung: 0 });

/** Returns whether there was another hint. @param {Ladder} ladder @param {() => Promise<Hints>} load */
export async function climb(ladder, load, top = Infinity) {
  if (!ladder.hints.length) ({ hints: ladder.hints, places: ladder.places = [] } = await load());
  if (ladder.rung >= Math.min(top, ladder.hints.length)) return false;
  ladder.rung++;
  return true;
}

/** @param {Ladder | null | undefined} ladder */
export const hintsGiven = (ladder) => ladder?.hints.slice(0, ladder.rung) ?? [];

/** The places of the cards that the latest hint means. @param {Ladder | null | undefined} ladder */
export const litBy = (ladder) => ladder?.places[ladder.rung - 1] ?? [];

/** @param {import("./hand.js").Hand} hand */
export const draftOnShow = ({ typing, draft }) => (typing ? draft.trim() : "");

/** @param {import("./hand.js").Hand} hand @param {string | null} [strategy] @returns {Promise<Hints>} */
export async function hintsFor(hand, strategy) {
  const [puzzle_id, { moves }, draft] = [hand.puzzle.id, hand.position, draftOnShow(hand)];
  try {
    return await ask("puzzles/{puzzle_id}/hint", { puzzle_id, moves, draft, strategy });
  } catch (error) {
    // A stored strategy that the server does not know must not stop the hints.
    if (isRefusal(error) && strategy) return hintsFor(hand);
    throw error;
  }
}

/**
 * Puts the next hint on the board, or the last one again. Returns whether it was a new one.
 * @param {import("./hand.js").Hand} hand @param {() => Promise<Hints>} load
 */
export async function giveHint(hand, load) {
  const [{ position }, draft] = [hand, draftOnShow(hand)];
  if (draft !== (position.ladder.draft ?? "")) {
    // Typing that has taken no step leaves the hints as they were, and so the rung too.
    const { hints, places = [] } = await load();
    const rung = String(hints) === String(position.ladder.hints) ? position.ladder.rung : 0;
    position.ladder = { hints, places, rung, draft };
  }
  const { ladder } = position;
  const isNew = await climb(ladder, load, HINTS_OFFERED);
  position.message = { message: ladder.hints[ladder.rung - 1], isHint: true };
  return isNew;
}
