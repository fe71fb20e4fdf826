// What the host's screen and the players' both show: the headline, the clock and the scores.

import { clockFace, find, make } from "../dom.js";

/** @typedef {import("../api.js").Room} Room */

/** @type {number | undefined} */
let ticker;

/** @param {HTMLElement} element @param {string} text Unchanged text is not announced again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Room} room @param {number | null} seat */
const nameOf = (room, seat) =>
  room.players.find((player) => player.seat === seat)?.name ?? "Someone";

/** A list short enough for the projector, however large the class. @param {string[]} names */
export const someOf = (names) =>
  names.length > 5
    ? `${names.slice(0, 4).join(", ")} and ${names.length - 4} more`
    : names.join(", ");

/** @param {Room} room */
function headline(room) {
  if (room.phase === "playing") return `Hand ${room.played + 1} of ${room.hands}`;
  return { lobby: "Waiting to start", paused: "Paused", break: "Between hands", over: "Game over" }[
    room.phase
  ];
}

/** @param {Room} room */
function news(room) {
  const solvers = room.players.filter((player) => player.solved);
  const tally = `${solvers.length} of ${room.players.length} solved it`;
  if (room.phase === "over") {
    const best = Math.max(1, ...room.players.map((player) => player.score));
    const top = room.players.filter((player) => player.score === best).map((player) => player.name);
    return top.length > 1 ? `A tie: ${someOf(top)}!` : top.length ? `${top[0]} wins!` : "";
  }
  if (room.phase === "playing") {
    if (room.caller !== null) return `${nameOf(room, room.caller)} called Krypto!`;
    return solvers.length ? `${tally} so far.` : "";
  }
  if (room.outcome === "failed-call")
    return `${nameOf(room, room.caller)} loses a point, and sits out the next hand.`;
  if (!room.outcome) return "";
  if (!solvers.length) return "Nobody solved that one.";
  return room.mode === "everyone" ? `${tally}.` : `${solvers[0].name} won the hand.`;
}

/** @param {Room} room */
function runClock({ milliseconds, phase }) {
  const ends = Date.now() + (milliseconds ?? 0);
  const draw = () => {
    const seconds = Math.ceil(Math.max(0, ends - Date.now()) / 1000);
    find("#clock").textContent = milliseconds === null ? "" : clockFace(seconds);
  };
  clearInterval(ticker);
  if (phase !== "paused") ticker = setInterval(draw, 250);
  draw();
}

/** @param {Room} room @param {number} most How many to list, besides the player's own line. */
export function showScoreboard(room, most) {
  setText(find("#headline"), headline(room));
  setText(find("#news"), news(room));
  runClock(room);
  const ranked = [...room.players].sort((a, b) => b.score - a.score);
  const lines = ranked
    .filter((player, place) => place < most || player.seat === room.you?.seat)
    .map(({ seat, name, score, solved }) =>
      make(
        "li",
        { class: seat === room.you?.seat ? "own" : "" },
        make("bdi", {}, name),
        make("strong", {}, `${solved && room.phase !== "over" ? "✓ " : ""}${score}`),
      ),
    );
  find("#scores").replaceChildren(...lines);
}
