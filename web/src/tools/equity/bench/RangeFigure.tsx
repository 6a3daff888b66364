import { Verdict } from "../../../poker/price/Verdict";
import type { Cell } from "../../../poker/range/cells";
import { rangeLook } from "../../../poker/range/Painter";
import { RangeGrid } from "../../../poker/range/RangeGrid";
import { RangeText } from "../../../poker/spot/RangeText";
import { knownTo } from "../../../poker/spot/reading";
import { AsFigure, Cards, GAMES, mode, seriesColor } from "../../../ui";
import { lineInWords } from "../line/words";
import type { Parts } from "../parts";
import { useRangePart } from "../replies";
import { Legend, leftInWords } from "../seats/Caption";
import { stepLook } from "../seats/looks";
import { liveSeats, type Study } from "../study";
import { Shares } from "./TopBar";

/** Ranges as a figure or a picture: their equities, what those rest on, and perhaps the grids. */
export function RangeFigure({ study, chips }: Parts) {
  const { game, board, question } = study;
  const hasGrids = mode.value.show !== "answer" && study.twoCards;
  const caption = (
    <>
      {GAMES[game].label} equity {board.length ? "on" : "before the flop"}{" "}
      <Cards cards={board} size="small" /> {question.dead && `with ${question.dead} dead`}
    </>
  );
  return (
    <div class="workbench bench-figure">
      <AsFigure title="Poker equity" caption={caption}>
        <Shares study={study} fields={[]} />
        <div class="columns bench-figure-seats">
          {liveSeats(study).map((seat) => (
            <SeatFigure key={seat} {...{ study, seat, hasGrids }} />
          ))}
        </div>
        {lineInWords(study).map((words) => (
          <p key={words} class="small">
            {words}.
          </p>
        ))}
        {chips.headline && <Verdict {...chips.headline} />}
      </AsFigure>
    </div>
  );
}

function SeatFigure({ study, seat, hasGrids }: { study: Study; seat: number; hasGrids: boolean }) {
  const { game, whole, reading, question } = study;
  const text = question.players[seat]?.trim() ?? "";
  const weights = useRangePart(whole, seat, text).reply?.weights;
  const { layers, left } = study.line.reply?.seats[seat] ?? {};
  const known = knownTo({ ...reading, board: study.board }, seat, game);
  const look = (cell: Cell) => {
    const start = (combo: string) => (text ? (weights?.[combo] ?? 0) : 1);
    const isPlain = text && !layers;
    return isPlain
      ? rangeLook(cell, weights ?? {}, known)
      : stepLook(cell, { start, layers, known });
  };
  const { kind, cards = [] } = reading.players[seat] ?? {};
  return (
    <div class="stack tighter" style={{ "--seat": seriesColor(seat) }}>
      <span class="equity-name small">{study.names[seat]}</span>
      {kind === "hand" ? (
        <Cards cards={cards} />
      ) : hasGrids ? (
        <RangeGrid label={`Range of ${study.names[seat]}`} {...{ game, look }} />
      ) : (
        <p class="mono small">
          <RangeText text={text || "Any hand"} />
        </p>
      )}
      {left && <p class="seat-caption">{leftInWords(left)}</p>}
      {hasGrids && <Legend {...{ study, seat }} />}
    </div>
  );
}
