import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { CastRow, CastTableReply, Value } from "../../../runtime/core";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { Meter } from "../../../ui";
import { useLab } from "../context";
import { chance, rounded, withMargin } from "../values";
import { Mana, symbolInWords } from "./Mana";
import { rowRequest } from "./request";
import { Swaps } from "./Swaps";

/** A cause that costs fewer games than this is not worth a mark. */
const WORTH_MARKING = 0.01;

type Spells = [CastRow, ...CastRow[]];

/** Spells of one cost share a row, unless a discount parts them. */
function byCost(rows: readonly CastRow[]): Spells[] {
  const key = (row: CastRow) => (row.commander ? row.name : `${row.cost} ${row.probability.float}`);
  return [...Map.groupBy(rows, key).values()] as Spells[];
}

function heading({ commander, turn }: CastRow): string {
  return commander ? `Commander, turn ${turn}` : `Turn ${turn}`;
}

export function SpellRows({ reply }: { reply: CastTableReply }) {
  const [open, setOpen] = useState<string>();
  return (
    <table class="cast-table">
      <caption class="visually-hidden">The chance of paying for each spell on curve</caption>
      <thead>
        <tr>
          <th scope="col">Spell</th>
          <th scope="col">On curve</th>
          <th scope="col">If lands come</th>
          <th scope="col">Late for</th>
        </tr>
      </thead>
      {[...Map.groupBy(reply.rows, heading)].map(([title, rows]) => (
        <tbody key={title}>
          <tr class="cast-turn">
            <th colSpan={4} scope="rowgroup">
              {title}
            </th>
          </tr>
          {byCost(rows).map((spells) => {
            const [row] = spells;
            return (
              <Fragment key={row.name}>
                <SpellRow
                  row={row}
                  // A stand-in's name only repeats its symbols.
                  names={reply.stand_ins ? "" : spells.map(({ name }) => name).join(" · ")}
                  open={open === row.name}
                  onToggle={() => setOpen(open === row.name ? undefined : row.name)}
                />
                {open === row.name && (
                  <tr class="cast-detail">
                    <td colSpan={4}>
                      <Detail row={row} />
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      ))}
    </table>
  );
}

function SpellRow(props: { row: CastRow; names: string; open: boolean; onToggle(): void }) {
  const { row, names, open, onToggle } = props;
  const { symbols, probability, given_lands: givenLands, cause } = row;
  return (
    <tr>
      <th scope="row">
        <button type="button" aria-expanded={open} onClick={onToggle}>
          <Mana symbols={symbols} /> {names}
        </button>
      </th>
      <td>
        <strong>{chance(probability)}</strong>
        <Meter value={probability.float} />
      </td>
      <td>{givenLands ? chance(givenLands) : "–"}</td>
      <td>
        {cause && cause.probability.float >= WORTH_MARKING && (
          <span class="cast-short">
            {cause.colour ? <Mana symbols={[cause.colour]} /> : cause.words}{" "}
            {rounded(cause.probability)}
          </span>
        )}
      </td>
    </tr>
  );
}

/** Why the spell is late, and what would help it. */
function Detail({ row }: { row: CastRow }) {
  const answer = useAsk(rowRequest(useLab().lab, row));
  const mixed = row.colours.length > 1 ? ", or not all the colours at once" : "";
  const late: [string, Value][] = [
    [row.turn === 1 ? "no land" : `fewer than ${row.turn} lands`, row.too_few_lands],
    ...row.colours.map((short): [string, Value] => [
      `short of ${symbolInWords(short.colour)}`,
      short.probability,
    ]),
    [`a land that is tapped or needs another${mixed}`, row.tapped_or_mixed],
  ];
  return (
    <div class="stack">
      <dl class="cast-reasons">
        <dt>Paid for on turn {row.turn}</dt>
        <dd>{withMargin(row.probability)}</dd>
        {late
          .filter(([, share]) => share.float > 0)
          .map(([reason, share]) => (
            <Fragment key={reason}>
              <dt>Late: {reason}</dt>
              <dd>{withMargin(share)}</dd>
            </Fragment>
          ))}
      </dl>
      <Result answer={answer}>{({ swaps }) => <Swaps swaps={swaps} helps="this cost" />}</Result>
    </div>
  );
}
