// The children who share this browser.

import { setText, show } from "../dom.js";
import { KryptoError } from "../errors.js";
import { currentPlayer, forget, namesOf, playAs, recall, remember } from "../storage.js";

/** @typedef {{number: number, name: string}} Player */

const MOST_PLAYERS = 40;
const FIRST = { number: 0, name: "Player 1" };

/** @returns {Player[]} */
export function players() {
  const stored = recall("players", [{ number: "number", name: "string" }], [FIRST]);
  return stored.length ? stored : [FIRST];
}

export const playing = () => players().find(({ number }) => number === currentPlayer()) ?? FIRST;

/** @param {number} number */
export function choosePlayer(number) {
  playAs(number);
  remember("playing", number);
}

/** Starts with whoever played last. */
export function resumePlayer() {
  const [all, last] = [players(), recall("playing", "number", 0)];
  playAs((all.find(({ number }) => number === last) ?? all[0]).number);
}

/** @param {string} name */
export const playerNamed = (name) =>
  players().find((player) => player.name.toLowerCase() === name.toLowerCase());

/** @param {string} name @param {number} [number] Whose name it is to be. */
function checkName(name, number) {
  const other = playerNamed(name);
  if (!name) throw new KryptoError("Type a name first.");
  if (other && other.number !== number)
    throw new KryptoError(`There is already a player called ${other.name}. Add an initial.`);
}

/** @param {string} name */
export function addPlayer(name) {
  const all = players();
  checkName(name);
  if (all.length >= MOST_PLAYERS)
    throw new KryptoError(`One browser keeps up to ${MOST_PLAYERS} players. Remove one first.`);
  const number = Math.max(...all.map((player) => player.number)) + 1;
  clearPlayer(number); // A tab left open may have written to a removed player's number.
  remember("players", [...all, { number, name }]);
  choosePlayer(number);
}

/** @param {string} name */
export function renamePlayer(name) {
  const number = currentPlayer();
  checkName(name, number);
  remember(
    "players",
    players().map((player) => (player.number === number ? { number, name } : player)),
  );
}

/** Forgets all that a player has done. @param {number} number */
export function clearPlayer(number) {
  for (const name of namesOf(number)) forget(name, number);
}

export function removePlayer() {
  clearPlayer(currentPlayer());
  remember(
    "players",
    players().filter(({ number }) => number !== currentPlayer()),
  );
  choosePlayer(players()[0].number);
}

/** The masthead names the player, once there is a name to tell apart. */
export function drawPlayer() {
  show("#player", players().length > 1 || playing().name !== FIRST.name);
  setText("#player", playing().name);
}
