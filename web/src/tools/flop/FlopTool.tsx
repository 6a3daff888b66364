import { useState } from "preact/hooks";
import { TickedClasses } from "../../poker/classes/TickedClasses";
import { HandField } from "../../poker/spot/HandField";
import { handCards } from "../../poker/spot/spot";
import { Actions } from "../../sharing/Actions";
import { useAsk } from "../../state/ask";
import { useQuestion } from "../../state/question";
import { Result } from "../../state/Result";
import { CardsField, GAMES, type GameName, Section, Select, ToolLayout } from "../../ui";
import { FlopAnswer, flopInWords } from "./FlopAnswer";
import { FlopClasses } from "./FlopClasses";
import { FlopList } from "./FlopList";
import { PotOdds } from "./PotOdds";
import { FLOP_CODEC, type FlopQuestion, type FlopReply, flopRequest } from "./question";
import "./flop.css";

const MOST_DEAD = 47;
const TICK_FIELDS = ["any_of", "all_of", "none_of"];
// The two short decks differ only in which hand wins, so they flop alike.
const FLOP_GAMES: GameName[] = ["holdem", "shortdeck"];

export function FlopTool() {
  const [question, setQuestion] = useQuestion(FLOP_CODEC);
  const [listed, setListed] = useState<string | undefined>(undefined);
  const { game, hand, dead, ticks } = question;
  const answer = useAsk<FlopReply>(flopRequest(question));
  const change = (part: Partial<FlopQuestion>) => setQuestion((old) => ({ ...old, ...part }));
  const games = [...new Set([...FLOP_GAMES, game])];

  return (
    <ToolLayout
      title="Flop odds"
      intro="How often a hand or a range hits the flop, counted over every flop."
      inputs={
        <>
          <HandField
            label="Hand or range"
            value={hand}
            onChange={(hand) => change({ hand })}
            game={game}
            dead={dead}
            error={answer.errorFor("hand")}
          />
          <TickedClasses
            ticks={ticks}
            onChange={(ticks) => change({ ticks })}
            error={TICK_FIELDS.map((field) => answer.errorFor(field)).find(Boolean)}
          />
          <div class="flop-options">
            <CardsField
              label="Dead cards"
              value={dead}
              onChange={(dead) => change({ dead })}
              slots={MOST_DEAD}
              growing
              game={game}
              used={handCards(hand, game)}
              error={answer.errorFor("dead")}
            />
            <Select
              label="Game"
              value={game}
              onChange={(game) => change({ game })}
              options={games.map((value) => ({
                value,
                label: value === "shortdeck" ? "Short deck" : GAMES[value].label,
              }))}
              error={answer.errorFor("game")}
            />
          </div>
        </>
      }
      result={
        <>
          <Result
            answer={answer}
            main
            announce={(reply) => flopInWords(reply, ticks)}
            fields={["hand", "dead", "game", ...TICK_FIELDS]}
          >
            {(reply, request) => <FlopAnswer reply={reply} request={request} onList={setListed} />}
          </Result>
          <Actions
            text={() =>
              answer.reply &&
              `${hand}${dead && ` (dead: ${dead})`}, ${GAMES[game].label}\n${flopInWords(answer.reply, ticks)}`
            }
          />
        </>
      }
    >
      <Section
        title="Pot odds"
        hint="The odds against the ticked classes, beside the price of a call"
        open={question.pot !== "" || question.bet !== ""}
      >
        <PotOdds question={question} answer={answer} onChange={change} />
      </Section>
      <FlopClasses
        answer={answer}
        ticks={ticks}
        onTicks={(ticks) => change({ ticks })}
        onList={setListed}
      />
      {listed && (
        <FlopList question={question} name={listed} onClose={() => setListed(undefined)} />
      )}
    </ToolLayout>
  );
}
