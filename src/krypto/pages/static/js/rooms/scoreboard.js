// What the host's screen and the players' both show: the headline, the clock and the scores.

import { fillList, make, setText } from "../dom.js";
import { clockFace, someOf } from "../views.js";

const LEADERS = 5;
const PHASES = {
  lobby: "Waiting to start",
  paused: "Paused",
  break: "Between hands",
  over: "Game over",
};

/** @template {{score: number}} Scorer @param {Scorer[]} scorers */
export const ranked = (scorers) => [...scorers].sort((a, b) => b.score - a.score);

/** Only those who have scored, so that nobody is shown to have nothing. @param {Api.RoomView} room */
export const leaders = ({ players }) =>
  ranked(players.filter(({ score }) => score > 0)).slice(0, LEADERS);

/** @param {Api.RoomView} room */
function result({ players, teams }) {
  const scorers = teams.length
    ? teams.map((team) => ({ ...team, name: `${team.name} team` }))
    : players;
  const best = Math.max(1, ...scorers.map(({ score }) => score));
  const top = scorers.filter(({ score }) => score === best).map(({ name }) => name);
  return top.length > 1
    ? `A tie: ${someOf(top)}!`
    : top.length
      ? `${top[0]} wins!`
      : "Nobody scored this time.";
}

/** @param {Api.RoomView} room */
function news(room) {
  const { players, phase, caller, outcome, mode, progress, played } = room;
  const callerName = players.find((player) => player.seat === caller)?.name ?? "Someone";
  if (phase === "over") return result(room);
  if (!progress || phase === "paused") return "";
  const tally = `${progress.solved} of ${progress.players}`;
  if (phase === "playing") {
    if (caller !== null) return `${callerName} called Krypto!`;
    return progress.solved ? `${tally} solved it so far.` : "";
  }
  if (outcome === "failed-call")
    return room.all_back
      ? `${callerName} loses a point. Everyone has missed, so all play again.`
      : `${callerName} loses a point, and sits out the rest of hand ${played + 1}.`;
  if (!progress.solved) return "Nobody solved that one.";
  if (mode === "everyone") return `${tally} solved it.`;
  return `${players.find((player) => player.solved)?.name ?? "Someone"} won the hand.`;
}

/** The class's shared goal, in words. @param {Api.RoomView} room */
export function goal({ progress }) {
  const { ways_found: found = null, way_count: count = null } = progress ?? {};
  if (found === null || (!found && count === null)) return "";
  if (count === null) return `We have found ${found} ${found === 1 ? "way" : "ways"}.`;
  if (found >= count)
    return count === 1 ? "We have found the only way!" : `We have found all ${count} ways!`;
  return count === 1 ? "There is just one way." : `We have found ${found} of ${count} ways.`;
}

/** @param {Api.RoomView} room @param {number} heard When the room's time left was true. */
export function drawHeadline(room, heard) {
  const { phase, milliseconds } = room;
  setText(
    "#headline",
    phase === "playing" ? `Hand ${room.played + 1} of ${room.hands}` : PHASES[phase],
  );
  setText("#news", news(room));
  const left = Math.max(0, (milliseconds ?? 0) - (phase === "paused" ? 0 : Date.now() - heard));
  setText("#clock", milliseconds === null ? "" : clockFace(Math.ceil(left / 1000)));
}

/** @param {{name: string, score: string, kind: string}} line */
const scoreLine = ({ name, score, kind }) =>
  make("li", { class: kind }, make("bdi", {}, name), make("strong", {}, score));

/** @param {Api.RoomView} room @param {Api.PlayerView[]} listed */
export function drawScores({ phase, you }, listed) {
  const lines = listed.map(({ seat, name, score, solved }) => ({
    name,
    score: solved && phase !== "over" ? `✓ ${score}` : String(score),
    kind: seat === you?.seat ? "own" : "",
  }));
  fillList("#scores", lines, scoreLine);
}

/** @param {Api.RoomView} room */
export function drawTeams({ teams }) {
  const scored = teams.some(({ score }) => score);
  const lines = ranked(scored ? teams : []).map(({ name, score }) => ({
    name: `${name} team`,
    score: String(score),
    kind: `team ${name.toLowerCase()}`,
  }));
  fillList("#teams", lines, scoreLine);
}
