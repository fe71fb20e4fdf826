// Plays a method on the cards, one step at a time, and builds its steps into one expression.

import { element, enable, fill, make, show } from "../dom.js";
import { moveTo, replay } from "../hand.js";
import { inTurn } from "../page.js";

/** @typedef {{view: Api.MethodView, taken: number, oneLine: boolean}} Playing */
/** @typedef {import("../hand.js").Hand & {playing: Playing | null}} Hand */

/** @param {Hand} hand @param {Playing | null} playing With none, the cards go back as they were dealt. */
const showStep = (hand, playing) =>
  inTurn(hand, async () => {
    const steps = playing?.view.steps.slice(0, playing.taken) ?? [];
    const moves = steps.map(({ move }) => move);
    const last = steps[steps.length - 1];
    const isOver = playing && (!last || steps.length === playing.view.steps.length);
    const remark = playing?.oneLine && last ? last.brackets : isOver ? playing.view.remark : "";
    moveTo(hand, moves, await replay(hand.puzzle, moves), remark);
    hand.playing = playing;
  });

/** @param {Hand} hand @param {Api.MethodView} view */
export async function beginPlaying(hand, view) {
  await showStep(hand, { view, taken: 0, oneLine: false });
  hand.position.effects.push(() => element(view.steps.length ? "#forward" : "#stop").focus());
}

/** @param {string} line */
const withBracketsMarked = (line) =>
  line
    .split(/([()])/)
    .map((part) => (/[()]/.test(part) ? make("b", { class: "bracket" }, part) : part));

/** @param {import("../page.js").Page<{error: string, hand: Hand | null}>} page */
export function startStepper(page) {
  /** @param {string} button @param {(playing: Playing) => Partial<Playing>} change */
  const onStep = (button, change) =>
    page.on(button, "click", () => {
      const { hand } = page.state;
      if (!hand?.playing) return;
      hand.playing = { ...hand.playing, ...change(hand.playing) };
      return showStep(hand, hand.playing);
    });
  onStep("#back", ({ taken }) => ({ taken: Math.max(0, taken - 1) }));
  onStep("#forward", ({ taken, view }) => ({ taken: Math.min(view.steps.length, taken + 1) }));
  onStep("#one-line", ({ oneLine, taken, view }) => ({
    oneLine: !oneLine,
    taken: taken || view.steps.length,
  }));
  page.onHand("#stop", (hand) => showStep(hand, null));
  page.listen("#stepper", "keydown", ({ key }) => key === "Escape" && element("#stop").click());

  return () => {
    const playing = page.state.hand?.playing;
    show("#stepper", playing);
    element("#board").classList.toggle("playing", Boolean(playing));
    if (!playing) return;
    const { view, taken, oneLine } = playing;
    const last = view.steps[taken - 1];
    fill("#step", last && (oneLine ? last.so_far : last.step), withBracketsMarked);
    element("#one-line").setAttribute("aria-pressed", String(oneLine));
    // These only look spent, since a disabled button would lose the focus.
    element("#back").classList.toggle("spent", taken === 0);
    element("#forward").classList.toggle("spent", taken === view.steps.length);
    enable("#one-line", view.steps.length);
  };
}
