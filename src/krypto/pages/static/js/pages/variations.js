import { Page } from "../page.js";
import { startDate } from "../variations/date.js";
import { startFours } from "../variations/fours.js";

/** @param {AbortSignal} signal */
export function start(signal) {
  const state = { error: "", date: { round: null }, fours: { round: null } };
  const page = new Page(signal, state);
  startDate(page, state.date);
  startFours(page, state.fours);
}
