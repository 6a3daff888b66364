/** An equity reply in words: on screen, aloud, and as text for a forum. */

import { cardsIn, count, GAMES, margin, percent, plural } from "../../ui";
import type { EquityReply, PlayerReply } from "./reply";
import { playerName, type Spot } from "./spot";

const LONGEST_RANGE = 60;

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

export function methodName(reply: EquityReply): string {
  return reply.method === "exact" ? "Exact" : "Simulated";
}

export function methodDetail(reply: EquityReply): string {
  if (reply.method === "exact") return `${plural(reply.deals, "deal")} counted`;
  const widest = Math.max(...reply.players.map((player) => player.stderr));
  return `${plural(reply.deals, "trial")}, 95% margin ${margin(widest)} points`;
}

export function spokenResult(reply: EquityReply, name = playerName): string {
  const shares = reply.players.map((one, seat) => `${name(seat)} ${chanceIn(reply)(one.equity)}`);
  return `Equity: ${shares.join(", ")}. ${methodName(reply)}, ${methodDetail(reply)}.`;
}

export function spotName({ players, board }: Spot): string {
  const holdings = players.map((text) => text.trim().slice(0, 24) || "random");
  return holdings.join(" v ") + (board.trim() && ` on ${board.trim()}`);
}

export function forumText(spot: Spot, reply: EquityReply): string {
  const cards = (text: string) => cardsIn(text).join(" ") || text.trim();
  const street = cards(spot.board) ? `board ${cards(spot.board)}` : "preflop";
  const dead = cards(spot.dead) && `, dead ${cards(spot.dead)}`;
  const seed = reply.seed === undefined ? "" : `, seed ${reply.seed}`;
  return [
    `${GAMES[spot.game].label}, ${street}${dead}`,
    ...reply.players.map((player, seat) => playerLine(spot.players[seat] ?? "", player, reply)),
    `${methodName(reply)}: ${methodDetail(reply)}${seed}`,
  ].join("\n");
}

// Forums use proportional type, so each figure carries its own label rather than a column.
function playerLine(text: string, player: PlayerReply, reply: EquityReply): string {
  const chance = chanceIn(reply);
  const whole = text.replace(/\s+/g, " ").trim() || "random";
  const cut = `${whole.slice(0, LONGEST_RANGE)}… (${count(player.live)} live combos)`;
  const figures = [["win", "win"], ["tie", "tie"], ["lose", "lose"], ...HI_LO_FIGURES] as const;
  const parts = figures.flatMap(([key, label]) => {
    const value = player[key];
    return value === undefined ? [] : `${label.toLowerCase()} ${chance(value)}`;
  });
  const holding = whole.length > LONGEST_RANGE ? cut : whole;
  return `${holding}: ${chance(player.equity)} equity (${parts.join(", ")})`;
}
