import type { AllInReply } from "../../runtime/core";
import { type Column, DataTable, percent } from "../../ui";
import { figureColumn } from "../spot/columns";
import { money, plusMinus, signed } from "./amounts";
import { useOpeners, Working } from "./Sums";
import "./price.css";

interface Props {
  reply: AllInReply;
  names: readonly string[];
  currency?: string;
  prizeGains?: readonly number[];
}

function potName(place: number, pots: number): string {
  return pots === 1 ? "Pot" : place === 0 ? "Main pot" : `Side pot${pots > 2 ? ` ${place}` : ""}`;
}

/** What a player takes back, pot by pot. */
export function takings({ pots, players }: AllInReply, seat: number, currency = ""): string[] {
  const lines = pots.flatMap(({ amount, players, shares }, place) => {
    const share = shares[players.indexOf(seat)];
    if (share === undefined) return [];
    const [whole, part] = [amount, share * amount].map((chips) => money(chips, currency));
    return `${potName(place, pots.length)}: ${percent(share)} × ${whole} = ${part}`;
  });
  const returned = players[seat]?.returned;
  return returned ? [...lines, `Not matched, so returned: ${money(returned, currency)}`] : lines;
}

/** Each pot with who can win it, and each player's mean gain. */
export function PotsReport({ reply, names, currency, prizeGains }: Props) {
  const { pots, players } = reply;
  const rows = players.map((player, seat) => ({ ...player, seat }));
  const [opened, opener] = useOpeners(rows);
  type Row = (typeof rows)[number];
  const figure = figureColumn<Row>;
  const hasPrizes = players[0]?.prize !== undefined;
  const gain = (net: number, row: Row) => opener(row, signed(net, row.chips_margin, currency));
  const prize = (mean: number, row: Row) => money(mean) + plusMinus(row.prize_margin ?? 0);
  const inPrizes = figure(
    "In prizes",
    ({ seat }) => prizeGains?.[seat],
    (gain) => signed(gain),
  );
  const columns: Column<Row>[] = [
    { title: "Player", value: ({ seat }) => names[seat] ?? "" },
    figure(
      "Stake",
      ({ stake }) => stake,
      (stake) => money(stake, currency),
    ),
    ...(prizeGains ? [inPrizes] : []),
    figure(hasPrizes ? "In chips" : "Mean gain", ({ net }) => net, gain),
    ...(hasPrizes ? [figure("Mean prize", (row) => row.prize, prize)] : []),
  ];
  return (
    <>
      <dl class="stack tighter small pots">
        {pots.map(({ amount, players, shares }, place) => (
          <div key={place}>
            <dt>
              {potName(place, pots.length)} <strong>{money(amount, currency)}</strong>
            </dt>
            <dd>
              {players.map((seat, at) => (
                <span key={seat}>
                  {names[seat]} {percent(shares[at] ?? 0, reply.method === "simulation")}
                </span>
              ))}
            </dd>
          </div>
        ))}
        {reply.rake && (
          <div>
            <dt>
              Rake <strong>{money(reply.rake, currency)}</strong>
            </dt>
            <dd>Taken out of the above</dd>
          </div>
        )}
      </dl>
      <DataTable caption="Each player's chips" hideCaption {...{ columns, rows }} />
      {opened && (
        <Working
          lines={[
            ...takings(reply, opened.seat, currency),
            `${money(opened.chips, currency)} back − ${money(opened.stake, currency)} staked = ${signed(opened.net, 0, currency)}`,
            opened.prize !== undefined &&
              "The prize is the ICM worth of the stacks that each result leaves, times its chance.",
          ]}
        />
      )}
    </>
  );
}
