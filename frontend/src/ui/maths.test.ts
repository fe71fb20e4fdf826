import { expect, test } from "vitest";
import { linesAt, unbroken } from "./maths";

test("a fault is quoted with its own lines, counted in code points", () => {
  const answer = "🙂 5+2=7\n24+9=34\n34/11=3";
  expect(linesAt(answer, [2, 5])).toEqual({ answer: "🙂 5+2=7", span: [2, 5] });
  expect(linesAt(answer, [13, 15])).toEqual({ answer: "24+9=34", span: [5, 7] });
  expect(linesAt(answer, [13, 23])).toEqual({ answer: "24+9=34\n34/11=3", span: [5, 15] });
});

test.each([
  "One way: 1~+~6~−~3",
  "Put brackets in 4~+~3~×~5~−~1 to make~34.",
  "(4~+~3)~×~5~=~35, 35~−~1/2~=~69/2",
  "Use +~−~×~÷. No fractions.",
  "(24 + 9) ÷ 11 × (5~+~2)~=~21",
])("a line may break only at the spaces of %s", (text) => {
  expect(unbroken(text.replace(/~/g, " ")).replace(/\u00a0/g, "~")).toBe(text);
});
