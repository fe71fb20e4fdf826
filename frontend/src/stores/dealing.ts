// Getting a hand: by a choice of rules, by its link, or to fit the child.

import { ask } from "../engine/ask";
import { unlessRefused } from "../engine/errors";
import { _ } from "../i18n";
import { linked } from "./address";
import { seenLately } from "./hands";
import { player, updatePlayer } from "./players";
import type { Choice } from "./schemas";
import { problem } from "./screen";

export const deal = ({ rules, level, strategy }: Choice, seen?: string[]) =>
  ask("deal", { rules, level, strategy, seen });

/** The puzzle with this ID, or else the fallback. A mistyped link is explained. */
export function puzzleOr(
  id: string | null | undefined,
  fallback: () => Promise<Api.PuzzleView>,
): Promise<Api.PuzzleView> {
  if (!id) return fallback();
  return unlessRefused(ask("puzzles/{puzzle_id}", { puzzle_id: id }), (why) => {
    if (linked("hand")) problem.value = _("{why} Here is another hand.", { why });
    return fallback();
  });
}

/** What tells one set of rules from another. Stored skills are named by it, so its order is fixed. */
export const keyOf = (rules: Api.Rules | undefined): string =>
  rules
    ? String([
        rules.operations,
        rules.fractions,
        rules.negatives,
        rules.deck,
        rules.hand_size,
        rules.target,
      ])
    : "";

/** A hand that fits the child, once their last hand, or what they said of it, is counted. */
export async function fitted(
  { rules, strategy }: Choice,
  news: Pick<Api.FitRequest, "last" | "showing"> = {},
): Promise<Api.FitView> {
  const { skills, progress } = player.value;
  const [skill, stage, seen] = [skills[keyOf(rules)], progress.stage, seenLately()];
  const fit = await ask("fit", { rules, strategy, skill, stage, seen, ...news });
  if (news.last || news.showing)
    updatePlayer((record) => ({ skills: { ...record.skills, [keyOf(rules)]: fit.skill } }));
  return fit;
}
