// What the browser remembers. Each item is {"version": 1, "value": ...} under "krypto.NAME".
// A player's own items are under "krypto.pN.NAME", except the first player's, which need no number.
// Where storage is blocked or full, items last until the page closes.

const VERSION = 1;
const PREFIX = "krypto.";
const HANDS_KEPT = 300;
/** Text that can be sent: no longer than an answer, and with no half of a character. */
const SENDABLE = /^\P{Surrogate}{0,2000}$/u;

/** The items that each player has their own of. */
const PERSONAL =
  /^(daily|date|draft|fours|home|homework|journey|last\.(learn|play)|learnt|options|progress|racing|recent|rules\.play|seconds|skill|slips|switch|work)(\.|$)/;

/** What could not be stored, by its key. @type {Map<string, string>} */
const unsaved = new Map();
/** Each tab keeps its player, even if another tab changes to someone else. */
let player = 0;

/** @param {string} name @param {number} owner */
const keyOf = (name, owner) => PREFIX + (owner && PERSONAL.test(name) ? `p${owner}.` : "") + name;

export const currentPlayer = () => player;

/** @param {number} number */
export function playAs(number) {
  player = number;
}

/** Whether everything has been stored, and so will outlast the page. */
export const allIsKept = () => unsaved.size === 0;

/**
 * Whether a value has a shape: a type's name (with "?" if it may be null), a pattern for text,
 * [shape] for a list, [shape, shape, ...] for a tuple, an object of shapes, or null for anything.
 * @param {any} value
 * @param {any} shape
 * @returns {boolean}
 */
export function fits(value, shape) {
  if (shape === null) return true;
  if (typeof value === "string" && !SENDABLE.test(value)) return false;
  if (shape instanceof RegExp) return typeof value === "string" && shape.test(value);
  if (typeof shape === "string") {
    return value === null ? shape.endsWith("?") : shape.startsWith(typeof value);
  }
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return false;
    if (shape.length === 1) return value.every((item) => fits(item, shape[0]));
    if (shape.length !== value.length) return false;
  }
  return Boolean(value) && Object.keys(shape).every((key) => fits(value[key], shape[key]));
}

/**
 * The item, or the fallback if it is missing or rubbish.
 * @template T
 * @param {string} name
 * @param {unknown} shape
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, shape, fallback, owner = player) {
  const key = keyOf(name, owner);
  try {
    const item = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "");
    return item.version === VERSION && fits(item.value, shape) ? item.value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @returns {string[]} */
export const recallList = (name) => recall(name, ["string"], []);

/** @param {string} name @param {unknown} value */
export function remember(name, value, owner = player) {
  const [key, text] = [keyOf(name, owner), JSON.stringify({ version: VERSION, value })];
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @param {string} name */
export function forget(name, owner = player) {
  unsaved.delete(keyOf(name, owner));
  try {
    localStorage.removeItem(keyOf(name, owner));
  } catch {
    // Storage is blocked, so there is nothing to remove.
  }
}

/** @param {string} name */
export const isPersonal = (name) => PERSONAL.test(name);

/** The names of a player's own items. @param {number} owner */
export function namesOf(owner) {
  const [keys, prefix] = [[...unsaved.keys()], PREFIX + (owner ? `p${owner}.` : "")];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Storage is blocked, so there are no more.
  }
  const own = [...new Set(keys)].filter((key) => key.startsWith(prefix));
  return own.map((key) => key.slice(prefix.length)).filter(isPersonal);
}

/**
 * For items that pile up, such as the work on each hand: only the latest are kept.
 * @param {string} name
 * @param {unknown} value
 */
export function rememberRecent(name, value) {
  const others = recallList("recent").filter((old) => old !== name);
  for (const old of others.splice(HANDS_KEPT)) forget(old);
  remember("recent", [name, ...others]);
  remember(name, value);
}
