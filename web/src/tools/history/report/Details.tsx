import { useMemo } from "preact/hooks";
import { optionsOf, plural, Section, Select } from "../../../ui";
import type { Asking } from "../question";
import type { Report, Row } from "../source/reading";
import { Graph } from "./Graph";
import { HandTable } from "./HandTable";
import "./report.css";

/** The currencies and kinds of chips in a report, the one with most results first. */
export function unitsOf({ totals, hands }: Report): string[] {
  const units = new Set(totals.map(({ unit }) => unit));
  for (const { unit } of hands) units.add(unit);
  return [...units];
}

interface Props extends Asking {
  report: Report;
  units: readonly string[];
  unit: string;
  onUnit(unit: string): void;
}

export function Choices({ question: { hero = "" }, onChange, report, units, unit, onUnit }: Props) {
  const names = new Set([hero, ...report.players.map(({ name }) => name)]);
  names.delete("");
  const handsIn = (one: string) => report.hands.filter((row) => row.unit === one).length;
  return (
    <>
      <Select
        label="Player"
        value={hero}
        prompt="You, whose cards the files show"
        options={[...names]}
        onChange={(hero) => onChange({ hero })}
      />
      {units.length > 1 && (
        <Select
          label="Played for"
          hint="Currencies and chips are never added together."
          value={unit}
          options={optionsOf(units, (one) => `${one}: ${plural(handsIn(one), "hand")}`)}
          onChange={onUnit}
        />
      )}
    </>
  );
}

/** The graph and the table. Memoised whole, or each step of a replay would sort every hand. */
export function useDetails(report: Report | undefined, unit: string, onOpen: (row: Row) => void) {
  return useMemo(() => {
    if (!report || report.hands.length < 2) return null;
    const rows = report.hands.filter((row) => row.unit === unit);
    const totals = report.totals.find((one) => one.unit === unit);
    return (
      <>
        {totals && (
          <Section title="Graph" open>
            <Graph {...{ rows, totals }} />
          </Section>
        )}
        <Section title="Hands" hint="Choose one to replay it" open>
          <HandTable {...{ rows, unit, onOpen }} />
        </Section>
      </>
    );
  }, [report, unit, onOpen]);
}
