import { ask } from "../api.js";
import { drawCards } from "../cards.js";
import { startDialog } from "../dialog.js";
import { enable, fill, fillList, find, findAll, item, make, setText, show } from "../dom.js";
import { readForm } from "../forms.js";
import { climb, hintsFor, hintsGiven, litBy, newLadder } from "../hints.js";
import { copy } from "../links.js";
import { Page } from "../page.js";
import { openWall, startWall } from "../projector/methods.js";
import { recallTimer, setTimer, startTimer } from "../projector/timer.js";
import { deal, firstDeal, recallRules } from "../rules.js";
import { startRulesDialog } from "../rules-dialog.js";
import { forget } from "../storage.js";
import { equation, inFigures, noSolution } from "../views.js";
import { followLinks } from "../visits.js";

/**
 * @typedef {{solved: Api.SolutionsView, ways: number}} Revealed
 * @typedef {{puzzle: Api.PuzzleView, ladder: import("../hints.js").Ladder,
 *   wall: import("../projector/methods.js").Wall, revealed?: Revealed}} Hand
 */

/** @param {Hand} hand */
async function reveal(hand) {
  const request = { puzzle_id: hand.puzzle.id };
  const [solved, { ways }] = await Promise.all([
    ask("puzzles/{puzzle_id}/solve", request),
    ask("puzzles/{puzzle_id}/count", request),
  ]);
  hand.revealed = { solved, ways };
}

/** @param {Revealed} revealed */
function solution({ solved, ways }) {
  if (!solved.solutions.length) return [noSolution(solved)];
  const tally =
    ways === 1 ? "This hand has just one way." : `This hand has ${inFigures(ways)} different ways.`;
  return [make("strong", {}, equation(solved.solutions[0])), make("p", {}, tally)];
}

/** @param {AbortSignal} signal */
export function start(signal) {
  const rules = recallRules("projector");
  const state = {
    error: "",
    hand: /** @type {Hand | null} */ (null),
    /** A typed hand with no solution, which waits for the teacher's say. */
    impossible: /** @type {Api.SolutionsView | null} */ (null),
    timer: recallTimer(),
    copied: false,
    rules,
  };
  const page = new Page(signal, state);
  const { visit, arrive } = followLinks(page, "projector", open, () => firstDeal(rules));
  const level = find("#level", HTMLSelectElement);
  const handForm = find("#typed-hand", HTMLFormElement);
  const warning = startDialog(page, "#impossible");
  startWall(page);
  startTimer(page);
  startRulesDialog(page, rules, async (choice) => {
    await change(deal(choice));
    level.value = String(choice.level ?? "");
  });

  /** @param {Api.PuzzleView} puzzle @returns {Hand} */
  function open(puzzle) {
    return { puzzle, ladder: newLadder(), wall: openWall(page, puzzle.id) };
  }

  /** @param {Promise<Api.PuzzleView>} puzzle */
  async function change(puzzle) {
    await visit(puzzle);
    setTimer(state);
  }

  /** @param {Api.SolutionsView} solved */
  function useTyped({ puzzle }) {
    handForm.reset();
    return change(Promise.resolve(puzzle));
  }

  async function tryTyped() {
    const typed = { cards: readForm(handForm).cards, rules: rules.choice.rules };
    const solved = await page.latest(
      ask("puzzles", typed).then(({ id }) => ask("puzzles/{puzzle_id}/solve", { puzzle_id: id })),
    );
    if (solved.solvable) return useTyped(solved);
    state.impossible = solved;
    page.draw();
    warning.open();
  }

  page.views.push(() => {
    const { hand } = state;
    drawCards("#hand", hand?.puzzle);
    setText("#instructions", hand?.puzzle.instructions);
    for (const [place, card] of findAll("#hand .cards .card", HTMLElement).entries())
      card.classList.toggle("lit", litBy(hand?.ladder).includes(place));
    fillList("#hints", hintsGiven(hand?.ladder), item);
    fill("#solution", hand?.revealed, solution);
    for (const control of ["#method input", "#hint", "#reveal", "#clear"]) enable(control, hand);
    const nearest = state.impossible?.nearest;
    setText(
      "#impossible-text",
      nearest && `The nearest that these cards come is ${nearest.value}.`,
    );
    setText("#link", state.copied ? "Copied ✓" : "Copy link");
    show("#full-screen", document.fullscreenEnabled);
  });

  page.onHand("#hint", ({ puzzle, ladder }) =>
    climb(ladder, () => hintsFor(puzzle.id, [], rules.choice.strategy)),
  );
  page.onHand("#reveal", reveal);
  page.onHand("#clear", ({ puzzle }) => {
    forget(`methods.${puzzle.id}`);
    state.hand = open(puzzle);
    setTimer(state);
  });
  page.onPress("#deal", () =>
    change(
      deal(
        { ...rules.choice, level: Number(level.value) || null },
        state.hand ? [state.hand.puzzle.id] : [],
      ),
    ),
  );
  page.onPress(handForm, tryTyped);
  page.on("#impossible form", "submit", warning.close);
  page.on("#anyway", "click", () => state.impossible && useTyped(state.impossible));
  page.on("#link", "click", () => copy(page, location.href));
  page.on("#full-screen", "click", () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  level.value = String(rules.choice.level ?? "");
  page.run(arrive);
}
