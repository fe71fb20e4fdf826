// The class's timer. It has an end while it runs, and the time left while it is stopped.

import { find, setText } from "../dom.js";
import { recall, remember } from "../storage.js";
import { clockFace } from "../views.js";

/** @typedef {{ends: number | null, left: number}} Timer */

/** @returns {Timer} */
const full = () => ({
  ends: null,
  left: Number(find("#minutes", HTMLSelectElement).value) * 60_000,
});

/** @param {Timer} timer */
const timeLeft = ({ ends, left }) => Math.max(0, ends === null ? left : ends - Date.now());

/** @param {Timer} timer */
const isRunning = (timer) => timer.ends !== null && timeLeft(timer) > 0;

/** Only one that is still running outlasts the page, so that the next class never sees "Time!". */
export function recallTimer() {
  const timer = recall("timer", { ends: "number?", left: "number" }, full());
  return isRunning(timer) ? timer : full();
}

/** With no timer given, it is reset. @param {{timer: Timer}} state */
export function setTimer(state, timer = full()) {
  state.timer = timer;
  remember("timer", timer);
}

/** @param {import("../page.js").Page<{error: string, timer: Timer}>} page */
export function startTimer(page) {
  const { state } = page;
  page.onPress("#timer", () => {
    const left = timeLeft(state.timer) || full().left;
    setTimer(state, { ends: isRunning(state.timer) ? null : Date.now() + left, left });
  });
  page.on("#minutes", "change", () => setTimer(state));
  page.every(250);
  page.views.push(() => {
    const left = timeLeft(state.timer);
    setText("#clock", left ? clockFace(Math.ceil(left / 1000)) : "Time!");
    setText("#timer", isRunning(state.timer) ? "Pause" : "Start timer");
  });
}
