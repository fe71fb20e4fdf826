// The dialog that holds every rule option. The server says what the presets are.

import * as api from "./api.js";
import { boxes, field, find, on, onPress, Trouble, ticked } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @typedef {api.Order & {clock?: boolean}} Choice */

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

export class RulesDialog {
  #dialog = find("#rules", HTMLDialogElement);
  #form = find("form", HTMLFormElement, this.#dialog);
  /** @type {Record<string, api.Rules>} */
  #presets = {};

  /**
   * @param {string} page Each page keeps its own choice.
   * @param {(choice: Choice) => unknown} use If this is refused, the dialog stays open and says why.
   * @param {api.Order} first The choice until another is made.
   */
  constructor(page, use, first = {}) {
    const key = `rules.${page}`;
    /** @type {Choice} */
    this.choice = recall(key, CHOICE, first);
    onPress("#open-rules", () => this.#open());
    on(field(this.#form, "cancel"), "click", () => this.#dialog.close());
    const preset = field(this.#form, "preset");
    on(preset, "change", () => preset.value && this.#fill(this.#presets[preset.value]));
    this.#form.addEventListener("input", ({ target }) => target === preset || this.#namePreset());
    onPress(this.#form, async () => {
      const before = this.choice;
      try {
        this.choice = this.#read();
        await use(this.choice);
        remember(key, this.choice);
        this.#dialog.close();
      } catch (error) {
        this.choice = before;
        if (!(error instanceof Trouble)) throw error;
        find(".problem", HTMLElement, this.#form).textContent = error.message;
      }
    });
  }

  /** A hand by the choice, or by the standard rules if what was stored cannot be dealt. */
  async firstDeal() {
    try {
      return await api.deal(this.choice);
    } catch (error) {
      if (!(error instanceof api.Refused)) throw error;
      this.choice = {};
      return api.deal({});
    }
  }

  async #open() {
    if (!this.#presets.standard) {
      const { presets, strategies, most_cards } = await api.choices();
      this.#presets = presets;
      const names = Object.keys(presets).sort((a, b) => Number(a < "a") - Number(b < "a"));
      field(this.#form, "preset").replaceChildren(
        ...names.map((name) => new Option(name)),
        new Option("your own", ""),
      );
      field(this.#form, "strategy").append(
        ...Object.entries(strategies).map(([name, title]) => new Option(title, name)),
      );
      field(this.#form, "hand_size").max = String(most_cards);
    }
    this.#fill(this.choice.rules ?? this.#presets.standard);
    field(this.#form, "level").value = String(this.choice.level ?? "");
    field(this.#form, "strategy").value = this.choice.strategy ?? "";
    field(this.#form, "clock").checked = Boolean(this.choice.clock);
    find(".problem", HTMLElement, this.#form).textContent = "";
    this.#namePreset();
    this.#dialog.showModal();
  }

  /** @param {api.Rules} rules */
  #fill(rules) {
    for (const box of boxes(this.#form, "sign")) box.checked = rules.operations.includes(box.value);
    field(this.#form, "fractions").checked = rules.fractions;
    field(this.#form, "negatives").checked = rules.negatives;
    field(this.#form, "deck").value = rules.deck;
    field(this.#form, "hand_size").value = String(rules.hand_size);
    field(this.#form, "target").value = String(rules.target ?? "");
  }

  #namePreset() {
    const rules = JSON.stringify(this.#read().rules);
    const named = Object.entries(this.#presets).find(
      ([, preset]) => JSON.stringify(preset) === rules,
    );
    field(this.#form, "preset").value = named?.[0] ?? "";
  }

  #read() {
    const get = (/** @type {string} */ name) => field(this.#form, name);
    return {
      rules: {
        operations: ticked(this.#form, "sign").join(""),
        fractions: get("fractions").checked,
        negatives: get("negatives").checked,
        deck: get("deck").value,
        hand_size: Number(get("hand_size").value),
        target: get("target").value ? Number(get("target").value) : null,
      },
      level: Number(get("level").value) || null,
      strategy: get("strategy").value || null,
      clock: get("clock").checked,
    };
  }
}
