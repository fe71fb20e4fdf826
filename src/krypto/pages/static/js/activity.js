// The strip that shows a wait: what is going on, how far it has got, and a way to stop it.
// It outlives each page, since the engine does.

import { element, find, setText, show } from "./dom.js";

/**
 * @typedef {object} Activity
 * @property {string} words
 * @property {number | null} share How much is done, if that is known.
 * @property {() => void} cancel
 * @property {(() => void) | null} retry Set while it has stopped, and can be tried again.
 * @property {boolean} noticeable
 */

const NOTICEABLE_AFTER = 500;

/** @type {Set<Activity>} */
const activities = new Set();
/** When the strip was last on show. One job may be several requests, and it must not blink. */
let lastShown = -Infinity;

/** One that has stopped comes first, then one whose progress is known. */
function onShow() {
  const waits = [...activities].filter((each) => each.noticeable || each.retry);
  return waits.find((each) => each.retry) ?? waits.find((each) => each.share !== null) ?? waits[0];
}

function draw() {
  const activity = onShow();
  const bar = find("#activity progress", HTMLProgressElement);
  show("#activity", activity);
  setText("#activity p", activity?.words);
  show(bar, !activity?.retry);
  show("#retry", activity?.retry);
  if (typeof activity?.share === "number") bar.value = activity.share;
  else bar.removeAttribute("value");
  element("#retry").onclick = () => activity?.retry?.();
  element("#cancel").onclick = () => activity?.cancel();
}

/**
 * Shows the strip while the work goes on, if that is long enough to notice.
 * @template T
 * @param {() => void} cancel
 * @param {(update: (changes: Partial<Activity>) => void) => Promise<T>} work
 */
export async function whileWorking(cancel, work) {
  const noticeable = performance.now() - lastShown < 50;
  /** @type {Activity} */
  const activity = { words: "Working…", share: null, cancel, retry: null, noticeable };
  /** @param {Partial<Activity>} changes */
  const update = (changes) => {
    Object.assign(activity, changes);
    draw();
  };
  const timer = setTimeout(() => update({ noticeable: true }), NOTICEABLE_AFTER);
  activities.add(activity);
  try {
    return await work(update);
  } finally {
    clearTimeout(timer);
    if (activity.noticeable) lastShown = performance.now();
    activities.delete(activity);
    draw();
  }
}

/**
 * Waits to be told to try again, for the network to come back, or for the time to pass.
 * @param {string} words @param {import("./api.js").Errand} errand @param {number} [milliseconds]
 */
export const stall = (words, { update, signal }, milliseconds) =>
  new Promise((resume) => {
    update({ words, share: null, retry: () => resume(null) });
    addEventListener("online", resume, { once: true, signal });
    if (milliseconds) setTimeout(resume, milliseconds);
  });
