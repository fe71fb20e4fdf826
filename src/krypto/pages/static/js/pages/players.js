// Choosing who plays on a shared device, and saving or loading their progress.

import {
  addPlayer,
  choosePlayer,
  drawPlayer,
  playerNamed,
  players,
  playing,
  removePlayer,
  renamePlayer,
} from "../child/players.js";
import { readProgress, restoreProgress, saveProgress } from "../child/progress-file.js";
import { allStars, recordOf } from "../child/record.js";
import { starCount } from "../child/stars.js";
import { changed, element, fillList, find, make, setText, show } from "../dom.js";
import { onFileChosen } from "../files.js";
import { readForm, writeForm } from "../forms.js";
import { navigate } from "../navigation.js";
import { Page } from "../page.js";
import { startQuestions } from "../question.js";
import { allIsKept, currentPlayer, remember } from "../storage.js";
import { counted } from "../views.js";

/** A name that no player has yet. @param {string} name */
function freeName(name) {
  let copy = 1;
  while (playerNamed(copy > 1 ? `${name} (${copy})` : name)) copy++;
  return copy > 1 ? `${name} (${copy})` : name;
}

/** @param {AbortSignal} signal */
export function start(signal) {
  const state = { error: "", done: "" };
  const page = new Page(signal, state);
  const askWhether = startQuestions(page);
  const [adding, renaming] = [find("#add", HTMLFormElement), find("#rename", HTMLFormElement)];

  /** @param {string | HTMLElement} target @param {() => Promise<string | void> | string | void} action It may say what it did. */
  const onDeed = (target, action) =>
    page.onPress(target, async () => {
      state.done = "";
      state.done = (await action()) ?? "";
    });

  /** @param {number} number */
  function goOnAs(number) {
    choosePlayer(number);
    return navigate(new URL(element("#players").dataset.link ?? "", location.href));
  }

  /** Nobody's progress is replaced without asking. @param {File} file */
  async function load(file) {
    const saved = await readProgress(file);
    const namesake = playerNamed(saved.name);
    let answer = /** @type {string | null} */ ("Keep both");
    if (namesake) {
      const [here, there] = [recordOf(namesake.number), saved.items.journey ?? { stars: [] }];
      answer = await askWhether(
        `${saved.name} has ${counted(allStars(here), "star")} here, and ${allStars(there)} in the file.`,
        ["Cancel", "Use the file's", "Keep both"],
      );
    }
    if (answer === "Keep both") addPlayer(freeName(saved.name));
    else if (namesake && answer === "Use the file's") choosePlayer(namesake.number);
    else return;
    restoreProgress(saved);
    state.done = `Welcome back, ${playing().name}. You have ${counted(allStars(), "star")}.`;
  }

  async function remove() {
    const { name } = playing();
    const question = `Remove ${name}, and ${counted(allStars(), "star")}? This cannot be undone.`;
    if ((await askWhether(question, ["Keep", "Remove"])) !== "Remove") return;
    removePlayer();
    return `${name} has been removed.`;
  }

  page.views.push(() => {
    const rows = players().map((player) => ({
      ...player,
      stars: allStars(recordOf(player.number)),
    }));
    const buttons = fillList("#players", rows, ({ number, name, stars }) => {
      const button = page.button("", () => goOnAs(number));
      button.append(make("bdi", {}, name), " ", make("span", {}, ...starCount(stars)));
      return button;
    });
    for (const [place, button] of buttons.entries())
      button.setAttribute("aria-pressed", String(rows[place].number === currentPlayer()));
    setText("#whose", `Progress for ${playing().name}`);
    if (changed(renaming, playing())) writeForm(renaming, playing());
    show("#unkept", !allIsKept());
    setText("#done", state.done);
    drawPlayer();
  });

  onDeed(adding, () => {
    addPlayer(readForm(adding).name);
    adding.reset();
    return goOnAs(currentPlayer());
  });
  onDeed(renaming, () => renamePlayer(readForm(renaming).name));
  onDeed("#save", saveProgress);
  onDeed("#remove", remove);
  onFileChosen(page, "#load", "#file", load);
  remember("playing", currentPlayer()); // This finds out whether the browser keeps anything.
  page.draw();
}
