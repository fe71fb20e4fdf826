// The board on screen: tap a card, a sign and a card.

import { drawCards, hasDots, setFace } from "./cards.js";
import { changed, element, enable, fillList, findAll, item, setText, show } from "./dom.js";
import { moveTo, replay, taskFor, telling, workOn } from "./hand.js";
import { litBy } from "./hints.js";
import { merge } from "./motion.js";
import { askSum, startPad } from "./pad.js";
import { inTurn, isRepeat, runEffects } from "./page.js";
import { rememberRecent } from "./storage.js";
import { startTyping } from "./typing.js";
import { drawMessage } from "./views.js";

/** @typedef {import("./hand.js").Hand} Hand */

/** @type {Record<string, string>} */
const SIGN_KEYS = { "+": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };

const cards = () => findAll("#board button.card", HTMLButtonElement);
const signs = () => findAll("#board .signs button", HTMLButtonElement);

/** The target, the cards, the signs and the message must all be seen, however small the screen. */
function keepInView() {
  const board = element("#board");
  const { top, bottom, height } = board.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight)
    board.scrollIntoView({ block: height > innerHeight ? "start" : "nearest" });
}

export class Board {
  /**
   * @param {import("./page.js").Page<{error: string, hand: Hand | null}>} page
   * @param {(hand: Hand, answer?: string) => unknown} judge Judges the moves, and any typed answer.
   * @param {{isOpen?: () => boolean, childDoesSums?: () => boolean, mayType?: () => boolean}} options
   *   `isOpen` says whether the player may move just now.
   */
  constructor(
    page,
    judge,
    { isOpen = () => true, childDoesSums = () => false, mayType = () => true } = {},
  ) {
    const { state } = page;
    this.page = page;
    this.judge = judge;
    this.isOpen = isOpen;
    this.mayType = mayType;
    this.childDoesSums = childDoesSums;
    const whenFree = this.#inTurn.bind(this);
    this.drawTyping = startTyping(page, whenFree, judge);
    this.drawPad = startPad(page, whenFree, (hand, sum, cheer) => this.#takeStep(hand, sum, cheer));
    for (const sign of signs()) page.on(sign, "click", () => this.#pickSign(sign.value));
    page.listen(".undo", "click", (event) => isRepeat(event) || page.act(() => this.#undo()));
    page.on(".restart", "click", () => this.restart());
    page.on(".type", "click", () => {
      if (!state.hand) return;
      const { puzzle, position, typing } = state.hand;
      state.hand.typing = !typing;
      if (position.message.isTask) position.message = taskFor(puzzle, position.view, !typing);
      position.effects.push(() => this.focus());
    });
    page.listen("#board", "keydown", (event) => {
      const sign = SIGN_KEYS[event.key];
      const elsewhere = event.target instanceof HTMLTextAreaElement || state.hand?.position.sum;
      if (event.key === "Escape" && state.hand?.position.sum) page.act(() => this.#undo());
      if (!sign || elsewhere || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      page.act(() => this.#pickSign(sign));
    });
  }

  restart() {
    return this.#inTurn((hand) => {
      hand.draft = "";
      return this.#rewind(hand, 0, "All the cards are back.");
    });
  }

  /** @param {number} [place] The card to go to. */
  focus(place) {
    const { hand } = this.page.state;
    const first = hand?.position.view.places.findIndex((face) => face !== null) ?? 0;
    const control = hand?.typing ? element("#board textarea") : cards()[place ?? first];
    control?.focus({ preventScroll: true });
  }

  /** Taps wait their turn, so quick fingers on a slow network lose nothing. @param {(hand: Hand) => unknown} action */
  #inTurn(action) {
    const { hand } = this.page.state;
    return hand && inTurn(hand, () => this.isOpen() && action(hand));
  }

  /** @param {string} sign */
  #pickSign(sign) {
    return this.#inTurn(({ position }) => {
      if (position.picked === null) position.message = { message: "Tap a card first." };
      else if (!position.sum) position.sign = sign;
    });
  }

  /** @param {Hand} hand @param {number} place @param {boolean} repeated A double tap must not put the card down again. */
  async #pickCard(hand, place, repeated) {
    const { position } = hand;
    const { picked, sign, view: before } = position;
    if (before.places[place] === null || position.sum || position.win) return;
    if (before.places.length === 1) return this.judge(hand, before.places[0] ?? "");
    if (picked === null || sign === null || picked === place) {
      [position.picked, position.sign] = [picked === place && !repeated ? null : place, null];
      hand.typing = false;
      return;
    }
    const moves = [...position.moves, /** @type {Api.Move} */ ([picked, sign, place])];
    const view = await replay(hand.puzzle, moves);
    if (view.refusal) {
      [position.picked, position.sign] = [null, null];
      position.message = { message: view.refusal, correct: false, reason: view.fault ?? undefined };
    } else if (this.childDoesSums()) askSum(hand, moves, view);
    else await this.#takeStep(hand, { moves, view });
  }

  /**
   * @param {Hand} hand @param {{moves: Api.Move[], view: Api.PositionView}} step
   * @param {string} [cheer] For a child who has worked it out.
   */
  async #takeStep(hand, { moves, view }, cheer) {
    const [from, , to] = moves[moves.length - 1];
    const news = [cheer, `${view.steps[view.steps.length - 1]}.`].join(" ").trim();
    moveTo(hand, moves, view, view.cheer ?? telling(hand, view, news));
    hand.position.message.isHint = Boolean(view.cheer);
    hand.position.effects.push(() => merge(cards()[from], cards()[to]));
    if (cheer) hand.position.effects.push(() => this.focus(to));
    this.page.draw();
    if (view.finished) await this.judge(hand);
  }

  /** A step that waits for its result has not been taken, so undoing it takes back no move. */
  #undo() {
    return this.#inTurn((hand) => {
      const { moves, sum } = hand.position;
      return this.#rewind(hand, sum ? moves.length : -1, "Undone.");
    });
  }

  /** @param {Hand} hand @param {number} end Where to cut the moves. @param {string} news */
  async #rewind(hand, end, news) {
    const { sum } = hand.position;
    const moves = hand.position.moves.slice(0, end);
    const view = await replay(hand.puzzle, moves);
    moveTo(hand, moves, view, telling(hand, view, news));
    // What had the focus is now disabled or hidden, so the focus needs somewhere to go.
    if (sum || !moves.length) hand.position.effects.push(() => this.focus());
  }

  /** @param {import("./views.js").Message} [message] Shown in place of the position's own. */
  draw(message) {
    const { hand } = this.page.state;
    const open = hand && this.isOpen();
    const { sum, win, moves } = hand?.position ?? {};
    if (hand && !this.mayType()) hand.typing = false;
    show(".type", this.mayType());
    this.drawTyping();
    this.drawPad();
    show(".signs", !hand?.typing && !sum && !win);
    show(".tools", !win);
    setText(".type", hand?.typing ? "Tap cards" : "Type it");
    enable(".type", hand && !sum);
    for (const control of [".typed button", ...signs()]) enable(control, open);
    for (const back of [".undo", ".restart"]) enable(back, open && (sum || moves?.length));
    if (!hand) return;

    const { puzzle, position } = hand;
    this.#drawCards(hand, Boolean(open));
    for (const sign of signs()) {
      show(sign, puzzle.rules.operations.includes(sign.value));
      sign.setAttribute("aria-pressed", String(sign.value === position.sign));
    }
    const said = message ?? position.message;
    drawMessage("#board .message", said);
    fillList("#steps", position.view.steps, item);
    setText("#instructions", puzzle.instructions);
    // Only what is on show is stored, so a late reply cannot overwrite newer work.
    if (changed("#board", [hand.name, workOn(hand)]))
      rememberRecent(`work.${hand.name}`, workOn(hand));
    // A new hand starts from the top of the page, where its stage and the stars are.
    if (changed("#board .tools", hand.name)) scrollTo(0, 0);
    const isNews = changed("#board .signs", [hand.name, said.message, Boolean(win)]);
    if (isNews || position.effects.length) keepInView();
    runEffects(position);
  }

  /** @param {Hand} hand @param {boolean} open */
  #drawCards({ puzzle, position }, open) {
    /** @param {number} _ @param {number} place */
    const makeCard = (_, place) => {
      const pick = (/** @type {MouseEvent} */ event) =>
        this.#inTurn((tapped) => this.#pickCard(tapped, place, isRepeat(event)));
      return this.page.button("", pick, { class: "card" });
    };
    drawCards("#board .hand", puzzle, makeCard, hasDots(puzzle));
    const second = position.sum?.moves[position.moves.length][2];
    const lit = position.win ? [] : litBy(position.ladder);
    for (const [place, card] of cards().entries()) {
      const face = position.view.places[place];
      setFace(card, face ?? "", hasDots(puzzle));
      enable(card, open && face !== null);
      card.classList.toggle("used", face === null);
      card.classList.toggle("made", position.view.made[place]);
      card.classList.toggle("lit", lit.includes(place));
      card.setAttribute("aria-label", face ?? "used");
      card.setAttribute("aria-pressed", String(place === position.picked || place === second));
    }
  }
}
