import type { ComponentChildren } from "preact";
import { money, signed } from "../../../poker/price/amounts";
import type { HandsLeftOut, NotAdjusted, SessionTotals } from "../../../runtime/core";
import type { Answer } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { BigFigure, Button, copyText, count, Figures, plural } from "../../../ui";
import type { Report, Row } from "../source/reading";
import { Losses } from "./Losses";

export const NOT_ADJUSTED: Record<keyof NotAdjusted, string> = {
  unseen_cards: "cards not shown",
  cashed_out: "cashed out or insured",
  betting_went_on: "others played on to the river",
};
const AS_THEY_FELL: typeof NOT_ADJUSTED = {
  ...NOT_ADJUSTED,
  unseen_cards: `with ${NOT_ADJUSTED.unseen_cards}`,
  betting_went_on: `where ${NOT_ADJUSTED.betting_went_on}`,
};
const LEFT_OUT: Record<keyof HandsLeftOut, string> = {
  repeated: "seen twice, and counted once",
  without_hero: "without the player",
  unfinished: "with no result",
  unread: "not read",
};

function listed<Key extends string>(counts: Record<Key, number>, words: Record<Key, string>) {
  const keys = (Object.keys(words) as Key[]).filter((key) => counts[key] > 0);
  return keys.map((key) => `${count(counts[key])} ${words[key]}`).join("; ");
}

/** The chance is not exact, and far out in its tail it is only an order of size. */
function often(chance: number): string {
  if (chance < 0.001) return "less than once in 1,000 such sessions";
  if (chance >= 0.095) return `in about ${Math.round(chance * 100)}% of such sessions`;
  return `about once in ${count(Number((1 / chance).toPrecision(2)))} such sessions`;
}

interface TotalsProps {
  report: Answer<Report>;
  unit: string;
  onOpen(row: Row): void;
}

export function Totals({ report, unit, onOpen }: TotalsProps) {
  return (
    <Result answer={report} fields={["text"]}>
      {({ totals, hands }) => {
        const found = totals.find((one) => one.unit === unit);
        if (!found)
          return (
            <p class="result-empty">These hands give no result for that player. Choose one.</p>
          );
        return (
          <Summary totals={found}>
            <Losses rows={hands} {...{ unit, onOpen }} currency={found.currency} />
          </Summary>
        );
      }}
    </Result>
  );
}

/** Winnings, what they would be without the luck of all-ins, and how unusual that luck was. */
function Summary({ totals, children }: { totals: SessionTotals; children: ComponentChildren }) {
  const { unit, currency, luck, all_ins: allIns } = totals;
  const chips = (amount: number) => signed(amount, 0, currency);
  const inUnit = currency ? "" : ` ${unit}`;
  const rate = (blinds: number | null) => (blinds === null ? "" : `${signed(blinds)} bb/100`);
  const items = [
    { label: "Winnings", value: chips(totals.net), note: rate(totals.net_per_100) },
    {
      label: "All-in adjusted",
      value: chips(totals.adjusted),
      note: rate(totals.adjusted_per_100),
    },
  ];
  const label = `${inUnit} from luck in ${plural(allIns, "all-in")}`.trim();
  const howOften =
    luck && `Luck at least this ${luck.amount < 0 ? "bad" : "good"} comes ${often(luck.chance)}.`;
  const asTheyFell = listed(totals.not_adjusted, AS_THEY_FELL);
  const whyNone = asTheyFell ? "could be adjusted" : "was left to chance";
  const lines = [
    `${plural(totals.count, "hand")}${inUnit && `, in${inUnit}`}`,
    ...items.map(({ label, value, note }) => `${label}: ${value}${note && ` (${note})`}`),
    ...(luck ? [`${chips(luck.amount)} ${label}. ${howOften}`] : []),
  ];
  return (
    <>
      {luck ? (
        <BigFigure value={chips(luck.amount)} label={label} />
      ) : (
        <BigFigure
          value={chips(totals.net)}
          label={`${inUnit} in ${plural(totals.count, "hand")}`}
        />
      )}
      <p>{howOften || `No all-in ${whyNone}, so there is no luck to measure.`}</p>
      <Figures items={[...items, { label: "Hands", value: count(totals.count) }]} />
      {children}
      <p class="muted small">
        Adjusted winnings count each all-in at its equity, after rake. Other luck, such as the cards
        dealt, is in both figures.
        {luck && ` One standard deviation of this luck is ${money(luck.deviation, currency)}.`}
        {asTheyFell && ` All-ins that count as they fell: ${asTheyFell}.`}
      </p>
      <Button
        class="quiet small"
        icon="copy"
        onClick={() => copyText(lines.join("\n"), "Copied the report.")}
      >
        Copy the report
      </Button>
    </>
  );
}

export function Remarks({ report }: { report: Report }) {
  const leftOut = listed(report.left_out, LEFT_OUT);
  return (
    <>
      {leftOut && <p class="small">Hands left out of the totals: {leftOut}.</p>}
      {report.disagreeing > 0 && (
        <p class="small">
          Hands whose bets do not match their own totals: {count(report.disagreeing)}. They count as
          written, and the table can list them.
        </p>
      )}
    </>
  );
}
