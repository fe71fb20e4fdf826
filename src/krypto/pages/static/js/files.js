// Files, to and from the user's computer.

import { make } from "./dom.js";
import { KryptoError } from "./errors.js";

/** @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Blob} content @returns {Promise<string>} */
export function toBase64(content) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () =>
      reject(new KryptoError("That file could not be opened. If it has changed, choose it again."));
    reader.readAsDataURL(content);
  });
}
