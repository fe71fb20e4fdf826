// Worksheets. They stay, through a reload too, until they are dealt again or cleared.

import { ask } from "../api.js";
import { find, findAll, setText, show } from "../dom.js";
import { drawPicture, saveFile } from "../files.js";
import { field, readForm, writeForm } from "../forms.js";
import { inTurn } from "../page.js";
import { forget, recall, remember } from "../storage.js";
import { counted } from "../views.js";
import { drawHands, drawResult, goToResult } from "./job.js";
import { Source } from "./source.js";

/**
 * @typedef {object} Dealt
 * @property {Omit<Api.SheetRequest, "hands">[]} pupils
 * @property {Pick<Api.PuzzleView, "id" | "cards" | "target">[][]} hands
 * @property {import("../rules.js").Order} order
 * @property {Record<string, any>} form
 * @property {string} seed
 * @property {number} swaps
 * @property {string[]} notes
 * @typedef {Dealt & {picture?: Blob | null, stale?: boolean, queue?: Promise<unknown>}} Plan
 */

const ID = "#worksheets";
const DEALT = {
  pupils: [{ name: "string" }],
  hands: [[{ id: "string", cards: ["number"], target: "number" }]],
  order: "object",
  form: { kind: /^(hands|dates|fours)$/, allow: ["string"] },
  seed: "string",
  swaps: "number",
  notes: ["string"],
};
/** The fields that say which hands are dealt. The others change only how they look. */
const DEALING = ["kind", "count", "seed", "for_class"];
const NOT_KEPT = ["pasted", "file", "heading_row", "delimiter", "encoding", "sheet"];

/** @param {Plan} plan */
const dealing = ({ pupils, hands, order }) => ({
  sheets: pupils.map((pupil, sheet) => ({ ...pupil, hands: hands[sheet]?.map(({ id }) => id) })),
  rules: order.rules,
  strategy: order.strategy,
});

/** @param {Plan} plan @param {Api.PrintRequest["name"]} name @returns {Promise<Blob>} */
function print(plan, name) {
  const { digits, allow, up_to, address, kind, month, date_format, paper, large_print, title } =
    plan.form;
  const look = { kind, month, date_format, paper, large_print, title, address: address || null };
  const fours = { digits, allow, up_to: up_to ?? 0 };
  return ask("teacher/print/{name}", { ...dealing(plan), ...look, fours, name });
}

/** @param {Plan} plan */
function keep({ pupils, hands, order, form, seed, swaps, notes }) {
  const brief = hands.map((sheet) => sheet.map(({ id, cards, target }) => ({ id, cards, target })));
  remember("sheets", { pupils, hands: brief, order, form, seed, swaps, notes });
}

/** Returns what to call when the rules change. @param {import("./desk.js").Desk} desk */
export function startWorksheets(desk) {
  const { state } = desk;
  const form = find(`${ID} form`, HTMLFormElement);
  let plan = recall("sheets", DEALT, /** @type {Plan | null} */ (null));
  const outdate = () => plan && Object.assign(plan, { stale: true });
  const source = new Source(desk, ID, "roster", outdate);
  const forClass = () => field(form, "for_class").checked && state.inHand?.pupils.length;
  const settings = () =>
    Object.fromEntries(Object.entries(readForm(form)).filter(([name]) => !NOT_KEPT.includes(name)));

  /** With no list, as after a reload, the sheets are for whoever had the last ones. @returns {Promise<Plan["pupils"]>} */
  async function pupilsNow() {
    const usual = state.rules.choice.level ?? null;
    if (state.inHand && forClass())
      return state.inHand.pupils.map(({ name, level, stage, large }) => ({
        name,
        level: level ?? usual,
        stage,
        large_print: large,
      }));
    const upload = await source.upload();
    if (!upload) return plan?.pupils ?? [{ name: "", level: usual }];
    const [{ pupils }] = await Promise.all([ask("teacher/roster", upload), source.hasBeenShown()]);
    return pupils.map(({ name, level }) => ({ name, level: level ?? usual }));
  }

  /** @param {Plan["pupils"]} pupils @param {string} seed */
  async function deal(pupils, seed) {
    const { given } = source;
    /** @type {Plan} */
    const next = {
      pupils,
      hands: [],
      order: state.rules.choice,
      form: settings(),
      seed,
      swaps: 0,
      notes: [],
    };
    const { kind, count } = next.form;
    if (kind === "hands") next.hands = await ask("teacher/plan", { ...dealing(next), seed, count });
    next.picture = await print(next, "preview.svg");
    next.notes = await ask("teacher/unprintable", dealing(next));
    plan = { ...next, stale: given !== source.given };
    keep(plan);
    goToResult(desk, ID);
  }

  const anySeed = () => Math.random().toString(36).slice(2, 8);

  async function preview() {
    const pupils = await pupilsNow();
    const same = JSON.stringify(pupils) === JSON.stringify(plan?.pupils);
    if (plan && !plan.stale && same) await revise(restyle);
    else await deal(pupils, settings().seed || anySeed());
  }

  /** Changes wait their turn, so that each sees the last. @param {(plan: Plan) => unknown} action */
  function revise(action) {
    const current = plan;
    return current && inTurn(current, () => action(current));
  }

  /** @param {Plan} styled */
  async function restyle(styled) {
    const dealtBy = Object.fromEntries(DEALING.map((name) => [name, styled.form[name]]));
    styled.form = { ...settings(), ...dealtBy };
    if (styled === plan) keep(styled);
    styled.picture = await print(styled, "preview.svg");
  }

  /** @param {number} sheet @param {number} place */
  const swap = (sheet, place) =>
    revise(async (changed) => {
      const seed = `${changed.seed}/${++changed.swaps}`;
      changed.hands[sheet][place] = await ask("teacher/swap", { ...dealing(changed), sheet, seed });
      if (changed === plan) keep(changed);
      desk.draw();
      if (sheet === 0) changed.picture = await print(changed, "preview.svg");
    });

  desk.views.push(() => {
    if (state.job !== "worksheets") return;
    show("#for-class", state.inHand?.pupils.length);
    setText("#for-class span", `A sheet for each pupil in ${state.inHand?.name}`);
    show("#own-list", !forClass());
    for (const part of findAll("[data-kind]", HTMLElement)) {
      const kind = part.closest(".result") ? plan?.form.kind : field(form, "kind").value;
      show(part, part.dataset.kind === kind);
    }
    const sheets = counted(plan?.pupils.length ?? 0, "sheet");
    const title = plan?.hands.length ? `${sheets}, from the seed ${plan.seed}` : sheets;
    drawResult(ID, plan && { title, notes: plan.notes });
    show("#stale", plan?.stale);
    const panels = plan?.hands.map((hands, at) => ({
      name: plan?.pupils[at]?.name || "No name",
      hands,
    }));
    drawHands(desk, ID, panels ?? [], swap);
    drawPicture(`${ID} img`, plan?.picture);
    if (plan && plan.picture === undefined) {
      plan.picture = null; // Sheets that were kept have no picture until their tab is opened.
      desk.run(() => revise(restyle));
    }
  });

  if (plan) writeForm(form, plan.form);
  desk.onPress(form, preview);
  desk.listen(form, "change", ({ target }) => {
    if (DEALING.includes(target.name)) desk.act(outdate);
    else if (target.name && !NOT_KEPT.includes(target.name)) desk.act(() => revise(restyle));
  });
  for (const button of findAll(`${ID} .result button[value]`, HTMLButtonElement)) {
    const name = /** @type {Api.PrintRequest["name"]} */ (button.value);
    desk.onPress(button, () =>
      revise(async (kept) => saveFile(`krypto-${name}`, await print(kept, name))),
    );
  }
  desk.onPress("#deal-again", async () => deal(await pupilsNow(), anySeed()));
  desk.onPress("#clear-sheets", () => {
    plan = null;
    forget("sheets");
  });
  return outdate;
}
