// One stage of the journey. Its address has the stage's name as `lesson`.

import { ask } from "../api.js";
import { afresh, isBegun, seenLately } from "../child/progress.js";
import {
  currentStage,
  finish,
  hasUsed,
  isFinished,
  noteUse,
  recordOf,
  starsIn,
  updateRecord,
} from "../child/record.js";
import { forgetSkill } from "../child/skill.js";
import { meter } from "../child/stars.js";
import { enable, fill, find, setText, show } from "../dom.js";
import { goTo, linked } from "../links.js";
import { navigate } from "../navigation.js";
import { Page } from "../page.js";
import { startPractice } from "../practice.js";
import { recall, remember } from "../storage.js";
import { puzzleOr } from "../visits.js";

/** @typedef {Api.StageView} Stage */
/** @typedef {import("../practice.js").PracticeState & {stages: Stage[], stage: Stage | null}} State */

/** After this many wins a child is no newcomer, and the map is the way to move. */
const WINS_TO_SETTLE = 5;

/** The stage's example first, and then fresh hands. @param {Stage} stage */
async function dealFor({ name, example }) {
  const seen = seenLately();
  if (!starsIn(name) && !seen.includes(example.id)) return example;
  return afresh(await ask("stages/{stage}/deal", { stage: name, seen }));
}

/** Only looking at a stage does not move a child there. @param {Stage} stage */
const moveOnTo = ({ name }) => updateRecord({ stage: name });

/** A strategy's stage also needs a win by that strategy. @param {Stage} stage @param {Api.WinView} win */
function finishIfEarned(stage, { used_strategy }) {
  moveOnTo(stage);
  if (stage.strategy && used_strategy) noteUse(stage);
  if (isFinished(stage) || starsIn(stage.name) < stage.stars_to_finish) return;
  if (stage.strategy && !hasUsed(stage))
    return `You have all the stars! To finish, win with “${stage.title}”.`;
  finish(stage);
  return "You finished this stage!";
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {State} */
  const state = { error: "", hand: null, stages: [], stage: null };
  const page = new Page(signal, state);
  const [age, map] = [find("#age", HTMLSelectElement), find("#to-map", HTMLAnchorElement)];
  const place = () => (state.stage ? state.stages.indexOf(state.stage) : 0);
  const following = () => state.stages[place() + 1];
  const harder = () => state.stages.slice(place() + 1).find((stage) => stage.age) ?? following();
  const isDone = () => state.stage && isFinished(state.stage);

  page.views.push(() => {
    const { stage, stages } = state;
    if (!stage) return;
    setText("#title", `${place() + 1}. ${stage.title}`);
    setText("#lesson", stage.lesson);
    const stars = isFinished(stage) ? stage.stars_to_finish : starsIn(stage.name);
    fill(map, [stars], () => [meter(stars, stage.stars_to_finish), "Map"]);
    show("#placing", recordOf().wins < WINS_TO_SETTLE);
    enable("#too-easy", harder());
    enable("#too-hard", place());
    const starts = stages.filter((each) => each.age);
    fill(age, starts.length, () => [
      new Option("My age", ""),
      ...starts.map(
        ({ name, age }, at) => new Option(starts[at + 1] ? `I am ${age}` : `${age} or more`, name),
      ),
    ]);
  });
  const open = startPractice(page, {
    next,
    nextLabel: () => (!isDone() ? "Next hand" : following() ? "Next stage" : "See the map"),
    insistsOnSums: () => Boolean(state.stage?.example.young),
    lesson: () => state.stage?.lesson ?? "",
  });

  /** @param {Stage} stage @param {Promise<Api.PuzzleView>} puzzle @param {boolean} [replace] */
  async function visit(stage, puzzle = dealFor(stage), replace) {
    /** @type {import("../winning.js").Stakes} */
    const stakes = {
      where: stage.name,
      strategy: stage.strategy,
      onWin: (win) => finishIfEarned(stage, win),
    };
    const hand = await page.latest(puzzle.then((dealt) => open(dealt, stakes)));
    [state.hand, state.stage] = [hand, stage];
    if (!recordOf().stage) moveOnTo(stage);
    remember("last.learn", [stage.name, hand.puzzle.id]);
    remember("home", "journey");
    goTo({ lesson: stage.name, hand: hand.puzzle.id }, replace);
  }

  function next() {
    if (!isDone()) return state.stage && visit(state.stage);
    return following() ? visit(following()) : navigate(new URL(map.href));
  }

  /** Free play starts again from the new place too. @param {Stage | undefined} stage */
  function startAt(stage) {
    if (!stage) return;
    forgetSkill();
    moveOnTo(stage);
    return visit(stage);
  }

  async function arrive() {
    state.stages = await page.latest(ask("stages", {}));
    const [{ stages }, asked] = [state, linked("lesson")];
    const stage = asked
      ? (stages.find(({ name }) => name === asked) ?? stages[0])
      : currentStage(stages);
    const [lastStage, lastHand] = recall("last.learn", ["string", "string"], ["", ""]);
    const id = linked("hand") ?? (lastStage === stage.name ? lastHand : null);
    // The example needs no engine, so a newcomer has cards at once.
    const isExample =
      id === stage.example.id || (!id && !starsIn(stage.name) && !isBegun(stage.example.id));
    const puzzle = isExample
      ? Promise.resolve(stage.example)
      : puzzleOr(state, id, () => dealFor(stage));
    return visit(stage, puzzle, true);
  }

  page.onPress("#deal", () => state.stage && visit(state.stage));
  page.onPress("#too-easy", () => startAt(harder()));
  page.onPress("#too-hard", () => startAt(state.stages[place() - 1]));
  page.on(age, "change", () => startAt(state.stages.find(({ name }) => name === age.value)));
  page.on(window, "popstate", arrive);
  page.run(arrive);
}
