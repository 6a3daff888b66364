/** The casting table in words, for the page and for copying. */

import type { CastTableReply } from "../../../runtime/core";
import { plural } from "../../../ui";
import { withMargin } from "../values";

export function unknownCaveat({ unknown }: CastTableReply): string {
  return `With ${plural(unknown.length, "unknown card")} counted as making no mana`;
}

export function castingMethod({ assumptions, trials }: CastTableReply): string {
  return `${assumptions} ${trials ? `From ${plural(trials, "simulated game")}.` : "Counted exactly."}`;
}

export function castingTable(reply: CastTableReply) {
  const caveat = reply.unknown.length > 0 ? `${unknownCaveat(reply)}. ` : "";
  return {
    head: ["Spell", "Turn", "Paid for on curve"],
    rows: reply.rows.map((row) => [row.name, `${row.turn}`, withMargin(row.probability)]),
    note: `Casting: ${caveat}${castingMethod(reply)}`,
  };
}
