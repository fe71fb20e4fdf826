// The board: tap a card, a sign and a card, or type a whole answer. The server works out each move.

import * as api from "./api.js";
import { layOut, setFace } from "./cards.js";
import { attempt, button, field, find, items, on } from "./dom.js";
import { merge } from "./motion.js";
import { recall, rememberRecent } from "./storage.js";
import { tell } from "./views.js";

const WORK = { moves: [["number", "string", "number"]], draft: "string" };
/** @type {Record<string, string>} */
const SIGN_KEYS = { "+": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };

export class Board {
  root = find("#board");
  message = find(".message", HTMLElement, this.root);
  #form = find(".typed", HTMLFormElement, this.root);
  #typed = field(this.#form, "answer");
  #signs = [...find(".signs").querySelectorAll("button")];
  /** @type {HTMLButtonElement[]} */
  #cards = [];
  /** @type {api.Move[]} */
  #moves = [];
  /** @type {api.Table} */
  #table = { places: [], steps: [], refusal: null };
  /** @type {number | null} */
  #picked = null;
  /** @type {string | null} */
  #sign = null;
  #id = "";
  #key = "";
  #target = 0;
  #locked = false;
  /** Taps wait their turn, so that quick fingers on a slow network lose nothing. */
  #queue = Promise.resolve();

  /**
   * @param {(answer: string, typed: boolean) => unknown} onAnswer
   * @param {() => unknown} onChange
   */
  constructor(onAnswer, onChange = () => {}) {
    this.onAnswer = onAnswer;
    this.onChange = onChange;
    for (const sign of this.#signs)
      on(sign, "click", () => this.#inTurn(() => this.#pickSign(sign.value)));
    on(".undo", "click", () =>
      this.#inTurn(() => this.#rewind(this.#moves.slice(0, -1), "Undone.")),
    );
    on(".restart", "click", () => this.restart());
    on(".type", "click", () => this.#offerTyping(this.#form.hidden === true, true));
    on(this.#form, "submit", () =>
      this.#inTurn(() => this.#locked || onAnswer(this.#typed.value, true)),
    );
    on(this.#typed, "input", () => this.#save());
    // With the cards at the top of the screen, a phone's keyboard cannot cover them.
    const keepCardsInView = () => {
      if (document.activeElement === this.#typed && innerHeight < 700) this.root.scrollIntoView();
    };
    this.#typed.addEventListener("focus", keepCardsInView);
    visualViewport?.addEventListener("resize", keepCardsInView);
    this.root.addEventListener("keydown", (event) => {
      const sign = SIGN_KEYS[event.key];
      if (!sign || event.target === this.#typed || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      attempt(() => this.#inTurn(() => this.#pickSign(sign)));
    });
  }

  /** The steps so far, as the referee reads them. */
  get steps() {
    return this.#table.steps.join("\n");
  }

  /** @param {api.Puzzle} puzzle @param {string} key Where the work on it is kept. */
  show(puzzle, key = `work.${puzzle.id}`) {
    return this.#inTurn(async () => {
      const work = recall(key, WORK, { moves: /** @type {api.Move[]} */ ([]), draft: "" });
      const fresh = { places: puzzle.cards.map(String), steps: [], refusal: null };
      const replayed = work.moves.length
        ? api.board(puzzle.id, work.moves)
        : Promise.resolve(fresh);
      const table = await replayed.catch((error) => {
        if (error instanceof api.Refused) return fresh; // what was stored makes no sense
        throw error;
      });
      [this.#id, this.#key, this.#locked] = [puzzle.id, key, false];
      this.#cards = puzzle.cards.map((_, place) =>
        button("", () => this.#inTurn(() => this.#pickCard(place)), { class: "card" }),
      );
      layOut(find(".hand", HTMLElement, this.root), puzzle, this.#cards);
      for (const sign of this.#signs) sign.hidden = !puzzle.rules.operations.includes(sign.value);
      this.#typed.value = work.draft;
      if (work.draft) this.#offerTyping(true, false);
      this.#settle(work.moves, table);
      this.#target = puzzle.target;
      this.#sayTask();
    });
  }

  /** For when it becomes this player's turn. */
  invite() {
    this.#sayTask();
    this.focus();
  }

  restart() {
    return this.#inTurn(() => {
      this.#typed.value = "";
      return this.#rewind([], "All the cards are back.");
    });
  }

  /** @param {boolean} locked */
  lock(locked) {
    this.#locked = locked;
    this.#draw();
  }

  focus() {
    (this.#form.hidden ? this.#cards.find((card) => !card.disabled) : this.#typed)?.focus();
  }

  #sayTask() {
    const left = this.#table.places.filter(Boolean).join(", ");
    tell(this.message, "", `Make ${this.#target} from ${left}. Pick a card, a sign and a card.`);
  }

  /** @param {() => unknown} action */
  #inTurn(action) {
    const done = this.#queue.then(action).then(() => {});
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {boolean} typing @param {boolean} asked */
  #offerTyping(typing, asked) {
    this.#form.hidden = !typing;
    find(".signs").hidden = typing;
    find(".type").textContent = typing ? "Tap cards" : "Type it";
    if (asked) this.focus();
  }

  /** @param {string} sign */
  #pickSign(sign) {
    if (this.#locked) return;
    if (this.#picked === null) return tell(this.message, "", "Pick a card first.");
    this.#sign = sign;
    this.#draw();
  }

  /** @param {number} place */
  async #pickCard(place) {
    if (this.#locked || this.#table.places[place] === null) return;
    if (this.#picked === null || this.#sign === null || this.#picked === place) {
      [this.#picked, this.#sign] = [this.#picked === place ? null : place, null];
      this.#offerTyping(false, false);
      return this.#draw();
    }
    const from = this.#cards[this.#picked];
    const moves = [...this.#moves, /** @type {api.Move} */ ([this.#picked, this.#sign, place])];
    const table = await api.board(this.#id, moves);
    if (table.refusal) {
      [this.#picked, this.#sign] = [null, null];
      this.#draw();
      return tell(this.message, "bad", table.refusal);
    }
    this.#settle(moves, table);
    merge(from, this.#cards[place]);
    const left = table.places.filter((face) => face !== null);
    tell(this.message, "", `${table.steps.at(-1)}. You have ${left.join(", ")}.`);
    if (left.length === 1) await this.onAnswer(this.steps, false);
  }

  /** @param {api.Move[]} moves @param {string} words */
  async #rewind(moves, words) {
    this.#settle(moves, await api.board(this.#id, moves));
    tell(this.message, "", `${words} You have ${this.#table.places.filter(Boolean).join(", ")}.`);
    if (!moves.length) this.focus(); // the button just pressed is now disabled
  }

  /** @param {api.Move[]} moves @param {api.Table} table */
  #settle(moves, table) {
    this.#moves = moves.slice(0, table.steps.length);
    [this.#table, this.#picked, this.#sign] = [table, null, null];
    this.#save();
    this.#draw();
    find("#steps").replaceChildren(...items(table.steps));
    this.onChange();
  }

  #save() {
    if (this.#key) rememberRecent(this.#key, { moves: this.#moves, draft: this.#typed.value });
  }

  #draw() {
    for (const [place, card] of this.#cards.entries()) {
      const face = this.#table.places[place];
      setFace(card, face ?? "");
      card.disabled = face === null || this.#locked;
      card.classList.toggle("used", face === null);
      card.classList.toggle(
        "made",
        this.#moves.some((move) => move[2] === place),
      );
      card.setAttribute("aria-label", face ?? "used");
      card.setAttribute("aria-pressed", String(place === this.#picked));
    }
    for (const sign of this.#signs) {
      sign.disabled = this.#locked;
      sign.setAttribute("aria-pressed", String(sign.value === this.#sign));
    }
    find("button", HTMLButtonElement, this.#form).disabled = this.#locked;
    for (const back of [".undo", ".restart"]) {
      find(back, HTMLButtonElement).disabled = this.#locked || !this.#moves.length;
    }
  }
}
