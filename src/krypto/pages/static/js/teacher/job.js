// What the teacher's jobs share: a form with a file or pasted text, and a result with notes.

import { element, fill, find, findAll, item, make, setText, show } from "../dom.js";
import { KryptoError } from "../errors.js";
import { toBase64 } from "../files.js";
import { field } from "../forms.js";
import { runEffects } from "../page.js";

/**
 * @typedef {import("../page.js").Page<{error: string,
 *   rules: import("../rules.js").RulesState}>} TeacherPage
 * @typedef {{title: string, notes: string[]}} Summary
 */
/**
 * One go at a job. It is replaced as soon as what it was made from changes.
 * @template Result
 * @typedef {{result?: Result, unclear?: string, effects: (() => unknown)[]}} Attempt
 */

const MOST_MEGABYTES = 20;
const NOTES_SHOWN = 10;
const LAYOUT = ["name_column", "level_column", "delimiter", "encoding", "sheet"];

/** @returns {Attempt<never>} */
export const newAttempt = () => ({ effects: [] });

/** It is filled when opened, as there may be thousands. @param {string} title @param {() => Node[]} contents */
export function fold(title, contents) {
  const details = make("details", {}, make("summary", {}, title));
  details.addEventListener("toggle", () => details.append(...contents()), { once: true });
  return details;
}

/** @param {string[]} notes */
function noteList(notes) {
  const [first, rest] = [notes.slice(0, NOTES_SHOWN).map(item), notes.slice(NOTES_SHOWN)];
  const more = () => [make("p", { class: "lines" }, rest.join("\n"))];
  return rest.length ? [...first, make("li", {}, fold(`And ${rest.length} more`, more))] : first;
}

/** @template {Summary} Result */
export class Job {
  /**
   * @param {TeacherPage} page @param {string} id
   * @param {{attempt: Attempt<Result>}} state The job's part of the page's state.
   * @param {() => Promise<Result>} work
   * @param {(result: Result, name: any) => unknown} download Given the button's value.
   */
  constructor(page, id, state, work, download) {
    this.id = id;
    this.state = state;
    this.form = find(`${id} form`, HTMLFormElement);
    this.submit = () => this.#attempt(work);
    page.onPress(this.form, this.submit);
    // Whichever was given last is the one that counts.
    page.on(this.field("pasted"), "input", () => Object.assign(this.field("file"), { value: "" }));
    // A result must not outlast the text that it was read from, or the way that it was read.
    for (const name of ["pasted", "file", ...LAYOUT])
      page.on(this.field(name), "input", () => this.outdate());
    for (const button of findAll(`${id} .result button`, HTMLButtonElement)) {
      const save = () => state.attempt.result && download(state.attempt.result, button.value);
      page.onPress(button, save);
    }
  }

  outdate() {
    this.state.attempt = newAttempt();
    return this.state.attempt;
  }

  /** @param {() => Promise<Result>} work */
  async #attempt(work) {
    const attempt = this.outdate();
    try {
      attempt.result = await work();
      attempt.effects.push(() => element(`${this.id} h2`).focus());
    } catch (error) {
      const setting = error instanceof KryptoError && LAYOUT.find((name) => name === error.setting);
      if (setting) {
        attempt.unclear = setting;
        attempt.effects.push(() => {
          find(`${this.id} .layout`, HTMLDetailsElement).open = true;
          this.field(setting).focus();
        });
      }
      throw error;
    }
  }

  /** @param {string} name */
  field(name) {
    return field(this.form, name);
  }

  /** The file or the pasted text as a request holds it, or null if there is neither. */
  async upload() {
    const pasted = this.field("pasted").value;
    const content = this.field("file").files?.[0] ?? (pasted.trim() ? new Blob([pasted]) : null);
    if (!content) return null;
    if (content.size > MOST_MEGABYTES * 2 ** 20)
      throw new KryptoError(`A file may be up to ${MOST_MEGABYTES} MB.`);
    const layout = LAYOUT.map((name) => [name, this.field(name).value.trim() || null]);
    return { file: await toBase64(content), layout: Object.fromEntries(layout) };
  }

  draw() {
    const { result, unclear } = this.state.attempt;
    for (const name of LAYOUT) {
      this.field(name).classList.toggle("bad", name === unclear);
      this.field(name).setAttribute("aria-invalid", String(name === unclear));
    }
    show(`${this.id} .result`, result);
    setText(`${this.id} h2`, result?.title);
    fill(`${this.id} .notes`, result?.notes, noteList);
    runEffects(this.state.attempt);
  }
}
