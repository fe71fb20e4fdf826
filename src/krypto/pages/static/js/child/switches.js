// What a child has turned on: "sums", "aloud" or "junior".

import { recall, remember } from "../storage.js";

/** @typedef {"sums" | "aloud" | "junior"} Switch */

/** @param {Switch} name */
export const isOn = (name, atFirst = false) => recall(`switch.${name}`, "boolean", atFirst);

/** @param {Switch} name @param {boolean} on */
export const turn = (name, on) => remember(`switch.${name}`, on);
