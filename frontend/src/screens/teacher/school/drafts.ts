// What the teacher has begun and not finished. It outlasts a reload, and goes with the tab.

import { type Signal, signal } from "@preact/signals";
import { parseJson } from "../../../stores/schemas";
import { attempt } from "../../../stores/storage";

const PREFIX = "krypto.draft.1.";

const drafts = new Map<string, [Signal<unknown>, unknown]>();

/** The one signal of this name. */
export function draft<Value>(name: string, blank: Value): Signal<Value> {
  const key = PREFIX + name;
  if (!drafts.has(key)) {
    const kept = signal(parseJson(attempt(() => sessionStorage.getItem(key)) ?? "") ?? blank);
    kept.subscribe((value) =>
      attempt(() =>
        value === blank
          ? sessionStorage.removeItem(key)
          : sessionStorage.setItem(key, JSON.stringify(value)),
      ),
    );
    drafts.set(key, [kept, blank]);
  }
  return drafts.get(key)?.[0] as Signal<Value>;
}

export function forgetDrafts(): void {
  for (const [kept, blank] of drafts.values()) kept.value = blank;
  attempt(() => {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  });
}
