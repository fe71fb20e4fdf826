// The transport of the static site: our Python runs on this device, in two workers.
// One is kept free for play, and the other starts when there is slow work.

import { stall } from "../activity.js";
import { KryptoError } from "../errors.js";
import { siteUrl } from "../links.js";
import { built } from "./built.js";
import { Lane } from "./lane.js";

/** @typedef {import("./lane.js").Report} Report */
/** @typedef {import("../api.js").Errand} Errand */

const WORDS = {
  engine: "Getting the game ready…",
  paperwork: "Downloading the tools for class lists…",
  press: "Downloading the tools for printing…",
  work: "Working…",
  offline: "The download stopped. Check the connection. Your work is kept.",
  gone: "A newer Krypto has come out, and the page must be loaded again. Your work is kept.",
  "too-old": "This browser is too old to run Krypto. Please update it, or try another.",
  crashed: "That was too much for this device. Try something smaller.",
};

// What offline use needs is saved only now, so that it is not downloaded twice at once.
const saveForOffline = () =>
  navigator.serviceWorker?.register(siteUrl("offline.js")).catch(() => {});
const play = new Lane(built.engine, false, saveForOffline);
const study = new Lane(built.engine, true);
play.wake();

/** @param {Lane} lane @param {import("./worker.js").Request} request @param {Errand} errand @returns {Promise<Report>} */
function send(lane, request, errand) {
  return new Promise((resolve) => {
    /** @param {Report} report */
    const hear = (report) =>
      report.kind === "progress"
        ? errand.update({ words: WORDS[report.of], share: report.share < 1 ? report.share : null })
        : resolve(report);
    const job = { request, hear };
    // Leaving a page is no reason to end the worker that the next page needs.
    errand.signal.addEventListener("abort", () =>
      lane.drop(job, lane === study || (lane.ready && errand.cancelled)),
    );
    errand.update({ words: lane.ready ? WORDS.work : WORDS.engine, retry: null });
    lane.add(job);
  });
}

/** @param {string} address @param {object} request @param {Errand} errand */
export async function carry(address, request, errand) {
  const body = JSON.stringify(request);
  const known = built.ahead[`${address} ${body}`];
  if (known) return known;

  let lane = address.startsWith("teacher/") ? study : play;
  for (;;) {
    const report = await send(lane, { address, body }, errand);
    if (report.kind === "reply") return readReply(report);
    if (report.kind === "study") lane = study;
    else if (report.kind === "offline") await stall(WORDS.offline, errand);
    else if (report.kind === "gone") await stall(WORDS.gone, errand).then(() => location.reload());
    else if (report.kind === "too-old") throw new KryptoError(WORDS["too-old"]);
    else {
      console.error(report);
      throw new KryptoError(WORDS.crashed);
    }
  }
}

/** @param {Report & {kind: "reply"}} reply */
function readReply({ status, type, content }) {
  if (typeof content !== "string") return new Blob([content], { type });
  const result = JSON.parse(content);
  if (status === 200) return result;
  throw new KryptoError(result.message, status, result.setting);
}
