import type { OutsReply } from "../../runtime/core";
import { Cards, capitalised, Figures, Fold, percent, plural } from "../../ui";
import { estimate } from "../spot/words";
import "./outs.css";

const CATEGORIES: Record<string, string> = { quads: "Four of a kind", trips: "Three of a kind" };

export function categoryName(name: string): string {
  return CATEGORIES[name] ?? capitalised(name.replace("_", " "));
}

function equityText({ equity, stderr, method }: OutsReply): string {
  return estimate(equity, method === "simulation" ? stderr : undefined);
}

const STANDING = {
  showdown: { ahead: "ahead", level: "sharing the pot", behind: "behind" },
  equity: { ahead: "the favourite", level: "about level", behind: "not the favourite" },
};

function outsSummary({ basis, now, lead, tie, behind, unseen, improves }: OutsReply): string {
  const stands = `${capitalised(STANDING[basis][now])} now`;
  const cards = plural(unseen, "unseen card");
  // In hi/lo, one card may make a flush and a low.
  const better = new Set(improves.flatMap(({ cards }) => cards)).size;
  if (basis === "equity" && better > 0) {
    return `${stands}. ${better} of ${cards} improve${better > 1 ? "" : "s"} the hand.`;
  }
  const after = { ahead: lead.length, level: tie.length, behind: behind.length };
  if (after[now] === unseen) return `${stands}, and after any next card.`;
  if (now === "behind" || (now === "level" && after.ahead > 0)) {
    return `${stands}, with ${plural(after.ahead, "out")} among ${cards}.`;
  }
  const worst = after.behind > 0 ? "behind" : "level";
  return `${stands}, and ${STANDING[basis][worst]} after ${after[worst]} of ${cards}.`;
}

/** Outs as cards, and what their count does and does not tell. */
export function OutsReport({ outs, hiLo }: { outs: OutsReply; hiLo: boolean }) {
  const groups = cardGroups(outs, hiLo).filter(([, cards]) => cards.length > 0);
  return (
    <>
      <p class="outs-headline">{outsSummary(outs)}</p>
      {groups.length > 0 && (
        <dl class="stack tight outs-cards">
          {groups.map(([title, cards]) => (
            <div key={title}>
              <dt class="small">
                {title} <span class="muted">({cards.length})</span>
              </dt>
              <dd>
                <Cards cards={cards} size="small" />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {outs.now === "ahead" ? <Holding outs={outs} /> : <Drawing outs={outs} />}
      {outs.basis === "equity" && (
        <p class="muted small">
          Against a range, to lead is to have the most equity. Some of its hands may be ahead.
        </p>
      )}
    </>
  );
}

function cardGroups(outs: OutsReply, hiLo: boolean): [string, string[]][] {
  const faceUp = outs.basis === "showdown";
  const part = hiLo ? "Take part of the pot" : "Tie";
  const level: [string, string[]] = [faceUp ? part : "Too close to call", outs.tie];
  // Against a range, a card can make a better hand without making the favourite, or the reverse.
  const improving = (faceUp ? [] : outs.improves).map(({ category, cards }): [string, string[]] => [
    `Improve to ${categoryName(category).toLowerCase()}`,
    cards,
  ]);
  if (outs.now === "ahead") return [...improving, ["Lose the lead", outs.behind], level];
  return [
    [hiLo && faceUp ? "Take the lead for the whole pot" : "Take the lead", outs.lead],
    level,
    [`Complete a draw and still ${faceUp ? "lose" : "trail"}`, outs.made_but_behind],
    ...improving,
  ];
}

function Holding({ outs }: { outs: OutsReply }) {
  const items = [
    outs.basis === "showdown"
      ? { label: "Ahead next card", value: percent(outs.hit_next) }
      : // The favourite may be losing to a part of the range, so this is no chance of being ahead.
        {
          label: "Still the favourite after",
          value: `${outs.outs} of ${plural(outs.unseen, "card")}`,
        },
    { label: "True equity", value: equityText(outs) },
  ];
  return (
    <>
      <Figures items={items} />
      <p class="muted small">The rule of 2 and 4 is for a hand that is behind.</p>
    </>
  );
}

function Drawing({ outs }: { outs: OutsReply }) {
  const times = 2 * outs.to_come;
  const twoCards = outs.to_come === 2;
  const items = [
    {
      label: `Rule of ${times}`,
      value: percent(outs.rule_of_thumb),
      note: `${outs.outs} × ${times}`,
    },
    { label: "Exact chance", value: percent(outs.hit), note: "of an out by the river" },
    { label: "True equity", value: equityText(outs), note: "share of the pot" },
  ];
  return (
    <>
      <Figures items={items} />
      <Fold title="Why they differ">
        <ul class="stack tighter small outs-reasons">
          {reasons(outs).map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
          {twoCards && outs.outs > 0 && (
            <li>
              These figures hold only if no further bet is paid to see the river. On the turn alone,
              an out comes {percent(outs.hit_next)} of the time.
            </li>
          )}
        </ul>
      </Fold>
    </>
  );
}

function reasons(outs: OutsReply): string[] {
  const { hit_and_lose: lost, miss_and_win: won, made_but_behind: spoilt, unseen } = outs;
  const twoCards = outs.to_come === 2;
  const doubled = twoCards && outs.outs > 1 ? ", and counts two wins when both cards are outs" : "";
  const sharing = outs.tie.length > 0 ? "a shared pot" : "";
  const unaided = [twoCards && "two running cards", sharing].filter(Boolean).join(" or ");
  return [
    outs.outs > 0 && `The rule takes each out as 2% a card, where it is 1 in ${unseen}${doubled}.`,
    spoilt.length > 0 &&
      `${plural(spoilt.length, "card looks", "cards look")} like ` +
        `${spoilt.length === 1 ? "an out" : "outs"}, but would leave this hand behind.`,
    lost && `An out is not yet a win: the other card takes back ${percent(lost)} of the pot.`,
    won && `With no out, ${unaided} can still bring ${percent(won)} of the pot.`,
    lost === 0 &&
      won === 0 &&
      "Every out wins and nothing else does, so the exact chance is the equity.",
    lost === undefined &&
      "Against a range, an out does not always win, and a miss does not always lose.",
  ].filter((reason) => typeof reason === "string");
}
