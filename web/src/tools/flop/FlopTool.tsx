import { useState } from "preact/hooks";
import { labelOf } from "../../poker/classes/rows";
import { TexturePicker } from "../../poker/flops/TexturePicker";
import { HandField } from "../../poker/spot/HandField";
import { heldCards, useReading } from "../../poker/spot/reading";
import { Actions } from "../../sharing/Actions";
import { useAsk } from "../../state/ask";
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
import { FlopPrice } from "./FlopPrice";
import { FLOP_CODEC, flopRequest } from "./question";
import { AtLeast, TickedClasses } from "./TickedClasses";
import { hasTicks, missingFrom, NO_TICKS, unticked, usualQuestion } from "./ticks";
import { flopInWords, flopTable, spotInWords } from "./words";
import "./flop.css";

const MOST_DEAD = 47;

export function FlopTool() {
  const [question, onChange] = useQuestion(FLOP_CODEC);
  const [listed, onList] = useState<string>();
  const { game, hand, dead, given } = question;
  const request = flopRequest(question);
  const answer = useAsk(request);
  const reading = useReading({ game, players: [hand], dead });
  const priced = question.pot !== "" || question.bet !== "";
  const asking = { question, onChange, answer, onList };

  function onGame(next: GameName) {
    const isUsual = usualQuestion(question, game);
    if (isUsual && !usualQuestion(question, next)) return onChange({ ...NO_TICKS, game: next });
    const lost = missingFrom(next, question);
    onChange({ ...lost.reduce(unticked, question), game: next });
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
            text={hand}
            onChange={(hand, gesture) => onChange({ hand }, gesture)}
            game={game}
            dead={dead}
            error={answer.errorFor("hand")}
          />
          <TickedClasses {...asking} />
          <Fold
            title="More questions, game and dead cards"
            forced={game !== "holdem" || dead !== "" || given.length > 0}
          >
            <div class="pair">
              <AtLeast {...asking} />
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
              onChange={(given) => onChange({ given })}
              error={answer.errorFor("given")}
            />
            <CardsField
              label="Dead cards"
              value={dead}
              onChange={(dead) => onChange({ dead })}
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
            fields={["hand", "dead", "game", "given", ...Object.keys(NO_TICKS)]}
          >
            {(reply, asked) => <FlopAnswer {...{ reply, asked, onList }} />}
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
      {(priced || hasTicks(question)) && (
        <Section
          title="Pot odds"
          hint="The odds against the ticked classes, beside the price of a call"
          open={priced}
        >
          <FlopPrice {...asking} />
        </Section>
      )}
      <FlopClasses {...asking} />
      {listed && <FlopList {...asking} name={listed} />}
    </ToolLayout>
  );
}
