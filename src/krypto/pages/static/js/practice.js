// One player and one hand: the board, with hints, a solution, and the ways found.

import { ask } from "./api.js";
import { Board } from "./board.js";
import { noteProgress, progressOn } from "./child/progress.js";
import { updateRecord } from "./child/record.js";
import { startSpeech } from "./child/speech.js";
import { doesSums, turn } from "./child/switches.js";
import { enable, fill, fillList, find, item, make, scrollTo, setText, show } from "./dom.js";
import { openHand } from "./hand.js";
import { giveHint, hintsFor, hintsGiven } from "./hints.js";
import { inTurn } from "./page.js";
import { startQuestions } from "./question.js";
import { noSolution, talkThrough } from "./views.js";
import { drawWin, judge } from "./winning.js";

/** @typedef {Pick<Api.StrategyView, "explanation" | "solution">} Shown */
/** @typedef {import("./hand.js").Hand & {stakes: import("./winning.js").Stakes, shown?: Shown}} Hand */
/** @typedef {{error: string, hand: Hand | null}} PracticeState */
/**
 * @typedef {object} Practice
 * @property {() => unknown} next Moves on from a hand that has been won.
 * @property {() => string} [nextLabel]
 * @property {() => boolean} [insistsOnSums]
 * @property {() => string} [lesson] What to read aloud before a hand is begun.
 * @property {string} [warning] What looking at a solution costs.
 */

const WARNING = "Copying my way wins no stars. Do you want to see it?";

/** Help also ends a run of unaided wins. @param {string} name @param {{hints?: number, shown?: boolean}} help */
function noteHelp(name, help) {
  noteProgress(name, help);
  updateRecord({ run: 0 });
}

/** @param {Hand} hand */
async function hint(hand) {
  const { name, position, stakes } = hand;
  const isNew = await giveHint(hand, () => hintsFor(hand, stakes.strategy));
  // Help counts against the player only once it has been seen, and never after a win.
  position.effects.push(() => {
    const { hints, ways } = progressOn(name);
    if (isNew && !ways.length) noteHelp(name, { hints: hints + 1 });
  });
}

/** The strategy's own way if one is being learnt, or else the easiest. @param {Hand} hand @returns {Promise<Shown>} */
async function solutionOf({ puzzle, stakes }) {
  const request = { puzzle_id: puzzle.id };
  if (stakes.strategy) {
    const { strategies } = await ask("puzzles/{puzzle_id}/explain", request);
    const taught = strategies.find(({ name, works }) => works && name === stakes.strategy);
    if (taught) return taught;
  }
  const solved = await ask("puzzles/{puzzle_id}/solve", request);
  const [solution = null] = solved.solutions;
  return { solution, explanation: solution ? [] : [noSolution(solved)] };
}

/** @param {Hand} hand */
async function showSolution(hand) {
  const shown = await solutionOf(hand);
  hand.shown = shown;
  hand.position.effects.push(() => {
    scrollTo("#solution");
    noteProgress(hand.name, { solution: shown.solution?.pretty ?? null });
    if (!progressOn(hand.name).ways.length) noteHelp(hand.name, { shown: true });
  });
}

/** @param {Hand | null} hand */
function drawHelp(hand) {
  const { win, ladder, message, sum } = hand?.position ?? {};
  enable("#hint", hand && !sum);
  enable("#show", hand);
  const earlier = hintsGiven(win ? null : ladder).filter((words) => words !== message?.message);
  fillList("#hints", earlier, item);
  fill("#solution", hand?.shown, (shown) => [make("h2", {}, "One way"), ...talkThrough(shown)]);
  fill("#ways", hand && progressOn(hand.name).ways, (ways) =>
    ways.length ? [make("h2", {}, "Ways you found"), make("ol", {}, ...ways.map(item))] : [],
  );
}

/** @param {Hand | null} hand @param {string} lesson */
function wordsOnShow(hand, lesson) {
  if (!hand) return "";
  const { win, message } = hand.position;
  if (win) return ["Krypto!", win.news, ...win.remarks].filter(Boolean).join(" ");
  const untouched = !progressOn(hand.name).tried && !message.isHint && !hand.position.sum;
  return untouched && message.correct === undefined
    ? `${lesson} ${message.message}`
    : message.message;
}

/** @param {import("./page.js").Page<PracticeState>} page @param {Practice} practice */
export function startPractice(page, practice) {
  const { state } = page;
  const { next, nextLabel, insistsOnSums, lesson, warning = WARNING } = practice;
  const askWhether = startQuestions(page);
  const sums = find("#sums input", HTMLInputElement);
  const board = new Board(
    page,
    (hand, answer) => judge(hand, /** @type {Hand} */ (hand).stakes, answer),
    {
      childDoesSums: () => insistsOnSums?.() || doesSums(state.hand?.puzzle),
      mayType: () => !insistsOnSums?.(),
    },
  );
  page.views.push(() => {
    const { hand } = state;
    if (hand && (hand.draft || hand.position.moves.length) && !progressOn(hand.name).tried)
      noteProgress(hand.name, { tried: true });
    drawHelp(hand);
    drawWin(hand);
    setText("#next", nextLabel?.() ?? "Next hand");
    show("#sums", !insistsOnSums?.());
    sums.checked = doesSums(state.hand?.puzzle);
    board.draw();
  });
  startSpeech(page, () => wordsOnShow(state.hand, lesson?.() ?? ""));
  page.on(sums, "change", () => turn("sums", sums.checked));
  page.onHand("#hint", hint);
  page.onHand("#show", async (hand) => {
    const { ways, shown } = progressOn(hand.name);
    const isFree = shown || ways.length;
    if (isFree || (await askWhether(warning, ["Keep trying", "Show me"])) === "Show me")
      await showSolution(hand);
    page.draw(); // Looking is noted once it is drawn, and the rest of the page must hear of that.
  });
  page.onPress("#another", () => board.restart());
  page.onPress("#next", async () => {
    await next();
    if (!state.hand?.position.win) state.hand?.position.effects.push(() => board.focus());
  });

  /**
   * Opens a hand, ready to be put in the state.
   * @param {Api.PuzzleView} puzzle @param {import("./winning.js").Stakes} stakes @param {string} [name]
   * @returns {Promise<Hand>}
   */
  return async (puzzle, stakes, name) => {
    const hand = { ...(await openHand(puzzle, state.hand, name)), stakes };
    const { view, won } = hand.position;
    // A reload may have come between the last step and its verdict, or after the win.
    if (view.finished || won !== null)
      page.run(() => inTurn(hand, () => judge(hand, stakes, won ?? undefined, true)));
    return hand;
  };
}
