// Free play that fits the child. The engine has the rule, and the browser keeps its two numbers.

import { ask } from "../api.js";
import { forget, recall, remember } from "../storage.js";
import { seenLately } from "./progress.js";
import { recordOf } from "./record.js";

const SKILL = { height: "number", stride: "number" };

/** Each set of rules has a skill of its own. @param {Api.Rules} [rules] */
const nameFor = (rules) => (rules ? `skill.${Object.values(rules).join()}` : "skill");

export const forgetSkill = () => forget(nameFor());

/**
 * A hand that fits the child, once their last hand is taken into account.
 * @param {import("../rules.js").Order} order @param {Api.FitRequest["showing"]} showing
 */
export async function fitted({ rules, strategy }, showing = null) {
  const stored = recall(nameFor(rules), SKILL, /** @type {Api.Skill | null} */ (null));
  const skill = stored && { height: Math.round(stored.height), stride: Math.round(stored.stride) };
  const { stage } = recordOf();
  const fit = await ask("fit", { rules, strategy, skill, showing, stage, seen: seenLately() });
  if (showing) remember(nameFor(rules), fit.skill);
  return fit;
}
