import { ask } from "../api.js";
import { fill, make } from "../dom.js";
import { KryptoError } from "../errors.js";
import { saveFile } from "../files.js";
import { chart, inFigures, quote } from "../views.js";
import { fold, Job } from "./job.js";

/** @typedef {import("./job.js").Summary & {request: Api.MarkRequest, marks: Api.Marks}} Marked */

const HANDS_CHARTED = 12;
const HANDS_LISTED = 300;

/** @param {Api.Marks["pupils"][number]} pupil */
function pupilFold({ name, submission, score, answers }) {
  const title =
    submission > 1
      ? `\u2068${name}\u2069 (submission ${submission}): ${score} of ${answers.length}`
      : `\u2068${name}\u2069: ${score} of ${answers.length}`;
  return fold(title, () =>
    answers.map(({ hand, answer, correct, message }) =>
      make(
        "p",
        { class: correct ? "good" : "bad" },
        make("strong", {}, `${correct ? "✓" : "✗"} ${hand}`),
        quote(answer),
        correct ? "" : message,
      ),
    ),
  );
}

/** @param {Api.Marks["hands"][number]} hand */
const methodsFold = ({ hand, methods }) =>
  fold(methods.length === 1 ? `${hand}: 1 method` : `${hand}: ${methods.length} methods`, () =>
    methods.map(({ answer, names }) =>
      make("p", { class: "good" }, quote(answer), names.join(", ")),
    ),
  );

/** @param {Api.Marks} marks */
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

/**
 * @param {import("./job.js").TeacherPage} page
 * @param {{attempt: import("./job.js").Attempt<Marked>}} state
 */
export function startMarking(page, state) {
  const job = new Job(page, "#marking", state, mark, async ({ request }, ending) =>
    saveFile(`krypto-marks.${ending}`, await ask("teacher/marks.{ending}", { ...request, ending })),
  );

  /** @returns {Promise<Marked>} */
  async function mark() {
    const upload = await job.upload();
    if (!upload) throw new KryptoError("Choose a file, or paste the answers.");
    const request = { ...upload, rules: page.state.rules.choice.rules };
    const marks = await ask("teacher/marks", request);
    const [papers, ignored] = [marks.pupils.length, marks.ignored_columns.join("; ")];
    const title = papers === 1 ? "1 paper marked" : `${inFigures(papers)} papers marked`;
    const notes = ignored ? [`Columns ignored: ${ignored}`, ...marks.notes] : marks.notes;
    return { title, notes, request, marks };
  }

  page.on(job.field("file"), "change", job.submit);
  page.views.push(() => {
    const marks = state.attempt.result?.marks;
    const solved = marks?.hands.filter((hand) => hand.methods.length).slice(0, HANDS_LISTED);
    fill("#marking .charts", marks, charts);
    fill("#marking .pupils", marks?.pupils, (pupils) => pupils.map(pupilFold));
    fill("#marking .found", solved, (hands) => hands.map(methodsFold));
    job.draw();
  });
}
