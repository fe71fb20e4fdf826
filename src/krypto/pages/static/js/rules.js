// The dialog that holds every rule option. The engine says what the presets are.

import { ask } from "./api.js";
import { startDialog } from "./dialog.js";
import { fill, find, setText } from "./dom.js";
import { isRefusal } from "./errors.js";
import { field, readForm, writeForm } from "./forms.js";
import { recall, remember } from "./storage.js";

/** @typedef {Pick<Api.DealRequest, "rules" | "level" | "strategy">} Order */
/** @typedef {Order & {clock?: boolean}} Choice */
/** @typedef {{key: string, choice: Choice, error: string, offered?: Api.Choices}} RulesState */

const CHOICE = {
  rules: {
    operations: "string",
    fractions: "boolean",
    negatives: "boolean",
    deck: "string",
    hand_size: "number",
    target: "number?",
  },
  level: "number?",
  strategy: "string?",
  clock: "boolean",
};

/** Each page keeps its own choice. @param {string} name @param {Choice} first @returns {RulesState} */
export function recallRules(name, first = {}) {
  return { key: `rules.${name}`, choice: recall(`rules.${name}`, CHOICE, first), error: "" };
}

/** @param {Order} order */
export const orderOf = ({ rules, level, strategy }) => ({ rules, level, strategy });

/** @param {Order} order */
export const deal = (order) => ask("deal", orderOf(order));

/** A hand by the choice, or a standard one if what was stored cannot be dealt. @param {RulesState} rules */
export async function firstDeal(rules) {
  try {
    return await deal(rules.choice);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    rules.choice = {};
    return deal({});
  }
}

/** @param {HTMLFormElement} form @returns {Choice} */
function readChoice(form) {
  const { signs, level, strategy, clock, ...more } = readForm(form);
  const { fractions, negatives, deck, hand_size, target } = more;
  const rules = { operations: signs.join(""), fractions, negatives, deck, hand_size, target };
  return { rules, level, strategy: strategy || null, clock };
}

/**
 * @param {import("./page.js").Page} page @param {RulesState} state
 * @param {(choice: Choice) => unknown} use If this is refused, the dialog stays open and says why.
 */
export function startRulesDialog(page, state, use) {
  const dialog = startDialog(page, "#rules");
  const form = find("#rules form", HTMLFormElement);
  const preset = field(form, "preset");

  /** @param {Api.Rules | undefined} rules */
  const writeRules = (rules) => rules && writeForm(form, { ...rules, signs: rules.operations });

  function namePreset() {
    const chosen = JSON.stringify(readChoice(form).rules);
    const presets = Object.entries(state.offered?.presets ?? {});
    preset.value = presets.find(([, rules]) => JSON.stringify(rules) === chosen)?.[0] ?? "";
  }

  async function open() {
    state.offered ??= await ask("choices", {});
    state.error = "";
    page.draw();
    const { rules = state.offered.presets.standard, level, strategy, clock } = state.choice;
    writeRules(rules);
    writeForm(form, { level, strategy, clock });
    namePreset();
    dialog.open();
  }

  async function submit() {
    const choice = readChoice(form);
    await use(choice);
    state.choice = choice;
    remember(state.key, choice);
    dialog.close();
  }

  page.onPress("#open-rules", open);
  page.onPress(form, submit, state);
  page.on(field(form, "cancel"), "click", dialog.close);
  page.on(preset, "change", () => writeRules(state.offered?.presets[preset.value]));
  page.listen(form, "input", ({ target }) => target === preset || namePreset());
  page.views.push(() => {
    setText("#rules .problem", state.error);
    fill(preset, state.offered, ({ presets }) => {
      const names = Object.keys(presets).sort((a, b) => Number(a < "a") - Number(b < "a"));
      return [...names.map((name) => new Option(name)), new Option("your own", "")];
    });
    fill(field(form, "strategy"), state.offered, ({ strategies }) => [
      new Option("Anything", ""),
      ...Object.entries(strategies).map(([name, title]) => new Option(title, name)),
    ]);
    field(form, "hand_size").max = String(state.offered?.most_cards ?? "");
  });
}
