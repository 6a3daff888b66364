import { money, ordinal, signed } from "../../poker/price/amounts";
import { useOpeners, Working } from "../../poker/price/Sums";
import { figureColumn } from "../../poker/spot/columns";
import type { IcmReply } from "../../runtime/core";
import { Actions } from "../../sharing/Actions";
import { Result } from "../../state/Result";
import {
  type Column,
  count,
  DataTable,
  decimal,
  Fold,
  Meter,
  Notices,
  percent,
  type ShownColumn,
  Table,
} from "../../ui";
import { Deal } from "./Deal";
import { Pressure } from "./Pressure";
import { type Asking, hasOthers } from "./question";
import { FIELDS } from "./TableInputs";
import { seatName } from "./words";

const TITLE = "Prize shares by ICM";
const MOST_UNSORTED = 4;
const MOST_AT_A_TABLE = 10;

function rowsOf(reply: IcmReply, names: readonly string[]) {
  return reply.values.map((value, seat) => ({
    seat,
    name: names[seat] ?? "",
    value,
    share: reply.shares[seat] ?? 0,
    chips: reply.chip_shares[seat] ?? 0,
    byChips: reply.chip_values[seat] ?? 0,
    bounties: reply.bounty_values?.[seat],
    knockout: reply.bounty_blinds?.[seat] ?? reply.bounty_chips?.[seat] ?? 0,
  }));
}

type Row = ReturnType<typeof rowsOf>[number];

/** Each stack's worth in prizes, beside its share of the chips. */
export function PrizeShares(props: Asking<IcmReply>) {
  const { question, answer } = props;
  const names = question.stacks.map((_, seat) => seatName(question, seat));
  const rows = answer.reply && rowsOf(answer.reply, names);
  const lines = rows?.map(
    ({ name, value, share, chips }) =>
      `${name}: ${money(value)}, ${percent(share)} of the prizes with ${percent(chips)} of the chips`,
  );
  const table = () =>
    rows && {
      title: TITLE,
      head: ["Player", "Stack", "Worth", "Of the prizes", "Of the chips"],
      rows: rows.map(({ seat, name, value, share, chips }) => [
        name,
        question.stacks[seat] ?? "",
        money(value),
        percent(share),
        percent(chips),
      ]),
      notes: [`Prizes: ${answer.reply?.prizes.map((prize) => money(prize)).join(" / ")}`],
    };
  return (
    <>
      <Result answer={answer} main fields={FIELDS} announce={() => lines?.join(". ") ?? ""}>
        {(reply) => <Shares {...{ reply, names }} />}
      </Result>
      {answer.last && !hasOthers(question) && (
        <Fold title="Make a deal" open={Boolean(question.playFor || question.roundTo)}>
          <Deal {...props} />
        </Fold>
      )}
      {answer.last && names.length <= MOST_AT_A_TABLE && (
        <Fold title="Pressure: the extra equity that an all-in needs">
          <Pressure {...props} />
        </Fold>
      )}
      <Actions text={() => lines && [TITLE, ...lines].join("\n")} table={table} />
    </>
  );
}

function Shares({ reply, names }: { reply: IcmReply; names: readonly string[] }) {
  const rows = rowsOf(reply, names);
  const [opened, opener] = useOpeners(rows);
  const share = (title: string, of: (row: Row) => number, color: string) => ({
    title,
    value: of,
    show: (row: Row) => (
      <>
        {percent(of(row))}
        <Meter value={of(row)} color={color} />
      </>
    ),
  });
  const columns: (Column<Row> & ShownColumn<Row>)[] = [
    { title: "Player", value: (row) => row.name, show: (row) => row.name },
    figureColumn(
      "Worth",
      (row) => row.value,
      (value, row) => opener(row, money(value)),
    ),
    share("Of the prizes", (row) => row.share, "var(--accent)"),
    share("Of the chips", (row) => row.chips, "var(--line-strong)"),
  ];
  if (reply.bounty_chips) {
    const title = `Bounty, in ${reply.bounty_blinds ? "big blinds" : "chips"}`;
    const show = (row: Row) => decimal(row.knockout, 1);
    columns.push({ title, numeric: true, value: (row) => row.knockout, show });
  }
  const left = reply.players > rows.length ? `, with ${count(reply.players)} players left` : "";
  const caption = `Of ${money(reply.pool)} in prizes${reply.bounty_chips ? " and bounties" : ""}${left}`;
  return (
    <>
      <div class="tournament-shares">
        {rows.length > MOST_UNSORTED ? (
          <DataTable csv="icm" {...{ caption, columns, rows }} />
        ) : (
          <Table {...{ caption, columns, rows }} />
        )}
      </div>
      {opened && <Working lines={working(reply, opened)} />}
      <Notices notes={reply.notes} />
      <p class="muted small">
        A player wins as often as their share of the chips, and each later place goes the same way
        among those left (Malmuth-Harville). Skill and the blinds are not counted.
        {reply.bounty_chips &&
          " Bounties not yet won go by chips. A bounty's figure is the part that is paid at once."}
      </p>
    </>
  );
}

function working({ places, prizes, pool }: IcmReply, row: Row): string[] {
  const terms = (places[row.seat] ?? []).map((chance, place) => {
    const prize = prizes[place] ?? 0;
    return `${ordinal(place + 1)}: ${percent(chance)} × ${money(prize)} = ${money(chance * prize)}`;
  });
  return [
    ...terms,
    ...(row.bounties === undefined ? [] : [`Share of the bounties: ${money(row.bounties)}`]),
    `${row.name} in all: ${money(row.value)}`,
    `By chip count: ${percent(row.chips)} × ${money(pool)} = ${money(row.byChips)}, so ICM gives ${signed(row.value - row.byChips)}`,
  ];
}
