import { ask } from "../api.js";
import { drawCards } from "../cards.js";
import { fill, fillList, find, item, make, setText, show } from "../dom.js";
import { readForm, writeForm } from "../forms.js";
import { Page, runEffects } from "../page.js";
import { firstDeal, recallRules } from "../rules.js";
import { startRulesDialog } from "../rules-dialog.js";
import { chart, equation, inFigures, noSolution, talkThrough } from "../views.js";
import { followLinks } from "../visits.js";

/** @template T @typedef {{error: string, reply?: T}} Section */
/** @typedef {ReturnType<typeof study> & {effects: (() => void)[]}} Hand */

const FIRST_SHOWN = 10;
const SQUARES = 100;

/** Each section fills in by itself, as some are slow or have limits. @param {Page} page @param {Api.PuzzleView} puzzle */
function study(page, puzzle) {
  /** @template T @param {Promise<T>} asked */
  function section(asked) {
    /** @type {Section<T>} */
    const part = { error: "" };
    page.run(async () => Object.assign(part, { reply: await asked }), part);
    return part;
  }
  const puzzle_id = puzzle.id;
  return {
    puzzle,
    shown: FIRST_SHOWN,
    solved: section(ask("puzzles/{puzzle_id}/solve", { puzzle_id, every: true })),
    explained: section(ask("puzzles/{puzzle_id}/explain", { puzzle_id })),
    reach: section(ask("puzzles/{puzzle_id}/reach", { puzzle_id })),
    census: section(ask("census", { ...puzzle.rules, hand_size: puzzle.cards.length })),
  };
}

/** @template T @param {Section<T>} section @param {(reply: T) => string} describe */
const summary = ({ error, reply }, describe) => (reply ? describe(reply) : error || "Counting…");

/** @param {Api.SolutionsView} solved */
function countLine(solved) {
  const count = solved.solutions.length;
  if (count > 1) return `${inFigures(count)} distinct solutions, easiest first`;
  return count ? "1 distinct solution" : noSolution(solved);
}

/** @param {Api.StrategyView} strategy */
function strategyNote(strategy) {
  const title = strategy.works ? `${strategy.title}: works ✓` : `${strategy.title}: not here`;
  return make("details", {}, make("summary", {}, title), ...talkThrough(strategy));
}

const squares = () => Array.from({ length: SQUARES }, (_, place) => place + 1);

/** @param {Api.ReachView} reach */
function reachLine({ values, largest }) {
  const missing = squares().filter((number) => !values.includes(number));
  const lines = [`They make ${SQUARES - missing.length} of the numbers from 1 to ${SQUARES}.`];
  if (missing.length) lines.push(`The first one missing is ${missing[0]}.`);
  if (largest !== null) lines.push(`The largest value of all is ${inFigures(largest)}.`);
  return lines.join(" ");
}

/** @param {Pick<Api.CensusView, "deals" | "unsolvable_deals">} count */
function odds({ deals, unsolvable_deals: bad }) {
  if (!bad) return "none";
  if (bad * 10 > deals) return `${Math.round((100 * bad) / deals)}%`;
  return `1 in ${inFigures(Math.round(deals / bad))}`;
}

/** @param {Api.CensusView} census */
const oddsLine = (census) =>
  `${inFigures(census.unsolvable_deals)} of the ${inFigures(census.deals)} possible deals have no solution: ${odds(census)}.`;

/** @param {Api.CensusView} census */
function oddsChart({ targets }) {
  const bars = targets.map((each) => ({
    label: String(each.target),
    size: each.unsolvable_deals / each.deals,
    text: odds(each),
  }));
  return [chart("Deals with no solution, by target", bars)];
}

/** @param {Hand} hand */
function drawResults({ puzzle, shown, solved, explained, reach, census }) {
  const solutions = solved.reply?.solutions ?? [];
  drawCards("#hand", puzzle);
  setText("#instructions", puzzle.instructions);
  find("#play", HTMLAnchorElement).search = `hand=${puzzle.id}`;
  setText("#count", summary(solved, countLine));
  fillList("#solutions", solutions.slice(0, shown).map(equation), item);
  show("#more", solutions.length > shown);
  fill(
    "#strategies",
    explained,
    ({ error, reply }) => reply?.strategies.map(strategyNote) ?? [error],
  );
  setText("#reach-text", summary(reach, reachLine));
  fill("#reach", reach.reply && { ...reach.reply, target: puzzle.target }, ({ values, target }) =>
    squares().map((number) => {
      const kind = `${values.includes(number) ? "made" : ""} ${number === target ? "target" : ""}`;
      return make("span", { class: kind }, String(number));
    }),
  );
  setText("#odds", summary(census, oddsLine));
  fill("#odds-chart", census.reply, oddsChart);
}

/** @param {AbortSignal} signal */
export function start(signal) {
  const rules = recallRules("solver");
  const state = { error: "", hand: /** @type {Hand | null} */ (null), edited: false, rules };
  const page = new Page(signal, state);
  startRulesDialog(page, rules, solve);
  const { visit, arrive } = followLinks(page, "solver", open, () => firstDeal(rules));
  const form = find("#ask", HTMLFormElement);

  /** @param {Api.PuzzleView} puzzle */
  function open(puzzle) {
    const adopt = () => {
      rules.choice = { rules: puzzle.rules };
      // A hand that arrives while the next is being typed leaves the form alone.
      if (!state.edited) writeForm(form, { cards: puzzle.cards.join(" "), target: puzzle.target });
    };
    return { ...study(page, puzzle), effects: [adopt] };
  }

  function solve(choice = rules.choice) {
    state.edited = false;
    const { cards, target } = readForm(form);
    return visit(ask("puzzles", { cards, target, rules: choice.rules }));
  }

  page.views.push(() => {
    show("#results", state.hand);
    if (!state.hand) return;
    runEffects(state.hand);
    drawResults(state.hand);
  });

  page.on(form, "submit", solve);
  page.on(form, "input", () => Object.assign(state, { edited: true }));
  page.on(window, "popstate", () => Object.assign(state, { edited: false }));
  page.onHand("#more", (hand) => Object.assign(hand, { shown: Infinity }));
  page.run(arrive);
}
