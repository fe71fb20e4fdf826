import * as api from "../api.js";
import { button, field, ticked } from "../dom.js";
import { recall, remember } from "../storage.js";
import { tell } from "../views.js";
import { Panel } from "./panel.js";

export function startFours() {
  const panel = new Panel("fours", request, refresh, (_, { value, pretty }) => {
    remember(key(), [...filled().set(Number(value), pretty ?? "")]);
    return refresh();
  });

  /** A board belongs to its digits, so adding a rule keeps what has been found. */
  const key = () => `fours.${request().digits}`;
  const filled = () =>
    new Map(recall(key(), [["number", "string"]], /** @type {[number, string][]} */ ([])));

  function request() {
    const get = (/** @type {string} */ name) => field(panel.options, name);
    return {
      digits: get("digits").value.replace(/\s/g, ""),
      allow: ticked(panel.options, "allow"),
      fractions: get("fractions").checked,
      negatives: get("negatives").checked,
      in_order: !get("any_order").checked,
      up_to: Number(get("up_to").value),
    };
  }

  /** @param {number} number @param {string | undefined} made @param {boolean} missing */
  function square(number, made, missing) {
    let rung = 0;
    const press = async () => {
      if (made) return tell(panel.message, "good", `${number} = ${made}`);
      const hints = await api.variationHints("fours", { ...request(), number });
      tell(panel.message, "", `For ${number}: ${hints[Math.min(rung++, hints.length - 1)]}`);
      panel.message.scrollIntoView({ block: "nearest" });
    };
    const kind = made ? "primary" : missing ? "unknown" : "";
    const label = `${number}${made ? " ✓" : ""}`;
    return button(label, press, {
      class: kind,
      "aria-label": missing && !made ? `${label}, no way known` : label,
    });
  }

  async function refresh() {
    const { digits, instructions, missing } = await api.fours(request());
    const numbers = Array.from({ length: request().up_to + 1 }, (_, number) => number);
    const made = filled();
    const done = numbers.filter((number) => made.has(number)).length;
    const known = numbers.filter((number) => made.has(number) || !missing.includes(number)).length;
    panel.show(digits, `Make as many numbers as you can. ${instructions}`);
    panel.part(".tally").textContent =
      `You have ${done} of ${known}. Pick a number for a hint. Dotted ones need more rules.`;
    panel
      .part(".numbers")
      .replaceChildren(
        ...numbers.map((number) => square(number, made.get(number), missing.includes(number))),
      );
  }

  return refresh();
}
