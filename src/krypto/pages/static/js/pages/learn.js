import * as api from "../api.js";
import { attempt, find, on, onPress } from "../dom.js";
import { goTo, linked } from "../links.js";
import { Practice } from "../practice.js";
import { recall, remember } from "../storage.js";
import { showTabs, talkThrough } from "../views.js";

const lessons = [...find(".lesson").querySelectorAll("section")];
const walk = find("#walk", HTMLDetailsElement);
const practice = new Practice(deal, passed);
let lesson = lessons[0];

const name = (of = lesson) => of.dataset.lesson ?? "";
const strategy = () => (lesson === lessons[0] ? null : name());
const learnt = () => recall("learnt", ["string"], /** @type {string[]} */ ([]));

/** A lesson is learnt once a right answer has used its strategy. @param {api.Verdict} [verdict] */
function passed(verdict) {
  if (verdict && (!strategy() || verdict.strategies.includes(name()))) {
    remember("learnt", [...new Set([...learnt(), name()])]);
  }
  const labels = lessons.map(
    (each) => each.dataset.tab + (learnt().includes(name(each)) ? " ✓" : ""),
  );
  showTabs(find("#tabs"), labels, lessons.indexOf(lesson), (place) =>
    attempt(() => open(lessons[place])),
  );
}

/** @param {HTMLElement} chosen @param {api.Puzzle} [puzzle] The lesson's own example by default. */
async function open(chosen, puzzle) {
  const hand = puzzle ?? (await api.typedHand({ cards: chosen.dataset.cards ?? "" }));
  lesson = chosen;
  goTo({ lesson: name(), hand: hand.id });
  for (const each of lessons) each.hidden = each !== lesson;
  [walk.open, walk.hidden] = [false, !strategy()];
  passed();
  await practice.show(hand, strategy());
}

async function deal() {
  await open(lesson, await api.deal({ level: strategy() ? 2 : 1, strategy: strategy() }));
}

async function arrive() {
  const chosen =
    lessons.find((each) => name(each) === linked("lesson")) ??
    lessons.find((each) => !learnt().includes(name(each))) ??
    lessons[0];
  const id = linked("hand");
  await open(chosen, id ? await api.puzzle(id) : undefined);
}

on(walk, "toggle", async () => {
  find("#walk-text").replaceChildren();
  if (!walk.open) return;
  const { strategies } = await api.explain(practice.id);
  find("#walk-text").append(
    ...strategies.filter((each) => each.name === name()).flatMap(talkThrough),
  );
});
onPress("#deal", deal);
on(window, "popstate", arrive);
attempt(arrive);
