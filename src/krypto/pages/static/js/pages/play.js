import * as api from "../api.js";
import { clockFace, find, on, onPress } from "../dom.js";
import { copy, followLinks } from "../links.js";
import { Practice, progressOn } from "../practice.js";
import { openRace } from "../rooms/tickets.js";
import { RulesDialog } from "../rules.js";
import { recall, rememberRecent } from "../storage.js";

const practice = new Practice(deal);
const rules = new RulesDialog("play", deal, { level: 1 });
const visit = followLinks("play", show, () => rules.firstDeal());

async function deal() {
  await visit(await api.deal(rules.choice));
}

/** @param {api.Puzzle} puzzle */
async function show(puzzle) {
  await practice.show(puzzle, rules.choice.strategy);
  runClock(0);
}

/** The clock only counts up, and only while the hand is open and unsolved. @param {number} passed */
function runClock(passed) {
  find("#clock").hidden = !rules.choice.clock;
  if (!rules.choice.clock || !practice.id) return;
  const key = `seconds.${practice.id}`;
  const running = !document.hidden && !progressOn(practice.id).ways.length;
  const seconds = recall(key, "number", 0) + (running ? passed : 0);
  rememberRecent(key, seconds);
  find("#clock").textContent = clockFace(seconds);
}

setInterval(() => runClock(1), 1000);
onPress("#deal", deal);
on("#link", "click", () => copy(location.href, find("#link")));
on("#race", "click", () => find("#rivals", HTMLDialogElement).showModal());
for (const rival of find("#rivals").querySelectorAll("button")) {
  if (!rival.value) continue;
  onPress(rival, async () => {
    find("#rivals", HTMLDialogElement).close();
    location.assign(`/join?room=${(await openRace(rival.value, rules.choice)).code}`);
  });
}
