/** The lab's question and answer as sentences. */

import type { DeckReply } from "../../../runtime/core";
import { points, withMargin } from "../values";
import type { Condition, Lab } from "./lab";
import { PRESETS } from "./presets";

function conditionInWords({ how, count, upTo, tag }: Condition): string {
  const words = { min: "at least", max: "at most", exactly: "exactly", between: `${count} to` };
  if (how !== "min" && how !== "between" && count.trim() === "0") return `no ${tag}`;
  return `${words[how]} ${how === "between" ? upTo : count} ${tag}`;
}

export function goalInWords({ goal }: Lab): string {
  const list = new Intl.ListFormat("en-GB");
  return goal.map((conditions) => list.format(conditions.map(conditionInWords))).join("; or ");
}

export function whenInWords({ turn, seat }: Lab): string {
  return `${turn === "0" ? "in the opening hand" : `by turn ${turn}`}, going ${seat}`;
}

export function answerInWords(lab: Lab, reply: DeckReply): string {
  return `${withMargin(reply.probability)} to have ${goalInWords(lab)} ${whenInWords(lab)}.`;
}

export function forumText(lab: Lab, reply: DeckReply): string {
  const { without_mulligan: plain, gain, method, assumptions } = reply;
  return [
    `${PRESETS[lab.game].label}: ${answerInWords(lab, reply)}`,
    plain && gain && `Without mulligans: ${withMargin(plain)} (${points(gain)} points with them).`,
    `${method === "exact" ? "Exact" : "Simulated"}. ${assumptions}`,
  ]
    .filter(Boolean)
    .join("\n");
}
