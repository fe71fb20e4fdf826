// What the browser remembers: items named "krypto.NAME", each {"version": N, "value": ...}.
// Where storage is blocked or full, items last until the page closes.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { parseJson, salvage } from "./schemas";

const PREFIX = "krypto.";
const DAMAGED = "damaged.";

export const Item = v.object({ version: v.number(), value: v.unknown() });

/** What could not be stored, by its name. */
const unsaved = new Map<string, string>();
/** Set once a write would destroy the only copy of something. */
let isFrozen = false;

/** Whether everything has been stored, and so will outlast the page. */
export const allIsSaved = signal(true);
/** Whether something damaged has been met since the page opened. */
export const foundDamage = signal(false);

/** The result of using the browser's storage, or `undefined` if that is blocked or full. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const readText = (name: string): string | undefined =>
  unsaved.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;

/** Returns whether the text will outlast the page. */
function writeText(name: string, text: string): boolean {
  const isSaved = !isFrozen && attempt(() => localStorage.setItem(PREFIX + name, text) ?? true);
  if (isSaved) unsaved.delete(name);
  else unsaved.set(name, text);
  allIsSaved.value = unsaved.size === 0;
  return Boolean(isSaved);
}

export const write = (name: string, value: unknown, version = 1): boolean =>
  writeText(name, JSON.stringify({ version, value }));

export function remove(name: string): void {
  unsaved.delete(name);
  if (!isFrozen) attempt(() => localStorage.removeItem(PREFIX + name));
  allIsSaved.value = unsaved.size === 0;
}

/** The names of the items that begin with this. */
export function namesUnder(start: string): string[] {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(PREFIX),
  );
  const names = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...names].filter((name) => name.startsWith(start));
}

/** Puts one item in place of others, even in a full store. Failing that, nothing is changed. */
export function replace(others: string[], name: string, value: unknown, version: number): void {
  const texts = others.map((other) => [other, readText(other) ?? ""]);
  for (const other of others) remove(other);
  if (write(name, value, version)) return;
  for (const [other, text] of texts) writeText(other, text);
  isFrozen = true;
}

/** Copies a damaged item to a name that is never written again, and reports it. */
export function setAside(name: string): void {
  const text = readText(name) ?? "";
  foundDamage.value = true;
  if (Object.values(damagedItems()).includes(text)) return;
  if (!writeText(`${DAMAGED}${Date.now()}.${name}`, text)) isFrozen = true;
}

/** The text of all that has been set aside, by name. */
export const damagedItems = (): Record<string, string> =>
  Object.fromEntries(namesUnder(DAMAGED).map((name) => [name, readText(name) ?? ""]));

/** What can be read of an item's text, in the first version of its format. */
export function readItem<Schema extends v.GenericSchema>(text: string, schema: Schema) {
  const item = parseJson(text);
  if (v.is(Item, item) && item.version === 1) return salvage(schema, item.value);
  return { value: undefined, isWhole: false };
}

/** All that can be read of an item, or `undefined`. A damaged one is set aside. */
export function read<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  const text = readText(name);
  if (text === undefined) return undefined;
  const { value, isWhole } = readItem(text, schema);
  if (isWhole) return value;
  setAside(name);
  if (value === undefined) remove(name);
  else write(name, value);
  return value;
}
