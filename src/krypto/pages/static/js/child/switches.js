// What a child has turned on: "sums", "aloud" or "junior".

import { recall, remember } from "../storage.js";
import { recordOf } from "./record.js";

/** @typedef {"sums" | "aloud" | "junior"} Switch */

/** @param {Switch} name */
export const isOn = (name, atFirst = false) => recall(`switch.${name}`, "boolean", atFirst);

/** @param {Switch} name @param {boolean} on */
export const turn = (name, on) => remember(`switch.${name}`, on);

/**
 * A child who has done the sums on the journey goes on doing them with the same kind of hand.
 * @param {Api.PuzzleView | undefined} puzzle
 */
export const doesSums = (puzzle) => isOn("sums", Boolean(puzzle?.young && recordOf().sums));
