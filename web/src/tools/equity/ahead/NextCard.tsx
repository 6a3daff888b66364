import { useRef, useState } from "preact/hooks";
import { cardColumn, figureColumn } from "../../../poker/spot/columns";
import { estimate } from "../../../poker/spot/words";
import type { EquityReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { undoable } from "../../../state/undo";
import {
  announce,
  Button,
  cardName,
  DataTable,
  Fold,
  HeatLegend,
  Inputs,
  margin,
  percent,
  SavePicture,
} from "../../../ui";
import { nextStreet, streetOf } from "../line/steps";
import { liveSeats, ofLive, type Study } from "../study";
import { CardMap } from "./CardMap";

/** Equity after each card that can come next. Choosing one deals it. */
export function NextCard({ study }: { study: Study }) {
  const { board, street, answer, names, reading, setBoard, nextCard: detail } = study;
  const next = nextStreet(street);
  const live = liveSeats(study);
  const frame = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  // A flop is dealt whole, so its first two cards wait here.
  const [chosen, setChosen] = useState<string[]>([]);
  const waiting = chosen.filter(
    (card) => detail.last?.reply.players[live[0] ?? 0]?.next_card?.[card] !== undefined,
  );
  const marked = study.steps.filter(({ marks }) => marks.length > 0);
  const leftOut = marked.some((step) => step.street === next || study.isAhead(step));
  // The pressed button may be about to go, and the keyboard's place must not go with it.
  const keepFocus = () => frame.current?.focus({ preventScroll: true });

  function deal(card: string) {
    const cards = waiting.includes(card)
      ? waiting.filter((one) => one !== card)
      : [...waiting, card];
    const dealt = [...board, ...cards];
    setChosen(dealt.length >= 3 ? [] : cards);
    if (dealt.length < 3 || !next) return;
    const later = reading.board.slice(dealt.length);
    const all = [...dealt, ...(later.some((one) => cards.includes(one)) ? [] : later)];
    study.change({ board: all.join("") });
    study.goTo({ street: next, start: marked.some((step) => step.street === next) }, streetOf(all));
    announce(`Dealt the ${cards.map(cardName).join(", ")}.`);
    if (next === "river") keepFocus();
  }

  function takeBack() {
    keepFocus();
    setBoard(board.slice(0, board.length > 3 ? -1 : 0).join(""));
    undoable(`Took back the ${street}.`);
  }

  const after = board.length ? `after each ${next} card` : "with each card on the flop";
  const invitation = board.length ? "Tap a card to deal it." : "Tap three cards to deal them.";
  const current = Boolean(detail.reply && answer.reply);
  const maps = (reply: EquityReply) =>
    // Heads up, what helps one player hurts the other, so one map tells both.
    live.slice(0, live.length > 2 ? undefined : 1).map((seat) => {
      const player = reply.players[seat];
      if (!player) return null;
      // A second simulation would differ a little from the headline.
      const now = ((current && answer.reply?.players[seat]) || player).equity;
      const title = `${names[seat]}'s equity ${after}`;
      return (
        <div key={seat} class="stack tight">
          <p class="small">
            {title}, from {percent(now, reply.method === "simulation")} now.{" "}
            {leftOut && "That is with the ranges as they stand, before any later action. "}
            {seat === live[0] && <span class="muted unless-locked">{invitation}</span>}
          </p>
          <CardMap
            {...{ player, now }}
            label={title}
            game={study.game}
            chosen={board.length ? undefined : waiting}
            onDeal={current ? deal : undefined}
          />
        </div>
      );
    });

  return (
    <div class="stack ahead-next" ref={frame} tabIndex={-1}>
      {next ? (
        <Result answer={detail}>
          {(reply) => (
            <>
              <div class="stack" ref={picture}>
                <Inputs>{maps(reply)}</Inputs>
                <Legend {...ofLive(study, reply)} />
              </div>
              <Fold title="Show as a table">
                <CardTable caption={`Equity ${after}`} {...ofLive(study, reply)} />
                <SavePicture name={`Equity ${after}`} of={picture} />
              </Fold>
            </>
          )}
        </Result>
      ) : (
        <p class="muted">The board is complete, so no cards are to come.</p>
      )}
      {board.length > 0 && street === study.dealt && (
        <Button class="quiet small unless-locked ahead-back" onClick={takeBack}>
          Take back the {street}
        </Button>
      )}
    </div>
  );
}

interface Props {
  reply: EquityReply;
  names: readonly string[];
}

function Legend({ reply, names }: Props) {
  const errors = reply.players.flatMap((player) => Object.values(player.next_card_stderr ?? {}));
  const ends = names.length > 2 ? ["Hurts", "Helps"] : [`Helps ${names[1]}`, `Helps ${names[0]}`];
  return (
    <>
      <HeatLegend low={ends[0] ?? ""} high={ends[1] ?? ""} />
      {errors.length > 0 && (
        <p class="muted small">
          Simulated. The widest 95% margin is {margin(Math.max(...errors))} points, and the table
          gives each card's.
        </p>
      )}
    </>
  );
}

function CardTable({ caption, reply: { players }, names }: Props & { caption: string }) {
  const equities = players.map(({ next_card, next_card_stderr }, seat) =>
    figureColumn<string>(
      names[seat] ?? "",
      (card) => next_card?.[card],
      (equity, card) => estimate(equity, next_card_stderr?.[card]),
    ),
  );
  const comes = figureColumn<string>("Comes", (card) => players[0]?.next_card_share?.[card]);
  return (
    <DataTable
      caption={caption}
      hideCaption
      csv="next-card"
      rows={Object.keys(players[0]?.next_card ?? {})}
      sort={{ column: 1, descending: true }}
      columns={[cardColumn(String), ...equities, comes]}
    />
  );
}
