import * as api from "../api.js";
import { layOut } from "../cards.js";
import { clockFace, field, find, items, make, on, onPress, plural } from "../dom.js";
import { copy, followLinks } from "../links.js";
import { RulesDialog } from "../rules.js";
import { recall, remember, rememberRecent } from "../storage.js";
import { equation, noSolution, quote } from "../views.js";

const METHODS = { answers: ["string"], added: "number" };
const TIMER = { ends: "number?", left: "number" };
const MOST_METHODS = 40;
/** After this long it is another class's turn, and must not see the last one's answers. */
const ONE_LESSON = 20 * 60 * 1000;

const level = find("#level", HTMLSelectElement);
const minutes = find("#minutes", HTMLSelectElement);
const handForm = find("#typed-hand", HTMLFormElement);
const methodForm = find("#method", HTMLFormElement);
const rules = new RulesDialog("projector", async (choice) => {
  await change(await api.deal(choice));
  level.value = String(choice.level ?? "");
});
const visit = followLinks("projector", show, () => rules.firstDeal());
let id = "";

/** @param {api.Puzzle} puzzle */
async function change(puzzle) {
  resetTimer();
  await visit(puzzle);
}

/** @param {api.Puzzle} puzzle */
async function show(puzzle) {
  id = puzzle.id;
  layOut(find("#hand"), puzzle);
  find("#instructions").textContent = puzzle.instructions;
  for (const part of ["#hints", "#solution", "#methods"]) find(part).replaceChildren();
  const { answers, added } = methods();
  find("#earlier").hidden = !answers.length || Date.now() - added < ONE_LESSON;
  if (find("#earlier").hidden) await showMethods(answers);
}

async function useTypedHand() {
  const puzzle = await api.typedHand({
    cards: field(handForm, "cards").value,
    rules: rules.choice.rules,
  });
  const solved = await api.solve(puzzle.id);
  const use = () => {
    handForm.reset();
    return change(puzzle);
  };
  if (solved.solvable) return use();
  find("#impossible-text").textContent = solved.nearest
    ? `The nearest that these cards come is ${solved.nearest.value}.`
    : "";
  find("#anyway").onclick = use;
  find("#impossible", HTMLDialogElement).showModal();
}

const methods = () =>
  recall(`methods.${id}`, METHODS, { answers: /** @type {string[]} */ ([]), added: 0 });
const methodsOnShow = () => (find("#earlier").hidden ? methods().answers : []);

/** @param {string[]} answers */
async function showMethods(answers) {
  const [askedFor, kept] = [id, answers.slice(-MOST_METHODS)];
  const verdicts = await Promise.all(
    kept.map((answer, place) => api.check(id, answer, kept.slice(0, place))),
  );
  if (askedFor !== id) return;
  if (kept.length || methods().added)
    rememberRecent(`methods.${id}`, { answers: kept, added: Date.now() });
  find("#earlier").hidden = true;
  find("#methods").replaceChildren(
    ...verdicts.map((verdict, place) => methodCard(kept, place, verdict)),
  );
}

/** @param {string[]} answers @param {number} place @param {api.Verdict} verdict */
function methodCard(answers, place, verdict) {
  const novelty = verdict.same_as === null ? "a new way" : `same as ${verdict.same_as + 1}`;
  const title = `${place + 1}. ${verdict.correct ? `✓ Right: ${novelty}` : "✗ Not yet"}`;
  const remove = make("button", { "aria-label": `Remove method ${place + 1}` }, "×");
  onPress(remove, () => showMethods(answers.filter((_, other) => other !== place)));
  return make(
    "li",
    { class: verdict.correct ? "good" : "bad" },
    make("div", { class: "title-row" }, make("h2", {}, title), remove),
    quote(answers[place], verdict.span),
    make("p", {}, verdict.praise.join(" ") || verdict.message),
  );
}

async function hint() {
  const askedFor = id;
  const { hints } = await api.hint(id, "", rules.choice.strategy);
  if (askedFor !== id) return;
  const list = find("#hints");
  list.append(...items(hints.slice(list.children.length).slice(0, 1)));
}

async function reveal() {
  const askedFor = id;
  const [solved, { ways }] = await Promise.all([api.solve(id), api.count(id)]);
  if (askedFor !== id) return;
  const [best] = solved.solutions;
  const tally = make("p", {}, `This hand has ${plural(ways, "different way")}.`);
  find("#solution").replaceChildren(
    ...(best ? [make("strong", {}, equation(best)), tally] : [noSolution(solved)]),
  );
}

/** The timer has an end while it runs, and the time left while it is stopped. */
const fullTimer = () => ({
  ends: /** @type {number | null} */ (null),
  left: Number(minutes.value) * 60_000,
});
const timer = () => recall("timer", TIMER, fullTimer());

function timeLeft() {
  const { ends, left } = timer();
  return Math.max(0, ends === null ? left : ends - Date.now());
}

function resetTimer() {
  remember("timer", fullTimer());
  drawTimer();
}

function toggleTimer() {
  const left = timeLeft() || fullTimer().left;
  const running = timer().ends !== null && timeLeft() > 0;
  remember("timer", { ends: running ? null : Date.now() + left, left });
  drawTimer();
}

function drawTimer() {
  const left = timeLeft();
  find("#clock").textContent = left ? clockFace(Math.ceil(left / 1000)) : "Time!";
  find("#timer").textContent = timer().ends !== null && left ? "Pause" : "Start timer";
}

level.value = String(rules.choice.level ?? "");
// The last lesson's timer must not greet the next class with "Time!".
if ((timer().ends ?? Infinity) < Date.now() - ONE_LESSON) resetTimer();
drawTimer();
setInterval(drawTimer, 250);
onPress("#deal", async () =>
  change(await api.deal({ ...rules.choice, level: Number(level.value) || null })),
);
onPress(handForm, useTypedHand);
onPress(methodForm, async () => {
  await showMethods([...methodsOnShow(), field(methodForm, "answer").value]);
  methodForm.reset();
  find("#methods").lastElementChild?.scrollIntoView({ block: "nearest" });
});
on("#earlier", "click", () => showMethods(methods().answers));
on("#clear", "click", async () => {
  for (const part of ["#hints", "#solution"]) find(part).replaceChildren();
  resetTimer();
  await showMethods([]);
});
onPress("#hint", hint);
onPress("#reveal", reveal);
onPress("#timer", toggleTimer);
on(minutes, "change", resetTimer);
on("#link", "click", () => copy(location.href, find("#link")));
find("#full-screen").hidden = !document.fullscreenEnabled;
on("#full-screen", "click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
