import { expect, test } from "vitest";
import { linesAt } from "./maths";

test("a fault is quoted with its own lines, counted in code points", () => {
  const answer = "🙂 5+2=7\n24+9=34\n34/11=3";
  expect(linesAt(answer, [2, 5])).toEqual({ answer: "🙂 5+2=7", span: [2, 5] });
  expect(linesAt(answer, [13, 15])).toEqual({ answer: "24+9=34", span: [5, 7] });
  expect(linesAt(answer, [13, 23])).toEqual({ answer: "24+9=34\n34/11=3", span: [5, 15] });
});
