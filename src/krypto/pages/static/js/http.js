// The transport that reaches a Krypto server.

import { Abandoned, KryptoError, Unreachable } from "./errors.js";
import { siteUrl } from "./links.js";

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
 * Fills the address's braces, and posts the rest.
 * @param {string} address @param {object} request @param {import("./api.js").Errand} errand
 */
export function carry(address, request, { signal }) {
  const body = /** @type {Record<string, unknown>} */ ({ ...request });
  const path = address.replace(/{(\w+)}/g, (_, name) => {
    const value = String(body[name]);
    delete body[name];
    return encodeURIComponent(value);
  });
  // A lost tap holds up the taps behind it, while a year group's papers take minutes.
  const seconds = address.endsWith("/board") ? 10 : address.startsWith("teacher/") ? 300 : 60;
  return call("POST", path, { body, seconds, signal });
}
