import { ask } from "../api.js";
import { element, find, setText, show } from "../dom.js";
import { copy, goTo, linked } from "../links.js";
import { Page } from "../page.js";
import { progressOn, startPractice } from "../practice.js";
import { recallList, remember } from "../storage.js";
import { drawTabs } from "../views.js";

/**
 * @typedef {import("../practice.js").PracticeState &
 *   {opened: Date, puzzles: Api.PuzzleView[], otherDay: string | null, copied: boolean}} State
 */

const NAMES = ["Easy", "Medium", "Hard"];

/** The date where the player is, some days before a moment. @param {Date} moment */
function dayName(moment, daysBefore = 0) {
  const day = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate() - daysBefore);
  return new Date(day).toISOString().slice(0, 10);
}

/** @param {Api.PuzzleView} puzzle */
function isSolved(puzzle) {
  const { ways, shown } = progressOn(puzzle);
  return ways.length > 0 && !shown;
}

/** Days in a row with a hand solved. Today does not break it until it is over. @param {Date} today */
function streakLine(today) {
  const days = new Set(recallList("daily.days"));
  const start = days.has(dayName(today)) ? 0 : 1;
  let length = 0;
  while (days.has(dayName(today, start + length))) length++;
  return length === 1 ? "Streak: 1 day" : `Streak: ${length} days`;
}

/** @param {Api.PuzzleView} puzzle @param {number} place */
function shareLine(puzzle, place) {
  const [name, { hints, shown }] = [NAMES[place], progressOn(puzzle)];
  if (!isSolved(puzzle)) return shown ? `${name}: ○ looked` : `${name}: ○ not yet`;
  if (hints > 1) return `${name}: ✓ solved with ${hints} hints`;
  return hints ? `${name}: ✓ solved with 1 hint` : `${name}: ✓ solved`;
}

/** @param {State} state */
const shareText = ({ opened, puzzles }) =>
  [`Daily Krypto ${dayName(opened)}`, ...puzzles.map(shareLine), streakLine(opened)].join("\n");

/** @param {AbortSignal} signal */
export function start(signal) {
  const opened = new Date();
  /** @type {State} */
  const state = { error: "", hand: null, opened, puzzles: [], otherDay: null, copied: false };
  const page = new Page(signal, state);
  const open = startPractice(page, next, () => null, countToday);
  const unfinished = () => state.puzzles.find((puzzle) => !progressOn(puzzle).ways.length);

  function countToday() {
    if (!state.puzzles.some(isSolved)) return;
    remember("daily.days", [...new Set([...recallList("daily.days"), dayName(opened)])]);
  }

  /** @param {Api.PuzzleView} puzzle @param {boolean} [replace] */
  async function visit(puzzle, replace) {
    state.hand = await page.latest(open(puzzle));
    goTo({ hand: puzzle.id }, replace);
  }

  function next() {
    const puzzle = unfinished();
    return puzzle ? visit(puzzle) : element("#result").focus();
  }

  async function arrive() {
    state.puzzles = await page.latest(ask("daily/{day}", { day: dayName(opened) }));
    countToday();
    const puzzle = state.puzzles.find(({ id }) => id === linked("hand"));
    // Yesterday's tab or a bookmark opens today's hands, with a way back to its own.
    state.otherDay = puzzle ? null : linked("hand");
    await visit(puzzle ?? unfinished() ?? state.puzzles[0], true);
  }

  page.views.push(() => {
    const { puzzles, hand, otherDay } = state;
    const labels = puzzles.map((puzzle, at) => (isSolved(puzzle) ? `${NAMES[at]} ✓` : NAMES[at]));
    const chosen = puzzles.findIndex(({ id }) => id === hand?.puzzle.id);
    drawTabs(page, labels, chosen, (place) => visit(state.puzzles[place]));
    const date = opened.toLocaleDateString("en", { month: "long", day: "numeric" });
    setText("#streak", hand && `${date} · ${streakLine(opened)}`);
    show("#other-day", otherDay);
    find("#other-day a", HTMLAnchorElement).search = `hand=${encodeURIComponent(otherDay ?? "")}`;
    show("#result", puzzles.some(isSolved));
    setText("#share-text", shareText(state));
    setText("#share", state.copied ? "Copied ✓" : "Copy to share");
  });

  page.on("#share", "click", () => copy(page, shareText(state)));
  page.on(window, "popstate", arrive);
  page.listen(document, "visibilitychange", () => {
    if (!document.hidden && dayName(new Date()) !== dayName(opened)) location.reload();
  });
  page.run(arrive);
}
