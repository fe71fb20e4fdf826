// A page's choice of rules, and dealing by it.

import { ask } from "./api.js";
import { isRefusal } from "./errors.js";
import { recall } from "./storage.js";

/** @typedef {Pick<Api.DealRequest, "rules" | "level" | "strategy">} Order */
/** @typedef {Order & {clock?: boolean}} Choice With no rules, free play fits the child, and the rest are standard. */
/** @typedef {{key: string, choice: Choice, error: string, offered?: Api.Choices}} RulesState */

const CHOICE = {
  rules: {
    operations: "string",
    fractions: "boolean",
    negatives: "boolean",
    deck: "string",
    hand_size: "number",
    target: "number?",
  },
  level: "number?",
  strategy: "string?",
  clock: "boolean",
};

/** Each page keeps its own choice. @param {string} name @returns {RulesState} */
export function recallRules(name) {
  const key = `rules.${name}`;
  const unchosen = recall(key, { rules: "undefined", clock: "boolean" }, { clock: false });
  return { key, choice: recall(key, CHOICE, { clock: unchosen.clock }), error: "" };
}

/** @param {Order} order */
export const orderOf = ({ rules, level, strategy }) => ({ rules, level, strategy });

/** @param {Order} order @param {string[]} [seen] The IDs of hands to avoid. */
export const deal = (order, seen) => ask("deal", { ...orderOf(order), seen });

/**
 * A hand by the choice, or by none if what was stored cannot be dealt.
 * @param {RulesState} rules @param {(order: Order) => Promise<Api.PuzzleView>} dealBy
 */
export async function firstDeal(rules, dealBy = deal) {
  try {
    return await dealBy(rules.choice);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    rules.choice = {};
    return dealBy({});
  }
}
