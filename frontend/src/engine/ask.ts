// The one way to ask for an operation. Its types come from the Python dataclasses.

import { _ } from "../i18n";
import { Wait } from "./activity";
import { startOnDevice } from "./device/transport";
import { Abandoned, KryptoError } from "./errors";
import { sendToServer } from "./http";

/** The static site writes into its page what the device needs to stand in for a server. */
const site = globalThis.document?.getElementById("site")?.textContent;
const send = site ? startOnDevice(JSON.parse(site)) : sendToServer;

export const hasServer = !site;

/** The operation's reply. Rejects with a `KryptoError` that is fit to show, or with `Abandoned`. */
export function ask<Address extends keyof Api.Operations>(
  address: Address,
  request: Api.Operations[Address]["request"],
  wait = new Wait(),
): Promise<Api.Operations[Address]["reply"]> {
  const stopped = new Promise<never>((_resolve, reject) => {
    wait.signal.onabort = () =>
      reject(wait.cancelled ? new KryptoError(_("That was cancelled.")) : new Abandoned());
  });
  const reply = send(address, request, wait) as Promise<Api.Operations[Address]["reply"]>;
  return Promise.race([stopped, reply]).finally(() => wait.end());
}

/** The same, for a change that must be made even if the screen is left meanwhile. */
export const askToTheEnd: typeof ask = (address, request) => ask(address, request, new Wait(true));

// For the contract test, the benchmarks, and anyone at the browser's console.
Object.assign(globalThis, { krypto: { ask } });
