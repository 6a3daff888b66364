/** One hand's decisions, each against what the solver does with that hand. */

import type { ComponentChildren } from "preact";
import type { ActionReply, DecisionReply, Standing } from "../../runtime/core";
import { Cards, capitalised, LIST, Meter, type ShownColumn, Table } from "../../ui";
import { money, signed } from "../price/amounts";
import { Verdict } from "../price/Verdict";
import "./judged.css";

const VERDICTS = {
  best: "gains",
  "toss-up": "gains",
  mistake: "loses",
  unclear: "unjudged",
  rake: "unjudged",
} as const;
const DEEDS = {
  fold: ["Fold", "folding"],
  check: ["Check", "checking"],
  call: ["Call", "calling"],
  bet: ["Bet", "betting"],
  raise: ["Raise to", "raising to"],
} as const;

/** How a solve's amounts are written. */
export interface Units {
  currency: string;
  unit: Standing["unit"];
}

export function actionName(action: Omit<ActionReply, "frequency">, currency: string, form = 0) {
  const amount = action.total ? ` ${money(action.total, currency)}` : "";
  return `${DEEDS[action.move][form]}${amount}${action.size === "all in" ? " all in" : ""}`;
}

export function lossText(loss: number, { currency, unit }: Units): string {
  return unit === "prizes" ? `${money(loss)} in prizes` : money(loss, currency);
}

export function verdictOf(made: DecisionReply, units: Units) {
  const { actions, values, taken, best, verdict } = made;
  const name = (at: number, form = 1) =>
    actionName(actions[at] as ActionReply, units.currency, form);
  const others = LIST.format(best.filter((at) => at !== taken).map((at) => name(at)));
  const better = name(values.indexOf(Math.max(...values)));
  const says = {
    best: "is best.",
    "toss-up": `is a toss-up with ${others}.`,
    mistake: `loses ${lossText(made.loss, units)} against ${better}.`,
    unclear: "gets no verdict, as the solver almost never comes this way.",
    rake: "gets no verdict until you give your room's rake and cap, which could reverse it.",
  }[verdict];
  return { verdict: VERDICTS[verdict], says: `${capitalised(name(taken))} ${says}` };
}

interface Props {
  made: DecisionReply;
  units: Units;
  /** Where it opens in the workbench. */
  href: string | undefined;
  children?: ComponentChildren;
}

export function Judged({ made, units, href, children }: Props) {
  const { actions, values, taken, board, pot, verdict } = made;
  const headline = verdictOf(made, units);
  const currency = units.unit === "chips" ? units.currency : "";
  const columns: ShownColumn<ActionReply>[] = [
    {
      title: "Action",
      show: (one) => (
        <span aria-current={one === actions[taken]}>{actionName(one, units.currency)}</span>
      ),
    },
    {
      title: "The solver plays it",
      show: ({ frequency }) => (
        <span class="judged-share">
          <Meter value={frequency} />
          {Math.round(100 * frequency)}%
        </span>
      ),
    },
    {
      title: "Worth",
      numeric: true,
      show: (one) => signed(values[actions.indexOf(one)] ?? 0, 0, currency),
    },
  ];
  return (
    <li class="judged stack tight ruled">
      <div class="row judged-where">
        <Cards cards={board} size="small" />
        <span class="muted small">Pot {money(pot, units.currency)}</span>
        {href && (
          <a class="small unless-locked" href={href} aria-label={`Study: ${headline.says}`}>
            Study
          </a>
        )}
      </div>
      <Verdict {...headline} />
      {children}
      {verdict !== "unclear" && (
        <Table caption="Each action" hideCaption rows={actions} columns={columns} />
      )}
    </li>
  );
}

export function JudgedList({ children }: { children: ComponentChildren }) {
  return (
    <>
      <ol class="stack">{children}</ol>
      <p class="muted small">An action is worth what it gains from there on, over giving up.</p>
    </>
  );
}
