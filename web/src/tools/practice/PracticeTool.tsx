import { useState } from "preact/hooks";
import { type OutsReply, OutsReport } from "../../poker/outs/OutsReport";
import { Actions } from "../../sharing/Actions";
import { useAsk } from "../../state/ask";
import { linkTo } from "../../state/link";
import { type Codec, useQuestion } from "../../state/question";
import { Result } from "../../state/Result";
import {
  announce,
  BigFigure,
  Cards,
  cardName,
  cardsIn,
  count,
  decimal,
  GAME_NAMES,
  GAMES,
  type GameName,
  percent,
  RunningAnswer,
  readNumber,
  Select,
  ToolLayout,
} from "../../ui";
import { Average } from "./Average";
import { Guess } from "./Guess";
import { changeScore } from "./score";
import "./practice.css";

const STREETS = { any: "Any", preflop: "Preflop", flop: "Flop", turn: "Turn" };
type Street = keyof typeof STREETS;
const STREET_NAMES = Object.keys(STREETS) as Street[];

interface Question {
  game: GameName;
  street: Street;
  seed: string;
}

interface PracticeReply {
  game: GameName;
  hand: string;
  against: string;
  board: string;
  equity: number;
  outs?: OutsReply;
}

const freshSeed = () => `${Math.floor(Math.random() * 1e9)}`;

const CODEC: Codec<Question> = {
  get example(): Question {
    return { game: "holdem", street: "flop", seed: freshSeed() };
  },
  read: (link) => ({
    game: link.choice("game", GAME_NAMES, "holdem"),
    street: link.choice("street", STREET_NAMES, "any"),
    seed: link.text("seed") || freshSeed(),
  }),
  write: ({ game, street, seed }) => ({ game: game === "holdem" ? undefined : game, street, seed }),
};

export function PracticeTool() {
  const [question, setQuestion] = useQuestion(CODEC);
  const { game, street, seed } = question;
  const answer = useAsk<PracticeReply>({ ask: "practice", game, street, seed: readNumber(seed) });
  const spot = answer.final ? answer.reply : undefined;
  const [guess, setGuess] = useState<number | undefined>(undefined);

  function deal(change: Partial<Question> = {}) {
    setGuess(undefined);
    setQuestion({ ...question, ...change, seed: freshSeed() });
  }

  function judge(points: number) {
    if (!spot) return;
    const id = [spot.game, spot.hand, spot.against, spot.board].join(" ");
    const error = Math.abs(points - 100 * spot.equity);
    setGuess(points);
    changeScore((now) =>
      now.spot === id ? now : { guesses: now.guesses + 1, error: now.error + error, spot: id },
    );
    announce(`Your equity is ${percent(spot.equity)}. ${verdict(points, spot)}`);
  }

  const inputs = (
    <>
      <div class="practice-options">
        <Select
          label="Game"
          value={game}
          options={GAME_NAMES.map((value) => ({ value, label: GAMES[value].label }))}
          onChange={(value) => deal({ game: value })}
        />
        <Select
          label="Street"
          value={street}
          options={STREET_NAMES.map((value) => ({ value, label: STREETS[value] }))}
          onChange={(value) => deal({ street: value })}
        />
      </div>
      <Result answer={answer} announce={spoken}>
        {(reply) => <Deal spot={reply} />}
      </Result>
      <Guess
        seed={seed}
        ready={Boolean(spot)}
        answered={guess !== undefined}
        onGuess={judge}
        onNext={deal}
      />
    </>
  );
  const result = (
    <>
      {spot && guess !== undefined ? (
        <Result answer={answer} main>
          {() => <Solution spot={spot} guess={guess} />}
        </Result>
      ) : (
        <p class="muted">Guess first. The exact equity and the outs then show here.</p>
      )}
      <RunningAnswer stale={false}>
        {spot && guess !== undefined && <strong>{percent(spot.equity)}</strong>}
      </RunningAnswer>
      <Average />
      <Actions text={() => spot && `Guess the equity: ${written(spot)}`} />
    </>
  );
  const intro = "Guess your share of the pot if both hands go to showdown.";
  return <ToolLayout title="Practice" intro={intro} inputs={inputs} result={result} />;
}

function parts({ hand, against, board }: PracticeReply): [string, string][] {
  const all: [string, string][] = [
    ["You", hand],
    ["Opponent", against],
    ["Board", board],
  ];
  return all.filter(([, cards]) => cards);
}

function spoken(spot: PracticeReply): string {
  const names = (cards: string) => cardsIn(cards).map(cardName).join(", ");
  return parts(spot)
    .map(([who, cards]) => `${who}: ${names(cards)}.`)
    .join(" ");
}

function written({ game, hand, against, board }: PracticeReply): string {
  return `${hand} v ${against} ${board ? `on ${board}` : "preflop"} (${GAMES[game].label})`;
}

function verdict(guess: number, { equity }: PracticeReply): string {
  const gap = guess - 100 * equity;
  const off = `${decimal(Math.abs(gap))} points too ${gap > 0 ? "high" : "low"}`;
  return `Your guess of ${count(guess)}% was ${Math.abs(gap) < 0.005 ? "spot on" : off}.`;
}

function Deal({ spot }: { spot: PracticeReply }) {
  return (
    <dl class="practice-deal">
      {parts(spot).map(([who, cards]) => (
        <div key={who}>
          <dt>{who}</dt>
          <dd>
            <Cards cards={cards} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Solution({ spot, guess }: { spot: PracticeReply; guess: number }) {
  const { game, hand, against, board, outs } = spot;
  return (
    <>
      <BigFigure value={percent(spot.equity)} label={verdict(guess, spot)} />
      {outs && <OutsReport outs={outs} hiLo={GAMES[game].hiLo} />}
      <p>
        <a href={linkTo("equity", { game, p: [hand, against], board: board || undefined })}>
          Open in the equity tool
        </a>
      </p>
    </>
  );
}
