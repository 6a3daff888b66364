import { useState } from "preact/hooks";
import { money, ordinal, signed } from "../../poker/price/amounts";
import { Opener, Working } from "../../poker/price/Sums";
import type { IcmReply } from "../../runtime/core";
import { Actions } from "../../sharing/Actions";
import type { Answer } from "../../state/ask";
import { Result } from "../../state/Result";
import { type Column, DataTable, Meter, Notice, percent } from "../../ui";
import type { Question } from "./question";
import { FIELDS, seatNames } from "./TableInputs";

const TITLE = "Prize shares by ICM";

function rowsOf(reply: IcmReply, names: readonly string[]) {
  return reply.values.map((value, seat) => ({
    seat,
    name: names[seat] ?? "",
    value,
    share: reply.shares[seat] ?? 0,
    chips: reply.chip_shares[seat] ?? 0,
    byChips: reply.chip_values[seat] ?? 0,
  }));
}

type Row = ReturnType<typeof rowsOf>[number];

/** Each stack's worth in prizes, beside its share of the chips. */
export function PrizeShares({
  question,
  answer,
}: {
  question: Question;
  answer: Answer<IcmReply>;
}) {
  const names = seatNames(question);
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
      <Actions text={() => lines && [TITLE, ...lines].join("\n")} table={table} />
    </>
  );
}

function Shares({ reply, names }: { reply: IcmReply; names: readonly string[] }) {
  const [open, setOpen] = useState<number | undefined>(undefined);
  const rows = rowsOf(reply, names);
  const share = (title: string, of: (row: Row) => number, color: string): Column<Row> => ({
    title,
    value: of,
    show: (row) => (
      <>
        {percent(of(row))}
        <Meter value={of(row)} color={color} />
      </>
    ),
  });
  const columns: Column<Row>[] = [
    { title: "Player", value: (row) => row.name },
    {
      title: "Worth",
      numeric: true,
      value: (row) => row.value,
      show: ({ seat, value }) => (
        <Opener open={seat === open} onToggle={() => setOpen(seat === open ? undefined : seat)}>
          {money(value)}
        </Opener>
      ),
    },
    share("Of the prizes", (row) => row.share, "var(--accent)"),
    share("Of the chips", (row) => row.chips, "var(--line-strong)"),
  ];
  const opened = rows[open ?? -1];
  return (
    <>
      <div class="tournament-shares">
        <DataTable caption={`Of ${money(reply.pool)} in prizes`} csv="icm" {...{ columns, rows }} />
      </div>
      {opened && <Working lines={working(reply, opened)} />}
      {reply.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <p class="muted small">
        A player wins as often as their share of the chips, and each later place goes the same way
        among those left (Malmuth-Harville). Skill and the blinds are not counted.
      </p>
    </>
  );
}

function working({ places, prizes, pool }: IcmReply, row: Row): string[] {
  const terms = prizes.map((prize, place) => {
    const chance = places[row.seat]?.[place] ?? 0;
    return `${ordinal(place + 1)}: ${percent(chance)} × ${money(prize)} = ${money(chance * prize)}`;
  });
  return [
    ...terms,
    `${row.name} in all: ${money(row.value)}`,
    `By chip count: ${percent(row.chips)} × ${money(pool)} = ${money(row.byChips)}, so ICM gives ${signed(row.value - row.byChips)}`,
  ];
}
