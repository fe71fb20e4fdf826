// What the teacher's jobs share: a form with a file or pasted text, and a result with notes.

import { field, find, items, make, on, onPress, Trouble } from "../dom.js";
import { toBase64 } from "../files.js";

const MOST_MEGABYTES = 20;
const NOTES_SHOWN = 10;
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

/**
 * Its contents are made when it is opened, since there may be thousands.
 * @param {string} title
 * @param {() => Node[]} contents
 */
export function fold(title, contents) {
  const details = make("details", {}, make("summary", {}, title));
  details.addEventListener("toggle", () => details.append(...contents()), { once: true });
  return details;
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
    // A result must not outlast the text that it was read from, or the way that it was read.
    for (const name of ["pasted", "file", ...LAYOUT]) {
      on(this.field(name), "input", () => this.outdate());
    }
    for (const each of this.result.querySelectorAll("button")) {
      onPress(each, () => busy(() => download(each.value)));
    }
  }

  outdate() {
    this.result.hidden = true;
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
    const rest = notes.slice(NOTES_SHOWN);
    const more = fold(`And ${rest.length} more`, () => [
      make("p", { class: "lines" }, rest.join("\n")),
    ]);
    this.part(".notes").replaceChildren(
      ...items(notes.slice(0, NOTES_SHOWN)),
      ...(rest.length ? [make("li", {}, more)] : []),
    );
    this.part("h2").textContent = title;
    this.result.hidden = false;
    this.part("h2").focus();
  }
}
