// The tokens that this browser holds, which give back the same seat after a reload.

import { recall, remember } from "../storage.js";

/** @typedef {"host" | "player"} Role */
/** @typedef {Api.Ticket & {shares?: boolean}} Ticket It `shares` the browser with an earlier seat in its room. */

const KEPT = 30;
/** The code must fit in an address, and the token in a header. */
const TICKET = { code: /^\w+$/, token: /^[\w-]+$/ };

/** The latest first. @param {Role} role */
export const tickets = (role) => recall(`tickets.${role}`, [TICKET], /** @type {Ticket[]} */ ([]));

/** @param {Role} role @param {string | null} code */
export const ticketsFor = (role, code) =>
  tickets(role).filter((ticket) => ticket.code === code?.toUpperCase());

/** The ticket that this tab was using before a reload. @param {string | null} code @returns {Ticket | undefined} */
export const ticketInTab = (code) =>
  code && history.state?.code === code.toUpperCase() ? history.state : undefined;

/**
 * The tab's history holds the ticket too, and outlives a reload where storage is blocked.
 * @param {Ticket | null} ticket
 */
export const sitAt = (ticket) =>
  history.replaceState(ticket, "", ticket ? `?room=${ticket.code}` : location.pathname);

/** What a seat's own items are stored under. @param {Ticket} ticket */
export const nameOf = ({ code, seat, shares }) => (shares ? `${code}-${seat}` : code);

/** @param {Role} role @param {Ticket} ticket */
const besides = (role, { token }) => tickets(role).filter((ticket) => ticket.token !== token);

/** @param {Role} role @param {Ticket} ticket */
export const dropTicket = (role, ticket) => remember(`tickets.${role}`, besides(role, ticket));

/** @param {Role} role @param {Ticket} ticket */
export const keepTicket = (role, ticket) =>
  remember(`tickets.${role}`, [ticket, ...besides(role, ticket)].slice(0, KEPT));

/** crypto.randomUUID is missing on a classroom network's plain http. */
export const randomId = () => [...crypto.getRandomValues(new Uint32Array(4))].join("-");
