// The tokens that this browser holds, which give back the same seat after a reload.

import * as api from "../api.js";
import { recall, remember } from "../storage.js";

/** @typedef {"host" | "player"} Role */

const KEPT = 30;

/** The latest first. @param {Role} role */
export const tickets = (role) =>
  recall(
    `tickets.${role}`,
    [{ code: "string", token: "string" }],
    /** @type {api.Ticket[]} */ ([]),
  );

/** @param {Role} role @param {string | null} code */
export const ticketFor = (role, code) =>
  tickets(role).find((ticket) => ticket.code === code?.toUpperCase());

/** @param {Role} role @param {string} code */
export function dropTicket(role, code) {
  remember(
    `tickets.${role}`,
    tickets(role).filter((ticket) => ticket.code !== code),
  );
}

/** @param {Role} role @param {api.Ticket} ticket */
export function keepTicket(role, ticket) {
  dropTicket(role, ticket.code);
  remember(`tickets.${role}`, [ticket, ...tickets(role)].slice(0, KEPT));
  return ticket;
}

/** crypto.randomUUID is missing on a classroom network's plain http. */
export const randomId = () => [...crypto.getRandomValues(new Uint32Array(4))].join("-");

/**
 * A room for one child and one computer, in which the child is the host too.
 * @param {string} strength
 * @param {api.Order} order
 */
export async function openRace(strength, { rules, level, strategy }) {
  const host = await api.createRoom({ rules, level, strategy, hands: 5, break_seconds: 6 });
  const player = await api.joinRoom(host.code, { name: "" });
  await api.command(host, { id: randomId(), type: "add-computer", strength });
  await api.command(host, { id: randomId(), type: "start" });
  keepTicket("player", player);
  remember("race", host);
  return player;
}
