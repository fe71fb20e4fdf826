// What the teacher's jobs share: a form with a file or pasted text, and a result with notes.

import { field, find, items, on, onPress, Trouble } from "../dom.js";
import { toBase64 } from "../files.js";

const MOST_MEGABYTES = 20;
const LAYOUT = ["name_column", "level_column", "delimiter", "encoding", "sheet"];

let running = 0;

/** Shows the progress bar meanwhile. @param {() => unknown} work */
export async function busy(work) {
  find("#busy").hidden = !++running;
  try {
    await work();
  } finally {
    find("#busy").hidden = !--running;
  }
}

export class Job {
  /** @param {string} id @param {() => unknown} submit @param {(name: string) => unknown} download */
  constructor(id, submit, download) {
    this.root = find(id);
    this.form = find("form", HTMLFormElement, this.root);
    this.result = this.part(".result");
    onPress(this.form, () => busy(submit));
    // Whichever was given last is the one that counts.
    on(this.field("pasted"), "input", () => {
      this.field("file").value = "";
    });
    for (const each of this.result.querySelectorAll("button")) {
      onPress(each, () => busy(() => download(each.value)));
    }
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, HTMLElement, this.root);
  }

  /** @param {string} name */
  field(name) {
    return field(this.form, name);
  }

  /** The file or the pasted text as the server takes it, or null if there is neither. */
  async upload() {
    const pasted = this.field("pasted").value;
    const content = this.field("file").files?.[0] ?? (pasted.trim() ? new Blob([pasted]) : null);
    if (!content) return null;
    if (content.size > MOST_MEGABYTES * 2 ** 20)
      throw new Trouble(`A file may be up to ${MOST_MEGABYTES} MB.`);
    const layout = Object.fromEntries(
      LAYOUT.map((name) => [name, this.field(name).value.trim() || null]),
    );
    return { file: await toBase64(content), layout };
  }

  /** @param {string} title @param {string[]} notes */
  showResult(title, notes) {
    const shown =
      notes.length > 12 ? [...notes.slice(0, 10), `And ${notes.length - 10} more notes.`] : notes;
    this.part(".notes").replaceChildren(...items(shown));
    this.part("h2").textContent = title;
    this.result.hidden = false;
    this.part("h2").focus();
  }
}
