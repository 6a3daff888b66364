import { useMemo, useRef } from "preact/hooks";
import { sectionsOf } from "../../../poker/classes/rows";
import { Chip, margin, mode, SavePicture, seriesColor, Term } from "../../../ui";
import { GROUPS } from "../line/marks";
import { moveInWords } from "../line/words";
import { rangeSeats } from "../study";
import { type HoldsProps, HoldsRow } from "./HoldsRow";

const COLUMNS = ["Share", "Or better", "Equity"];
const COMBO =
  "One exact pair of cards, or in Omaha one exact hand. AKs is four combos, and AA six.";
const OR_BETTER =
  "The class with every stronger one: top pair or better has sets and two pair too.";
const EQUITY = "The share of the pot that a hand wins on average, if all the cards are dealt.";

/** Pointing at a class lights it on the grids. Pressing a share puts it in the brush's group. */
export function HoldsTable(props: HoldsProps) {
  const { study, bench, held } = props;
  const equities = study.classEquities.last?.reply;
  const picture = useRef<HTMLDivElement>(null);
  const seats = rangeSeats(study);
  const finer = bench.finer ?? !study.twoCards;
  const marked = study.places.flatMap((place) => study.stepAt(place) ?? []);
  const rules = new Set(
    marked.flatMap(({ marks }) => marks.map(({ rule }) => rule.replace("+", ""))),
  );
  const dealt = (name: string) => held.some(({ classes }) => classes[name]?.share);
  const sampled = held.flatMap(({ classes }) =>
    Object.values(classes).flatMap(({ share_stderr }) => share_stderr ?? []),
  );
  // A wide Omaha range has no equity by class, and an empty column would crowd the others.
  const withEquity = seats.filter(
    (seat) => study.twoCards || Object.keys(equities?.[seat] ?? {}).length > 0,
  );
  const columns = (seat: number) => COLUMNS.slice(0, withEquity.includes(seat) ? 3 : 2);
  // Every reply renders the whole tool, and most leave these hundreds of cells as they were.
  const brush = [bench.marks, bench.weight, bench.lit?.name, bench.narrow, mode.value.locked];
  const body = useMemo(
    () =>
      sectionsOf(study.game).map(({ title, rows }) => (
        <tbody key={title} aria-label={title}>
          {rows
            .filter(({ name, part_of }) => rules.has(name) || (dealt(name) && (finer || !part_of)))
            .map((row) => (
              <HoldsRow key={row.name} {...props} {...{ row, seats, withEquity }} />
            ))}
        </tbody>
      )),
    [held, equities, study.question, ...brush, finer, JSON.stringify(study.cursor), seats.join()],
  );
  const lit = bench.lit;
  const acting = study.places.filter(
    ({ seat, action }) => seats.includes(seat) && action !== undefined,
  );
  return (
    <>
      <div class="holds-top">
        {lit?.meaning ? (
          <p class="muted">
            {lit.label}: {lit.meaning}
          </p>
        ) : (
          <p class="muted unless-locked">
            Press a share to mark {GROUPS[bench.marks].toLowerCase()}.
          </p>
        )}
        <SavePicture name="What each range holds" of={picture} />
      </div>
      <div class="holds-frame" ref={picture}>
        <table
          class={study.holds.reply ? "holds" : "holds stale"}
          data-counting={!study.classEquities.reply || undefined}
          aria-label="What each range holds"
          onPointerLeave={({ pointerType }) =>
            pointerType === "mouse" && bench.set({ lit: undefined })
          }
        >
          <thead>
            <tr>
              <td rowSpan={2} class="holds-hint">
                <Chip
                  class="no-picture"
                  pressed={finer}
                  onClick={() => bench.set({ finer: !finer })}
                >
                  Kickers, nuts
                </Chip>
              </td>
              {seats.map((seat) => (
                <th
                  key={seat}
                  colSpan={columns(seat).length}
                  scope="colgroup"
                  style={{ "--seat": seriesColor(seat) }}
                >
                  <span class="equity-name">{study.names[seat]}</span>
                  {acting.map((place) => place.seat === seat && moveInWords(study, place))}
                </th>
              ))}
            </tr>
            <tr>
              {seats.flatMap((seat) =>
                columns(seat).map((title) => (
                  <th key={`${seat} ${title}`} scope="col">
                    {title}
                  </th>
                )),
              )}
            </tr>
          </thead>
          {body}
        </table>
      </div>
      <p class="muted small">
        In percent, of each range's <Term means={COMBO}>combos</Term> before its marks here. A hand
        can have a made hand and several draws. <Term means={OR_BETTER}>Or better</Term> adds the
        classes above, and <Term means={EQUITY}>equity</Term> is that of the class's hands.
        {sampled.length > 0 && ` Shares are sampled, to ${margin(Math.max(...sampled))} at 95%.`}
      </p>
    </>
  );
}
