/** The flop tool's answer as sentences, and as a table for writers. */

import { texturesInWords } from "../../poker/flops/TexturePicker";
import type { FlopReply } from "../../runtime/core";
import type { ResultTable } from "../../sharing/markup";
import { count, decimal, GAMES, margin, oneIn, percent, plural } from "../../ui";
import type { FlopAsked } from "./question";
import { ticksInWords } from "./ticks";

export function givenInWords({ given }: FlopAsked): string {
  return texturesInWords(given);
}

/** "set, if the flop is monotone" */
export function hopedFor(asked: FlopAsked): string {
  return ticksInWords(asked, asked.game) + condition(asked);
}

function condition(asked: FlopAsked): string {
  return asked.given.length > 0 ? `, if the flop is ${givenInWords(asked)}` : "";
}

export function howCounted({ trials, combos }: FlopReply): string {
  if (trials) return `Simulated: ${count(trials)} hands and flops. ± is the 95% margin, in points.`;
  const each = `, once for each of the ${count(combos)} combos, by its weight`;
  return `Exact: every flop was counted${combos > 1 ? each : ""}.`;
}

/** Odds such as "8.2 to 1". There are none for what never happens. */
export function toOne(odds: number | null | undefined): string {
  if (odds === null || odds === undefined) return "–";
  if (odds > 0 && odds < 0.995) return `1 to ${decimal(1 / odds, odds > 0.01 ? 1 : 0)}`;
  return `${decimal(odds, odds === 0 || odds >= 100 ? 0 : 1)} to 1`;
}

export function flopInWords(reply: FlopReply, asked: FlopAsked): string {
  const { probability, matching = 0, flops, chances, stderr, trials } = reply;
  if (probability === undefined) {
    const made = reply.rows
      .filter(({ name, section, part_of }) => section === "category" && !part_of && chances[name])
      .map(({ name, label }) => `${label.toLowerCase()} ${percent(chances[name] ?? 0)}`);
    const all = trials ? plural(trials, "sampled flop") : plural(flops, "flop");
    return `Of ${all}${condition(asked)}: ${made.join(", ")}.`;
  }
  if (stderr !== undefined) {
    return `${percent(probability, true)} ${margin(stderr)} to flop ${hopedFor(asked)}.`;
  }
  const share = `${count(matching)} of ${plural(flops, "flop")}, ${oneIn(probability)}`;
  return `${percent(probability)} to flop ${hopedFor(asked)}: ${share}.`;
}

export function spotInWords({ hand, dead, game }: FlopAsked): string {
  return `${hand}${dead && ` (dead: ${dead})`}, ${GAMES[game].label}`;
}

export function flopTable(reply: FlopReply, asked: FlopAsked): ResultTable {
  const { chances, stderrs, rows } = reply;
  return {
    title: `What ${spotInWords(asked)} flops${condition(asked)}`,
    head: ["Class", "Chance", stderrs ? "Margin" : "How often"],
    rows: rows
      .filter(({ name, section }) => section !== "texture" && chances[name])
      .map(({ name, label }) => [
        label,
        percent(chances[name] ?? 0, Boolean(stderrs)),
        stderrs ? margin(stderrs[name] ?? 0) : oneIn(chances[name] ?? 0),
      ]),
    notes: [
      ...(reply.probability === undefined ? [] : [flopInWords(reply, asked)]),
      howCounted(reply),
      ...reply.notes,
    ],
  };
}
