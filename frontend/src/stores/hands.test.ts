import { expect, test } from "vitest";
import { afresh, handNamed, updateHand } from "./hands";
import { blankHand } from "./record";
import { startedWatch } from "./stopwatch";

test("a hand that comes round again keeps nothing of its last time", () => {
  const id = "K36734P1";
  updateHand(id, { seconds: 9, missedBrackets: true, watch: startedWatch() });
  afresh({ id } as Api.PuzzleView, { guest: true });
  expect(handNamed(id)).toEqual({ ...blankHand(id), guest: true });
});
