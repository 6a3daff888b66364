import type { DrawReply } from "../../runtime/core";
import type { Answer } from "../../state/ask";
import { Result } from "../../state/Result";
import { exactPercent, LineChart } from "../../ui";
import { counted } from "./DrawAnswer";
import { DRAW_FIELDS } from "./question";

const TRENDS = {
  draws: { rows: "by_draws", title: "The chance by cards drawn", axis: "Cards drawn" },
  copies: { rows: "by_copies", title: "The chance by copies played", axis: "Copies in the deck" },
} as const;

/** How the chance moves with one of the question's numbers. */
export function DrawTrend({ answer, by }: { answer: Answer<DrawReply>; by: keyof typeof TRENDS }) {
  const { rows, title, axis } = TRENDS[by];
  return (
    <Result answer={answer} fields={DRAW_FIELDS}>
      {(reply, request) => (
        <LineChart
          title={title}
          xLabel={axis}
          markX={Number(request[by])}
          series={[
            {
              name: `At least ${counted(request.want, "copy", "copies")}`,
              points: reply[rows].map((row) => [
                row[by],
                row.at_least.float,
                exactPercent(row.at_least),
              ]),
            },
          ]}
        />
      )}
    </Result>
  );
}
