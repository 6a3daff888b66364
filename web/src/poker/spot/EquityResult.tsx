import {
  BOARD_SIZE,
  type EquityReply,
  type PlayerEquity,
  type ReadReply,
  type StoryReply,
} from "../../runtime/core";
import { type Answer, useAsk } from "../../state/ask";
import { Result } from "../../state/Result";
import {
  Cards,
  count,
  Fold,
  GAMES,
  type GameName,
  margin,
  plural,
  RunningAnswer,
  seriesColor,
} from "../../ui";
import { AllFigures } from "./AllFigures";
import { Notes } from "./Notes";
import { RangeText } from "./RangeText";
import { type Holding, type Texts, useReading } from "./reading";
import { Story } from "./Story";
import { chanceIn, HI_LO_FIGURES, methodDetail, methodName, spokenResult } from "./words";
import "./equity.css";

const OUTCOMES = [
  ["win", "wins", "Win"],
  ["tie", "ties", "Tie"],
  ["lose", "losses", "Lose"],
] as const;

// A longer range gets a line of its own.
const FITS_BESIDE_A_NAME = 8;

const MOST_RUNNING = 3;
// Past this, a count tells a reader nothing, and is left to "All figures".
const MOST_DEALS_NAMED = 9999;

interface Props {
  answer: Answer<EquityReply>;
  /** Request keys whose errors are shown elsewhere. */
  fields?: readonly string[];
  names: readonly string[];
  /** Whether a hand that is not the best may still win a pot. */
  sidePots?: boolean;
}

interface ToldProps extends Props {
  /** The cards of the spot that was last answered. */
  reading: ReadReply;
  told: Answer<StoryReply>;
}

/** For a plain `equity` answer, which has neither the cards to draw nor their story. */
export function EquityResult(props: Props) {
  const asked = askedOf(props.answer);
  const { game, players, board, dead } = asked;
  const reading = useReading(asked);
  const named = { ask: "story", game, players, board, dead, names: props.names } as const;
  return <ToldEquity {...props} reading={reading} told={useAsk(board ? named : null)} />;
}

/** Every player's equity, with what it is made of and how it was found. */
export function ToldEquity({ answer, reading, told, fields, names, sidePots }: ToldProps) {
  const { game, players } = askedOf(answer);
  const { players: holdings, board } = reading;
  const story = sidePots || board.length === 0 ? undefined : told.last?.reply;
  const shown = answer.last?.reply;
  const holds = story?.streets.at(-1)?.players;
  return (
    <>
      <Result
        answer={answer}
        main
        fields={fields}
        announce={(reply) =>
          [told.reply && story?.showdown?.headline, spokenResult(reply, names)]
            .filter(Boolean)
            .join(". ")
        }
      >
        {(reply) =>
          story?.showdown && board.length === BOARD_SIZE.river ? (
            <div class={told.reply ? undefined : "stale"}>
              <Story {...{ story, reading, names }} />
            </div>
          ) : (
            <>
              <ol class="stack equity-players">
                {reply.players.map((player, seat) => (
                  <li key={seat} class="stack" style={{ "--seat": seriesColor(seat) }}>
                    <Headline
                      {...{ reply, player, game }}
                      name={names[seat] ?? ""}
                      text={players[seat] ?? ""}
                      holding={holdings[seat]}
                      holds={told.reply ? holds?.[seat]?.name : undefined}
                    />
                    <Outcomes {...{ reply, player }} />
                  </li>
                ))}
              </ol>
              <p class="fine-print equity-method">
                <span>
                  <strong>{methodName(reply)}</strong> {methodDetail(reply)}
                </span>
                <span class="equity-board">
                  {board.length ? <Cards cards={board} size="small" /> : "Preflop"}
                </span>
              </p>
              {sidePots && <p class="fine-print">These are shares of the main pot alone.</p>}
              <Notes notes={reply.notes} names={names} />
              <Fold title="All figures">
                <AllFigures {...{ reply, names }} />
              </Fold>
            </>
          )
        }
      </Result>
      <RunningAnswer stale={!answer.reply}>
        {shown?.players.slice(0, MOST_RUNNING).map(({ equity }, seat) => (
          <strong key={seat} class="equity-running" style={{ "--seat": seriesColor(seat) }}>
            {chanceIn(shown)(equity)}
          </strong>
        ))}
      </RunningAnswer>
    </>
  );
}

function askedOf({ last }: Answer<EquityReply>): Texts {
  return { game: "holdem", players: [], ...last?.request };
}

interface PlayerProps {
  reply: EquityReply;
  player: PlayerEquity;
}

interface HeadlineProps extends PlayerProps {
  name: string;
  game: GameName;
  text: string;
  holding: Holding | undefined;
  /** What the hand has made. */
  holds: string | undefined;
}

/** A hand is drawn, with words for any cards that it lacks. A range is its text. */
function Headline({ reply, player, name, game, text, holding, holds }: HeadlineProps) {
  const cards = holding && !holding.ranged ? holding.cards : [];
  const unknown = GAMES[game].hole - cards.length;
  const words = cards.length === 0 ? text : unknown ? `and ${plural(unknown, "random card")}` : "";
  const long = words.length > FITS_BESIDE_A_NAME;
  return (
    <div class="equity-headline">
      <div class="row equity-who">
        <span class="equity-name">{name}</span>
        {cards.length > 0 && <Cards cards={cards} size="small" />}
        {words && !long && <span class="equity-range">{words}</span>}
        {holds && <span class="equity-holds">{holds}</span>}
      </div>
      <p class="equity-share">
        <strong>{chanceIn(reply)(player.equity)}</strong>{" "}
        <span>{reply.method === "simulation" && <span>{margin(player.stderr)} </span>}equity</span>
      </p>
      {long && (
        <p class="fine-print equity-long-range">
          <RangeText text={words} />
        </p>
      )}
    </div>
  );
}

function Outcomes({ reply, player }: PlayerProps) {
  const chance = chanceIn(reply);
  // With weights, the chances are not the counts' ratios.
  const counted =
    reply.deals <= MOST_DEALS_NAMED &&
    OUTCOMES.every(
      ([share, times]) => Math.abs(player[times] / reply.deals - player[share]) < 1e-9,
    );
  return (
    <>
      <span class="meter equity-bar" aria-hidden="true">
        <span style={{ width: `${player.win * 100}%` }} />
        <span style={{ width: `${player.tie * 100}%` }} />
      </span>
      <dl class="fine-print equity-outcomes">
        {OUTCOMES.map(([share, times, label]) => (
          <div key={share} class={`equity-${share}`}>
            <dt>{label}</dt>
            <dd class="equity-chance">{chance(player[share])}</dd>
            <dd class="equity-count">
              {counted && `${count(player[times])} of ${count(reply.deals)} `}
              {share === "tie" && player.ties > 0 && (
                <span>({chance(player.tie_equity)} of pot)</span>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {player.scoop !== undefined && (
        <dl class="fine-print equity-outcomes equity-hi-lo">
          {HI_LO_FIGURES.map(([key, label]) => (
            <div key={key}>
              <dt>{label}</dt>
              <dd class="equity-chance">{chance(player[key] ?? 0)}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
