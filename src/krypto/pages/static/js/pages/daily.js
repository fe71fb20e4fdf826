import * as api from "../api.js";
import { attempt, find, on, plural } from "../dom.js";
import { copy, goTo, linked } from "../links.js";
import { Practice, progressOn } from "../practice.js";
import { recall, remember } from "../storage.js";
import { showTabs } from "../views.js";

const NAMES = ["Easy", "Medium", "Hard"];

/** The date where the player is, some days ago. */
function dayName(daysAgo = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

const today = dayName();
const practice = new Practice(next, update);
/** @type {api.Puzzle[]} */
let hands = [];

const daysPlayed = () => recall("daily.days", ["string"], /** @type {string[]} */ ([]));

/** @param {api.Puzzle} hand */
function isSolved(hand) {
  const { ways, shown } = progressOn(hand.id);
  return ways.length > 0 && !shown;
}

/** Days in a row with a hand solved. Today does not break it until it is over. */
function streak() {
  const days = new Set(daysPlayed());
  const start = days.has(today) ? 0 : 1;
  let length = 0;
  while (days.has(dayName(start + length))) length++;
  return length;
}

/** @param {api.Puzzle} hand @param {number} place */
function shareLine(hand, place) {
  const { hints, shown } = progressOn(hand.id);
  const help = hints ? ` with ${plural(hints, "hint")}` : "";
  const result = isSolved(hand) ? `✓ solved${help}` : shown ? "○ looked" : "○ not yet";
  return `${NAMES[place]}: ${result}`;
}

function update() {
  const started = hands.some(isSolved);
  if (started) remember("daily.days", [...new Set([...daysPlayed(), today])]);
  const labels = hands.map((hand, place) => NAMES[place] + (isSolved(hand) ? " ✓" : ""));
  const open = hands.findIndex((hand) => hand.id === practice.id);
  showTabs(find("#tabs"), labels, open, (place) => attempt(() => show(hands[place])));
  const run = `Streak: ${plural(streak(), "day")}`;
  find("#streak").textContent =
    `${new Date().toLocaleDateString("en", { month: "long", day: "numeric" })} · ${run}`;
  find("#share-text").textContent = [`Daily Krypto ${today}`, ...hands.map(shareLine), run].join(
    "\n",
  );
  find("#result").hidden = !started;
}

/** @param {api.Puzzle} hand */
async function show(hand) {
  goTo({ hand: hand.id });
  await practice.show(hand);
  update();
}

const unfinished = () => hands.find((hand) => !progressOn(hand.id).ways.length);

async function next() {
  const hand = unfinished();
  if (hand) await show(hand);
  else find("#result").focus();
}

async function arrive() {
  hands = await api.daily(today);
  const id = linked("hand");
  const hand = hands.find((each) => each.id === id);
  // Yesterday's tab or a bookmark opens today's hands, with a way back to its own.
  find("#other-day").hidden = !id || Boolean(hand);
  find("#other-day a", HTMLAnchorElement).search = `hand=${encodeURIComponent(id ?? "")}`;
  if (!hand) history.replaceState(null, "", location.pathname);
  await show(hand ?? unfinished() ?? hands[0]);
}

on("#share", "click", () => copy(find("#share-text").textContent ?? "", find("#share")));
on(window, "popstate", arrive);
on(
  document,
  "visibilitychange",
  () => !document.hidden && dayName() !== today && location.reload(),
);
attempt(arrive);
