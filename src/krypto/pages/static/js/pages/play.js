import { find, setText, show } from "../dom.js";
import { copy } from "../links.js";
import { navigate } from "../navigation.js";
import { Page } from "../page.js";
import { progressOn, startPractice } from "../practice.js";
import { deal, firstDeal, recallRules, startRulesDialog } from "../rules.js";
import { recall, rememberRecent } from "../storage.js";
import { clockFace } from "../views.js";
import { followLinks } from "../visits.js";

/** @param {Api.PuzzleView} puzzle */
const secondsOn = ({ id }) => recall(`seconds.${id}`, "number", 0);

/** @param {AbortSignal} signal */
export function start(signal) {
  const rules = recallRules("play", { level: 1 });
  /** @type {import("../practice.js").PracticeState & {rules: typeof rules, copied: boolean}} */
  const state = { error: "", hand: null, rules, copied: false };
  const page = new Page(signal, state);
  const open = startPractice(page, dealNext, () => rules.choice.strategy);
  startRulesDialog(page, rules, dealNext);
  const { visit, arrive } = followLinks(page, "play", open, () => firstDeal(rules));
  const race = find("#race", HTMLButtonElement);

  function dealNext(choice = rules.choice) {
    return visit(deal(choice));
  }

  /** The clock only counts up, and only while the hand is open and unsolved. */
  function tick() {
    const puzzle = state.hand?.puzzle;
    if (!puzzle || !rules.choice.clock || document.hidden || progressOn(puzzle).ways.length) return;
    rememberRecent(`seconds.${puzzle.id}`, secondsOn(puzzle) + 1);
  }

  page.views.push(() => {
    show("#clock", rules.choice.clock);
    setText("#clock", state.hand && clockFace(secondsOn(state.hand.puzzle)));
    setText("#link", state.copied ? "Copied ✓" : "Copy link");
  });

  page.every(1000, tick);
  page.onPress("#deal", dealNext);
  page.on("#link", "click", () => copy(page, location.href));
  page.on(race, "click", () => navigate(new URL(race.value, location.href)));
  page.run(arrive);
}
