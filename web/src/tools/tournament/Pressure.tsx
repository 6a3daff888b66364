import { useAsk } from "../../state/ask";
import { Result } from "../../state/Result";
import { decimal, heat, Table } from "../../ui";
import { type Asking, hasBounties, icmRequest } from "./question";
import { seatName } from "./words";

const DEEPEST = 0.35;

/** The equity over a half that each player needs to risk an all-in against each other. */
export function Pressure({ question, answer: after }: Asking) {
  const answer = useAsk({ ...icmRequest(question), pressure: true }, { after });
  return (
    <Result answer={answer}>
      {({ pressure = [] }) => {
        const seats = [...pressure.keys()];
        const against = (rival: number) => ({
          title: seatName(question, rival),
          numeric: true,
          show: (seat: number) => <Extra equity={pressure[seat]?.[rival]} />,
        });
        return (
          <>
            <Table
              caption="Points of equity over 50% that each row needs, all in against each column"
              columns={[
                { title: "Player", show: (seat) => seatName(question, seat) },
                ...seats.map(against),
              ]}
              rows={seats}
            />
            <p class="muted small">
              It counts no blinds or antes.
              {hasBounties(question) && " A figure under 0 is a bounty that pays for the risk."}
            </p>
          </>
        );
      }}
    </Result>
  );
}

function Extra({ equity }: { equity: number | null | undefined }) {
  if (equity == null) return <>–</>;
  const points = decimal(Math.abs(100 * equity), 1);
  const sign = points === "0.0" ? "" : equity < 0 ? "−" : "+";
  const depth = Math.max(-1, Math.min(1, equity / DEEPEST));
  return (
    <span class="heat-figure" style={heat(0.5 - depth / 2)}>
      {sign + points}
    </span>
  );
}
