import { ask } from "../api.js";
import { changed, fill, find, findAll, make, setText, show } from "../dom.js";
import { saveFile } from "../files.js";
import { readForm } from "../forms.js";
import { inTurn } from "../page.js";
import { inFigures } from "../views.js";
import { Job } from "./job.js";

/**
 * @typedef {import("./job.js").Summary & {pupils: Api.Pupil[], hands: Api.PuzzleView[][],
 *   seed: string, swaps: number, picture?: string, queue?: Promise<unknown>}} Plan
 */

/** @param {number} count @param {string | false} seed */
function titleFor(count, seed) {
  if (count === 1) return seed ? `1 sheet, from the seed ${seed}` : "1 sheet";
  return seed ? `${inFigures(count)} sheets, from the seed ${seed}` : `${inFigures(count)} sheets`;
}

/**
 * @param {import("./job.js").TeacherPage} page
 * @param {{attempt: import("./job.js").Attempt<Plan>}} state
 */
export function startWorksheets(page, state) {
  const { rules } = page.state;
  const job = new Job(page, "#worksheets", state, preview, async (plan, name) =>
    saveFile(`krypto-${name}`, await print(plan, name)),
  );
  const picture = find("#worksheets img", HTMLImageElement);

  /** @param {Plan} plan */
  const dealing = ({ pupils, hands }) => ({
    sheets: pupils.map((pupil, sheet) => ({ ...pupil, hands: hands[sheet]?.map(({ id }) => id) })),
    rules: rules.choice.rules,
    strategy: rules.choice.strategy,
  });

  /** @param {Plan} plan @param {Api.PrintRequest["name"]} name @returns {Promise<Blob>} */
  function print(plan, name) {
    const { digits, allow, up_to, address, ...more } = readForm(job.form);
    const { kind, month, date_format, paper, large_print, title } = more;
    const look = { kind, month, date_format, paper, large_print, title, address: address || null };
    const fours = { digits, allow, up_to: up_to ?? 0 };
    return ask("teacher/print/{name}", { ...dealing(plan), ...look, fours, name });
  }

  /** @returns {Promise<Plan>} */
  async function preview() {
    const upload = await job.upload();
    const roster = upload && (await ask("teacher/roster", upload));
    const pupils = (roster?.pupils ?? [{ name: "", level: null }]).map(({ name, level }) => {
      return { name, level: level ?? rules.choice.level ?? null };
    });
    const { kind, count, seed: chosen } = readForm(job.form);
    const seed = chosen || Math.random().toString(36).slice(2, 8);
    const ofHands = kind === "hands";
    const summary = { title: titleFor(pupils.length, ofHands && seed), notes: roster?.notes ?? [] };
    /** @type {Plan} */
    const plan = { ...summary, pupils, hands: [], seed, swaps: 0 };
    if (ofHands) plan.hands = await ask("teacher/plan", { ...dealing(plan), seed, count });
    await picturePage(plan);
    return plan;
  }

  /** @param {Plan} plan */
  async function picturePage(plan) {
    const firstPage = await print(plan, "preview.svg");
    if (plan.picture) URL.revokeObjectURL(plan.picture);
    plan.picture = URL.createObjectURL(firstPage);
  }

  /** @param {Plan} plan @param {number} sheet @param {number} place */
  async function swap(plan, sheet, place) {
    const seed = `${plan.seed}/${++plan.swaps}`;
    plan.hands[sheet][place] = await ask("teacher/swap", { ...dealing(plan), sheet, seed });
    page.draw();
    if (sheet === 0) await picturePage(plan);
  }

  /** Changes wait their turn, so that each sees the last. @param {(plan: Plan) => unknown} action */
  function revise(action) {
    const plan = state.attempt.result;
    return plan && inTurn(plan, () => action(plan));
  }

  /** @param {{name: string, count: number}} outline @param {number} sheet */
  function sheetPanel({ name, count }, sheet) {
    const lines = Array.from({ length: count }, (_, place) => {
      const label = { "aria-label": `Swap hand ${place + 1} for ${name}` };
      const button = page.button("Swap", () => revise((plan) => swap(plan, sheet, place)), label);
      return make("li", { class: "row" }, make("span", { "aria-live": "polite" }), button);
    });
    const heading = make("h3", {}, make("bdi", {}, name));
    return make("div", { class: "panel" }, heading, make("ol", {}, ...lines));
  }

  for (const name of ["kind", "count", "seed"])
    page.on(job.field(name), "input", () => job.outdate());
  // The look of the page can change without dealing again, which would lose the swaps.
  page.on(job.form, "change", () => revise(picturePage));

  page.views.push(() => {
    const plan = state.attempt.result;
    for (const part of findAll("[data-kind]", HTMLElement))
      show(part, part.dataset.kind === job.field("kind").value);
    // The hands are written in afterwards, so that a swap leaves the focus on its button.
    const outlines = plan?.hands.map((hands, sheet) => {
      return { name: plan.pupils[sheet].name || "No name", count: hands.length };
    });
    fill(".sheets", outlines, (sheets) => sheets.map(sheetPanel));
    const lines = findAll(".sheets span", HTMLElement);
    for (const [place, { cards, target }] of (plan?.hands.flat() ?? []).entries())
      setText(lines[place], `${cards.join(" ")} → ${target}`);
    if (plan?.picture && changed(picture, plan.picture)) picture.src = plan.picture;
    job.draw();
  });
}
