// The one way to ask for an operation. Its types are written from the Python dataclasses.

import { whileWorking } from "./activity.js";
import { Abandoned, KryptoError } from "./errors.js";
import * as http from "./http.js";

/**
 * A request on its way, as a transport sees it.
 * @typedef {object} Errand
 * @property {AbortSignal} signal
 * @property {boolean} cancelled Whether the user stopped it, and did not just leave the page.
 * @property {(changes: Partial<import("./activity.js").Activity>) => void} update
 */

const onDevice = document.body.dataset.transport === "device";
/** @type {Promise<{carry: (address: string, request: object, errand: Errand) => Promise<any>}>} */
export const transport = onDevice ? import("./device/transport.js") : Promise.resolve(http);
/** @type {Set<AbortController>} */
const underWay = new Set();

/**
 * @template {keyof Api.Operations} Address
 * @param {Address} address @param {Api.Operations[Address]["request"]} request
 * @returns {Promise<Api.Operations[Address]["reply"]>}
 */
export function ask(address, request) {
  const controller = new AbortController();
  const errand = { signal: controller.signal, cancelled: false };
  const stopped = new Promise((_, reject) => {
    controller.signal.onabort = () =>
      reject(errand.cancelled ? new KryptoError("That was cancelled.") : new Abandoned());
  });
  const cancel = () => {
    errand.cancelled = true;
    controller.abort();
  };
  underWay.add(controller);
  return whileWorking(cancel, (update) => {
    const reply = transport.then(({ carry }) =>
      carry(address, request, Object.assign(errand, { update })),
    );
    return Promise.race([stopped, reply]);
  }).finally(() => underWay.delete(controller));
}

/** A page that is left has no use for its replies. */
export function dropErrands() {
  for (const controller of underWay) controller.abort();
}
