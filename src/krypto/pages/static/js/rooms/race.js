// A room for one child and one computer, in which the child is the host too.

import { recall, remember } from "../storage.js";
import { createRoom, deleteRoom, joinRoom, sendCommand } from "./routes.js";
import { keepTicket, randomId, TICKET } from "./tickets.js";

/** The host's ticket for this browser's latest race. */
export const lastRace = () => recall("race", TICKET, /** @type {Api.Ticket?} */ (null));

/** @param {any} strength A button's value. @param {import("../rules.js").Order} order */
export async function openRace(strength, { rules, level, strategy }) {
  // Old races would use up the rooms that classes need. This one may have expired already.
  const old = lastRace();
  if (old) await deleteRoom(old).catch(() => {});
  const host = await createRoom({ rules, level, strategy, hands: 5, break_seconds: 10 });
  const player = await joinRoom(host.code, { name: "" });
  await sendCommand(host, { id: randomId(), type: "add-computer", strength });
  await sendCommand(host, { id: randomId(), type: "start" });
  remember("race", host);
  return keepTicket("player", player);
}
