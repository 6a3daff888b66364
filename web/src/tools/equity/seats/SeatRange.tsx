import { useMemo, useRef, useState } from "preact/hooks";
import { Exchange } from "../../../poker/range/Exchange";
import { OmahaEditor } from "../../../poker/range/OmahaEditor";
import { Painter } from "../../../poker/range/Painter";
import { PercentSlider } from "../../../poker/range/PercentSlider";
import { PresetChips } from "../../../poker/range/PresetChips";
import { RangeFiles } from "../../../poker/range/RangeFiles";
import { RangeGrid } from "../../../poker/range/RangeGrid";
import { mayHideFault, Reading } from "../../../poker/range/Reading";
import { ClearButton, Status } from "../../../poker/range/Status";
import type { EditedRange } from "../../../poker/range/useRange";
import { estimate } from "../../../poker/spot/words";
import { linkTo } from "../../../state/link";
import { GAMES, HeatLegend, Icon, Notice, percent, plural, SavePicture } from "../../../ui";
import type { Parts } from "../parts";
import { useSeatGrid } from "./useSeatGrid";

interface Props extends Parts {
  seat: number;
  range: EditedRange;
  /** Another player's grid has the room. */
  small: boolean;
  hidden: boolean;
}

/** A seat's range on the workbench. One grid paints it, and shows its groups, heat and classes. */
export function SeatRange(props: Props) {
  const { study, bench, seat, range, small, hidden } = props;
  const { game, text, known, reading, painting } = range;
  const { brush } = bench;
  const label = study.names[seat] ?? "";
  const [unfolded, setUnfolded] = useState(false);
  const picture = useRef<HTMLDivElement>(null);
  const { look, canvas } = useSeatGrid(props);
  const twoCards = GAMES[game].hole === 2;
  const thumbnail = useMemo(
    () => small && twoCards && <RangeGrid label={label} {...{ game, look }} />,
    [small, twoCards, label, game, look],
  );
  if (hidden || (bench.narrow && bench.view)) return null;
  if (small) {
    return (
      <button
        type="button"
        class="button seat-thumbnail"
        aria-label={`Open the range of ${label}`}
        onClick={() => bench.set({ seat })}
      >
        {thumbnail ? <div inert>{thumbnail}</div> : "Open"}
      </button>
    );
  }

  const player = study.combos.reply?.players[seat];
  function about(combo: string) {
    const equity = player?.combos?.[combo];
    return equity !== undefined && <b>{estimate(equity, player?.combo_stderr?.[combo])}</b>;
  }

  const more = unfolded || mayHideFault(range);
  const flops = { game: game === "holdem" ? undefined : game, hand: text || "random" };
  return (
    <RangeFiles range={range}>
      {(onFile) => (
        <fieldset class="stack seat-range" aria-label={`Range of ${label}`}>
          {reading.error && <Reading text={text} answer={reading} />}
          <div class="stack seat-picture" ref={picture}>
            {twoCards && <Painter {...{ label, game, known, brush, canvas, look, about }} />}
            <Caption {...props} />
          </div>
          {painting.failure && <Notice kind="error">{painting.failure}</Notice>}
          <div class="range-brush unless-locked">
            <PercentSlider range={range} />
            <ClearButton range={range} />
            {twoCards && <SavePicture name={`${label} range`} of={picture} />}
            <button
              type="button"
              class="button quiet small"
              aria-expanded={more}
              onClick={() => setUnfolded(!more)}
            >
              More
              <Icon name="down" />
            </button>
          </div>
          {more && (
            <>
              {twoCards && <PresetChips {...{ game, brush, canvas }} />}
              <Exchange {...{ label, range, onFile }} />
              <div class="row small">
                <a href={linkTo("flop", { ...flops, dead: study.question.dead || undefined })}>
                  How it hits every flop
                </a>
              </div>
            </>
          )}
          {!twoCards && <OmahaEditor range={range} />}
          {/* The grid shows what a percent range holds, so its note can wait under More. */}
          {!reading.error && (more || !twoCards || !reading.last?.reply.percent) && (
            <Reading text={text} answer={reading} />
          )}
        </fieldset>
      )}
    </RangeFiles>
  );
}

/** One line under the grid, on whatever the grid shows. */
function Caption({ study, bench, chips, seat, range }: Props) {
  const lit = bench.lit && study.holds.last?.reply[seat]?.classes[bench.lit.name]?.combos;
  if (lit) {
    return (
      <p class="seat-caption">
        {bench.lit?.label}: {plural(lit.length, "combo")} lit
      </p>
    );
  }
  if (bench.view === "price" && chips.gains?.seat === seat) {
    return <div class="seat-caption">{chips.gains.legend}</div>;
  }
  if (bench.heat) {
    return (
      <div class="seat-caption">
        Equity <HeatLegend />
      </div>
    );
  }
  const left = study.line.last?.reply.seats[seat];
  if (!left?.weight) return <Status range={range} randomIfEmpty />;
  return (
    <p class={study.line.reply ? "seat-caption" : "seat-caption stale"} role="status">
      {plural(left.weight, "combo")} left, {percent(left.share)} of the starting range
    </p>
  );
}
