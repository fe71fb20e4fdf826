// A seat's line to its room: long polling in, and commands out until they are acknowledged.

import { isRefusal, KryptoError } from "../errors.js";
import { forget, recall, remember } from "../storage.js";
import { sendCommand, watchRoom } from "./routes.js";
import { dropTicket, randomId, sitAt } from "./tickets.js";

/**
 * @typedef {{role: import("./tickets.js").Role, ticket: Api.Ticket, room: Api.RoomView | null,
 *   heard: number}} Seat `heard` is when the room's time left was true.
 * @typedef {import("../page.js").Page<{error: string, seat: Seat | null}>} RoomPage
 */
/** @template Command @typedef {Command extends unknown ? Omit<Command, "id"> : never} WithoutId */

const LOST = "The connection is lost. Your score is safe. Trying again…";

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
      page.state.error = error.status ? error.message : LOST;
      page.draw();
      // The waits are spread out, so that a whole class does not come back in the same instant.
      await page.wait(Math.min(3000, 400 * 2 ** tries) * (0.5 + Math.random()));
    }
  }
}

/**
 * Keeps the state's seat up to date, for as long as the seat and the page last.
 * @param {RoomPage} page @param {Seat["role"]} role @param {Api.Ticket} ticket
 * @param {(room: Api.RoomView) => unknown} prepare Runs before each view of the room is drawn.
 */
export async function takeSeat(page, role, ticket, prepare) {
  const { state, signal } = page;
  /** @type {Seat} */
  const seat = { role, ticket, room: null, heard: 0 };
  state.seat = seat;
  sitAt(ticket);
  page.draw();
  const unsent = recall(unsentKey(seat), { id: "string", type: "string" }, null);
  if (unsent) page.run(() => deliver(page, seat, unsent));
  let seen = /** @type {number | undefined} */ (undefined);
  try {
    for (;;) {
      // After a failure, ask afresh: that answers at once, and sets the clock right.
      const room = await persist(page, () => {
        const after = seen;
        seen = undefined;
        return watchRoom(ticket, signal, after);
      });
      const heard = Date.now();
      await persist(page, async () => prepare(room));
      // A refusal such as "Nobody has joined yet" was true only of the room as it stood.
      if (seat.room && seat.room.version !== room.version) state.error = "";
      [seat.room, seat.heard, seen] = [room, heard, room.version];
      page.draw();
    }
  } catch (error) {
    if (isRefusal(error)) {
      dropTicket(role, ticket.code);
      state.seat = null;
    }
    throw error;
  }
}

/** @param {RoomPage} page @param {WithoutId<Api.RoomCommand>} command */
export const send = (page, command) =>
  page.state.seat && deliver(page, page.state.seat, { id: randomId(), ...command });

/** @param {Seat} seat */
const unsentKey = ({ role, ticket }) => `unsent.${role}.${ticket.code}`;

/** @param {RoomPage} page @param {Seat} seat @param {Api.RoomCommand} command */
async function deliver(page, seat, command) {
  remember(unsentKey(seat), command);
  try {
    return await persist(page, () => sendCommand(seat.ticket, command));
  } finally {
    // If the page was left first, the command is sent again on the way back.
    if (!page.signal.aborted) forget(unsentKey(seat));
  }
}
