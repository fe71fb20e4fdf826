// The menu on a narrow screen. Each page brings a new header, so the document does the listening.

import { element } from "./dom.js";

const isOpen = () => element(".menu").getAttribute("aria-expanded") === "true";

/** @param {boolean} open */
const setOpen = (open) => element(".menu").setAttribute("aria-expanded", String(open));

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) => target instanceof Element && target.closest(selector);

export function startMenu() {
  document.addEventListener("click", (event) => {
    setOpen(Boolean(within(event, ".menu")) && !isOpen());
  });
  // An iPad sends no click for a tap on plain text or on the background.
  document.addEventListener("pointerdown", (event) => {
    if (!within(event, ".menu, #pages")) setOpen(false);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    if (within(event, "#pages")) element(".menu").focus();
    setOpen(false);
  });
}
