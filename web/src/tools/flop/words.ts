/** The flop tool's answer as sentences, and as a table for writers. */

import { labelOf, rowsOf } from "../../poker/classes/rows";
import { texturesInWords } from "../../poker/flops/TexturePicker";
import { FLOP_OVERVIEWS, type FlopReply } from "../../runtime/core";
import type { ResultTable } from "../../sharing/markup";
import { count, decimal, GAMES, margin, oneIn, percent, plural } from "../../ui";
import type { FlopAsked } from "./question";
import { ticksInWords, usualQuestion, wanted } from "./ticks";

const CERTAIN = 1 - 1e-9;

/** "set, if the flop is monotone" */
export function hopedFor(asked: FlopAsked): string {
  const usual = usualQuestion(asked, asked.game)?.toLowerCase();
  const exception = asked.none_of.length > 0 ? ", and no flush" : "";
  return (usual ? usual + exception : ticksInWords(asked, asked.game)) + condition(asked);
}

/** With nothing ticked: the first hit that the hand does not hold before the flop. */
export function headline({ or_better, stderrs }: FlopReply, asked: FlopAsked) {
  const { hits } = FLOP_OVERVIEWS[asked.game];
  const [name, words] = hits.find(([name]) => (or_better[name] ?? 0) < CERTAIN) ?? hits[1];
  const stderr = stderrs?.[`${name}+`];
  return { words: words + condition(asked), chance: or_better[name] ?? 0, stderr };
}

/** The main classes that the hand can flop, commonest first. */
export function mainChances({ chances }: FlopReply, { game }: FlopAsked) {
  const main: readonly string[] = FLOP_OVERVIEWS[game].classes;
  return rowsOf(game)
    .filter(({ name }) => main.includes(name))
    .map((row) => ({ ...row, value: chances[row.name] ?? 0 }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value);
}

/** The chance of a class, or of a class or better. */
export function chanceOf(name: string, { chances, or_better }: FlopReply): number {
  return chances[name] ?? or_better[name.slice(0, -1)] ?? 0;
}

function condition({ given }: FlopAsked): string {
  return given.length > 0 ? `, if the flop is ${texturesInWords(given)}` : "";
}

/** A range meets each flop once for each of its combos. */
export function countsTitle({ combos }: FlopReply): string {
  return combos > 1 ? "Deals" : "Flops";
}

export function howCounted({ trials, combos }: FlopReply): string {
  if (trials) return `Simulated: ${count(trials)} hands and flops. ± is the 95% margin, in points.`;
  const each = `. A deal is a flop with one of the ${count(combos)} combos, by its weight`;
  return `Exact: every flop was counted${combos > 1 ? each : ""}.`;
}

/** Odds such as "8.2 to 1". There are none for what never happens. */
export function toOne(odds: number | null | undefined): string {
  if (odds === null || odds === undefined) return "–";
  if (odds > 0 && odds < 0.995) return `1 to ${decimal(1 / odds, odds > 0.01 ? 1 : 0)}`;
  return `${decimal(odds, odds === 0 || odds >= 100 ? 0 : 1)} to 1`;
}

export function flopInWords(reply: FlopReply, asked: FlopAsked): string {
  const { probability, matching = 0, flops, stderr, trials } = reply;
  if (probability === undefined) {
    const { words, chance } = headline(reply, asked);
    const each = mainChances(reply, asked).map(({ label, value }) => `${label} ${percent(value)}`);
    return `${trials ? "About " : ""}${percent(chance)} to flop ${words}. ${each.join(", ")}.`;
  }
  if (stderr !== undefined) {
    return `${percent(probability, true)} ${margin(stderr)} to flop ${hopedFor(asked)}.`;
  }
  const share = `${count(matching)} of ${plural(flops, reply.combos > 1 ? "deal" : "flop")}, ${oneIn(probability)}`;
  return `${percent(probability)} to flop ${hopedFor(asked)}: ${share}.`;
}

export function spotInWords({ hand, dead, game }: FlopAsked): string {
  return `${hand}${dead && ` (dead: ${dead})`}, ${GAMES[game].label}`;
}

export function flopTable(reply: FlopReply, asked: FlopAsked): ResultTable {
  const { chances, stderrs, rows } = reply;
  const classes = rows.filter(({ name, section }) => section !== "texture" && chances[name]);
  const names = new Set([...wanted(asked), ...classes.map(({ name }) => name)]);
  return {
    title: `What ${spotInWords(asked)} flops${condition(asked)}`,
    head: ["Class", "Chance", stderrs ? "Margin" : "How often"],
    rows: [...names].map((name) => [
      labelOf(name, asked.game),
      percent(chanceOf(name, reply), Boolean(stderrs)),
      stderrs ? margin(stderrs[name] ?? 0) : oneIn(chanceOf(name, reply)),
    ]),
    notes: [
      ...(reply.probability === undefined ? [] : [flopInWords(reply, asked)]),
      howCounted(reply),
      ...reply.notes,
    ],
  };
}
