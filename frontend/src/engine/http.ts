// The transport that reaches a Krypto server.

import { _, readReply } from "../i18n";
import type { Wait } from "./activity";
import { Abandoned, KryptoError, Unreachable } from "./errors";

/** What a child in the middle of a game waits for. Each is quick, and safe to repeat. */
const PLAY = /^progress\/|(board|sum|hint|check|race)$/;
const RETRY_AFTER = 3000;
/** What a room does for its own players, so that they never wait behind strangers. */
const IN_A_ROOM = /^puzzles\/.+\/(board|check)$/;

let seat: Api.Ticket | null = null;

/** Sends a player's steps through their room, until the signal. */
export function carryThrough(ticket: Api.Ticket, signal: AbortSignal): void {
  seat = ticket;
  signal.addEventListener("abort", () => {
    if (seat === ticket) seat = null;
  });
}

interface Options {
  body?: object;
  token?: string;
  seconds?: number;
  signal?: AbortSignal;
}

/** The reply's JSON, or a Blob if it is a file. `path` is what follows "api/". */
export async function call<Reply = unknown>(
  method: string,
  path: string,
  { body, token, seconds = 60, signal }: Options = {},
): Promise<Reply> {
  const controller = new AbortController();
  const stop = () => controller.abort();
  const timer = setTimeout(stop, seconds * 1000);
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(`api/${path}`, {
      method,
      headers: {
        "Accept-Language": "zxx", // No language: the page translates the messages itself.
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store", // Otherwise Chromium makes two tabs that watch one room take turns.
      signal: controller.signal,
    });
    const isFile = response.headers.has("Content-Disposition");
    reply = isFile ? await response.blob() : readReply(await response.text());
  } catch {
    throw signal?.aborted ? new Abandoned() : new Unreachable();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
  if (response.ok) return reply as Reply;
  const refusal = reply as Partial<Api.Refusal> | null;
  if (!refusal?.message) throw new Unreachable();
  throw new KryptoError(refusal.message, response.status, refusal.setting);
}

/** Fills the address's braces, and posts the rest. Play is sent again until it is answered. */
export async function sendToServer(address: string, request: object, wait: Wait): Promise<unknown> {
  const body: Record<string, unknown> = { ...request };
  const path = address.replace(/{(\w+)}/g, (_slot, name) => {
    const value = String(body[name]);
    delete body[name];
    return encodeURIComponent(value);
  });
  // A lost tap holds up the taps behind it, while a year group's papers take minutes.
  const seconds = address.endsWith("/board") ? 10 : address.startsWith("teacher/") ? 300 : 60;
  const ticket = IN_A_ROOM.test(address) ? seat : null;
  const route = ticket ? `rooms/${ticket.code}/${path}` : path;
  const options = { body, token: ticket?.token, seconds, signal: wait.signal };
  for (;;) {
    try {
      return await call("POST", route, options);
    } catch (error) {
      if (!(error instanceof Unreachable && PLAY.test(address))) throw error;
      await wait.stall(_("I can't reach the server. Your work is kept."), RETRY_AFTER);
    }
  }
}
