// How the server's results look, wherever they are shown.

import { items, make } from "./dom.js";

/** @typedef {"" | "good" | "bad"} Tone */

/** @param {HTMLElement} message @param {Tone} tone @param {(Node | string)[]} parts */
export function tell(message, tone, ...parts) {
  message.className = `message ${tone}`;
  message.replaceChildren(...parts);
}

/** An answer with its fault marked. @param {string} answer @param {[number, number] | null} span */
export function quote(answer, span) {
  const letters = [...answer]; // the span counts code points
  const [start, end] = span ?? [0, 0];
  const fault = span ? make("mark", {}, letters.slice(start, end).join("")) : "";
  const [before, after] = [letters.slice(0, start).join(""), letters.slice(end).join("")];
  return make("span", { class: "quote" }, before, fault, after);
}

/**
 * @param {HTMLElement} message
 * @param {string | null} typed The answer, if it was typed and so can be pointed at.
 * @param {{correct: boolean, message: string, span: [number, number] | null}} verdict
 */
export function tellVerdict(message, typed, verdict) {
  const pointer = typed && verdict.span ? quote(typed, verdict.span) : "";
  tell(message, verdict.correct ? "good" : "bad", pointer, verdict.message);
}

/** @param {string[]} lines */
export const stepList = (lines) => make("ol", { class: "steps" }, ...items(lines));

/** @param {import("./api.js").Expression} made */
export const equation = (made) => `${made.pretty} = ${made.value}`;

/** @param {import("./api.js").Solved} solved */
export const noSolution = ({ nearest }) =>
  `There is no solution.${nearest ? ` The nearest is ${equation(nearest)}.` : ""}`;

/** @param {import("./api.js").Strategy} strategy */
export const talkThrough = ({ explanation, solution }) => [
  ...explanation.map((line) => make("p", {}, line)),
  ...(solution ? [stepList(solution.pretty_steps)] : []),
];

/**
 * A bar chart that is also a table, so that it can be read aloud.
 * @param {string} caption
 * @param {{label: string, size: number, text: string}[]} bars
 */
export function chart(caption, bars) {
  const longest = Math.max(...bars.map((bar) => bar.size)) || 1;
  const rows = bars.map(({ label, size, text }) => {
    const bar = make("span", { class: "bar" });
    bar.style.setProperty("--share", String(size / longest));
    return make("tr", {}, make("th", { scope: "row" }, label), make("td", {}, bar, text));
  });
  const narrow = bars.every((bar) => bar.label.length < 4) ? "narrow" : "";
  return make(
    "table",
    { class: `chart ${narrow}` },
    make("caption", {}, caption),
    make("tbody", {}, ...rows),
  );
}

/**
 * A row of buttons with one pressed. They are made once, so that the keyboard keeps its place.
 * @param {HTMLElement} row
 * @param {string[]} labels
 * @param {number} chosen
 * @param {(place: number) => void} choose
 */
export function showTabs(row, labels, chosen, choose) {
  for (const [place, label] of labels.entries()) {
    if (!row.children[place]) {
      row.appendChild(make("button", { type: "button" })).onclick = () => choose(place);
    }
    row.children[place].textContent = label;
    row.children[place].setAttribute("aria-pressed", String(place === chosen));
  }
}
