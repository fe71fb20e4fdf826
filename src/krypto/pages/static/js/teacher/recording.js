// Adding marked papers to a class's term, once it is settled whose each one is.

import { today } from "../days.js";
import { changed, fillList, find, make, setText, show } from "../dom.js";
import { KryptoError } from "../errors.js";
import { field, readForm } from "../forms.js";
import { counted } from "../views.js";
import { addWork, namesIn, resultOf } from "./school.js";

/** @typedef {import("./marking.js").Marked & {owners?: number[], savedAs?: number}} Marked */
/** @typedef {import("./school.js").SchoolClass} SchoolClass */

const ID = "#recording";
const NOBODY = 0;
const LONGEST_KEPT = 200; // letters of an answer

/** A name's words in any order, so that "Lee, Ann" is "Ann Lee". @param {string} name */
const wordsOf = (name) =>
  String(
    name
      .toLowerCase()
      .normalize("NFD")
      .match(/[\p{L}\p{N}]+/gu)
      ?.sort(),
  );

/** Whose each paper seems to be. A form's later submissions do not count. @param {Api.Marks} marks @param {SchoolClass} within */
function guessOwners({ pupils }, within) {
  const names = [...namesIn(within)];
  return pupils.map(({ name, number, code, submission }) => {
    const fitting = names.filter(([own, known]) =>
      number ? own === number : wordsOf(known) === wordsOf(name),
    );
    return fitting.length === 1 && (code || submission === 1) ? fitting[0][0] : NOBODY;
  });
}

/** @param {Api.MarkedPupil} paper @param {number} owner @returns {import("./school.js").Result} */
function asResult({ answers, slips, code }, owner) {
  /** @type {import("./school.js").Written[]} */
  const written = answers.flatMap(({ hand, answer, mark }, place) =>
    !code && "W?".includes(mark)
      ? [[place, hand, [...answer].slice(0, LONGEST_KEPT).join("")]]
      : [],
  );
  const [marks, mistakes] = [answers.map((each) => each.mark), answers.map((each) => each.mistake)];
  return [owner, marks.join(""), mistakes.join(""), slips, code?.replace(/-/g, "") ?? "", written];
}

/** @param {import("./desk.js").Desk} desk @param {() => Marked | null} onShow */
export function startRecording(desk, onShow) {
  const { state } = desk;
  const form = find(ID, HTMLFormElement);

  /** @param {Marked} marked @param {SchoolClass} kept */
  function workFor(marked, kept) {
    const { title, date } = readForm(form);
    const letters = marked.marks.pupils[0].code && marked.request.homework;
    const known = kept.works.find((work) =>
      letters ? work.letters === letters : work.id === marked.savedAs,
    );
    if (known && !letters) Object.assign(known, { title, date, results: [] });
    return known ?? addWork(kept, { title, date, letters: null });
  }

  function record() {
    const marked = onShow();
    if (!marked?.owners) return;
    // Of a pupil's codes, the last counts.
    const papers = new Map(
      marked.owners.map((owner, paper) => [owner, marked.marks.pupils[paper]]),
    );
    papers.delete(NOBODY);
    if (!papers.size) throw new KryptoError("Say whose papers these are first.");
    desk.change((kept) => {
      const work = workFor(marked, kept);
      for (const [owner, paper] of papers) {
        const [before, result] = [resultOf(work, owner), asResult(paper, owner)];
        // A code that is pasted again must not undo what the teacher has ruled since.
        if (before?.[4] && before[4] === result[4] && !/[rw]/.test(result[1])) continue;
        work.results = [...work.results.filter((other) => other !== before), result];
      }
      marked.savedAs = work.id;
    });
    state.done = `The marks of ${counted(papers.size, "pupil")} are in the term of ${state.inHand?.name}.`;
  }

  desk.views.push(() => {
    const [marked, { inHand }] = [onShow(), state];
    show(ID, marked?.marks.pupils.length && inHand);
    if (!marked || !inHand) return;
    const isNew = !marked.owners;
    marked.owners ??= guessOwners(marked.marks, inHand);
    const { owners, marks } = marked;
    const unknown = owners.filter((owner) => owner === NOBODY).length;
    if (isNew) find(`${ID} details`, HTMLDetailsElement).open = unknown > 0;
    setText(`${ID} h3`, `Keep these marks for ${inHand.name}`);
    setText(
      `${ID} summary`,
      unknown
        ? `${counted(unknown, "paper")} will be left out, unless you say whose`
        : "Every paper has its pupil",
    );
    show("#naming-work", !(marks.pupils[0]?.code && marked.request.homework));
    const options = [
      [String(NOBODY), "Leave out"],
      ...[...namesIn(inHand)].map(([number, name]) => [String(number), name]),
    ];
    if (changed(ID, options) || isNew) fillList(`${ID} ul`, [], () => make("li"));
    const rows = marks.pupils.map(({ name, submission }, paper) => ({ name, submission, paper }));
    fillList(`${ID} ul`, rows, ({ name, submission, paper }) => {
      const label = submission > 1 ? `${name} (submission ${submission})` : name;
      const choose = (/** @type {string} */ owner) => owners.splice(paper, 1, Number(owner));
      return make(
        "li",
        {},
        make("bdi", {}, label),
        desk.select(`Pupil for ${label}`, options, String(owners[paper]), choose),
      );
    });
  });

  field(form, "date").value = today();
  desk.onPress(form, record);
}
