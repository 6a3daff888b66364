import { money, signed } from "../../poker/price/amounts";
import type { IcmReply } from "../../runtime/core";
import { useAsk } from "../../state/ask";
import { Result } from "../../state/Result";
import { Button, copyText, Inputs, Notices, Table } from "../../ui";
import { type Asking, icmRequest, typed } from "./question";
import { fieldsOf } from "./TableInputs";
import { seatName } from "./words";

/** An ICM deal beside a chip chop. */
export function Deal(props: Asking<IcmReply>) {
  const { question, answer: after } = props;
  const deal = { play_for: typed(question.playFor), round_to: typed(question.roundTo) };
  const answer = useAsk({ ...icmRequest(question), deal }, { after });
  const field = fieldsOf(props);
  return (
    <>
      <Inputs>
        <div class="tournament-fields">
          {field("playFor", "Left to play for", { placeholder: "0" })}
          {field("roundTo", "Round to", { placeholder: "0.01" })}
        </div>
      </Inputs>
      <Result answer={answer}>
        {({ deal, notes }) => {
          if (!deal) return null;
          const rows = deal.icm.map((icm, seat) => {
            const chips = deal.chips[seat] ?? 0;
            return { name: seatName(question, seat), icm, chips, over: chips - icm };
          });
          const rest = deal.play_for ? `, and the winner takes ${money(deal.play_for)} more` : "";
          const caption = `Each deal shares out ${money(deal.shared)}${rest}`;
          const lines = rows.map(
            ({ name, icm, chips }) => `${name}: ${money(icm)} by ICM, ${money(chips)} by chips`,
          );
          return (
            <>
              <Table
                {...{ caption, rows }}
                columns={[
                  { title: "Player", show: (row) => row.name },
                  { title: "ICM", numeric: true, show: (row) => money(row.icm) },
                  { title: "Chip chop", numeric: true, show: (row) => money(row.chips) },
                  { title: "Chop over ICM", numeric: true, show: (row) => signed(row.over) },
                ]}
              />
              <Notices notes={notes.filter((note) => !after.reply?.notes.includes(note))} />
              <p class="muted small">
                In a chip chop everyone takes the prize that they are sure of, and the rest goes by
                chips.
              </p>
              <Button
                class="quiet small"
                onClick={() => copyText([caption, ...lines].join("\n"), "Copied the deal.")}
              >
                Copy the deal
              </Button>
            </>
          );
        }}
      </Result>
    </>
  );
}
