/** An equity reply in words: on screen, aloud, and as text for a forum. */

import type { EquityReply, PlayerEquity } from "../../runtime/core";
import type { ResultTable } from "../../sharing/markup";
import { cardsIn, GAMES, margin, percent, plural } from "../../ui";
import type { Spot } from "./spot";

export const HI_LO_FIGURES = [
  ["scoop", "Scoops"],
  ["high_win", "Wins high"],
  ["low_win", "Wins low"],
  ["quartered", "Quartered"],
  ["high_tie", "Ties high"],
  ["low_tie", "Ties low"],
] as const;

/** A simulation proves nothing certain, so its chances never read 100% or 0%. */
export function chanceIn(reply: EquityReply): (chance: number) => string {
  return (chance) => percent(chance, reply.method === "simulation");
}

/** A chance, with its margin if it has a standard error. */
export function estimate(chance: number, stderr: number | undefined): string {
  return stderr === undefined ? percent(chance) : `${percent(chance, true)} ${margin(stderr)}`;
}

/** A chance in a small cell. Only a certain one shows as 0 or 100. */
export function wholePercent(chance: number, simulated: boolean): string {
  const whole = Math.round(chance * 100);
  const certain = !simulated && Number.isInteger(chance);
  return (!certain && { 0: "<1", 100: ">99" }[whole]) || `${whole}`;
}

export function methodName(reply: EquityReply): string {
  return reply.method === "exact" ? "Exact" : "Simulated";
}

export function methodDetail(reply: EquityReply): string {
  if (reply.method === "exact") return `${plural(reply.deals, "deal")} counted`;
  const widest = Math.max(...reply.players.map((player) => player.stderr));
  return `${plural(reply.deals, "trial")}, 95% margin ${margin(widest)} points`;
}

export function spokenResult(reply: EquityReply, names: readonly string[]): string {
  const shares = reply.players.map((one, seat) => `${names[seat]} ${chanceIn(reply)(one.equity)}`);
  return `Equity: ${shares.join(", ")}. ${methodName(reply)}, ${methodDetail(reply)}.`;
}

export function spotName({ players, board }: Spot): string {
  const holdings = players.map((text) => text.trim().slice(0, 24) || "random");
  return holdings.join(" v ") + (board.trim() && ` on ${board.trim()}`);
}

export function forumText(spot: Spot, reply: EquityReply): string {
  // Forums use proportional type, so each figure carries its own label rather than a column.
  const lines = reply.players.map((player, seat) => {
    const parts = figures(player, reply).map(([label, value]) => `${label.toLowerCase()} ${value}`);
    const equity = chanceIn(reply)(player.equity);
    return `${holding(spot, seat)}: ${equity} equity (${parts.join(", ")})`;
  });
  return [heading(spot), ...lines, howFound(reply)].join("\n");
}

/** The result as a table, with each range whole beneath it. */
export function resultTable(
  spot: Spot,
  reply: EquityReply,
  names: readonly string[],
  notes: readonly string[] = [],
): ResultTable {
  const columns = reply.players.map((player) => figures(player, reply));
  return {
    title: heading(spot),
    head: ["Player", "Equity", ...(columns[0] ?? []).map(([label]) => label)],
    rows: reply.players.map(({ equity }, seat) => [
      names[seat] ?? "",
      chanceIn(reply)(equity),
      ...(columns[seat] ?? []).map(([, value]) => value),
    ]),
    notes: [
      ...names.map((name, seat) => `${name}: ${holding(spot, seat)}`),
      ...notes,
      howFound(reply),
    ],
  };
}

function heading(spot: Spot): string {
  const cards = (text: string) => cardsIn(text).join(" ") || text.trim();
  const street = cards(spot.board) ? `board ${cards(spot.board)}` : "preflop";
  return `${GAMES[spot.game].label}, ${street}${cards(spot.dead) && `, dead ${cards(spot.dead)}`}`;
}

function holding({ players }: Spot, seat: number): string {
  return players[seat]?.replace(/\s+/g, " ").trim() || "random";
}

function howFound(reply: EquityReply): string {
  const seed = reply.seed === undefined ? "" : `, seed ${reply.seed}`;
  return `${methodName(reply)}: ${methodDetail(reply)}${seed}`;
}

function figures(player: PlayerEquity, reply: EquityReply): [label: string, value: string][] {
  const keys = [["win", "Win"], ["tie", "Tie"], ["lose", "Lose"], ...HI_LO_FIGURES] as const;
  return keys.flatMap(([key, label]) => {
    const value = player[key];
    return value === undefined ? [] : [[label, chanceIn(reply)(value)]];
  });
}
