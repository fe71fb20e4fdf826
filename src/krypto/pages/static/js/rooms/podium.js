// The end of a game: its first three places.

import { fillList, make, show } from "../dom.js";
import { counted, someOf } from "../views.js";
import { ranked } from "./scoreboard.js";

const PLACES = ["1st", "2nd", "3rd"];

/** Those who tie share a step, and the next place is passed over, as in the standings. @param {Api.RoomView} room */
export function drawPodium({ phase, players, you }) {
  const scorers = phase === "over" ? ranked(players.filter(({ score }) => score > 0)) : [];
  const scores = scorers.map(({ score }) => score).slice(0, PLACES.length);
  const steps = [...new Set(scores)].map((score) => ({
    place: PLACES[scores.indexOf(score)],
    names: scorers.filter((player) => player.score === score).map(({ name }) => name),
    points: counted(score, "point"),
  }));
  show("#podium", steps.length);
  fillList("#podium", steps, ({ place, names, points }) =>
    make(
      "li",
      { "data-place": place },
      make("bdi", { class: names.length > 1 ? "tied" : "" }, someOf(names, you ? 2 : 5)),
      make("p", {}, make("strong", {}, place), ` ${points}`),
    ),
  );
}
