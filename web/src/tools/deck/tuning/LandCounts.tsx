import type { LandCount } from "../../../runtime/core";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { type Column, DataTable } from "../../../ui";
import { useLab } from "../context";
import { reportRequest } from "../question/request";
import { LAND_TURN } from "../report/figures";
import { valueColumn } from "../values";

const FIGURES: Column<LandCount>[] = [
  valueColumn("Land drops", (row) => row.drops[LAND_TURN - 1]),
  valueColumn("Too few", (row) => row.too_few.probability),
  valueColumn("Too many", (row) => row.too_many.probability),
  valueColumn("Mulligan", (row) => row.mulligan_rate),
];

/** The report's land figures with a few lands fewer and more. */
export function LandCounts() {
  const { lab, answers } = useLab();
  const answer = useAsk({ ...reportRequest(lab), ask: "land_counts" }, { after: answers.report });
  const now = answers.report.last?.reply.lands;
  const lands: Column<LandCount> = {
    title: "Lands",
    value: (row) => row.count,
    show: ({ count }) => (count === now?.count ? <b class="deck-now">{count} now</b> : count),
  };
  return (
    <Result answer={answer}>
      {({ rows }) => (
        <>
          <DataTable
            caption="The deck with fewer or more lands"
            hideCaption
            columns={[lands, ...FIGURES]}
            rows={rows}
            csv="land-counts"
          />
          <p class="fine-print">
            {`Land drops are all made to turn ${LAND_TURN}. Too few is ${now?.too_few.text}, and too many is ${now?.too_many.text}. Lands trade places with other cards, and ramp is not counted.`}
          </p>
        </>
      )}
    </Result>
  );
}
