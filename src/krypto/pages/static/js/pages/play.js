import { afresh, isBegun, noteProgress, progressOn, seenLately } from "../child/progress.js";
import { allStars } from "../child/record.js";
import { fitted } from "../child/skill.js";
import { starCount } from "../child/stars.js";
import { fill, find, setText, show } from "../dom.js";
import { copy, linked } from "../links.js";
import { isFirstPage, redirect } from "../navigation.js";
import { Page } from "../page.js";
import { startPractice } from "../practice.js";
import { deal, firstDeal, recallRules } from "../rules.js";
import { startRulesDialog } from "../rules-dialog.js";
import { recall, remember, rememberRecent } from "../storage.js";
import { clockFace } from "../views.js";
import { followLinks } from "../visits.js";

/** @typedef {import("../practice.js").Hand} Hand */
/** @typedef {import("../rules.js").Order} Order */

/** @param {Api.PuzzleView} puzzle */
const secondsOn = ({ id }) => recall(`seconds.${id}`, "number", 0);

/** Someone who comes with no link goes on where they left off, and a newcomer starts the journey. */
const belongsOnTheJourney = () =>
  recall("home", "string", recall("last.play", "string", "") ? "play" : "journey") === "journey";

/** A hand that was passed over untouched says nothing about the child, and none counts twice. @param {Hand | null} hand */
function showingOn(hand) {
  if (!hand || !isBegun(hand.name) || progressOn(hand.name).counted) return null;
  return progressOn(hand.name).stars.includes("unaided") ? "unaided" : "stuck";
}

/** @param {Order} order @param {Api.FitRequest["showing"]} showing @param {boolean} guest */
async function dealBy(order, showing = null, guest = false) {
  const puzzle = order.level
    ? await deal(order, seenLately())
    : (await fitted(order, showing)).puzzle;
  noteProgress(afresh(puzzle).id, { guest });
  return puzzle;
}

/** @param {AbortSignal} signal */
export function start(signal) {
  if (isFirstPage() && !location.search && belongsOnTheJourney())
    return redirect(new URL(find("#to-learn", HTMLAnchorElement).href));

  const rules = recallRules("play");
  /** @type {import("../practice.js").PracticeState & {rules: typeof rules, copied: boolean}} */
  const state = { error: "", hand: null, rules, copied: false };
  const page = new Page(signal, state);
  const stakes = {
    where: "play",
    get strategy() {
      return nextOrder().strategy;
    },
  };
  const open = startPractice(page, { next: dealNext });
  startRulesDialog(page, rules, (choice) => visit(dealBy(choice)), nextOrder);
  const { visit, arrive } = followLinks(page, "play", openOrAdmit, () => firstDeal(rules, dealBy));

  /** @param {Api.PuzzleView} puzzle */
  function openOrAdmit(puzzle) {
    const byLink = linked("hand") === puzzle.id && !seenLately().includes(puzzle.id);
    if (byLink) noteProgress(puzzle.id, { guest: true });
    return open(puzzle, stakes);
  }

  /** After a hand that came by a link, the link's rules hold until the player chooses others. */
  function nextOrder() {
    const { hand } = state;
    if (!hand || !progressOn(hand.name).guest) return rules.choice;
    const same = JSON.stringify(hand.puzzle.rules) === JSON.stringify(rules.choice.rules);
    return same ? rules.choice : { rules: hand.puzzle.rules, clock: rules.choice.clock };
  }

  /** @param {Api.FitRequest["showing"]} showing */
  function dealNext(showing = showingOn(state.hand)) {
    const order = nextOrder();
    if (showing && state.hand) noteProgress(state.hand.name, { counted: true });
    return visit(dealBy(order, showing, order !== rules.choice));
  }

  /** The clock only counts up, and only while the hand is open and unsolved. */
  function tick() {
    const puzzle = state.hand?.puzzle;
    if (!puzzle || !rules.choice.clock || document.hidden || progressOn(puzzle.id).ways.length)
      return;
    rememberRecent(`seconds.${puzzle.id}`, secondsOn(puzzle) + 1);
  }

  page.views.push(() => {
    show("#clock", rules.choice.clock);
    setText("#clock", state.hand && clockFace(secondsOn(state.hand.puzzle)));
    fill("#star-count", [allStars()], ([stars]) => starCount(stars));
    for (const verdict of ["#too-easy", "#too-hard"]) show(verdict, !nextOrder().level);
    setText("#link", state.copied ? "Copied ✓" : "Copy link");
  });

  page.every(1000, tick);
  page.onPress("#deal", dealNext);
  page.onPress("#too-easy", () => dealNext("too-easy"));
  page.onPress("#too-hard", () => dealNext("too-hard"));
  page.on("#link", "click", () => copy(page, location.href));
  remember("home", "play");
  page.run(arrive);
}
