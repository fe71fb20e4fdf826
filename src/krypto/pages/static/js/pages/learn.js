import { ask } from "../api.js";
import { fill, find, findAll, show } from "../dom.js";
import { goTo, linked } from "../links.js";
import { Page } from "../page.js";
import { startPractice } from "../practice.js";
import { deal } from "../rules.js";
import { recallList, remember } from "../storage.js";
import { drawTabs, talkThrough } from "../views.js";
import { puzzleOr } from "../visits.js";

/** @typedef {{name: string, tab: string, cards: string, section: HTMLElement}} Lesson */
/** @typedef {import("../practice.js").Hand & {lesson?: Lesson, walk?: Api.StrategyView}} Hand */

/** Every lesson but the first teaches the strategy of its name. @param {Lesson} [lesson] */
const strategyOf = (lesson) => (lesson && lesson.name !== "basics" ? lesson.name : null);

/** @param {Lesson} lesson */
const isLearnt = ({ name }) => recallList("learnt").includes(name);

/** @param {Lesson} lesson */
const example = ({ cards }) => ask("puzzles", { cards });

/** A lesson is learnt once a right answer has used its strategy. @param {Hand} hand @param {Api.VerdictView} verdict */
function tickOff({ lesson }, { strategies }) {
  if (lesson && (!strategyOf(lesson) || strategies.includes(lesson.name)))
    remember("learnt", [...new Set([...recallList("learnt"), lesson.name])]);
}

/** @param {Hand} hand */
async function explain(hand) {
  const { strategies } = await ask("puzzles/{puzzle_id}/explain", { puzzle_id: hand.puzzle.id });
  hand.walk = strategies.find(({ name }) => name === hand.lesson?.name);
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {Lesson[]} */
  const lessons = findAll(".lesson section", HTMLElement).map((section) => {
    const { lesson: name = "", tab = "", cards = "" } = section.dataset;
    return { name, tab, cards, section };
  });
  const state = { error: "", hand: /** @type {Hand | null} */ (null) };
  const page = new Page(signal, state);
  const open = startPractice(page, dealNext, () => strategyOf(current()), tickOff);
  const walk = find("#walk", HTMLDetailsElement);

  const linkedLesson = () =>
    lessons.find(({ name }) => name === linked("lesson")) ??
    lessons.find((lesson) => !isLearnt(lesson)) ??
    lessons[0];
  const current = () => state.hand?.lesson ?? linkedLesson();

  /** @param {Lesson} lesson @param {Promise<Api.PuzzleView>} puzzle @param {boolean} [replace] */
  async function visit(lesson, puzzle = example(lesson), replace) {
    const hand = await page.latest(puzzle.then(open));
    state.hand = Object.assign(hand, { lesson });
    walk.open = false;
    goTo({ lesson: lesson.name, hand: hand.puzzle.id }, replace);
  }

  function dealNext() {
    const strategy = strategyOf(current());
    return visit(current(), deal({ level: strategy ? 2 : 1, strategy }));
  }

  function arrive() {
    const lesson = linkedLesson();
    const puzzle = puzzleOr(state, linked("hand"), () => example(lesson));
    return visit(lesson, puzzle, true);
  }

  page.views.push(() => {
    const labels = lessons.map((lesson) => (isLearnt(lesson) ? `${lesson.tab} ✓` : lesson.tab));
    drawTabs(page, labels, lessons.indexOf(current()), (place) => visit(lessons[place]));
    for (const lesson of lessons) show(lesson.section, lesson === current());
    show(walk, strategyOf(state.hand?.lesson));
    fill("#walk-text", state.hand?.walk, talkThrough);
  });

  page.on(walk, "toggle", () => walk.open && state.hand && explain(state.hand));
  page.onPress("#deal", dealNext);
  page.on(window, "popstate", arrive);
  page.run(arrive);
}
