// One player and one hand: the board, with hints, a solution, and the ways found.

import { ask } from "./api.js";
import { Board } from "./board.js";
import { element, enable, fill, item, make, scrollTo, setText, show } from "./dom.js";
import { openHand } from "./hand.js";
import { climb, drawLadder, hintsFor } from "./hints.js";
import { celebrate } from "./motion.js";
import { inTurn } from "./page.js";
import { recall, rememberRecent } from "./storage.js";
import { inFigures, noSolution, stepList } from "./views.js";

/** @typedef {import("./hand.js").Hand & {solved?: Api.SolutionsView}} Hand */
/** @typedef {{error: string, hand: Hand | null}} PracticeState */
/** @typedef {(hand: Hand, verdict: Api.VerdictView) => void} OnWin */
/** @typedef {{ways: string[], hints: number, shown: boolean}} Progress */

const PROGRESS = { ways: ["string"], hints: "number", shown: "boolean" };
const WAYS_KEPT = 100;

/** @param {Api.PuzzleView} puzzle @returns {Progress} */
export const progressOn = ({ id }) =>
  recall(`progress.${id}`, PROGRESS, { ways: [], hints: 0, shown: false });

/** @param {Api.PuzzleView} puzzle @param {Partial<Progress>} changes */
const record = (puzzle, changes) =>
  rememberRecent(`progress.${puzzle.id}`, { ...progressOn(puzzle), ...changes });

/** @param {Hand} hand @param {string | null | undefined} strategy */
async function hint({ puzzle, position }, strategy) {
  if (!(await climb(position.ladder, () => hintsFor(puzzle.id, position.moves, strategy)))) return;
  // Help counts against the player only once it has been seen.
  position.effects.push(() => {
    scrollTo("#hints");
    record(puzzle, { hints: progressOn(puzzle).hints + 1 });
  });
}

/** @param {Hand} hand */
async function showSolution(hand) {
  hand.solved = await ask("puzzles/{puzzle_id}/solve", { puzzle_id: hand.puzzle.id });
  hand.position.effects.push(() => {
    scrollTo("#solution");
    if (!progressOn(hand.puzzle).ways.length) record(hand.puzzle, { shown: true });
  });
}

/** @param {Hand} hand @param {OnWin} onWin @param {string} [answer] */
async function judge(hand, onWin, answer, restored = false) {
  const { puzzle, position } = hand;
  const [puzzle_id, moves] = [puzzle.id, position.moves];
  const earlier = progressOn(puzzle).ways.slice(0, WAYS_KEPT - 1);
  const verdict = await ask("puzzles/{puzzle_id}/check", { puzzle_id, moves, answer, earlier });
  position.message = { ...verdict, typed: answer };
  [position.win, position.won] = [null, verdict.correct ? (answer ?? null) : null];
  if (!verdict.correct) return;

  const [way, sameAs] = [verdict.pretty ?? answer ?? "", verdict.same_as];
  const ways = sameAs === null && !earlier.includes(way) ? [...earlier, way] : earlier;
  record(puzzle, { ways });
  onWin(hand, verdict);
  const all = (await ask("puzzles/{puzzle_id}/count", { puzzle_id })).ways;
  const more = ways.length < all;
  const news = verdict.praise.slice(0, 2);
  if (sameAs !== null && !restored) news.push(`That is really the same as ${earlier[sameAs]}.`);
  if (more) news.push(`You have found ${ways.length} of ${inFigures(all)} ways.`);
  else news.push("There is no other way to find.");
  position.win = { text: news.join(" "), more };
  if (restored) return;
  position.effects.push(() => element("#win").focus());
  if (sameAs === null) position.effects.push(() => celebrate(element("#board")));
}

/** @param {Hand | null} hand */
function drawHelp(hand) {
  const { win, ladder } = hand?.position ?? {};
  show("#win", win);
  show("#another", win?.more);
  setText("#win-text", win?.text);
  show("#help", !win);
  for (const help of ["#hint", "#show"]) enable(help, hand);
  const bigger = ladder && ladder.rung < ladder.hints.length;
  setText("#hint", !ladder?.rung ? "Hint" : bigger ? "Bigger hint" : "No more hints");
  drawLadder("#hints", win ? null : ladder);
  fill("#solution", hand?.solved, (solved) => {
    const [best] = solved.solutions;
    return best ? [make("h2", {}, "One way"), stepList(best)] : [noSolution(solved)];
  });
  fill("#ways", hand && progressOn(hand.puzzle).ways, (ways) =>
    ways.length ? [make("h2", {}, "Ways you found"), make("ol", {}, ...ways.map(item))] : [],
  );
}

/**
 * @param {import("./page.js").Page<PracticeState>} page
 * @param {() => unknown} next Moves on from a hand that has been won.
 * @param {() => string | null | undefined} strategy What the hints should teach.
 * @param {OnWin} onWin
 * @returns {(puzzle: Api.PuzzleView) => Promise<Hand>} Opens a hand, ready to be put in the state.
 */
export function startPractice(page, next, strategy, onWin = () => {}) {
  const { state } = page;
  const board = new Board(page, (hand, answer) => judge(hand, onWin, answer));
  page.views.push(
    () => drawHelp(state.hand),
    () => board.draw(),
  );
  page.onHand("#hint", (hand) => hint(hand, strategy()));
  page.onHand("#show", showSolution);
  page.onPress("#another", () => board.restart());
  page.onPress("#next", async () => {
    await next();
    if (!state.hand?.position.win) state.hand?.position.effects.push(() => board.focus());
  });
  return async (puzzle) => {
    const hand = await openHand(puzzle, state.hand);
    const { view, won } = hand.position;
    // A reload may have come between the last step and its verdict, or after the win.
    if (view.finished || won !== null)
      page.run(() => inTurn(hand, () => judge(hand, onWin, won ?? undefined, true)));
    return hand;
  };
}
