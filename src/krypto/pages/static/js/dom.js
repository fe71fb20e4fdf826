// Finding and making elements. Text always goes in as text, never as markup.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [kind]
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`No ${selector} on this page`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => unknown} action @param {Record<string, string>} more */
export function button(label, action, more = {}) {
  const made = make("button", { type: "button", ...more }, label);
  made.addEventListener("click", () => attempt(action));
  return made;
}

/** @param {string[]} lines */
export const items = (lines) => lines.map((line) => make("li", {}, line));

/** @param {HTMLFormElement} form @param {string} name */
export const field = (form, name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** Every checkbox of one name. @param {HTMLFormElement} form @param {string} name */
export const boxes = (form, name) =>
  [...form.querySelectorAll("input")].filter((box) => box.name === name);

/** @param {HTMLFormElement} form @param {string} name */
export const ticked = (form, name) => new FormData(form).getAll(name).map(String);

/** A problem to put into words for the player. */
export class Trouble extends Error {}

/** @param {string} words */
export function showTrouble(words) {
  const banner = find("#trouble");
  if (banner.textContent !== words) banner.textContent = words;
}

/** Does something that may need the server, and says so if it fails. @param {() => unknown} action */
export async function attempt(action) {
  try {
    showTrouble("");
    await action();
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    showTrouble(error.message);
  }
}

/**
 * @param {string | EventTarget} target
 * @param {string} type
 * @param {() => unknown} action
 */
export function on(target, type, action) {
  (typeof target === "string" ? find(target) : target).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    attempt(action);
  });
}

/**
 * For a button or form that must not act twice: a press is ignored while the last is under way,
 * and so is the second half of a double click, which may land on a button that has just appeared.
 * @param {string | HTMLElement} target
 * @param {() => unknown} action
 */
export function onPress(target, action) {
  const control = typeof target === "string" ? find(target) : target;
  const type = control instanceof HTMLFormElement ? "submit" : "click";
  control.addEventListener(type, async (event) => {
    event.preventDefault();
    if (control.classList.contains("busy") || (event instanceof UIEvent && event.detail === 2))
      return;
    control.classList.add("busy");
    await attempt(action).finally(() => control.classList.remove("busy"));
  });
}

/** @param {number} count @param {string} noun */
export const plural = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} seconds */
export const clockFace = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
