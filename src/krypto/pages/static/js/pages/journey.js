// The map of the stages, and how far a child has come.

import { ask } from "../api.js";
import { card } from "../cards.js";
import { allStars, currentStage, isFinished, recordOf, slips, starsIn } from "../child/record.js";
import { meter, star } from "../child/stars.js";
import { element, fill, fillList, item, make, show } from "../dom.js";
import { Page } from "../page.js";
import { counted } from "../views.js";

/** The path winds across this many columns, on a narrow screen and on a wide one. */
const COLUMNS = { narrow: 3, wide: 5 };

/** Where a stop lies on the winding path, and which way the path leaves it. @param {HTMLElement} stop @param {number} place */
function lay(stop, place) {
  for (const [screen, columns] of Object.entries(COLUMNS)) {
    const [row, along] = [Math.floor(place / columns), place % columns];
    const column = row % 2 ? columns - along : along + 1;
    stop.style.setProperty(`--${screen}`, `${row + 1} / ${column}`);
    const heading = row % 2 ? "left" : "right";
    stop.dataset[screen] = along === columns - 1 ? `down-${heading}` : heading;
  }
  return stop;
}

/** @param {Api.StageView} stage @param {number} place @param {boolean} here */
function stop(stage, place, here) {
  const finished = isFinished(stage);
  const emblem = card(stage.emblem);
  emblem.setAttribute("aria-hidden", "true");
  const link = make(
    "a",
    { href: `${element("#map").dataset.link}?lesson=${stage.name}` },
    emblem,
    make("strong", {}, `${place + 1}. ${stage.title}`),
    finished ? make("span", {}, "✓ Finished") : meter(starsIn(stage.name), stage.stars_to_finish),
  );
  if (here) {
    link.setAttribute("aria-current", "step");
    link.append(make("span", { class: "here" }, "Play"));
  }
  return lay(make("li", { class: finished ? "finished" : "" }, link), place);
}

/** @param {Api.StageView[]} stages */
function totals(stages) {
  const { wins, sums } = recordOf();
  return [
    make("li", {}, star(), counted(allStars(), "star")),
    item(`${stages.filter(isFinished).length} of ${stages.length} stages`),
    item(`${counted(wins, "hand")} won`),
    ...(sums ? [item(`${counted(sums, "sum")} done`)] : []),
  ];
}

/** @param {AbortSignal} signal */
export function start(signal) {
  const state = { error: "", stages: /** @type {Api.StageView[] | null} */ (null) };
  const page = new Page(signal, state);
  page.views.push(() => {
    fill("#totals", state.stages, totals);
    fill("#map", state.stages, (stages) =>
      stages.map((stage, place) => stop(stage, place, stage === currentStage(stages))),
    );
    show("#slips", slips().length);
    fillList("#slip-list", slips(), item);
  });
  page.run(async () => {
    state.stages = await ask("stages", {});
    page.draw();
    document.querySelector("#map [aria-current]")?.scrollIntoView({ block: "nearest" });
  });
}
