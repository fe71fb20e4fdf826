// What the host's screen and the players' both show: the headline, the clock and the scores.

import { fillList, make, setText } from "../dom.js";
import { clockFace, someOf } from "../views.js";

const PHASES = {
  lobby: "Waiting to start",
  paused: "Paused",
  break: "Between hands",
  over: "Game over",
};

/** @param {Api.RoomView} room */
function news({ players, phase, caller, outcome, mode }) {
  const solvers = players.filter((player) => player.solved);
  const callerName = players.find((player) => player.seat === caller)?.name ?? "Someone";
  if (phase === "over") {
    const best = Math.max(1, ...players.map((player) => player.score));
    const top = players.filter((player) => player.score === best).map((player) => player.name);
    return top.length > 1 ? `A tie: ${someOf(top)}!` : top.length ? `${top[0]} wins!` : "";
  }
  if (phase === "playing") {
    if (caller !== null) return `${callerName} called Krypto!`;
    return solvers.length ? `${solvers.length} of ${players.length} solved it so far.` : "";
  }
  if (outcome === "failed-call") return `${callerName} loses a point, and sits out the next hand.`;
  if (!outcome) return "";
  if (!solvers.length) return "Nobody solved that one.";
  if (mode === "everyone") return `${solvers.length} of ${players.length} solved it.`;
  return `${solvers[0].name} won the hand.`;
}

/**
 * @param {Api.RoomView} room @param {number} heard When the room's time left was true.
 * @param {number} most How many to list, besides the player's own line.
 */
export function drawScoreboard(room, heard, most) {
  const { phase, milliseconds, you } = room;
  setText(
    "#headline",
    phase === "playing" ? `Hand ${room.played + 1} of ${room.hands}` : PHASES[phase],
  );
  setText("#news", news(room));
  const left = Math.max(0, (milliseconds ?? 0) - (phase === "paused" ? 0 : Date.now() - heard));
  setText("#clock", milliseconds === null ? "" : clockFace(Math.ceil(left / 1000)));
  const lines = [...room.players]
    .sort((a, b) => b.score - a.score)
    .filter((player, place) => place < most || player.seat === you?.seat)
    .map(({ seat, name, score, solved }) => ({
      name,
      score: solved && phase !== "over" ? `✓ ${score}` : String(score),
      kind: seat === you?.seat ? "own" : "",
    }));
  fillList("#scores", lines, ({ name, score, kind }) =>
    make("li", { class: kind }, make("bdi", {}, name), make("strong", {}, score)),
  );
}
