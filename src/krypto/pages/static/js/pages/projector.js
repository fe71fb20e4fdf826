import { ask } from "../api.js";
import { Board } from "../board.js";
import { element, enable, find, setText, show } from "../dom.js";
import { readForm } from "../forms.js";
import { moveTo, openHand, replay } from "../hand.js";
import { giveHint, hintsFor } from "../hints.js";
import { copy } from "../links.js";
import { celebrate } from "../motion.js";
import { inTurn, Page } from "../page.js";
import { beginPlaying, startStepper } from "../projector/stepper.js";
import { recallTimer, setTimer, startTimer } from "../projector/timer.js";
import { changeWall, clearWall, offersOn, openWall, startWall } from "../projector/wall.js";
import { startQuestions } from "../question.js";
import { deal, firstDeal, recallRules } from "../rules.js";
import { startRulesDialog } from "../rules-dialog.js";
import { forget } from "../storage.js";
import { counted, noSolution } from "../views.js";
import { followLinks } from "../visits.js";

/** @typedef {import("../projector/stepper.js").Hand & {wall: import("../projector/wall.js").Wall, revealed: boolean}} Hand */

const INVITATION = "Tap the cards to show a method.";
const [CHANGE, GO_ON] = ["Go back", "Show it anyway"];

/** The board always starts clean, since the last class's taps might be a solution. @param {Api.PuzzleView} puzzle @returns {Promise<Hand>} */
async function open(puzzle) {
  const name = `projector.${puzzle.id}`;
  forget(`work.${name}`);
  const hand = await openHand(puzzle, null, name);
  hand.position.message = { message: INVITATION };
  return { ...hand, wall: openWall(puzzle.id), playing: null, revealed: false };
}

/** What was tapped joins the wall, and the cards go back for the next child. @param {import("../hand.js").Hand} tapped */
async function pin(tapped) {
  const hand = /** @type {Hand} */ (tapped);
  const { moves } = hand.position;
  await changeWall(hand.wall, (shown) => [...shown, { answer: "", moves }]);
  const { view } = hand.wall.methods[hand.wall.methods.length - 1];
  moveTo(hand, [], await replay(hand.puzzle, []), view.remark);
  if (view.outcome === "right") hand.position.effects.push(() => celebrate(element("#board")));
}

/** @param {Api.Rules} rules */
const stepsAllowed = ({ operations, fractions, negatives }) =>
  String([operations, fractions, negatives]);

/** @param {AbortSignal} signal */
export function start(signal) {
  const rules = recallRules("projector");
  const state = {
    error: "",
    hand: /** @type {Hand | null} */ (null),
    timer: recallTimer(),
    copied: false,
  };
  const page = new Page(signal, state);
  const { visit, arrive } = followLinks(page, "projector", open, () => firstDeal(rules));
  const level = find("#level", HTMLSelectElement);
  const handForm = find("#typed-hand", HTMLFormElement);
  const typed = find("#method input", HTMLInputElement);
  const askWhether = startQuestions(page);
  const board = new Board(page, pin, { isOpen: () => !state.hand?.playing, mayType: () => false });
  const drawStepper = startStepper(page);
  startWall(page, beginPlaying);
  startTimer(page);
  startRulesDialog(page, rules, changeRules);

  /** @param {Promise<Api.PuzzleView>} puzzle */
  async function change(puzzle) {
    await visit(puzzle);
    setTimer(state);
  }

  /** The class's hand stays, and its methods are judged again. The new rules deal the next one. @param {import("../rules.js").Choice} choice */
  async function changeRules(choice) {
    await deal(choice); // This refuses rules that cannot be dealt.
    level.value = String(choice.level ?? "");
    const { hand } = state;
    if (!hand || !choice.rules || stepsAllowed(choice.rules) === stepsAllowed(hand.puzzle.rules))
      return;
    const { cards, target } = hand.puzzle;
    await visit(
      ask("puzzles", { cards: `${cards.join(" ")} → ${target}`, rules: choice.rules }),
      true,
    );
    if (state.hand) await changeWall(state.hand.wall, () => offersOn(hand.wall));
  }

  /** The teacher is asked about a hand of an unexpected size, and about one with no solution. */
  async function useTyped() {
    const request = { cards: readForm(handForm).cards, rules: rules.choice.rules };
    const solved = await page.latest(
      ask("puzzles", request).then(({ id }) => ask("puzzles/{puzzle_id}/solve", { puzzle_id: id })),
    );
    const { cards, target, rules: own } = solved.puzzle;
    const doubts = [];
    if (cards.length !== own.hand_size)
      doubts.push(
        `That is ${counted(cards.length, "card")} and the target ${target}, but these rules deal ${own.hand_size}.`,
      );
    if (!solved.solvable) doubts.push(noSolution({ ...solved, nearest: null }));
    if (doubts.length && (await askWhether(doubts.join(" "), [CHANGE, GO_ON])) !== GO_ON) return;
    handForm.reset();
    await change(Promise.resolve(solved.puzzle));
  }

  page.views.push(() => {
    const { hand } = state;
    element("main").classList.toggle("answered", Boolean(hand?.wall.methods.length));
    for (const control of [typed, "#reveal"]) enable(control, hand);
    enable("#clear", hand?.wall.methods.length || hand?.wall.earlier.length);
    enable("#hint", hand && !hand.playing);
    enable("#pin", hand?.position.moves.length);
    setText("#link", state.copied ? "Copied ✓" : "Copy link");
    show("#full-screen", document.fullscreenEnabled);
    drawStepper();
    board.draw();
  });

  page.onHand("#method", async ({ wall }) => {
    const answer = typed.value;
    await changeWall(wall, (shown) => [...shown, { answer, moves: [] }]);
    if (typed.value === answer) typed.value = ""; // The next one may have been begun already.
  });
  page.onHand("#pin", (hand) => inTurn(hand, () => hand.position.moves.length && pin(hand)));
  page.onHand("#hint", (hand) => giveHint(hand, () => hintsFor(hand, rules.choice.strategy)));
  page.onHand("#reveal", async (hand) => {
    await beginPlaying(
      hand,
      await ask("puzzles/{puzzle_id}/reveal", { puzzle_id: hand.puzzle.id }),
    );
    hand.revealed = true;
  });
  page.onHand("#clear", async ({ puzzle, wall }) => {
    const question = "Take every method off the wall? This cannot be undone.";
    if ((await askWhether(question, ["Keep them", "Clear"])) !== "Clear") return;
    clearWall(wall);
    return change(Promise.resolve(puzzle));
  });
  page.onPress("#deal", () => {
    const order = { ...rules.choice, level: Number(level.value) || null };
    return change(deal(order, state.hand ? [state.hand.puzzle.id] : []));
  });
  page.onPress(handForm, useTyped);
  page.on("#link", "click", () => copy(page, location.href));
  page.on("#full-screen", "click", () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  level.value = String(rules.choice.level ?? "");
  page.run(arrive);
}
