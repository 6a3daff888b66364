import type { Answer, Request } from "../../state/ask";
import { Result } from "../../state/Result";
import {
  Cards,
  cardsIn,
  count,
  Fold,
  GAMES,
  type GameName,
  margin,
  Notice,
  plural,
  RunningAnswer,
  seriesColor,
} from "../../ui";
import { AllFigures } from "./AllFigures";
import { RangeText } from "./RangeText";
import type { EquityReply, PlayerReply } from "./reply";
import { handCards, playerName } from "./spot";
import { chanceIn, HI_LO_FIGURES, methodDetail, methodName, spokenResult } from "./words";
import "./equity.css";

const OUTCOMES = [
  ["win", "wins", "Win"],
  ["tie", "ties", "Tie"],
  ["lose", "losses", "Lose"],
] as const;

// Notes on how a range was read already stand beside that range.
const ABOUT_A_RANGE = /^Player \d+: /;

// A longer range gets a line of its own.
const FITS_BESIDE_A_NAME = 8;

const MOST_RUNNING = 3;
// Past this, "827 of 990" no longer fits a phone's column.
const MOST_DEALS_NAMED = 9999;

interface Props {
  answer: Answer<EquityReply>;
  /** Request keys whose errors are shown elsewhere. */
  fields?: readonly string[];
  names?: readonly string[];
}

/** Every player's equity, with what it is made of and how it was found. */
export function EquityResult({ answer, fields, names }: Props) {
  const name = (seat: number) => names?.[seat] ?? playerName(seat);
  return (
    <>
      <Result answer={answer} main fields={fields} announce={(reply) => spokenResult(reply, name)}>
        {(reply, request) => (
          <>
            <ol class="equity-players">
              {reply.players.map((player, seat) => (
                <li key={seat} style={{ "--seat": seriesColor(seat) }}>
                  <Headline
                    {...{ reply, player }}
                    name={name(seat)}
                    holding={holding(request, seat)}
                  />
                  <Outcomes {...{ reply, player }} />
                </li>
              ))}
            </ol>
            <p class="equity-method">
              <span>
                <strong>{methodName(reply)}</strong> {methodDetail(reply)}
              </span>
              <OnBoard board={`${request.board ?? ""}`} />
            </p>
            {reply.notes
              .filter((note) => !ABOUT_A_RANGE.test(note))
              .map((note) => (
                <Notice key={note}>{note}</Notice>
              ))}
            <Fold title="All figures">
              <AllFigures reply={reply} name={name} />
            </Fold>
          </>
        )}
      </Result>
      <RunningAnswer stale={!answer.reply}>
        {answer.last && <Shares reply={answer.last.reply} />}
      </RunningAnswer>
    </>
  );
}

function Shares({ reply }: { reply: EquityReply }) {
  return (
    <>
      {reply.players.slice(0, MOST_RUNNING).map(({ equity }, seat) => (
        <strong key={seat} class="equity-running" style={{ "--seat": seriesColor(seat) }}>
          {chanceIn(reply)(equity)}
        </strong>
      ))}
    </>
  );
}

/** What a player holds: any cards to draw, and words for the rest. */
interface Holding {
  cards: string[];
  words: string;
}

function holding(request: Request, seat: number): Holding {
  const text = (request.players as string[])[seat] ?? "";
  const game = (request.game ?? "holdem") as GameName;
  const cards = handCards(text, game);
  if (cards.length === 0) return { cards, words: text };
  const unknown = GAMES[game].hole - cards.length;
  return { cards, words: unknown ? `and ${plural(unknown, "random card")}` : "" };
}

interface PlayerProps {
  reply: EquityReply;
  player: PlayerReply;
}

function Headline(props: PlayerProps & { name: string; holding: Holding }) {
  const { reply, player, name, holding } = props;
  const { cards, words } = holding;
  const long = words.length > FITS_BESIDE_A_NAME;
  return (
    <div class="equity-headline">
      <div class="equity-who">
        <span class="equity-name">{name}</span>
        {cards.length > 0 && <Cards cards={cards} size="small" />}
        {words && !long && <span class="equity-range">{words}</span>}
      </div>
      <p class="equity-share">
        <strong>{chanceIn(reply)(player.equity)}</strong>{" "}
        <span>{reply.method === "simulation" && <span>{margin(player.stderr)} </span>}equity</span>
      </p>
      {long && (
        <p class="equity-long-range">
          <RangeText text={words} />
        </p>
      )}
    </div>
  );
}

function Outcomes({ reply, player }: PlayerProps) {
  const chance = chanceIn(reply);
  return (
    <>
      <span class="meter equity-bar" aria-hidden="true">
        <span style={{ width: `${player.win * 100}%` }} />
        <span style={{ width: `${player.tie * 100}%` }} />
      </span>
      <dl class="equity-outcomes">
        {OUTCOMES.map(([share, times, label]) => (
          <div key={share} class={`equity-${share}`}>
            <dt>{label}</dt>
            <dd class="equity-chance">{chance(player[share])}</dd>
            <dd class="equity-count">
              {count(player[times]) +
                (reply.deals > MOST_DEALS_NAMED ? "" : ` of ${count(reply.deals)}`)}
              {share === "tie" && player.ties > 0 && (
                <>
                  {" "}
                  <span>({chance(player.tie_equity)} of pot)</span>
                </>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {player.scoop !== undefined && (
        <dl class="equity-outcomes equity-hi-lo">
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

function OnBoard({ board }: { board: string }) {
  const cards = cardsIn(board);
  return (
    <span class="equity-board">
      {cards.length ? <Cards cards={cards} size="small" /> : "Preflop"}
    </span>
  );
}
