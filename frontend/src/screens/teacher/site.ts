// The address at which pupils can open Krypto. This page's own may open on this computer alone.

import { signal } from "@preact/signals";
import { ask } from "../../engine/ask";
import { unlessRefused } from "../../engine/errors";
import { isLocalOnly } from "../../stores/address";
import { Text } from "../../stores/schemas";
import { read, write } from "../../stores/storage";

/** It is `null` if the teacher has yet to give one, and `undefined` until it has been looked for. */
export const site = signal<string | null | undefined>(undefined);
/** Whether it is one that the teacher gave. */
export const isSiteGiven = signal(false);

export async function findSite(): Promise<string | null> {
  if (site.value === undefined) {
    const given = () => {
      isSiteGiven.value = true;
      return read("site", Text) ?? null;
    };
    const own = () => ask("homework/site", { address: location.origin + location.pathname });
    site.value = isLocalOnly() ? given() : await unlessRefused<string | null>(own(), given);
  }
  return site.value;
}

export async function giveSite(address: string): Promise<void> {
  site.value = await ask("homework/site", { address });
  write("site", site.value);
}
