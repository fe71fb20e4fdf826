// What the two games with digits share: their options, their digits, and a typed answer.

import * as api from "../api.js";
import { card } from "../cards.js";
import { field, find, on } from "../dom.js";
import { celebrate } from "../motion.js";
import { recall, remember } from "../storage.js";
import { tell, tellVerdict } from "../views.js";

export class Panel {
  /**
   * @param {"date" | "fours"} game
   * @param {() => object} request The options, as the server takes them.
   * @param {() => unknown} refresh
   * @param {(answer: string, verdict: api.Verdict) => unknown} onRight
   */
  constructor(game, request, refresh, onRight) {
    this.root = find(`#${game}`);
    this.message = this.part(".message");
    this.options = find(".options", HTMLFormElement, this.root);
    this.#restore(recall(`options.${game}`, [["string", "string"]], null));
    const change = async () => {
      tell(this.message, "");
      await refresh();
      remember(`options.${game}`, [...new FormData(this.options)]);
    };
    on(this.options, "change", change);
    on(this.options, "submit", change);

    const form = find(".answer", HTMLFormElement, this.root);
    const typed = field(form, "answer");
    typed.value = recall(`draft.${game}`, "string", "");
    on(typed, "input", () => remember(`draft.${game}`, typed.value));
    on(form, "submit", async () => {
      const answer = typed.value;
      const verdict = await api.checkVariation(game, { ...request(), answer });
      tellVerdict(this.message, answer, verdict);
      if (!verdict.correct) return;
      typed.value = "";
      remember(`draft.${game}`, "");
      celebrate(this.part(".felt"));
      await onRight(answer, verdict);
    });
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, HTMLElement, this.root);
  }

  /** @param {string} digits @param {string} instructions */
  show(digits, instructions) {
    this.part(".digits").replaceChildren(...[...digits].map(card));
    this.part(".instructions").textContent = instructions;
  }

  /** @param {[string, string][] | null} saved */
  #restore(saved) {
    for (const control of saved ? this.options.querySelectorAll("input, select") : []) {
      const input = /** @type {HTMLInputElement} */ (control);
      const values = saved?.filter(([name]) => name === input.name).map(([, value]) => value) ?? [];
      if (input.type === "checkbox") input.checked = values.includes(input.value);
      else input.value = values[0] ?? input.value;
    }
  }
}
