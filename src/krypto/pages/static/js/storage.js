// What the browser remembers. Each item is {"version": 1, "value": ...} under "krypto.NAME".
// Where storage is blocked or full, items last until the page closes.

const VERSION = 1;
const PREFIX = "krypto.";
const HANDS_KEPT = 300;
/** Text that can be sent: no longer than an answer, and with no half of a character. */
const SENDABLE = /^\P{Surrogate}{0,2000}$/u;

/** What could not be stored. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * Whether a value has a shape: a type's name (with "?" if it may be null), a pattern for text,
 * [shape] for a list, [shape, shape, ...] for a tuple, or an object of shapes.
 * @param {any} value
 * @param {any} shape
 * @returns {boolean}
 */
function fits(value, shape) {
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
export function recall(name, shape, fallback) {
  try {
    const item = JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "");
    return item.version === VERSION && fits(item.value, shape) ? item.value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @returns {string[]} */
export const recallList = (name) => recall(name, ["string"], []);

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  const text = JSON.stringify({ version: VERSION, value });
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** @param {string} name */
export function forget(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is blocked, so there is nothing to remove.
  }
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
