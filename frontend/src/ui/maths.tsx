// How arithmetic, and what is said of it, is written on screen.

import { options } from "preact";
import { _, pgettext } from "../i18n";

export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };
export type Sign = keyof typeof SIGNS;

/** The text with × and ÷ as the reader's schools write them, such as · and : in Germany. */
export const withLocalSigns = (text: string): string =>
  text.replace(/[×÷]/g, (sign) => (sign === "×" ? pgettext("sign", "×") : pgettext("sign", "÷")));

/**
 * Makes all text that is drawn go through `withLocalSigns`. So arithmetic is stored, sent and read
 * aloud in one form, and no screen can forget to change it.
 */
export function writeSignsLocally(): void {
  const local = (child: unknown): unknown =>
    typeof child === "string"
      ? withLocalSigns(child)
      : Array.isArray(child)
        ? child.map(local)
        : child;
  const before = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { children?: unknown };
    if (vnode.type !== "textarea" && props.children) props.children = local(props.children);
    before?.(vnode);
  };
}

export const nameOfSign = (sign: Sign): string =>
  ({ "+": _("plus"), "-": _("minus"), "*": _("times"), "/": _("divided by") })[sign];

/** A hand as it is written, and as the engine reads it: "5 9 11 2 24 → 21". */
export const handInFigures = (hand: { cards: number[]; target: number }): string =>
  `${hand.cards.join(" ")} → ${hand.target}`;

export const clockFace = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

const EXPRESSION = /[(−]*\d[\d/)]*( [+−×÷=] [(−]*\d[\d/)]*)+/g;
const LIST_OF_SIGNS = /[+−×÷]( [+−×÷])+/g;
const STEP_OR_LAST_NUMBER = /(\d+ [+−×÷] )?\S+ = \S| \d+[.?!](?!\d)/g;
/** So many characters fit on a line of the narrowest phone. */
const SHORT = 20;

/** The text, kept on one line. */
export const joined = (text: string) => text.replace(/ /g, "\u00a0");

/**
 * No line breaks inside a short expression, a step or a list of signs, at an equals sign, or before
 * the number that ends a sentence.
 */
export const unbroken = (text: string): string =>
  text
    .replace(EXPRESSION, (expression) =>
      expression.length > SHORT ? expression : joined(expression),
    )
    .replace(LIST_OF_SIGNS, joined)
    .replace(STEP_OR_LAST_NUMBER, joined);

/** Working with no spaces may then break after an equals sign, and not inside a number. */
const inSteps = (text: string) =>
  text.split("=").flatMap((part, at) => (at ? ["=", <wbr key={part} />, part] : [part]));

/** Only the lines of an answer that a span touches, and the span within them. */
export function linesAt(answer: string, [start, end]: [number, number]) {
  const letters = [...answer];
  const from = letters.slice(0, start).lastIndexOf("\n") + 1;
  const to = [...letters, "\n"].indexOf("\n", end);
  const span: [number, number] = [start - from, end - from];
  return { answer: letters.slice(from, to).join(""), span };
}

/** An answer with its fault marked. The span counts code points. */
export function Quote({ answer, span }: { answer: string; span?: [number, number] | null }) {
  const letters = [...answer];
  const [start, end] = span ?? [0, 0];
  return (
    <>
      {inSteps(letters.slice(0, start).join(""))}
      {span && <mark>{letters.slice(start, end).join("")}</mark>}
      {inSteps(letters.slice(end).join(""))}
    </>
  );
}
