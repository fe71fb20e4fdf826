import * as api from "../api.js";
import { attempt, field, find, on, onPress } from "../dom.js";
import { saveFile } from "../files.js";
import { goTo, linked } from "../links.js";
import { RulesDialog } from "../rules.js";
import { busy } from "../teacher/job.js";
import { startMarking } from "../teacher/marking.js";
import { startWorksheets } from "../teacher/worksheets.js";
import { showTabs } from "../views.js";

const jobs = [...document.querySelectorAll(".job")];
const deckForm = find("#deck form", HTMLFormElement);
const rules = new RulesDialog("teacher", async (choice) => {
  describe(await api.deal(choice));
  for (const outdate of results) outdate();
});
const results = [startWorksheets(() => rules.choice), startMarking(() => rules.choice)];

/** @param {api.Puzzle} sample */
function describe(sample) {
  const level = rules.choice.level
    ? ` Level ${rules.choice.level}, unless the list gives one.`
    : "";
  const { hand_size, deck } = sample.rules;
  find("#instructions").textContent =
    `${hand_size} cards from the ${deck} deck. ${sample.instructions}${level}`;
}

function showJob() {
  const chosen = jobs.find((job) => job.id === linked("job")) ?? jobs[0];
  const labels = jobs.map((job) => job.getAttribute("data-tab") ?? "");
  for (const job of jobs) job.toggleAttribute("hidden", job !== chosen);
  showTabs(find("#tabs"), labels, jobs.indexOf(chosen), (place) => {
    goTo({ job: jobs[place].id });
    showJob();
  });
}

async function downloadDeck() {
  const [paper, backs] = [field(deckForm, "paper").value, field(deckForm, "backs").checked];
  saveFile(
    "krypto-deck.pdf",
    await api.teacherFile("deck.pdf", { rules: rules.choice.rules, paper, backs }),
  );
}

onPress(deckForm, () => busy(downloadDeck));
on(window, "popstate", showJob);
showJob();
attempt(async () => describe(await rules.firstDeal()));
