// A player's progress as a file, to keep or to take to another device.

import { loadJson, saveAsJson } from "../files.js";
import { currentPlayer, fits, isPersonal, namesOf, recall, remember } from "../storage.js";
import { clearPlayer, playing } from "./players.js";
import { RECORD } from "./record.js";

/** @typedef {{name: string, items: Record<string, any>}} Saved */

const FORMAT = "krypto-progress";

export function saveProgress() {
  const { name } = playing();
  const items = namesOf(currentPlayer()).map((item) => [item, recall(item, null, null)]);
  saveAsJson(`Krypto ${name}`, FORMAT, { name, items: Object.fromEntries(items) });
}

/** @param {any} saved */
const isWhole = (saved) =>
  fits(saved, { name: /^\S.{0,59}$/, items: "object" }) &&
  (!("journey" in saved.items) || fits(saved.items.journey, RECORD));

/** @param {File} file @returns {Promise<Saved>} */
export const readProgress = (file) => loadJson(file, FORMAT, "a file of Krypto progress", isWhole);

/** Puts the file's progress in place of the current player's. @param {Saved} saved */
export function restoreProgress({ items }) {
  clearPlayer(currentPlayer());
  for (const [name, value] of Object.entries(items)) if (isPersonal(name)) remember(name, value);
}
