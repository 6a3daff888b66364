/** A solve as players say it. Python has the sentence for a point's play. */

import { money } from "../../../poker/price/amounts";
import { wholePercent } from "../../../poker/spot/words";
import type { ActionReply, DecisionReply, PlanReply, StartingRange } from "../../../runtime/core";
import type { ResultTable } from "../../../sharing/markup";
import { capitalised, decimal, LIST, percent, plural, shortened } from "../../../ui";
import type { Study } from "../study";
import type { Solution } from "./useSolution";

const LONGEST_RANGE = 28;

export const often = (frequency: number) => `${wholePercent(frequency, false)}%`;

export const combos = (weight: number) => plural(Math.round(10 * weight) / 10 || weight, "combo");

/** "Bet 3.30", "All in" */
export function labelOf({ move, total, size }: ActionReply, currency = ""): string {
  if (size === "all in") return "All in";
  return capitalised(move) + (total ? ` ${money(total, currency)}` : "");
}

/** Values have the same decimals throughout a solve, by the size of its pot. */
export function worth(value: number, { solver }: Solution): string {
  const pot = solver.standing?.values.reduce((sum, one) => sum + one) ?? 0;
  const digits = pot > 0 ? Math.floor(Math.log10(pot)) : 0;
  const text = decimal(
    Math.abs(value),
    Math.max(0, Math.min(6, digits < 1 ? 2 - digits : 3 - digits)),
  );
  return (value < 0 && /[1-9]/.test(text) ? "−" : "") + text;
}

export function standingInWords({ solver: { state, standing }, isAwaited }: Solution): string {
  if (!standing) return isAwaited ? "Solving…" : "Not solved";
  const verb =
    state === "running" ? "Still off by" : state === "stopped" ? "Stopped at" : "Solved to";
  return `${verb} ${percent(standing.share, true)}`;
}

/** The point's play, or why there is none. */
export function playInWords(study: Study, { point, seat }: Solution): string {
  if (!point) return "";
  if (!point.chance) return "The solved play never gets here.";
  if (seat !== undefined) {
    return `${study.names[seat]} ${point.words.charAt(0).toLowerCase()}${point.words.slice(1)}`;
  }
  return point.cards[0] ? `The ${study.street}'s betting is over.` : "The hand is over.";
}

/** The actions that are no sure mistake. */
export function ownInWords({ actions, values, verdicts }: DecisionReply, solution: Solution) {
  if (verdicts.includes("unclear")) return "no verdict, as the solver almost never comes this way.";
  const open = [...actions.entries()].filter(([at]) => verdicts[at] !== "mistake");
  const name = (action: ActionReply) => labelOf(action).toLowerCase();
  if (verdicts.includes("rake")) {
    const names = LIST.format(open.map(([, action]) => name(action)));
    return `no verdict between ${names} until you give your room's rake and cap, under Sizes.`;
  }
  const best = open.map(
    ([at, one]) =>
      `${name(one)} (${often(one.frequency)}, worth ${worth(values[at] ?? 0, solution)})`,
  );
  return `${best.join(" or ")}${best[1] ? ", a toss-up" : ""}.`;
}

export function rarity({ point }: Solution): string {
  if (!point?.rare || !point.chance) return "";
  return "Play almost never gets here, under 1 hand in 1,000, so these figures are rough.";
}

function rangeInWords({ question, names, reading }: Study, range: StartingRange): string {
  const { seat, weight, model_written, narrowed } = range;
  const text = question.players[seat]?.trim() || "any hand";
  if (reading.players[seat]?.kind === "hand") return `${names[seat]}'s ${text}, played face up`;
  const short = shortened(text, LONGEST_RANGE);
  const size = `${narrowed ? "narrowed to " : ""}${combos(weight)}`;
  return `${names[seat]}'s ${model_written ? "rough, model-written range" : short} (${size})`;
}

/** What the values count. A game for money pays rake, so values without it say so. */
function termsInWords({ question }: Study, { opening: { rake, prizes }, rakes }: PlanReply) {
  if (prizes) return "Values are in prize money.";
  if (question.tournament) return "It counts chips alone, and prizes can reverse it.";
  const least = rakes[0] ? ", the least that fits the history" : "";
  if (!rake) return (question.currency || least) && `With no rake${least}.`;
  const cap = rake.cap === undefined ? "" : ` up to ${money(rake.cap, question.currency)}`;
  return `After ${Number((100 * rake.share).toFixed(2))}% rake${cap}${least}.`;
}

/** All that the answer rests on. */
export function basis(study: Study, { spot, solver }: Solution): string {
  const { opening, tree = "" } = solver.planned ?? {};
  const ranges = spot.ranges.map((range) => rangeInWords(study, range)).join(" against ");
  const terms = solver.planned && termsInWords(study, solver.planned);
  const added = opening?.played?.length && "The line's own sizes are added.";
  return [`For ${ranges}.`, terms, tree, added].filter(Boolean).join(" ");
}

/** What the locks cost, against the same tree without them. */
export function gainInWords(study: Study, solution: Solution): string {
  const { gain, seats, spot } = solution;
  const count = new Set(spot.sources).size;
  const locks = count > 1 ? plural(count, "lock") : "the lock";
  if (!count) return "";
  if (!gain.reply) {
    const why = gain.busy ? "Finding what it gains…" : (gain.error?.message ?? gain.failure ?? "");
    return `This is the best reply to ${locks}. ${why}`.trim();
  }
  const most = Math.max(...gain.reply.gains);
  const when = `counted from the start of the ${spot.street}`;
  if (gain.reply.toss_up || most <= 0) {
    return `The best reply to ${locks} gains too little for this solve to measure, ${when}.`;
  }
  const name = study.names[seats[gain.reply.gains.indexOf(most)] ?? 0];
  return `${name}'s best reply to ${locks} gains ${worth(most, solution)} a hand, ${when}.`;
}

/** "after check, bet 3.3" */
export function pointInWords({ point, street }: Solution): string {
  return point?.line[0] ? `after ${point.line.join(", ")}` : `as the ${street} begins`;
}

/** The point on screen, to be copied out. */
export function solvedTable(study: Study, solution: Solution): ResultTable | undefined {
  const { point, seats, solver } = solution;
  if (!point || !solver.standing || !solution.isFresh) return undefined;
  const { currency } = study.question;
  const play = point.actions.map((one) => `${labelOf(one, currency)}: ${often(one.frequency)}`);
  const rows = seats.map((seat) => {
    const { value = 0, equity = 0 } = solution.rangeOf(seat)?.all ?? {};
    const actions = seat === solution.seat ? play.join(", ") : "";
    return [study.names[seat] ?? "", worth(value, solution), percent(equity), actions];
  });
  const notes = [
    playInWords(study, solution),
    rarity(solution),
    gainInWords(study, solution),
    `${standingInWords(solution)} of the pot. ${basis(study, solution)}`,
  ];
  return {
    title: `${point.board.join("")}, pot ${money(point.pot, currency)}, ${pointInWords(solution)}`,
    head: ["Player", "Value", "Equity", "Play"],
    rows: point.chance ? rows : [],
    notes: notes.flatMap((note) => note || []),
  };
}

export function solvedText(table: ResultTable | undefined): string | undefined {
  if (!table) return undefined;
  const { title, rows, notes = [] } = table;
  const lines = rows.map(([name, value, equity, play]) =>
    `${name}: worth ${value}, with ${equity} equity. ${play}`.trim(),
  );
  return [title, ...lines, ...notes].join("\n");
}
