// The tokens that this browser holds, which give back the same seat after a reload.

import * as api from "../api.js";
import { recall, remember } from "../storage.js";

/** @typedef {"host" | "player"} Role */

const KEPT = 30;
const TICKET = { code: /^\w+$/, token: /^[\w-]+$/ }; // fit for an address and a header

/** The latest first. @param {Role} role */
export const tickets = (role) =>
  recall(`tickets.${role}`, [TICKET], /** @type {api.Ticket[]} */ ([]));

/** @param {Role} role @param {string | null} code */
export const ticketFor = (role, code) =>
  /** @type {api.Ticket[]} */ ([history.state, ...tickets(role)]).find(
    (ticket) => code && ticket?.code === code.toUpperCase(),
  );

/**
 * The tab's history holds the ticket too, and outlives a reload where storage is blocked.
 * @param {api.Ticket} ticket
 */
export const sitAt = (ticket) => history.replaceState(ticket, "", `?room=${ticket.code}`);

/** @param {Role} role @param {string} code */
const besides = (role, code) => tickets(role).filter((ticket) => ticket.code !== code);

/** @param {Role} role @param {string} code */
export function dropTicket(role, code) {
  history.replaceState(null, "");
  remember(`tickets.${role}`, besides(role, code));
}

/** @param {Role} role @param {api.Ticket} ticket */
export function keepTicket(role, ticket) {
  remember(`tickets.${role}`, [ticket, ...besides(role, ticket.code)].slice(0, KEPT));
  return ticket;
}

/** crypto.randomUUID is missing on a classroom network's plain http. */
export const randomId = () => [...crypto.getRandomValues(new Uint32Array(4))].join("-");

/** The host's ticket for this browser's latest race against a computer. */
export const lastRace = () => recall("race", TICKET, /** @type {api.Ticket?} */ (null));

/**
 * A room for one child and one computer, in which the child is the host too.
 * @param {string} strength
 * @param {api.Order} order
 */
export async function openRace(strength, { rules, level, strategy }) {
  // Old races would use up the rooms that classes need. This one may have expired already.
  const old = lastRace();
  if (old) await api.deleteRoom(old).catch(() => {});
  const host = await api.createRoom({ rules, level, strategy, hands: 5, break_seconds: 10 });
  const player = await api.joinRoom(host.code, { name: "" });
  await api.command(host, { id: randomId(), type: "add-computer", strength });
  await api.command(host, { id: randomId(), type: "start" });
  remember("race", host);
  return keepTicket("player", player);
}
