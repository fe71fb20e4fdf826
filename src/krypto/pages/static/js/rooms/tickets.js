// The tokens that this browser holds, which give back the same seat after a reload.

import { recall, remember } from "../storage.js";

/** @typedef {"host" | "player"} Role */

const KEPT = 30;
/** The code must fit in an address, and the token in a header. */
export const TICKET = { code: /^\w+$/, token: /^[\w-]+$/ };

/** The latest first. @param {Role} role */
export const tickets = (role) =>
  recall(`tickets.${role}`, [TICKET], /** @type {Api.Ticket[]} */ ([]));

/** @param {Role} role @param {string | null} code */
export const ticketFor = (role, code) =>
  /** @type {Api.Ticket[]} */ ([history.state, ...tickets(role)]).find(
    (ticket) => code && ticket?.code === code.toUpperCase(),
  );

/**
 * The tab's history holds the ticket too, and outlives a reload where storage is blocked.
 * @param {Api.Ticket} ticket
 */
export const sitAt = (ticket) => history.replaceState(ticket, "", `?room=${ticket.code}`);

/** @param {Role} role @param {string} code */
const besides = (role, code) => tickets(role).filter((ticket) => ticket.code !== code);

/** @param {Role} role @param {string} code */
export function dropTicket(role, code) {
  history.replaceState(null, "", location.pathname);
  remember(`tickets.${role}`, besides(role, code));
}

/** @param {Role} role @param {Api.Ticket} ticket */
export function keepTicket(role, ticket) {
  remember(`tickets.${role}`, [ticket, ...besides(role, ticket.code)].slice(0, KEPT));
  return ticket;
}

/** crypto.randomUUID is missing on a classroom network's plain http. */
export const randomId = () => [...crypto.getRandomValues(new Uint32Array(4))].join("-");
