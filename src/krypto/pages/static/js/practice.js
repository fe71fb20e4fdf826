// One player and one hand: the board, with hints, a solution, and the ways found.

import * as api from "./api.js";
import { Board } from "./board.js";
import { find, items, make, onPress, plural } from "./dom.js";
import { celebrate } from "./motion.js";
import { recall, rememberRecent } from "./storage.js";
import { noSolution, stepList, tellVerdict } from "./views.js";

/** @typedef {{ways: string[], hints: number, shown: boolean}} Progress */

const PROGRESS = { ways: ["string"], hints: "number", shown: "boolean" };
const WAYS_KEPT = 100;

/** @param {string} id @returns {Progress} */
export const progressOn = (id) =>
  recall(`progress.${id}`, PROGRESS, { ways: [], hints: 0, shown: false });

export class Practice {
  board = new Board(
    (answer, typed) => this.#judge(answer, typed),
    () => this.#moved(),
  );
  id = "";
  /** @type {string | null} */
  #strategy = null;

  /**
   * @param {() => unknown} onNext
   * @param {(verdict?: api.Verdict) => unknown} onProgress Given the verdict after a win.
   */
  constructor(onNext, onProgress = () => {}) {
    this.onProgress = onProgress;
    onPress("#hint", () => this.#hint());
    onPress("#show", () => this.#showSolution());
    onPress("#another", () => this.board.restart());
    onPress("#next", async () => {
      await onNext();
      if (find("#win").hidden) this.board.focus();
    });
  }

  /** @param {api.Puzzle} puzzle @param {string | null} strategy What the hints should teach. */
  async show(puzzle, strategy = null) {
    await this.board.show(puzzle);
    [this.id, this.#strategy] = [puzzle.id, strategy];
    find("#instructions").textContent = puzzle.instructions;
    find("#solution").replaceChildren();
    this.#listWays();
    // A reload may have come between the last step and its verdict, or after the win.
    if (
      this.board.root.querySelectorAll("button.card:not(.used)").length === 1 &&
      this.board.steps
    ) {
      await this.#judge(this.board.steps, false, true);
    }
  }

  #moved() {
    find("#hints").replaceChildren();
    find("#hint").textContent = "Hint";
    find("#win").hidden = true;
    find("#help").hidden = false;
  }

  /** @param {Partial<Progress>} changes @param {api.Verdict} [verdict] */
  #record(changes, verdict) {
    rememberRecent(`progress.${this.id}`, { ...progressOn(this.id), ...changes });
    this.onProgress(verdict);
  }

  async #hint() {
    const [id, steps] = [this.id, this.board.steps];
    const { hints } = await api.hint(id, steps, this.#strategy);
    const list = find("#hints");
    const rung = list.children.length;
    if (id !== this.id || steps !== this.board.steps || rung === hints.length) return;
    list.append(...items([hints[rung]]));
    find("#hint").textContent = rung + 1 < hints.length ? "Bigger hint" : "No more hints";
    list.scrollIntoView({ block: "nearest" });
    this.#record({ hints: progressOn(id).hints + 1 });
  }

  async #showSolution() {
    const { id } = this;
    const solved = await api.solve(id);
    if (id !== this.id) return;
    const [best] = solved.solutions;
    const shown = best
      ? [make("h2", {}, "One way"), stepList(best.pretty_steps)]
      : [noSolution(solved)];
    find("#solution").replaceChildren(...shown);
    find("#solution").scrollIntoView({ block: "nearest" });
    if (!progressOn(this.id).ways.length) this.#record({ shown: true });
  }

  /** @param {string} answer @param {boolean} typed */
  async #judge(answer, typed, restored = false) {
    const ways = progressOn(this.id).ways.slice(0, WAYS_KEPT - 1);
    const verdict = await api.check(this.id, answer, ways);
    tellVerdict(this.board.message, typed ? answer : null, verdict);
    if (!verdict.correct) return;
    const isNew = verdict.same_as === null;
    const way = verdict.pretty ?? answer;
    this.#record({ ways: isNew && !ways.includes(way) ? [...ways, way] : ways }, verdict);
    this.#listWays();
    const [found, all] = [progressOn(this.id).ways.length, (await api.count(this.id)).ways];
    const repeat =
      isNew || restored ? "" : `That is really the same as ${ways[verdict.same_as ?? 0]}.`;
    const tally =
      found < all
        ? `You have found ${found} of ${plural(all, "way")}.`
        : "There is no other way to find.";
    find("#win-text").textContent = [...verdict.praise.slice(0, 2), repeat, tally].join(" ");
    find("#another").hidden = found >= all;
    find("#help").hidden = true;
    find("#hints").replaceChildren();
    find("#win").hidden = false;
    if (restored) return;
    find("#win").focus();
    if (isNew) celebrate(this.board.root);
  }

  #listWays() {
    const { ways } = progressOn(this.id);
    const list = [make("h2", {}, "Ways you found"), make("ol", {}, ...items(ways))];
    find("#ways").replaceChildren(...(ways.length ? list : []));
  }
}
