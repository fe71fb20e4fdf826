// A browser opens only six connections to a server, for all its tabs. If each tab held one to wait
// for news, none would be left for a command, so only a few tabs do. The others ask every second.

import { recall, remember } from "../storage.js";
import { watchRoom } from "./routes.js";
import { randomId } from "./tickets.js";

const MOST_HELD = 3;
const LONGEST_HOLD = 30_000;
const BETWEEN_ASKS = 1000;
const thisTab = randomId();

/** The other tabs that hold a connection, and since when. @returns {[string, number][]} */
const otherHolds = () =>
  recall("polls", [["string", "number"]], /** @type {[string, number][]} */ ([])).filter(
    ([tab, since]) => tab !== thisTab && Math.abs(Date.now() - since) < LONGEST_HOLD,
  );

const letGo = () => remember("polls", otherHolds());
addEventListener("pagehide", letGo);

/**
 * @param {import("../page.js").Page} page @param {Api.Ticket} ticket @param {AbortSignal} signal
 * @param {number} [after] The version that the page has.
 */
export async function nextView(page, ticket, signal, after) {
  const others = otherHolds();
  if (after && others.length >= MOST_HELD) await page.wait(BETWEEN_ASKS);
  if (!after || others.length >= MOST_HELD) return watchRoom(ticket, signal);
  remember("polls", [...others, [thisTab, Date.now()]]);
  return watchRoom(ticket, signal, after).finally(letGo);
}
