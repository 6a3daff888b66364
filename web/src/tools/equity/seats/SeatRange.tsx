import { useMemo, useRef, useState } from "preact/hooks";
import { Exchange } from "../../../poker/range/Exchange";
import { OmahaEditor } from "../../../poker/range/OmahaEditor";
import { Painter } from "../../../poker/range/Painter";
import { PercentSlider } from "../../../poker/range/PercentSlider";
import { PresetChips } from "../../../poker/range/PresetChips";
import { RangeFiles } from "../../../poker/range/RangeFiles";
import { RangeGrid } from "../../../poker/range/RangeGrid";
import { mayHideFault, Reading } from "../../../poker/range/Reading";
import { type StartingRange, StartingRanges } from "../../../poker/range/StartingRanges";
import { ClearButton } from "../../../poker/range/Status";
import type { EditedRange } from "../../../poker/range/useRange";
import { estimate } from "../../../poker/spot/words";
import { SEAT_NAMES } from "../../../runtime/core";
import { linkTo } from "../../../state/link";
import { Button, Icon, Notice, SavePicture } from "../../../ui";
import { BrushBar } from "../bench/BrushBar";
import { Verdict } from "../line/Verdict";
import type { Parts } from "../parts";
import { CopyRange, SolvedCaption } from "../solver/grid";
import { Combos } from "../solver/Hands";
import type { Study } from "../study";
import { Caption, Legend } from "./Caption";
import { useSeatGrid } from "./useSeatGrid";

interface Props extends Parts {
  seat: number;
  range: EditedRange;
  /** Another player's grid has the room. */
  small: boolean;
}

/** A seat's range on the workbench. One grid paints it, and shows its groups, heat and classes. */
export function SeatRange(props: Props) {
  const { study, bench, solution, seat, range, small } = props;
  const { label, game, text, reading, painting } = range;
  const { brush } = bench;
  const [unfolded, setUnfolded] = useState(false);
  const picture = useRef<HTMLDivElement>(null);
  const { look, canvas, choice } = useSeatGrid(props);
  const { twoCards } = study;
  const thumbnail = useMemo(
    () => small && twoCards && <RangeGrid label={label} {...{ game, look }} />,
    [small, twoCards, label, game, look],
  );
  if (bench.narrow && (bench.view || bench.seat !== seat)) return null;
  if (small) {
    return (
      <Button
        class="seat-thumbnail"
        aria-label={`Open the range of ${label}`}
        onClick={() => bench.set({ seat })}
      >
        {thumbnail ? <div inert>{thumbnail}</div> : "Open"}
      </Button>
    );
  }

  const player = study.combos.reply?.players[seat];
  function about(combo: string) {
    const equity = player?.combos?.[combo];
    return equity !== undefined && <b>{estimate(equity, player?.combo_stderr?.[combo])}</b>;
  }

  const more = unfolded || mayHideFault(range);
  // The slider replaces the range, so it stands in the open only where nothing built is lost.
  const slides = more || (!solution && (!text.trim() || text.includes("%")));
  const flops = { game: game === "holdem" ? undefined : game, hand: text || "random" };
  return (
    <RangeFiles {...range}>
      <fieldset class="stack tighter seat-range" aria-label={`Range of ${label}`}>
        {reading.error && <Reading {...range} />}
        <div class="stack tighter seat-picture" ref={picture}>
          {twoCards && <Painter {...range} {...{ brush, canvas, look, about, choice }} />}
          {solution?.rangeOf(seat) ? (
            <SolvedCaption {...props} solution={solution} />
          ) : (
            <Caption {...props} />
          )}
        </div>
        {painting.failure && <Notice kind="error">{painting.failure}</Notice>}
        {bench.narrow && solution && bench.cell && <Combos {...props} solution={solution} />}
        {bench.narrow && <Verdict {...props} />}
        {bench.narrow && <BrushBar {...props} folded={!more} />}
        <div class="range-brush seat-foot">
          {solution ? (
            <CopyRange {...props} solution={solution} />
          ) : (
            <Legend {...{ study, seat }} />
          )}
          {slides && <PercentSlider {...range} />}
          <Button
            class="quiet small unless-locked"
            aria-expanded={more}
            onClick={() => setUnfolded(!more)}
          >
            More
            <Icon name="down" />
          </Button>
        </div>
        {(more || !text.trim()) && (
          <div class="row unless-locked">
            <StartingRanges {...range} onChoose={(start) => seatAs(study, seat, start)} />
            {more && <ClearButton {...range} />}
            {more && twoCards && <SavePicture name={`${label} range`} of={picture} />}
          </div>
        )}
        {more && (
          <>
            {twoCards && <PresetChips {...{ game, brush }} canvas={choice ? painting : canvas} />}
            <Exchange {...range} />
            <div class="row small">
              <a href={linkTo("flop", { ...flops, dead: study.question.dead || undefined })}>
                How it hits every flop
              </a>
            </div>
          </>
        )}
        {!twoCards && <OmahaEditor {...range} />}
        {/* The grid shows what a percent range holds, so its note can wait under More. */}
        {!reading.error && (more || !twoCards || !reading.last?.reply.percent) && (
          <Reading {...range} />
        )}
      </fieldset>
    </RangeFiles>
  );
}

/** A player with no name of their own, and no place in a hand, is named for the range's seat. */
function seatAs({ question, names, change }: Study, seat: number, start: StartingRange): void {
  const own = question.names[seat]?.trim();
  const name = SEAT_NAMES[start.seat];
  const isNamed = question.positions[seat] || (own && !Object.values(SEAT_NAMES).includes(own));
  const padded = names.map((_, at) => question.names[at] ?? "");
  const renamed = padded.with(seat, names.includes(name) && own !== name ? "" : name);
  change({
    players: question.players.with(seat, start.text),
    ...(!isNamed && { names: [...renamed, ...question.names.slice(names.length)] }),
  });
}
