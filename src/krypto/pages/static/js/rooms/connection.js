// A seat's line to its room: views in, and commands out until they are acknowledged.

import { Abandoned, isRefusal, KryptoError } from "../errors.js";
import { carryThrough } from "../http.js";
import { forget, recall, remember } from "../storage.js";
import { nextView } from "./polling.js";
import { sendCommand, watchRoom } from "./routes.js";
import { keepTicket, nameOf, randomId, sitAt } from "./tickets.js";

/**
 * @typedef {object} Seat
 * @property {import("./tickets.js").Role} role
 * @property {import("./tickets.js").Ticket} ticket
 * @property {Api.RoomView | null} room
 * @property {number} heard When the room's time left was true.
 * @property {KryptoError | null} lost Why the server will not show the room, for now.
 * @property {AbortController} leaving
 *
 * @typedef {import("../page.js").Page<{error: string, seat: Seat | null}>} RoomPage
 */
/** @template Command @typedef {Command extends unknown ? Omit<Command, "id"> : never} WithoutId */

const LOST = "The connection is lost. Trying again…";
const LOST_WITH_AN_ANSWER =
  "The connection is lost, so your answer has not been handed in yet. Trying again…";
const SOONEST_RETURN = 3000;
const LATEST_RETURN = 30_000;

/** Asks until there is an answer or a firm refusal. @template T @param {RoomPage} page @param {() => Promise<T>} ask */
export async function persist(page, ask) {
  for (let tries = 0; ; tries++) {
    try {
      const reply = await ask();
      if (tries) page.state.error = "";
      return reply;
    } catch (error) {
      if (!(error instanceof KryptoError)) throw error;
      if (error.status && error.status !== 429 && error.status < 500) throw error;
      const { seat } = page.state;
      const lost = seat && unsentBy(seat)?.type === "answer" ? LOST_WITH_AN_ANSWER : LOST;
      page.state.error = error.status ? error.message : lost;
      page.draw();
      // The waits are spread out, so that a whole class does not come back in the same instant.
      await page.wait(Math.min(3000, 400 * 2 ** tries) * (0.5 + Math.random()));
    }
  }
}

/**
 * Keeps the state's seat up to date, until it or the page is left.
 * @param {RoomPage} page @param {Seat["role"]} role @param {Seat["ticket"]} ticket
 * @param {(room: Api.RoomView, seat: Seat) => unknown} prepare Runs before each view of the room is drawn.
 */
export function takeSeat(page, role, ticket, prepare) {
  page.state.seat?.leaving.abort();
  /** @type {Seat} */
  const seat = { role, ticket, room: null, heard: 0, lost: null, leaving: new AbortController() };
  page.state.seat = seat;
  page.signal.addEventListener("abort", () => seat.leaving.abort());
  keepTicket(role, ticket);
  sitAt(ticket);
  carryThrough(ticket, seat.leaving.signal);
  page.run(() => watch(page, seat, prepare));
  return seat;
}

/** @param {RoomPage} page */
export function leaveSeat({ state }) {
  state.seat?.leaving.abort();
  state.seat = null;
  sitAt(null);
}

/** @param {RoomPage} page @param {Seat} seat @param {(room: Api.RoomView, seat: Seat) => unknown} prepare */
async function watch(page, seat, prepare) {
  const { signal } = seat.leaving;
  let seen = /** @type {number | undefined} */ (undefined);
  for (let misses = 0; !signal.aborted; ) {
    try {
      // After a failure, ask afresh: that answers at once, and sets the clock right.
      const room = await persist(page, () => {
        const after = seen;
        seen = undefined;
        return nextView(page, seat.ticket, signal, after);
      });
      const heard = Date.now();
      await persist(page, async () => prepare(room, seat));
      // A refusal such as "Nobody has joined yet" was true only of the room as it stood.
      if (seat.lost || (seat.room && seat.room.version !== room.version)) page.state.error = "";
      [seat.room, seat.heard, seat.lost, seen, misses] = [room, heard, null, room.version, 0];
      page.draw();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      // The ticket is kept: the host may put a player back, and a server may find its data again.
      if (!seat.lost) page.state.error = error.message;
      [seat.room, seat.lost] = [null, error];
      page.draw();
      const slower = error.status === 401 ? 1 : 2 ** misses++;
      await page.wait(Math.min(LATEST_RETURN, SOONEST_RETURN * slower));
    }
  }
}

/** Others' scores may come a little late, but a player's own should show at once. @param {RoomPage} page @param {Seat} seat */
export async function refresh(page, seat) {
  const room = await persist(page, () => watchRoom(seat.ticket, seat.leaving.signal));
  if (room.version > (seat.room?.version ?? 0)) [seat.room, seat.heard] = [room, Date.now()];
  return room;
}

/** @param {Seat} seat */
const unsentKey = ({ role, ticket }) => `unsent.${role}.${nameOf(ticket)}`;

/** The command that was on its way when the page was left. @param {Seat} seat @returns {Api.RoomCommand | null} */
export const unsentBy = (seat) => recall(unsentKey(seat), { id: "string", type: "string" }, null);

/**
 * @param {RoomPage} page @param {WithoutId<Api.RoomCommand>} details
 * @param {() => boolean} mustWait
 */
export async function send(page, details, mustWait = () => false) {
  const { seat } = page.state;
  if (!seat) throw new Abandoned();
  const command = { id: randomId(), ...details };
  remember(unsentKey(seat), command);
  try {
    while (mustWait()) await page.wait(200);
    return await persist(page, () => sendCommand(seat.ticket, command));
  } finally {
    // If the page was left first, the command is sent again on the way back.
    if (!page.signal.aborted) forget(unsentKey(seat));
  }
}
