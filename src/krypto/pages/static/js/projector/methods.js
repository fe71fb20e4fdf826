// The pupils' methods on the wall, each with its verdict.

import { ask } from "../api.js";
import { element, fillList, find, make, scrollTo, show } from "../dom.js";
import { inTurn, runEffects } from "../page.js";
import { recall, rememberRecent } from "../storage.js";
import { quote } from "../views.js";
import { ONE_LESSON } from "./timer.js";

/** @typedef {{answer: string, verdict: Api.VerdictView}} Method */
/**
 * @typedef {{id: string, methods: Method[], earlier: string[], effects: (() => unknown)[],
 *   queue?: Promise<unknown>}} Wall `earlier` holds another lesson's answers, which are not shown.
 */

const STORED = { answers: ["string"], added: "number" };
const MOST_METHODS = 40;

/** @param {import("../page.js").Page} page @param {string} id @returns {Wall} */
export function openWall(page, id) {
  const { answers, added } = recall(`methods.${id}`, STORED, { answers: [], added: 0 });
  const recent = Date.now() - added < ONE_LESSON;
  /** @type {Wall} */
  const wall = { id, methods: [], earlier: recent ? [] : answers, effects: [] };
  if (recent) page.run(() => inTurn(wall, () => judge(wall, answers)));
  return wall;
}

/** @param {Wall} wall @param {string[]} answers */
async function judge(wall, answers) {
  const kept = answers.slice(-MOST_METHODS);
  // A verdict stands for as long as the methods up to its own are the same.
  const firstChange = kept.findIndex((answer, place) => answer !== wall.methods[place]?.answer);
  const judged = kept.map(async (answer, place) => {
    if (firstChange < 0 || place < firstChange) return wall.methods[place];
    const request = { puzzle_id: wall.id, answer, earlier: kept.slice(0, place) };
    return { answer, verdict: await ask("puzzles/{puzzle_id}/check", request) };
  });
  wall.methods = await Promise.all(judged);
}

/** @param {Wall} wall @param {(shown: string[]) => string[]} change */
function changeWall(wall, change) {
  const shown = () => wall.methods.map(({ answer }) => answer);
  return inTurn(wall, async () => {
    await judge(wall, change(shown()));
    wall.earlier = [];
    const stored = { answers: shown(), added: Date.now() };
    wall.effects.push(() => rememberRecent(`methods.${wall.id}`, stored));
  });
}

/** @param {number} number @param {Api.VerdictView} verdict */
function title(number, { correct, same_as }) {
  if (!correct) return `${number}. ✗ Not yet`;
  if (same_as === null) return `${number}. ✓ Right: a new way`;
  return `${number}. ✓ Right: same as ${same_as + 1}`;
}

/** The title has said "Right" already. @param {Api.VerdictView} verdict */
const comment = ({ praise, read, message }) => (read || !praise.length ? message : praise[0]);

/** @param {import("../page.js").Page<{error: string, hand: {wall: Wall} | null}>} page */
export function startWall(page) {
  const typed = find("#method input", HTMLInputElement);

  /** @param {Method & {place: number}} method */
  function methodCard({ answer, verdict, place }) {
    const remove = make("button", { "aria-label": `Remove method ${place + 1}` }, "×");
    const isOther = (/** @type {string} */ other, at = 0) => at !== place || other !== answer;
    page.onHand(remove, ({ wall }) => changeWall(wall, (shown) => shown.filter(isOther)));
    return make(
      "li",
      { class: verdict.correct ? "good" : "bad" },
      make("div", { class: "title-row" }, make("h2", {}, title(place + 1, verdict)), remove),
      quote(answer, verdict.span),
      make("p", {}, comment(verdict)),
    );
  }

  page.onHand("#earlier", ({ wall }) => changeWall(wall, () => wall.earlier));
  page.onHand("#method", async ({ wall }) => {
    const answer = typed.value;
    await changeWall(wall, (shown) => [...shown, answer]);
    if (typed.value === answer) typed.value = ""; // The next one may have been begun already.
    wall.effects.push(() => scrollTo("#methods li:last-child"));
  });
  page.views.push(() => {
    const wall = page.state.hand?.wall;
    show("#earlier", wall?.earlier.length);
    element(".stage").classList.toggle("answered", Boolean(wall?.methods.length));
    fillList(
      "#methods",
      wall?.methods.map((each, place) => ({ ...each, place })) ?? [],
      methodCard,
    );
    if (wall) runEffects(wall);
  });
}
