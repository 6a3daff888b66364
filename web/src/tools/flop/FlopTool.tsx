import { useState } from "preact/hooks";
import { labelOf } from "../../poker/classes/rows";
import { TexturePicker } from "../../poker/flops/TexturePicker";
import { FlopPrice } from "../../poker/price/FlopPrice";
import { HandField } from "../../poker/spot/HandField";
import { heldCards, useReading } from "../../poker/spot/reading";
import type { FlopReply } from "../../runtime/core";
import { Actions } from "../../sharing/Actions";
import { type Answer, useAsk } from "../../state/ask";
import { useQuestion } from "../../state/question";
import { Result } from "../../state/Result";
import { undoable } from "../../state/undo";
import {
  CardsField,
  Fold,
  GAMES,
  type GameName,
  LIST,
  quote,
  Section,
  Select,
  ToolLayout,
} from "../../ui";
import { FlopAnswer } from "./FlopAnswer";
import { FlopClasses } from "./FlopClasses";
import { FlopList } from "./FlopList";
import { FLOP_CODEC, type FlopQuestion, flopRequest } from "./question";
import { AtLeast, TickedClasses } from "./TickedClasses";
import { hasTicks, missingFrom, NO_TICKS, type Ticks, unticked, usualQuestion } from "./ticks";
import { flopInWords, flopTable, spotInWords } from "./words";
import "./flop.css";

const MOST_DEAD = 47;
const TICK_FIELDS = ["any_of", "all_of", "none_of"];

export function FlopTool() {
  const [question, change] = useQuestion(FLOP_CODEC);
  const [listed, setListed] = useState<string | undefined>(undefined);
  const { game, hand, dead, ticks, given } = question;
  const request = flopRequest(question);
  const answer = useAsk(request);
  const reading = useReading({ game, players: [hand], dead });
  const priced = question.pot !== "" || question.bet !== "";
  const onTicks = (ticks: Ticks) => change({ ticks });

  function onGame(next: GameName) {
    const isUsual = usualQuestion(ticks, game);
    if (isUsual && !usualQuestion(ticks, next)) return change({ game: next, ticks: NO_TICKS });
    const lost = missingFrom(next, ticks);
    change({ game: next, ticks: lost.reduce(unticked, ticks) });
    const labels = LIST.format(lost.map((name) => quote(labelOf(name, game))));
    if (labels) undoable(`Unticked ${labels}, which ${GAMES[next].label} does not have.`);
  }

  return (
    <ToolLayout
      title="Flop odds"
      intro="How often a hand or a range hits the flop."
      caption={spotInWords(request)}
      inputs={
        <>
          <HandField
            label="Hand or range"
            value={hand}
            onChange={(hand, gesture?: object) => change({ hand }, gesture)}
            game={game}
            dead={dead}
            error={answer.errorFor("hand")}
          />
          <TickedClasses
            {...{ game, ticks }}
            onChange={onTicks}
            error={TICK_FIELDS.map((field) => answer.errorFor(field)).find(Boolean)}
          />
          <Fold
            title="More questions, game and dead cards"
            forced={game !== "holdem" || dead !== "" || given.length > 0}
          >
            <div class="pair">
              <AtLeast {...{ game, ticks }} onChange={onTicks} />
              <Select
                label="Game"
                value={game}
                onChange={onGame}
                options={GAMES}
                error={answer.errorFor("game")}
              />
            </div>
            <TexturePicker
              given={given}
              onChange={(given) => change({ given })}
              error={answer.errorFor("given")}
            />
            <CardsField
              label="Dead cards"
              value={dead}
              onChange={(dead) => change({ dead })}
              slots={MOST_DEAD}
              growing
              game={game}
              cards={reading.dead.length ? reading.dead : undefined}
              used={heldCards(reading)}
              error={answer.errorFor("dead")}
            />
          </Fold>
        </>
      }
      result={
        <>
          <Result
            answer={answer}
            main
            announce={(reply) => flopInWords(reply, request)}
            fields={["hand", "dead", "game", "given", ...TICK_FIELDS]}
          >
            {(reply, asked) => <FlopAnswer {...{ reply, asked }} onList={setListed} />}
          </Result>
          <Actions
            text={() =>
              answer.reply && `${spotInWords(request)}\n${flopInWords(answer.reply, request)}`
            }
            table={() => answer.reply && flopTable(answer.reply, request)}
          />
        </>
      }
    >
      {(priced || hasTicks(ticks)) && (
        <Section
          title="Pot odds"
          hint="The odds against the ticked classes, beside the price of a call"
          open={priced}
        >
          <Price {...{ question, answer }} onChange={change} />
        </Section>
      )}
      <FlopClasses {...{ game, answer, ticks, onTicks }} onList={setListed} />
      {listed && (
        <FlopList question={question} name={listed} onClose={() => setListed(undefined)} />
      )}
    </ToolLayout>
  );
}

interface PriceProps {
  question: FlopQuestion;
  answer: Answer<FlopReply>;
  onChange(change: Partial<FlopQuestion>): void;
}

/** A call is paid before the flop is known, so a chance given a texture must not judge it. */
function Price({ question, answer, onChange }: PriceProps) {
  const narrowed = question.given.length > 0;
  const anyFlop = useAsk(narrowed ? flopRequest({ ...question, given: [] }) : null);
  const { last, reply } = narrowed ? anyFlop : answer;
  return (
    <>
      <FlopPrice
        bets={question}
        onChange={onChange}
        chance={last?.reply.probability}
        stderr={last?.reply.stderr}
        stale={!reply}
      />
      {narrowed && (
        <p class="muted small">You call before the flop, so this counts flops of every texture.</p>
      )}
    </>
  );
}
