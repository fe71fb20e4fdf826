// The transport that reaches a Krypto server.

import { stall } from "./activity.js";
import { Abandoned, KryptoError, Unreachable } from "./errors.js";
import { siteUrl } from "./links.js";

/** What a child in the middle of a game waits for. Each is quick, and safe to repeat. */
const PLAY = /(board|sum|hint|check|win|race)$/;
const RETRY_AFTER = 3000;
/** What a room does for its own players, so that they never wait behind strangers. */
const IN_A_ROOM = /^puzzles\/.+\/(board|check)$/;

/** @type {Api.Ticket | null} */
let seated = null;

/** Sends a player's steps through their room, until the signal. @param {Api.Ticket} ticket @param {AbortSignal} signal */
export function carryThrough(ticket, signal) {
  seated = ticket;
  signal.addEventListener("abort", () => {
    seated = null;
  });
}

/**
 * @param {string} method
 * @param {string} path What follows "api/".
 * @param {{body?: object, token?: string, seconds?: number, signal?: AbortSignal}} options
 * @returns {Promise<any>} The reply's JSON, or a Blob if it is a file.
 */
export async function call(method, path, { body, token, seconds = 60, signal } = {}) {
  const controller = new AbortController();
  const stop = () => controller.abort();
  const timer = setTimeout(stop, seconds * 1000);
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  let response;
  let reply;
  try {
    response = await fetch(siteUrl(`api/${path}`), {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store", // Otherwise Chromium makes two tabs that watch one room take turns.
      signal: controller.signal,
    });
    reply = await (response.headers.has("Content-Disposition") ? response.blob() : response.json());
  } catch {
    throw signal?.aborted ? new Abandoned() : new Unreachable();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
  if (response.ok) return reply;
  if (!reply?.message) throw new Unreachable();
  throw new KryptoError(reply.message, response.status, reply.setting);
}

/**
 * Fills the address's braces, and posts the rest. Play is sent again until it is answered.
 * @param {string} address @param {object} request @param {import("./api.js").Errand} errand
 */
export async function carry(address, request, errand) {
  const body = /** @type {Record<string, unknown>} */ ({ ...request });
  const path = address.replace(/{(\w+)}/g, (_, name) => {
    const value = String(body[name]);
    delete body[name];
    return encodeURIComponent(value);
  });
  // A lost tap holds up the taps behind it, while a year group's papers take minutes.
  const seconds = address.endsWith("/board") ? 10 : address.startsWith("teacher/") ? 300 : 60;
  const ticket = IN_A_ROOM.test(address) ? seated : null;
  const route = ticket ? `rooms/${ticket.code}/${path}` : path;
  for (;;) {
    try {
      return await call("POST", route, {
        body,
        token: ticket?.token,
        seconds,
        signal: errand.signal,
      });
    } catch (error) {
      if (!(error instanceof Unreachable && PLAY.test(address))) throw error;
      await stall("I can't reach the server. Your work is kept.", errand, RETRY_AFTER);
    }
  }
}
