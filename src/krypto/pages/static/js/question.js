// Asking before something that cannot be undone.

import { startDialog } from "./dialog.js";
import { element, setText } from "./dom.js";

/** @param {import("./page.js").Page} page */
export function startQuestions(page) {
  /** @type {(answer: string | null) => void} */
  let settle = () => {};
  const dialog = startDialog(page, "#asking", () => settle(null));

  /**
   * The first answer has the focus, so it should be the harmless one. Escape gives null.
   * @param {string} question @param {string[]} answers @returns {Promise<string | null>}
   */
  return (question, answers) =>
    new Promise((resolve) => {
      settle = resolve;
      /** @param {string} answer */
      const give = (answer) => () => {
        resolve(answer);
        dialog.close();
      };
      setText("#asking-text", question);
      element("#asking-answers").replaceChildren(
        ...answers.map((answer, at) =>
          page.button(answer, give(answer), at ? {} : { class: "primary" }),
        ),
      );
      dialog.open();
    });
}
