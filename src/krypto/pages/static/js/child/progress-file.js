// A player's progress as a file, to keep or to take to another device.

import { KryptoError } from "../errors.js";
import { saveFile } from "../files.js";
import { currentPlayer, fits, isPersonal, namesOf, recall, remember } from "../storage.js";
import { clearPlayer, playing } from "./players.js";
import { RECORD } from "./record.js";

/** @typedef {{name: string, items: Record<string, any>}} Saved */

const FORMAT = "krypto-progress";
const VERSION = 1;
const MOST_BYTES = 5e6;

export function saveProgress() {
  const { name } = playing();
  const items = namesOf(currentPlayer()).map((item) => [item, recall(item, null, null)]);
  const saved = { format: FORMAT, version: VERSION, name, items: Object.fromEntries(items) };
  saveFile(`Krypto ${name}.json`, new Blob([JSON.stringify(saved)], { type: "application/json" }));
}

/** @param {File} file @returns {Promise<Saved>} */
export async function readProgress(file) {
  if (file.size > MOST_BYTES) throw new KryptoError("That file is too large to be Krypto's.");
  const saved = await new Response(file).json().catch(() => null);
  if (saved?.format !== FORMAT)
    throw new KryptoError(
      "That is not a file of Krypto progress, or it has been cut short or saved again by another program.",
    );
  if (saved.version > VERSION)
    throw new KryptoError("A newer Krypto saved that file. Load it there, or update this one.");
  const whole = fits(saved, { version: "number", name: /^\S.{0,59}$/, items: "object" });
  if (!whole || ("journey" in saved.items && !fits(saved.items.journey, RECORD)))
    throw new KryptoError("That file is damaged, so nothing was loaded.");
  return saved;
}

/** Puts the file's progress in place of the current player's. @param {Saved} saved */
export function restoreProgress({ items }) {
  clearPlayer(currentPlayer());
  for (const [name, value] of Object.entries(items)) if (isPersonal(name)) remember(name, value);
}
