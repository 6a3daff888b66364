import { AllFigures } from "../../../poker/spot/AllFigures";
import { methodDetail, methodName } from "../../../poker/spot/words";
import { Result } from "../../../state/Result";
import { count, Fold, GAMES, Inputs, Notice, Slider, seriesColor } from "../../../ui";
import { Streets } from "../ahead/Streets";
import { withCut } from "../line/marking";
import { cutOf, GROUPS } from "../line/marks";
import { stepTitle } from "../line/words";
import type { Parts } from "../parts";
import { ofLive, rangeSeats } from "../study";
import { EquityCurves } from "./EquityCurves";
import { HandTable } from "./HandTable";

/** Each cut, and where its slider stands when it is not in use. */
const CUTS = [
  { kind: "best", title: "Best", unused: 100 },
  { kind: "equity", title: "Equity at least", unused: 0 },
];

/** Why each range has the equity that it has, and going on with its best hands. */
export function EquityView(parts: Parts) {
  const { study, bench } = parts;
  const { names, answer } = study;
  const seats = rangeSeats(study);
  const live = answer.last && ofLive(study, answer.last.reply);
  return (
    <>
      {seats.length > 0 && (
        <Inputs>
          <h3 class="unless-locked">{GROUPS[bench.marks]}</h3>
          <div class="columns inside-cuts unless-locked">
            {seats.map((seat) => (
              <Cuts key={seat} {...parts} seat={seat} />
            ))}
          </div>
        </Inputs>
      )}
      <Result answer={study.combos}>{(reply) => <EquityCurves {...{ reply, names }} />}</Result>
      {live && (
        <Fold title="Wins, ties and all figures" open={GAMES[study.game].hiLo}>
          <p class="small">
            {methodName(live.reply)}: {methodDetail(live.reply)}.
          </p>
          <AllFigures {...live} />
        </Fold>
      )}
      {study.dealt !== "preflop" && (
        <Fold title="Street by street">
          <Streets study={study} />
        </Fold>
      )}
      {seats.map((seat) => (
        <Fold key={seat} title={`${names[seat]}, hand by hand`}>
          <Result answer={study.combos}>
            {(reply) =>
              reply.players[seat]?.combos ? (
                <HandTable {...parts} {...{ reply, seat }} />
              ) : (
                <Notice>
                  This range has {count(reply.players[seat]?.live ?? 0)} combos, too many to list
                  one by one. Narrow it to see each hand's equity.
                </Notice>
              )
            }
          </Result>
        </Fold>
      ))}
    </>
  );
}

function Cuts({ study, bench, seat }: Parts & { seat: number }) {
  const place = study.placeOf(seat);
  const group = bench.marks;
  const marks = study.stepAt(place)?.marks.filter((one) => one.group === group);
  const cuts = marks?.map(({ rule }) => cutOf(rule));
  return (
    <fieldset style={{ "--seat": seriesColor(seat) }}>
      <legend class="equity-name">
        {place.action === undefined ? study.names[seat] : stepTitle(study, place)}
      </legend>
      {CUTS.map(({ kind, title, unused }) => {
        const value = cuts?.find((cut) => cut?.kind === kind)?.percent ?? unused;
        function onSlide(to: number, _: number, gesture: object) {
          const cut = { group, rule: `${kind}${to}`, weight: bench.weight };
          const next = to === unused ? undefined : cut;
          study.mark(place, (marks) => withCut(marks, group, kind, next), gesture);
        }
        return (
          <div key={kind}>
            <span aria-hidden="true">
              {title} <b>{value}%</b>
            </span>
            <Slider
              handles={[{ name: `${study.names[seat]}: ${title}`, value }]}
              min={kind === "best" ? 1 : 0}
              resting={value === unused}
              onSlide={onSlide}
            />
          </div>
        );
      })}
    </fieldset>
  );
}
