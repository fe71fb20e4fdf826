import * as api from "../api.js";
import { button, find, make, on, plural, ticked } from "../dom.js";
import { saveFile } from "../files.js";
import { busy, Job } from "./job.js";

/** @param {api.Puzzle} puzzle */
const written = (puzzle) => `${puzzle.cards.join(" ")} → ${puzzle.target}`;

/** @param {() => api.Order} order @returns {() => void} Call it when the rules change. */
export function startWorksheets(order) {
  const job = new Job("#worksheets", preview, async (name) =>
    saveFile(`krypto-${name}`, await api.teacherFile(`print/${name}`, printing())),
  );
  const value = (/** @type {string} */ name) => job.field(name).value.trim();
  /** @type {(api.Pupil & {hands?: string[]})[]} */
  let sheets = [];
  let seed = "";
  let swaps = 0;

  const dealing = () => ({ sheets, rules: order().rules, strategy: order().strategy });
  const printing = () => ({
    ...dealing(),
    kind: value("kind"),
    month: value("month"),
    date_format: value("date_format"),
    fours: {
      digits: value("digits"),
      allow: ticked(job.form, "allow"),
      up_to: Number(value("up_to")),
    },
    paper: value("paper"),
    large_print: job.field("large_print").checked,
    title: value("title"),
    address: value("address") || null,
  });

  async function preview() {
    job.outdate();
    const upload = await job.upload();
    const { pupils, notes } = upload
      ? await api.roster(upload)
      : { pupils: [{ name: "", level: null }], notes: [] };
    sheets = pupils.map(({ name, level }) => ({ name, level: level ?? order().level ?? null }));
    seed = value("seed") || Math.random().toString(36).slice(2, 8);
    swaps = 0;
    const ofHands = value("kind") === "hands";
    const dealt = ofHands
      ? await api.planSheets({ ...dealing(), seed, count: Number(value("count")) })
      : [];
    for (const [place, hands] of dealt.entries())
      sheets[place].hands = hands.map((hand) => hand.id);
    job.part(".sheets").replaceChildren(...dealt.map(sheetPanel));
    await drawFirstPage();
    job.showResult(
      plural(sheets.length, "sheet") + (ofHands ? `, from the seed ${seed}` : ""),
      notes,
    );
  }

  async function drawFirstPage() {
    const picture = find("img", HTMLImageElement, job.root);
    const page = await api.teacherFile("print/preview.png", printing());
    URL.revokeObjectURL(picture.src);
    picture.src = URL.createObjectURL(page);
  }

  /** @param {api.Puzzle[]} hands @param {number} sheet */
  function sheetPanel(hands, sheet) {
    const name = sheets[sheet].name || "No name";
    const lines = hands.map((puzzle, place) => {
      const text = make("span", { "aria-live": "polite" }, written(puzzle));
      const swap = async () => {
        const fresh = await api.swapHand({ ...dealing(), sheet, seed: `${seed}/${++swaps}` });
        sheets[sheet].hands?.splice(place, 1, fresh.id);
        text.textContent = written(fresh);
        if (sheet === 0) await drawFirstPage();
      };
      const label = { "aria-label": `Swap hand ${place + 1} for ${name}` };
      return make(
        "li",
        { class: "row" },
        text,
        button("Swap", () => busy(swap), label),
      );
    });
    return make(
      "div",
      { class: "panel" },
      make("h3", {}, make("bdi", {}, name)),
      make("ol", {}, ...lines),
    );
  }

  function showKind() {
    for (const part of job.root.querySelectorAll("[data-kind]")) {
      part.toggleAttribute("hidden", part.getAttribute("data-kind") !== value("kind"));
    }
  }

  const outdate = () => job.outdate();
  on(job.field("kind"), "change", showKind);
  for (const name of ["kind", "count", "seed"]) on(job.field(name), "input", outdate);
  // The look of the page can change without dealing again, which would lose the swaps.
  on(job.form, "change", () => job.result.hidden || busy(drawFirstPage));
  showKind();
  return outdate;
}
