// "I do the sums": a step waits while the child gives its result on a number pad.

import { ask } from "./api.js";
import { noteRightSum, noteSlip } from "./child/record.js";
import { element, findAll, setText, show } from "./dom.js";

/** @typedef {import("./hand.js").Hand} Hand */
/** @typedef {{moves: Api.Move[], view: Api.PositionView, result: string, slips: number}} Sum */

const LONGEST_RESULT = 40;

/** @param {Hand} hand @param {Api.Move[]} moves @param {Api.PositionView} view */
export function askSum({ position }, moves, view) {
  position.sum = { moves, view, result: "", slips: 0 };
  position.message = { message: `What is ${view.question}?` };
  position.effects.push(() => element("#enter").focus({ preventScroll: true }));
}

/** @param {Api.Rules} rules @param {string} key */
const isOffered = (rules, key) =>
  key === "-"
    ? rules.negatives
    : ["/", " ", "."].includes(key)
      ? rules.fractions
      : /^(\d|Backspace)$/.test(key);

/** @param {Hand} hand @param {string} key */
function press({ puzzle, position: { sum } }, key) {
  if (!sum || !isOffered(puzzle.rules, key)) return;
  const result = key === "Backspace" ? sum.result.slice(0, -1) : sum.result + key;
  sum.result = result.slice(0, LONGEST_RESULT);
}

/**
 * @param {import("./page.js").Page<{error: string, hand: Hand | null}>} page
 * @param {(action: (hand: Hand) => unknown) => unknown} inTurn
 * @param {(hand: Hand, sum: Sum, cheer: string) => unknown} takeStep Runs once the result is right.
 * @returns {() => void} Draws the pad.
 */
export function startPad(page, inTurn, takeStep) {
  const keys = findAll("#pad button[value]", HTMLButtonElement);

  /** @param {Hand} hand */
  async function enter(hand) {
    const { puzzle, position } = hand;
    const { sum } = position;
    if (!sum?.result) return;
    const { moves, result, slips } = sum;
    const request = { puzzle_id: puzzle.id, moves, result, slips };
    const { correct, help } = await ask("puzzles/{puzzle_id}/sum", request);
    const question = sum.view.question ?? "";
    if (correct)
      return takeStep(hand, sum, noteRightSum(question, !slips) ? "You got it this time!" : "Yes!");
    noteSlip(question);
    [sum.result, sum.slips] = ["", slips + 1];
    position.message = { message: help ?? "", isHint: true };
  }

  for (const key of keys) page.on(key, "click", () => inTurn((hand) => press(hand, key.value)));
  page.on("#enter", "click", () => inTurn(enter));
  page.listen("#board", "keydown", (event) => {
    const { hand } = page.state;
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!hand?.position.sum || !plain || !isOffered(hand.puzzle.rules, event.key)) return;
    event.preventDefault();
    element("#enter").focus({ preventScroll: true });
    page.act(() => inTurn((typedOn) => press(typedOn, event.key)));
  });

  // Firefox presses a button when the space bar comes up.
  page.listen("#pad", "keyup", (event) => {
    if (event.key === " " && page.state.hand?.puzzle.rules.fractions) event.preventDefault();
  });

  return () => {
    const { hand } = page.state;
    const sum = hand?.position.sum;
    show("#pad", sum);
    setText("#question", sum && `${sum.view.question} =`);
    setText("#result-so-far", sum?.result.replace(/-/g, "−"));
    for (const key of keys) show(key, hand && isOffered(hand.puzzle.rules, key.value));
  };
}
