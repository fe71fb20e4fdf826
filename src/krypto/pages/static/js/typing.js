// A typed answer. Enter always starts a new line, and hands the answer in once it is complete.

import { ask } from "./api.js";
import { element, find, show } from "./dom.js";

/** @typedef {import("./hand.js").Hand} Hand */

const MOST_ROWS = 5;
/** The verdicts on an answer that has come to its end. */
const COMPLETE = ["correct", "wrong-total", "solvable"];

/**
 * @param {import("./page.js").Page<{error: string, hand: Hand | null}>} page
 * @param {(action: (hand: Hand) => unknown) => unknown} inTurn
 * @param {(hand: Hand, answer: string) => unknown} judge
 * @returns {() => void} Draws the box.
 */
export function startTyping(page, inTurn, judge) {
  const { state } = page;
  const box = find("#board textarea", HTMLTextAreaElement);

  /** Unfinished work is only looked over, since a room may charge for a wrong answer. @param {Hand} hand */
  async function endLine(hand) {
    const [{ puzzle, position }, answer] = [hand, hand.draft.trimEnd()];
    if (!answer && !position.moves.length) return;
    const request = { puzzle_id: puzzle.id, moves: position.moves, answer };
    const verdict = await ask("puzzles/{puzzle_id}/check", request);
    if (answer && COMPLETE.includes(verdict.reason)) return judge(hand, answer);
    const unfinished = verdict.reason === "wrong-cards" && !verdict.span && !verdict.cards_used;
    [position.win, position.won] = [null, null];
    position.message =
      unfinished || !answer
        ? { message: "Go on with the next step." }
        : { ...verdict, typed: answer };
  }

  page.on("#board .typed", "submit", () => inTurn((hand) => judge(hand, hand.draft.trimEnd())));
  // A phone's keyboard does not always report Enter as a key, so the new line is what counts.
  page.listen(box, "input", ({ inputType = "" }) => {
    if (!state.hand) return;
    const ended = inputType.startsWith("insert") && box.value[box.selectionStart - 1] === "\n";
    state.hand.draft = box.value;
    page.act(() => ended && inTurn(endLine));
  });
  // With the cards at the top of the screen, a phone's keyboard cannot cover them.
  const keepCardsInView = () => {
    if (document.activeElement === box && innerHeight < 700) element("#board").scrollIntoView();
  };
  page.listen(box, "focus", keepCardsInView);
  page.listen(window.visualViewport ?? window, "resize", keepCardsInView);

  return () => {
    const draft = state.hand?.draft ?? "";
    show("#board .typed", state.hand?.typing);
    if (box.value !== draft) box.value = draft;
    const rows = Math.min(MOST_ROWS, Math.max(2, draft.split("\n").length));
    if (box.rows !== rows) box.rows = rows;
  };
}
