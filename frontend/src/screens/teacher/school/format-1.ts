// Moving classes and worksheets out of local storage, where format 1 kept them.
// An item goes only once what it held has been stored. One that cannot be read stays.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { askToTheEnd } from "../../../engine/ask";
import { unlessRefused } from "../../../engine/errors";
import { Choice, Count, Day, parseJson, Text } from "../../../stores/schemas";
import { Item, namesUnder, readItem, readText, remove } from "../../../stores/storage";
import type { Sheets } from "../sheets/printing";
import { classesOf, school } from "./school";

const OldSet = v.object({
  seed: Text,
  day: Day,
  pupils: v.array(
    v.object({
      name: Text,
      level: v.nullish(Count, null),
      stage: v.nullish(Text, null),
      large_print: v.optional(v.boolean(), false),
    }),
  ),
  hands: v.array(v.array(v.object({ id: Text }))),
  order: Choice,
  form: v.object({
    kind: v.picklist(["hands", "dates", "fours"]),
    title: v.optional(Text, "Krypto"),
    paper: v.optional(v.picklist(["a4", "letter"]), "a4"),
    large_print: v.optional(v.boolean(), false),
    qr: v.optional(v.boolean(), false),
    month: v.optional(Text),
    date_format: v.optional(Text, "m/d/yy"),
    digits: v.optional(Text, "4444"),
    allow: v.array(Text),
    up_to: v.nullish(Count),
  }),
});
type OldSet = v.InferOutput<typeof OldSet>;

/** The text of each item that could not be moved. */
export const leftBehind = signal<string[]>([]);

/** They are found by their names, since the list of them may be damaged. */
export const oldItems = (): string[] => [...namesUnder("class."), ...namesUnder("sheets")];

export function migrate(): Promise<void> {
  return school.inTurn(async () => {
    const damaged: string[] = [];
    for (const name of oldItems()) {
      const text = readText(name) ?? "";
      const moving = name === "sheets" ? moveSheets(text) : moveClass(text);
      const isMoved = await unlessRefused(moving, () => null);
      if (isMoved) remove(name);
      if (isMoved === null) damaged.push(text);
    }
    if (!oldItems().length) remove("classes");
    leftBehind.value = damaged;
    school.forgetSteps();
  });
}

/** Resolves to whether it is stored, or to `null` if it cannot be read. So does `moveSheets`. */
async function moveClass(text: string): Promise<boolean | null> {
  const item = parseJson(text);
  if (!v.is(Item, item) || item.version !== 1) return null;
  const [record, other] = [JSON.stringify(item.value), school.find(Object(item.value).id)?.record];
  const kept = await askToTheEnd("teacher/class/load", { record, version: 1, other });
  return school.commit("", classesOf(kept));
}

async function moveSheets(text: string): Promise<boolean | null> {
  const { value: sets = [], isWhole } = readItem(text, v.array(OldSet));
  let isSaved = true;
  for (const old of sets.reverse()) {
    const { record, view } = classFor(old) ?? (await school.realClass());
    const changes = [{ type: "keep sheets" as const, ...asSheetSet(old, view) }];
    const kept = await askToTheEnd("teacher/class/change", { record, changes, now: 0 });
    isSaved = (await school.commit("", classesOf(kept))) && isSaved;
  }
  return isWhole ? isSaved : null;
}

/** Format 1 did not say which class a set was for. */
function classFor({ pupils }: OldSet): Api.KeptClass | undefined {
  const shared = ({ view }: Api.KeptClass) =>
    view.pupils.filter(({ name }) => pupils.some((each) => each.name === name)).length;
  return [...school.real.value].sort((a, b) => shared(b) - shared(a))[0];
}

function asSheetSet(old: OldSet, view: Api.ClassView): Sheets {
  const { title, month, up_to, ...look } = old.form;
  const { rules = null, strategy = null } = old.order;
  return {
    id: old.seed,
    name: title.trim() || "Krypto",
    day: old.day,
    sheets: old.pupils.map(({ name, level, stage, large_print }, place) => ({
      name,
      pupils: view.pupils.filter((pupil) => pupil.name === name).map(({ id }) => id),
      placing: { level, stage },
      large_print,
      language: null,
      hands: old.hands[place]?.map(({ id }) => id) ?? [],
    })),
    printing: { ...look, rules, strategy, month: month || old.day.slice(0, 7), up_to: up_to ?? 0 },
  };
}
