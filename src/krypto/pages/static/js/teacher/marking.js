import * as api from "../api.js";
import { make, on, plural, Trouble } from "../dom.js";
import { saveFile } from "../files.js";
import { chart, quote } from "../views.js";
import { busy, fold, Job } from "./job.js";

const HANDS_CHARTED = 12;
const HANDS_LISTED = 300;

/** @param {api.Marks["pupils"][number]} pupil */
function pupilFold({ name, submission, score, answers }) {
  const again = submission > 1 ? ` (submission ${submission})` : "";
  return fold(`\u2068${name}\u2069${again}: ${score} of ${answers.length}`, () =>
    answers.map(({ hand, answer, correct, message }) =>
      make(
        "p",
        { class: correct ? "good" : "bad" },
        make("strong", {}, `${correct ? "✓" : "✗"} ${hand}`),
        quote(answer, null),
        correct ? "" : message,
      ),
    ),
  );
}

/** @param {api.Marks["hands"][number]} hand */
const methodsFold = ({ hand, methods }) =>
  fold(`${hand}: ${plural(methods.length, "method")}`, () =>
    methods.map(({ answer, names }) =>
      make("p", { class: "good" }, quote(answer, null), names.join(", ")),
    ),
  );

/** @param {api.Marks} marks */
function charts({ hands, mistakes }) {
  const missed = hands.slice(0, HANDS_CHARTED).map(({ hand, right, asked }) => ({
    label: hand,
    size: 1 - right / asked,
    text: `${asked - right} of ${asked}`,
  }));
  const kinds = mistakes.map(({ title, count }) => ({
    label: title,
    size: count,
    text: String(count),
  }));
  const drawn = [
    chart("Hardest hands: how many missed", missed),
    ...(kinds.length ? [chart("Commonest mistakes", kinds)] : []),
  ];
  return drawn.map((each) => make("div", { class: "panel" }, each));
}

/** @param {() => api.Order} order @returns {() => void} Call it when the rules change. */
export function startMarking(order) {
  let marked = {};
  const job = new Job("#marking", mark, async (ending) =>
    saveFile(`krypto-marks.${ending}`, await api.teacherFile(`marks.${ending}`, marked)),
  );

  async function mark() {
    job.outdate();
    const upload = await job.upload();
    if (!upload) throw new Trouble("Choose a file, or paste the answers.");
    marked = { ...upload, rules: order().rules };
    const marks = await api.marks(marked);
    const ignored = marks.ignored_columns.length
      ? [`Columns ignored: ${marks.ignored_columns.join("; ")}`]
      : [];
    const solved = marks.hands.filter((hand) => hand.methods.length).slice(0, HANDS_LISTED);
    job.part(".charts").replaceChildren(...charts(marks));
    job.part(".pupils").replaceChildren(...marks.pupils.map(pupilFold));
    job.part(".found").replaceChildren(...solved.map(methodsFold));
    job.showResult(`${plural(marks.pupils.length, "paper")} marked`, [...ignored, ...marks.notes]);
  }

  on(job.field("file"), "change", () => busy(mark));
  return () => job.outdate();
}
