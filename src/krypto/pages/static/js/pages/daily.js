import { ask } from "../api.js";
import { isBegun, progressOn } from "../child/progress.js";
import { recordOf } from "../child/record.js";
import { isOn, turn } from "../child/switches.js";
import { dayInWords, shifted, today } from "../days.js";
import { changed, element, find, setText, show } from "../dom.js";
import { copy, goTo, linked } from "../links.js";
import { Page } from "../page.js";
import { startPractice } from "../practice.js";
import { recallList, remember } from "../storage.js";
import { counted, drawTabs } from "../views.js";

/** @typedef {{puzzle: Api.PuzzleView, name: string}} DailyHand */
/** @typedef {{day: string, junior: boolean, hands: DailyHand[]}} DailySet */
/**
 * @typedef {import("../practice.js").PracticeState &
 *   {set: DailySet | null, otherDay: string | null, copied: boolean}} State
 */

const NAMES = ["Easy", "Medium", "Hard"];

/** @param {string} day @param {boolean} junior @returns {Promise<DailySet>} */
async function setFor(day, junior) {
  const puzzles = await ask("daily/{day}", { day, junior });
  // There are few junior hands, so one may have been won on another day, or on the journey.
  const hands = puzzles.map((puzzle) => ({
    puzzle,
    name: junior ? `${day}.${puzzle.id}` : puzzle.id,
  }));
  return { day, junior, hands };
}

/** A child in a young stage of the journey starts with the junior set. */
async function isJunior() {
  if (linked("hand")) return linked("set") === "junior";
  const stage = (await ask("stages", {})).find(({ name }) => name === recordOf().stage);
  return isOn("junior", stage?.example.young);
}

/** @param {DailyHand} hand */
function isSolved({ name }) {
  const { ways, shown } = progressOn(name);
  return ways.length > 0 && !shown;
}

/** @param {{name: string} | null | undefined} hand */
const isHalfPlayed = (hand) => hand && isBegun(hand.name) && !progressOn(hand.name).ways.length;

/** Days in a row with a hand solved. A day does not break it until it is over. @param {string} day */
function streakLine(day) {
  const days = new Set(recallList("daily.days"));
  const start = days.has(day) ? 0 : 1;
  let length = 0;
  while (days.has(shifted(day, -start - length))) length++;
  return `Streak: ${counted(length, "day")}`;
}

/** @param {DailySet} set */
function countDay({ day, hands }) {
  if (hands.some(isSolved))
    remember("daily.days", [...new Set([...recallList("daily.days"), day])]);
}

/** @param {DailyHand} hand @param {number} place */
function shareLine(hand, place) {
  const [label, { hints, shown }] = [NAMES[place], progressOn(hand.name)];
  if (!isSolved(hand)) return shown ? `${label}: ○ looked` : `${label}: ○ not yet`;
  return hints ? `${label}: ✓ solved with ${counted(hints, "hint")}` : `${label}: ✓ solved`;
}

/** @param {DailySet} set */
function shareText({ day, junior, hands }) {
  const title = junior ? `Daily Krypto Junior ${day}` : `Daily Krypto ${day}`;
  return [title, ...hands.map(shareLine), streakLine(day)].join("\n");
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {State} */
  const state = { error: "", hand: null, set: null, otherDay: null, copied: false };
  const page = new Page(signal, state);
  const junior = find("#junior input", HTMLInputElement);
  /** @param {DailySet} set */
  const unfinished = ({ hands }) => hands.find(({ name }) => !progressOn(name).ways.length);
  /** @param {DailySet} set */
  const linkedIn = ({ hands }) => hands.find(({ puzzle }) => puzzle.id === linked("hand"));

  page.views.push(() => {
    const { set, hand, otherDay } = state;
    if (!set) return;
    const labels = set.hands.map((each, at) => (isSolved(each) ? `${NAMES[at]} ✓` : NAMES[at]));
    const chosen = set.hands.findIndex(({ name }) => name === hand?.name);
    drawTabs(page, labels, chosen, (at) => state.set && visit(state.set, state.set.hands[at]));
    setText("#streak", `${dayInWords(set.day)} · ${streakLine(set.day)}`);
    if (changed(junior, set.junior)) junior.checked = set.junior;
    show("#late", set.day !== today());
    show("#other-day", otherDay);
    find("#other-day a", HTMLAnchorElement).search = `hand=${encodeURIComponent(otherDay ?? "")}`;
    show("#result", set.hands.some(isSolved));
    setText("#share-text", shareText(set));
    setText("#share", state.copied ? "Copied ✓" : "Copy to share");
  });
  const open = startPractice(page, {
    next,
    nextLabel: () =>
      state.set?.day === today() && !unfinished(state.set) ? "Your day" : "Next hand",
    warning: "If you look, this hand gets no tick, and does not count for your streak.",
  });

  /** @param {DailySet} set @param {DailyHand} hand @param {boolean} [replace] */
  async function visit(set, { puzzle, name } = unfinished(set) ?? set.hands[0], replace) {
    const onWin = () => {
      countDay(set);
      if (progressOn(name).shown) return "You looked at a solution, so this hand gets no tick.";
    };
    state.hand = await page.latest(open(puzzle, { where: "daily", onWin }, name));
    state.set = set;
    countDay(set);
    goTo(set.junior ? { set: "junior", hand: puzzle.id } : { hand: puzzle.id }, replace);
  }

  async function next() {
    const { set } = state;
    if (!set) return;
    if (set.day !== today()) return visit(await setFor(today(), set.junior));
    return unfinished(set) ? visit(set) : element("#result").focus();
  }

  async function arrive() {
    const wantsJunior = await isJunior();
    let set = await page.latest(setFor(today(), wantsJunior));
    if (linked("hand") && !linkedIn(set)) {
      const yesterday = await page.latest(setFor(shifted(today(), -1), wantsJunior));
      if (isHalfPlayed(linkedIn(yesterday))) set = yesterday;
    }
    // An old tab or a bookmark opens today's hands, with a way back to its own.
    state.otherDay = linkedIn(set) ? null : linked("hand");
    await visit(set, linkedIn(set), true);
  }

  page.on(junior, "change", async () => {
    turn("junior", junior.checked);
    await visit(await page.latest(setFor(today(), junior.checked)));
  });
  page.on("#share", "click", () => state.set && copy(page, shareText(state.set)));
  page.on(window, "popstate", arrive);
  page.on(
    document,
    "visibilitychange",
    () => !document.hidden && state.set?.day !== today() && arrive(),
  );
  page.run(arrive);
}
