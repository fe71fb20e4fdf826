import * as api from "../api.js";
import { layOut } from "../cards.js";
import { field, find, items, make, onPress, plural } from "../dom.js";
import { followLinks } from "../links.js";
import { RulesDialog } from "../rules.js";
import { chart, equation, noSolution, talkThrough } from "../views.js";

const FIRST_SHOWN = 10;
const SQUARES = 100;

const form = find("#ask", HTMLFormElement);
const rules = new RulesDialog("solver", solve);
const visit = followLinks("solver", show, () => rules.firstDeal());
let id = "";

async function solve() {
  const [cards, target] = [field(form, "cards").value, field(form, "target").value];
  await visit(await api.typedHand({ cards, target, rules: rules.choice.rules }));
}

/** @param {api.Puzzle} puzzle */
async function show(puzzle) {
  id = puzzle.id;
  rules.choice = { rules: puzzle.rules };
  field(form, "cards").value = puzzle.cards.join(" ");
  field(form, "target").value = String(puzzle.target);
  layOut(find("#hand"), puzzle);
  find("#instructions").textContent = puzzle.instructions;
  find("#play", HTMLAnchorElement).href = `/?hand=${id}`;
  find("#results").hidden = false;
  // The last two can be slow, and have limits of their own, so each fills in by itself.
  fillIn("#reach-text", "#reach", api.reach(id), (reach) => showReach(reach, puzzle.target));
  fillIn("#odds", "#odds-chart", api.census(puzzle.rules), showOdds);
  const [solved, { strategies }] = await Promise.all([api.solve(id, true), api.explain(id)]);
  if (id !== puzzle.id) return;
  showSolutions(solved, FIRST_SHOWN);
  find("#strategies").replaceChildren(...strategies.map(strategyNote));
}

/**
 * @template T
 * @param {string} words
 * @param {string} picture
 * @param {Promise<T>} asked
 * @param {(reply: T) => [string, Node[]]} draw
 */
async function fillIn(words, picture, asked, draw) {
  const askedFor = id;
  find(words).textContent = "Counting…";
  find(picture).replaceChildren();
  const [text, nodes] = await asked.then(draw, (error) => [error.message, []]);
  if (askedFor !== id) return;
  find(words).textContent = text;
  find(picture).replaceChildren(...nodes);
}

/** @param {api.Solved} solved @param {number} most */
function showSolutions(solved, most) {
  const all = solved.solutions;
  find("#count").textContent = solved.solvable
    ? `${plural(all.length, "distinct solution")}, easiest first`
    : noSolution(solved);
  find("#solutions").replaceChildren(...items(all.slice(0, most).map(equation)));
  find("#more").hidden = all.length <= most;
  find("#more").onclick = () => showSolutions(solved, all.length);
}

/** @param {api.Strategy} strategy */
function strategyNote(strategy) {
  const summary = make(
    "summary",
    {},
    `${strategy.title}: ${strategy.works ? "works ✓" : "not here"}`,
  );
  return make("details", {}, summary, ...talkThrough(strategy));
}

/**
 * @param {Awaited<ReturnType<typeof api.reach>>} reach
 * @param {number} target
 * @returns {[string, Node[]]}
 */
function showReach({ values, largest }, target) {
  const numbers = Array.from({ length: SQUARES }, (_, place) => place + 1);
  const missing = numbers.filter((number) => !values.includes(number));
  const squares = numbers.map((number) => {
    const kind = `${missing.includes(number) ? "" : "made"} ${number === target ? "target" : ""}`;
    return make("span", { class: kind }, String(number));
  });
  const gap = missing.length ? ` The first one missing is ${missing[0]}.` : "";
  const top =
    largest === null ? "" : ` The largest value of all is ${largest.toLocaleString("en")}.`;
  return [
    `They make ${SQUARES - missing.length} of the numbers from 1 to ${SQUARES}.${gap}${top}`,
    squares,
  ];
}

/** @param {Awaited<ReturnType<typeof api.census>>} census @returns {[string, Node[]]} */
function showOdds(census) {
  /** @param {{deals: number, unsolvable_deals: number}} count */
  const odds = ({ deals, unsolvable_deals: bad }) => {
    if (!bad) return "none";
    return bad * 10 > deals
      ? `${Math.round((100 * bad) / deals)}%`
      : `1 in ${Math.round(deals / bad).toLocaleString("en")}`;
  };
  const bars = census.targets.map((each) => ({
    label: String(each.target),
    size: each.unsolvable_deals / each.deals,
    text: odds(each),
  }));
  const counts = `${census.unsolvable_deals.toLocaleString("en")} of the ${plural(census.deals, "possible deal")}`;
  return [
    `${counts} have no solution: ${odds(census)}.`,
    [chart("Deals with no solution, by target", bars)],
  ];
}

onPress(form, solve);
