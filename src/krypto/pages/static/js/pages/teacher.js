import { ask } from "../api.js";
import { find, findAll, setText, show } from "../dom.js";
import { saveFile } from "../files.js";
import { readForm } from "../forms.js";
import { goTo, linked } from "../links.js";
import { Page } from "../page.js";
import { deal, firstDeal, recallRules } from "../rules.js";
import { startRulesDialog } from "../rules-dialog.js";
import { newAttempt } from "../teacher/job.js";
import { startMarking } from "../teacher/marking.js";
import { startWorksheets } from "../teacher/worksheets.js";
import { drawTabs } from "../views.js";

/** @param {Api.PuzzleView} sample @param {number | null | undefined} level */
function describe({ rules, instructions }, level) {
  const lines = [`Each hand has ${rules.hand_size} cards.`, instructions];
  if (level) lines.push(`Level ${level}, unless the list gives one.`);
  return lines.join(" ");
}

/** @param {AbortSignal} signal */
export function start(signal) {
  const rules = recallRules("teacher");
  const state = {
    error: "",
    job: linked("job"),
    rules,
    sample: /** @type {Api.PuzzleView | null} */ (null),
    worksheets: { attempt: newAttempt() },
    marking: { attempt: newAttempt() },
  };
  const page = new Page(signal, state);
  const jobs = findAll(".job", HTMLElement);
  const deckForm = find("#deck form", HTMLFormElement);
  startWorksheets(page, state.worksheets);
  startMarking(page, state.marking);
  startRulesDialog(page, rules, async (choice) => {
    state.sample = await deal(choice);
    for (const job of [state.worksheets, state.marking]) job.attempt = newAttempt();
  });

  async function downloadDeck() {
    const { paper, backs } = readForm(deckForm);
    const request = { rules: rules.choice.rules, paper, backs };
    saveFile("krypto-deck.pdf", await ask("teacher/deck.pdf", request));
  }

  page.views.push(() => {
    const chosen = jobs.find((job) => job.id === state.job) ?? jobs[0];
    const labels = jobs.map((job) => job.dataset.tab ?? "");
    for (const job of jobs) show(job, job === chosen);
    drawTabs(page, labels, jobs.indexOf(chosen), (place) => {
      state.job = jobs[place].id;
      goTo({ job: state.job });
    });
    setText("#instructions", state.sample && describe(state.sample, rules.choice.level));
  });

  page.onPress(deckForm, downloadDeck);
  page.on(window, "popstate", () => Object.assign(state, { job: linked("job") }));
  page.run(async () => {
    const sample = await firstDeal(rules);
    state.sample ??= sample;
  });
}
