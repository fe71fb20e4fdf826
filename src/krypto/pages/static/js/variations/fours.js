import { ask } from "../api.js";
import { fillList, scrollTo, setText } from "../dom.js";
import { climb, newLadder } from "../hints.js";
import { forget, recall, remember } from "../storage.js";
import { startPanel } from "./panel.js";

/** @typedef {import("./panel.js").Round<"fours">} Round */

/** What was found belongs to the digits, so a change of rules loses none of it. @param {Api.FoursView} view */
const stored = ({ digits }) =>
  new Map(
    recall(`fours.${digits}`, [["number", "string"]], /** @type {[number, string][]} */ ([])),
  );

/** @param {Round} round */
const waysIn = ({ found }) => new Map(found.map(({ verdict }) => [verdict.value, verdict.pretty]));

/** Shows how a number was made, or else its next hint. @param {Round} round @param {number} number */
async function pick(round, number) {
  const way = waysIn(round).get(number);
  if (way) {
    round.message = { message: `${number} = ${way}`, correct: true };
    return;
  }
  round.ladders[number] ??= newLadder();
  const ladder = round.ladders[number];
  await climb(ladder, async () => ({
    hints: await ask("fours/hint", { ...round.request, number }),
  }));
  round.message = { message: `For ${number}: ${ladder.hints[ladder.rung - 1]}` };
  round.effects.push(() => scrollTo("#fours .message"));
}

/** @param {Round} round @param {(number: number) => HTMLElement} makeSquare */
function drawNumbers(round, makeSquare) {
  const [{ view, request }, ways] = [round, waysIn(round)];
  const numbers = view ? [...Array(Number(request.up_to) + 1).keys()] : [];
  const unknown = numbers.filter((number) => view?.missing.includes(number) && !ways.has(number));
  const done = numbers.filter((number) => ways.has(number)).length;
  const tally = `You have ${done} of ${numbers.length - unknown.length}. Tap a number for a hint. Dotted ones need more rules.`;
  setText("#fours .instructions", view && `Make as many numbers as you can. ${view.instructions}`);
  setText("#fours .tally", view && tally);
  for (const [number, square] of fillList("#fours .numbers", numbers, makeSquare).entries()) {
    const label = ways.has(number) ? `${number} ✓` : String(number);
    const dotted = unknown.includes(number);
    setText(square, label);
    square.className = ways.has(number) ? "primary" : dotted ? "unknown" : "";
    square.setAttribute("aria-label", dotted ? `${number}, no way known` : label);
  }
}

/** @param {import("../page.js").Page} page @param {{round: Round | null}} state */
export function startFours(page, state) {
  const square = (/** @type {number} */ number) =>
    page.button("", () => state.round && pick(state.round, number));
  startPanel(page, "fours", state, {
    request({ digits, allow, fractions, negatives, any_order, up_to }) {
      const rules = { allow, fractions, negatives, in_order: !any_order };
      return { ...rules, digits: digits.replace(/\s/g, ""), up_to: up_to ?? 20 };
    },
    clear: ({ digits }) => forget(`fours.${digits}`),
    stored: (view) => [...stored(view).values()],
    store: (view, _, { value, pretty }) =>
      remember(`fours.${view.digits}`, [...stored(view).set(Number(value), pretty ?? "")]),
    draw: (round) => drawNumbers(round, square),
  });
}
