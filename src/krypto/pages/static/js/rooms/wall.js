// What the projector shows of a room: who has come, the hand, the class's progress and its ways.

import { drawCards } from "../cards.js";
import { element, fillList, find, make, setText, show } from "../dom.js";
import { counted, someOf } from "../views.js";
import { drawPodium } from "./podium.js";
import { drawScores, drawTeams, goal, leaders } from "./scoreboard.js";

const NAMES_SHOWN = 100;
const FEW_WAYS = 4;
export const WAYS_SHOWN = 6;

/** The more letters there are, the smaller they are drawn, so that every name is whole. @param {Api.RoomView} room */
function drawNames({ players, teams, phase }) {
  const listed = phase === "lobby" ? players.slice(-NAMES_SHOWN) : [];
  const names = listed
    .sort((a, b) => (a.team ?? 0) - (b.team ?? 0))
    .map(({ name, team }) => ({ name, team: team === null ? "" : teams[team].name }));
  fillList("#names", names, ({ name, team }) =>
    make(
      "li",
      { class: team && `team ${team.toLowerCase()}` },
      make("bdi", {}, name),
      team && make("span", { class: "unseen" }, `, ${team} team`),
    ),
  );
  const letters = names.reduce((sum, { name }) => sum + name.length + 4, 0);
  element("#names").style.setProperty("--crowding", String(Math.sqrt(Math.max(1, letters / 350))));
  const latest = players.length > NAMES_SHOWN ? `, and the latest ${NAMES_SHOWN} are` : "";
  setText("#headcount", counted(players.length, "player") + latest);
}

/** @param {Api.RoomView} room */
function drawLeaders(room) {
  const top = leaders(room);
  const lowest = top[top.length - 1]?.score;
  const level = room.players.filter((player) => player.score === lowest && !top.includes(player));
  drawScores(room, top);
  drawTeams(room);
  setText(
    "#also",
    !top.length
      ? "The first points will show here."
      : level.length
        ? `And ${level.length} more on ${lowest}.`
        : "",
  );
}

/** @param {string} selector @param {number} done @param {number | null} all */
function drawBar(selector, done, all) {
  show(selector, all);
  Object.assign(find(selector, HTMLProgressElement), { max: all || 1, value: done });
}

/** @param {Api.RoomView} room @param {number} first The first of the ways on show. */
export function drawWall(room, first) {
  const { phase, puzzle, target, host, progress, mode } = room;
  element("#room").dataset.phase = phase;
  show("#lobby", phase === "lobby");
  show("#leaders", phase !== "lobby" && (phase !== "over" || room.teams.length));
  element(".host-area").classList.toggle("whole", phase === "over" && !room.teams.length);
  show("#top", phase !== "over");
  show("#invitation", !room.locked && phase !== "over");
  drawNames(room);
  drawLeaders(room);
  drawPodium(room);

  const own =
    target === null
      ? null
      : { cards: [], target, instructions: "Your cards are on your own screen." };
  const hand = phase === "paused" ? null : (puzzle ?? own ?? host?.last_hand);
  show("#stage", hand);
  drawCards("#hand", hand && { cards: hand.cards, target: hand.target });
  setText("#instructions", hand?.instructions);

  const counts = mode === "everyone" && phase !== "paused" ? progress : null;
  drawBar(
    "#solved-bar",
    counts?.solved ?? 0,
    phase === "playing" && counts?.solved ? counts.players : null,
  );
  drawBar(
    "#goal-bar",
    counts?.ways_found ?? 0,
    phase !== "over" && counts ? counts.way_count : null,
  );
  setText("#goal", counts && phase !== "over" ? goal(room) : "");

  const unfound = host?.solution ? [{ answer: host.solution, names: ["One way"] }] : [];
  const ways = [...(host?.wall ?? []), ...unfound];
  element("#stage").classList.toggle("answered", ways.length > 0);
  element("#ways").classList.toggle("few", ways.length <= FEW_WAYS);
  show("#more-ways", ways.length > WAYS_SHOWN);
  fillList("#ways", ways.slice(first, first + WAYS_SHOWN), ({ answer, names }) =>
    make("li", { class: "good" }, make("strong", {}, answer), make("p", {}, someOf(names, 2))),
  );
}
