// A hand's permanent link is its page with ?hand=ID.

import * as api from "./api.js";
import { attempt, showTrouble } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @param {string} name */
export const linked = (name) => new URLSearchParams(location.search).get(name);

/** Adds a step to the history, unless the page was on nothing yet. @param {Record<string, string>} query */
export function goTo(query) {
  const search = `?${new URLSearchParams(query)}`;
  if (location.search === search) return;
  history[location.search ? "pushState" : "replaceState"](null, "", search);
}

/**
 * Keeps a page on the hand in its address, through reloads and the back button.
 * @param {string} page
 * @param {(puzzle: api.Puzzle) => unknown} show
 * @param {() => Promise<api.Puzzle>} fallback What to show when there is no hand to go back to.
 * @returns {(puzzle: api.Puzzle) => Promise<void>} Moves to another hand.
 */
export function followLinks(page, show, fallback) {
  /** @param {api.Puzzle} puzzle */
  async function visit(puzzle) {
    remember(`last.${page}`, puzzle.id);
    goTo({ hand: puzzle.id });
    await show(puzzle);
  }

  async function arrive() {
    const id = linked("hand") ?? recall(`last.${page}`, "string", "");
    let puzzle;
    try {
      puzzle = id ? await api.puzzle(id) : await fallback();
    } catch (error) {
      if (!(error instanceof api.Refused)) throw error;
      if (linked("hand")) showTrouble(`${error.message} Here is another hand.`);
      puzzle = await fallback();
    }
    history.replaceState(null, "", `?hand=${puzzle.id}`);
    await visit(puzzle);
  }

  addEventListener("popstate", () => attempt(arrive));
  attempt(arrive);
  return visit;
}

/** @param {string} text @param {HTMLElement} pressed The button, which says that it worked. */
export async function copy(text, pressed) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A classroom network's plain http has no clipboard.
    prompt("Copy this:", text);
    return;
  }
  pressed.dataset.label ??= pressed.textContent ?? "";
  pressed.textContent = "Copied ✓";
  setTimeout(() => pressed.replaceChildren(pressed.dataset.label ?? ""), 1500);
}
