// A seat's line to its room: long polling in, and commands out until they are acknowledged.

import * as api from "../api.js";
import { attempt, showTrouble, Trouble } from "../dom.js";
import { forget, recall, remember } from "../storage.js";
import { randomId } from "./tickets.js";

/** @param {unknown} error Whether asking again might help. */
const mayPass = (error) =>
  error instanceof api.Unreachable ||
  (error instanceof api.Refused && (error.status === 429 || error.status >= 500));

/**
 * Asks until there is an answer or a firm refusal.
 * @template T
 * @param {() => Promise<T>} ask
 */
export async function persist(ask) {
  for (let tries = 0; ; tries++) {
    try {
      const reply = await ask();
      if (tries) showTrouble("");
      return reply;
    } catch (error) {
      if (!(error instanceof Trouble && mayPass(error))) throw error;
      showTrouble(
        error instanceof api.Refused
          ? error.message
          : "The connection is lost. Your score is safe. Trying again…",
      );
      // Spread out, so that a whole class does not come back in the same instant.
      const wait = Math.min(3000, 400 * 2 ** tries) * (0.5 + Math.random());
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
}

export class Connection {
  /** @type {api.Room | undefined} */
  room;
  #unsent;

  /** @param {api.Ticket} ticket @param {string} role */
  constructor(ticket, role) {
    this.ticket = ticket;
    this.#unsent = `unsent.${role}.${ticket.code}`;
  }

  /**
   * Shows each new state of the room, for as long as the seat exists.
   * @param {(room: api.Room) => unknown} show
   * @returns {Promise<string>} Why it ended.
   */
  async watch(show) {
    const unsent = recall(this.#unsent, { id: "string", type: "string" }, null);
    if (unsent) attempt(() => this.#deliver(unsent));
    let seen = /** @type {number | undefined} */ (undefined);
    try {
      for (;;) {
        // After a failure, ask afresh: that answers at once, and sets the clock right.
        const room = await persist(() => {
          const after = seen;
          seen = undefined;
          return api.watchRoom(this.ticket, after);
        });
        [this.room, seen] = [room, room.version];
        await persist(async () => show(room));
      }
    } catch (error) {
      if (error instanceof api.Refused) return error.message;
      throw error;
    }
  }

  /** @param {string} type @param {object} details */
  send(type, details = {}) {
    return this.#deliver({ id: randomId(), type, ...details });
  }

  /** @param {object} command */
  async #deliver(command) {
    remember(this.#unsent, command);
    try {
      return await persist(() => api.command(this.ticket, command));
    } finally {
      forget(this.#unsent);
    }
  }
}
