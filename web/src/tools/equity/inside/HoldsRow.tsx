import type { ClassRow, PlayerHoldings } from "../../../runtime/core";
import { margin, mode, plural, seriesColor } from "../../../ui";
import { toggled } from "../line/marking";
import { groupColor, groupLabel } from "../line/words";
import type { Parts } from "../parts";

export interface HoldsProps extends Parts {
  held: readonly PlayerHoldings[];
}

export function HoldsRow(
  props: HoldsProps & { row: ClassRow; seats: number[]; withEquity: number[] },
) {
  const { study, bench, held, row, seats, withEquity } = props;
  const { name, label, meaning } = row;
  const lit = bench.lit?.name === name;

  function light() {
    if (lit || !study.twoCards) return;
    bench.set({ lit: { ...row, on: study.question } });
  }
  const dim = () => bench.set({ lit: undefined });

  /** A finger cannot point, so a tap lights the class, and on a phone shows the grid. */
  function onClick() {
    light();
    if (bench.narrow && study.twoCards) bench.set({ view: undefined });
  }

  const holders = study.names.flatMap((_, seat) =>
    !seats.includes(seat) && held[seat]?.classes[name]?.share ? seat : [],
  );
  return (
    <tr data-part={row.part_of ? "" : undefined} data-lit={lit || undefined}>
      <th
        scope="row"
        onPointerMove={({ pointerType }) => pointerType === "mouse" && light()}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && dim()}
      >
        <button
          type="button"
          title={meaning ? `${label}: ${meaning}` : label}
          onFocus={light}
          onBlur={() => bench.narrow || dim()}
          onClick={onClick}
        >
          {label}
          {holders.map((seat) => (
            <span key={seat} class="equity-name" style={{ "--seat": seriesColor(seat) }}>
              <span class="visually-hidden">, held by {study.names[seat]}</span>
            </span>
          ))}
        </button>
      </th>
      {seats.map((seat) => {
        const { equity, stderr } = study.classEquities.last?.reply[seat]?.[name] ?? {};
        return [
          <Share key="share" {...props} seat={seat} rule={name} />,
          row.or_better ? (
            <Share key="better" {...props} seat={seat} rule={`${name}+`} />
          ) : (
            <td key="none" />
          ),
          withEquity.includes(seat) && (
            <td
              key="equity"
              class="holds-equity"
              title={stderr === undefined ? undefined : `${margin(stderr)} at 95%`}
            >
              {equity !== undefined && figure(equity, stderr !== undefined)}
            </td>
          ),
        ];
      })}
    </tr>
  );
}

function Share(props: HoldsProps & { row: ClassRow; seat: number; rule: string }) {
  const { study, bench, held, row, seat, rule } = props;
  const reply = held[seat];
  const holding = (rule === row.name ? reply?.classes : reply?.or_better)?.[row.name];
  const place = study.placeOf(seat);
  const mark = study.stepAt(place)?.marks.findLast((one) => one.rule === rule);
  const share = holding?.share ?? 0;
  const name = `${study.names[seat]}: ${row.label}${rule === row.name ? "" : " or better"}`;
  const grouped = mark ? `, ${groupLabel(mark.group)} ${mark.weight}%` : "";
  const shown = share ? figure(share, holding?.share_stderr !== undefined) : "–";
  const { weight } = bench;
  const press = () =>
    study.mark(place, (marks) => toggled(marks, { group: bench.marks, rule, weight }));
  return (
    <td style={`--seat:${seriesColor(seat)}`}>
      <button
        type="button"
        class="holds-share"
        style={`--share:${share * 100}%${mark ? `;--group:${groupColor(mark.group)};--part:${mark.weight}%` : ""}`}
        aria-label={`${name}, ${shown}${share ? "%" : " none"}`}
        aria-pressed={Boolean(mark)}
        title={`${name}, ${plural(holding?.weight ?? 0, "combo")}${grouped}`}
        disabled={mode.value.locked}
        onClick={press}
      >
        {shown}
      </button>
    </td>
  );
}

/** One decimal, and 0 or 100 only for what is certain. */
function figure(chance: number, sampled: boolean): string {
  if (!sampled && Number.isInteger(chance)) return `${chance * 100}`;
  const text = (chance * 100).toFixed(1);
  return { "0.0": "<0.1", "100.0": ">99.9" }[text] ?? text;
}
