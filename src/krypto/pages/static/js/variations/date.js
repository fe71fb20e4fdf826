import * as api from "../api.js";
import { field, items, on } from "../dom.js";
import { recall, rememberRecent } from "../storage.js";
import { Panel } from "./panel.js";

/** @type {Record<string, string>} */
const OPTION_NAMES = { join: "joined digits", "any-order": "any order" };

export function startDate() {
  const panel = new Panel("date", request, refresh, (answer) => {
    rememberRecent(key, [...new Set([...found(), answer])]);
    listFound();
  });
  let key = "";

  const found = () => recall(key, ["string"], /** @type {string[]} */ ([]));
  const listFound = () => panel.part(".found").replaceChildren(...items(found()));

  function request() {
    const today = new Date().toLocaleDateString("en-US", { dateStyle: "long" });
    return {
      date: field(panel.options, "date").value.trim() || today,
      join: field(panel.options, "join").checked,
      any_order: field(panel.options, "any_order").checked,
    };
  }

  async function refresh() {
    const { date, digits, instructions, equations, remedies } = await api.date(request());
    const remedy = remedies.find(({ options }) => options.every((name) => name in OPTION_NAMES));
    const advice = remedy
      ? `Allow ${remedy.options.map((name) => OPTION_NAMES[name]).join(" and ")}`
      : "Try another date";
    const task = equations.length
      ? `Put in one equals sign, and make it true. ${instructions}`
      : `No equation was found for this date. ${advice} below.`;
    key = `date.${date}`;
    panel.show(digits, `${date}: ${task}`);
    panel.part(".hints").replaceChildren();
    listFound();
  }

  on(panel.part(".hint"), "click", async () => {
    const hints = await api.variationHints("date", request());
    const list = panel.part(".hints");
    list.append(...items(hints.slice(list.children.length).slice(0, 1)));
  });
  return refresh();
}
