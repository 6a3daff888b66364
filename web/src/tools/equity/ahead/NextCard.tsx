import { useRef, useState } from "preact/hooks";
import type { EquityReply, PlayerReply } from "../../../poker/spot/reply";
import { equityRequest, playerName } from "../../../poker/spot/spot";
import { estimate, type ViewProps } from "../../../poker/spot/view";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import {
  announce,
  Cards,
  cardName,
  cardsIn,
  DataTable,
  decimal,
  Fold,
  HeatLegend,
  Inputs,
  margin,
  PlayingCard,
  percent,
  toast,
} from "../../../ui";
import { CardMap } from "./CardMap";
import { type Swing, swingColor, swingOf } from "./swing";

const NEXT_STREET: Record<number, string> = { 0: "flop", 3: "turn", 4: "river" };
const LAST_STREET: Record<number, string> = { 3: "flop", 4: "turn", 5: "river" };

/** Equity after each card that can come next. Choosing one deals it. */
export function NextCard({ spot, answer, player, onChange }: ViewProps) {
  const board = cardsIn(spot.board);
  const street = NEXT_STREET[board.length];
  const request = street ? equityRequest(spot, { detail: ["next_card"] }) : null;
  const detail = useAsk<EquityReply>(request, { after: answer });
  const backButton = useRef<HTMLButtonElement>(null);
  // A flop is dealt whole, so its first two cards wait here.
  const [chosen, setChosen] = useState<string[]>([]);
  const waiting = chosen.filter(
    (card) => detail.last?.reply.players[0]?.next_card?.[card] !== undefined,
  );

  function deal(card: string) {
    const cards = waiting.includes(card)
      ? waiting.filter((one) => one !== card)
      : [...waiting, card];
    const whole = board.length + cards.length >= 3;
    setChosen(whole ? [] : cards);
    if (!whole) return;
    onChange({ board: [...board, ...cards].join("") });
    announce(`Dealt the ${cards.map(cardName).join(", ")}.`);
    if (street === "river") backButton.current?.focus(); // the map is about to go
  }

  function takeBack() {
    if (board.length > 3) return onChange({ board: board.slice(0, -1).join("") });
    // The button is about to go.
    backButton.current?.closest("section")?.querySelector<HTMLElement>("[role=tab]")?.focus();
    onChange({ board: "" });
    toast("Took back the flop.", { label: "Undo", run: () => onChange({ board: spot.board }) });
  }

  const after = board.length ? `after each ${street} card` : "with each card on the flop";
  const title = `${playerName(player)}'s equity ${after}`;
  const invitation = board.length ? "Tap a card to deal it." : "Tap three cards to deal them.";
  const mine = detail.last?.reply.players[player];
  // A second simulation would differ a little from the equity that is shown above.
  const shown = detail.reply && answer.reply?.players[player];
  const swing = mine && swingOf(mine, (shown ?? mine).equity);
  return (
    <Inputs>
      <div class="row ahead-board">
        {board.length ? <Cards cards={board} size="small" /> : "Preflop"}
        <button
          ref={backButton}
          type="button"
          class="button small"
          hidden={board.length === 0}
          onClick={takeBack}
        >
          Take back the {LAST_STREET[board.length]}
        </button>
      </div>
      {street ? (
        <Result answer={detail}>
          {() =>
            mine &&
            swing && (
              <>
                <p>
                  {title}, in percent. <span class="unless-locked">{invitation}</span>
                </p>
                <CardMap
                  label={title}
                  game={spot.game}
                  player={mine}
                  swing={swing}
                  chosen={board.length ? undefined : waiting}
                  onDeal={detail.reply ? deal : undefined}
                />
                <Legend player={mine} swing={swing} />
                <Fold title="Show as a table">
                  <CardTable caption={title} player={mine} swing={swing} />
                </Fold>
              </>
            )
          }
        </Result>
      ) : (
        <p class="muted">The board is complete, so no cards are to come.</p>
      )}
    </Inputs>
  );
}

function Legend({ player, swing }: { player: PlayerReply; swing: Swing }) {
  const errors = player.next_card_stderr;
  const widest = margin(Math.max(0, ...Object.values(errors ?? {})));
  return (
    <>
      <HeatLegend low="Hurts" high="Helps" />
      <p class="muted small">
        Colours show the change from {percent(swing.now, Boolean(errors))} now.{" "}
        {errors
          ? `Simulated. The widest 95% margin is ${widest} points, and the table gives each card's.`
          : "Every figure is exact."}
      </p>
    </>
  );
}

function CardTable(props: { caption: string; player: PlayerReply; swing: Swing }) {
  const { caption, player, swing } = props;
  const { next_card: equities = {}, next_card_stderr: errors, next_card_share: shares } = player;
  return (
    <DataTable
      caption={caption}
      hideCaption
      csv="next-card"
      rows={Object.entries(equities)}
      sort={{ column: 1, descending: true }}
      columns={[
        {
          title: "Card",
          value: ([card]) => card,
          show: ([card]) => <PlayingCard card={card} size="small" />,
        },
        {
          title: "Equity",
          numeric: true,
          value: ([, equity]) => equity,
          show: ([card, equity]) => estimate(equity, errors?.[card]),
        },
        {
          title: "Change",
          numeric: true,
          value: ([, equity]) => equity - swing.now,
          show: ([, equity]) => (
            <span class="heat-figure" style={swingColor(swing, equity)}>
              {equity < swing.now ? "−" : "+"}
              {decimal(100 * Math.abs(equity - swing.now))}
            </span>
          ),
        },
        {
          title: "Comes next",
          numeric: true,
          value: ([card]) => shares?.[card] ?? 0,
          show: ([card]) => percent(shares?.[card] ?? 0),
        },
      ]}
    />
  );
}
