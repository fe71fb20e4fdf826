// The board on screen: tap a card, a sign and a card, or type an answer.

import { drawCards, setFace } from "./cards.js";
import { changed, element, enable, fillList, find, findAll, item, setText, show } from "./dom.js";
import { newPosition, onTable, replay, workOn } from "./hand.js";
import { merge } from "./motion.js";
import { inTurn, runEffects } from "./page.js";
import { rememberRecent } from "./storage.js";
import { drawMessage } from "./views.js";

/** @typedef {import("./hand.js").Hand} Hand */

/** @type {Record<string, string>} */
const SIGN_KEYS = { "+": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };

const cards = () => findAll("#board button.card", HTMLButtonElement);

export class Board {
  #typed;
  #signs;

  /**
   * @param {import("./page.js").Page<{error: string, hand: Hand | null}>} page
   * @param {(hand: Hand, answer?: string) => unknown} judge Judges the moves, and any typed answer.
   * @param {() => boolean} isOpen Whether the player may move just now.
   */
  constructor(page, judge, isOpen = () => true) {
    const { state } = page;
    // Before version 16, Safari can fail on brackets in a field's own initialiser.
    this.#typed = find("#board .typed input", HTMLInputElement);
    this.#signs = findAll("#board .signs button", HTMLButtonElement);
    this.page = page;
    this.judge = judge;
    this.isOpen = isOpen;
    for (const sign of this.#signs) page.on(sign, "click", () => this.#pickSign(sign.value));
    page.on(".undo", "click", () => this.#inTurn((hand) => this.#rewind(hand, -1, "Undone.")));
    page.on(".restart", "click", () => this.restart());
    page.on(".type", "click", () => {
      if (!state.hand) return;
      state.hand.typing = !state.hand.typing;
      state.hand.position.effects.push(() => this.focus());
    });
    page.on(".typed", "submit", () => this.#inTurn((hand) => judge(hand, hand.draft)));
    page.on(this.#typed, "input", () => {
      if (state.hand) state.hand.draft = this.#typed.value;
    });
    page.listen("#board", "keydown", (event) => {
      const sign = SIGN_KEYS[event.key];
      if (!sign || event.target === this.#typed || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      page.act(() => this.#pickSign(sign));
    });
    // With the cards at the top of the screen, a phone's keyboard cannot cover them.
    const keepCardsInView = () => {
      if (document.activeElement === this.#typed && innerHeight < 700)
        element("#board").scrollIntoView();
    };
    page.listen(this.#typed, "focus", keepCardsInView);
    page.listen(window.visualViewport ?? window, "resize", keepCardsInView);
  }

  restart() {
    return this.#inTurn((hand) => {
      hand.draft = "";
      return this.#rewind(hand, 0, "All the cards are back.");
    });
  }

  focus() {
    const { hand } = this.page.state;
    const first = hand?.position.view.places.findIndex((face) => face !== null) ?? 0;
    (hand?.typing ? this.#typed : cards()[first])?.focus();
  }

  /** Taps wait their turn, so quick fingers on a slow network lose nothing. @param {(hand: Hand) => unknown} action */
  #inTurn(action) {
    const { hand } = this.page.state;
    return hand && inTurn(hand, () => this.isOpen() && action(hand));
  }

  /** @param {string} sign */
  #pickSign(sign) {
    return this.#inTurn(({ position }) => {
      if (position.picked === null) position.message = { message: "Pick a card first." };
      else position.sign = sign;
    });
  }

  /** @param {Hand} hand @param {number} place */
  async #pickCard(hand, place) {
    const { position } = hand;
    const { picked, sign } = position;
    if (position.view.places[place] === null) return;
    if (picked === null || sign === null || picked === place) {
      [position.picked, position.sign] = [picked === place ? null : place, null];
      hand.typing = false;
      return;
    }
    const moves = [...position.moves, /** @type {Api.Move} */ ([picked, sign, place])];
    const view = await replay(hand.puzzle, moves);
    if (view.refusal) {
      [position.picked, position.sign] = [null, null];
      position.message = { message: view.refusal, correct: false };
      return;
    }
    const step = view.steps[view.steps.length - 1];
    hand.position = newPosition(moves, view, `${step}. You have ${onTable(view)}.`);
    hand.position.effects.push(() => merge(cards()[picked], cards()[place]));
    this.page.draw();
    if (view.finished) await this.judge(hand);
  }

  /** @param {Hand} hand @param {number} end Where to cut the moves. @param {string} news */
  async #rewind(hand, end, news) {
    const moves = hand.position.moves.slice(0, end);
    const view = await replay(hand.puzzle, moves);
    hand.position = newPosition(moves, view, `${news} You have ${onTable(view)}.`);
    // The button that was pressed is now disabled, so the focus needs somewhere to go.
    if (!moves.length) hand.position.effects.push(() => this.focus());
  }

  /** @param {import("./views.js").Message} [message] Shown in place of the position's own. */
  draw(message) {
    const { hand } = this.page.state;
    const open = hand && this.isOpen();
    show(".typed", hand?.typing);
    show(".signs", !hand?.typing);
    setText(".type", hand?.typing ? "Tap cards" : "Type it");
    enable(".type", hand);
    for (const control of [".typed button", ...this.#signs]) enable(control, open);
    for (const back of [".undo", ".restart"]) enable(back, open && hand.position.moves.length);
    if (!hand) return;

    const { puzzle, position, draft } = hand;
    drawCards("#board .hand", puzzle, (_, place) => {
      const pick = () => this.#inTurn((tapped) => this.#pickCard(tapped, place));
      return this.page.button("", pick, { class: "card" });
    });
    for (const [place, card] of cards().entries()) {
      const face = position.view.places[place];
      setFace(card, face ?? "");
      enable(card, open && face !== null);
      card.classList.toggle("used", face === null);
      card.classList.toggle("made", position.view.made[place]);
      card.setAttribute("aria-label", face ?? "used");
      card.setAttribute("aria-pressed", String(place === position.picked));
    }
    for (const sign of this.#signs) {
      show(sign, puzzle.rules.operations.includes(sign.value));
      sign.setAttribute("aria-pressed", String(sign.value === position.sign));
    }
    if (this.#typed.value !== draft) this.#typed.value = draft;
    drawMessage("#board .message", message ?? position.message);
    fillList("#steps", position.view.steps, item);
    setText("#instructions", puzzle.instructions);
    // Only what is on show is stored, so a late reply cannot overwrite newer work.
    if (changed("#board", [hand.key, workOn(hand)])) rememberRecent(hand.key, workOn(hand));
    runEffects(position);
  }
}
