import type { SourcesReply } from "../../../runtime/core";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import {
  capitalised,
  Figures,
  Inputs,
  LineChart,
  NumberField,
  percent,
  plural,
  readNumber,
  TextField,
} from "../../../ui";
import { symbolInWords } from "../casting/Mana";
import { useLab } from "../context";
import { LAND } from "../question/presets";
import { number } from "../question/request";
import { copiesIn } from "../question/tags";
import { point } from "../values";

const USUAL_COST = "1WW";

const nameOf = (colour: string) =>
  colour === "C" ? "Any one colour" : capitalised(symbolInWords(colour));

function inWords({ colours }: SourcesReply): string {
  return colours.map((c) => `${nameOf(c.colour)}: ${plural(c.sources, "source")}.`).join(" ");
}

/** The lands of each colour that a mana cost needs. */
export function Sources() {
  const { lab, field } = useLab();
  const tagged = copiesIn(lab.cards, LAND) || undefined;
  const answer = useAsk({
    ask: "sources",
    deck: number(lab.deck),
    lands: readNumber(lab.lands) ?? tagged ?? null,
    cost: lab.cost || USUAL_COST,
    free: number(lab.free),
    first_draws: number(lab.first),
  });
  return (
    <>
      <Inputs>
        <div class="pair deck-pair deck-narrow">
          <TextField
            label="Mana cost"
            {...field("cost")}
            placeholder={USUAL_COST}
            error={answer.errorFor("cost")}
          />
          <NumberField
            label="Lands in the deck"
            {...field("lands")}
            placeholder={`${tagged ?? answer.reply?.lands ?? ""}`}
            error={answer.errorFor("lands")}
          />
        </div>
      </Inputs>
      <Result answer={answer} fields={["cost", "lands"]} announce={inWords}>
        {({ colours, turn, target, assumptions, credit }) => (
          <>
            <Figures
              items={colours.map(({ colour, sources }) => ({
                label: nameOf(colour),
                value: plural(sources, "source"),
                note: `for ${percent(target)} on turn ${turn}`,
              }))}
            />
            <LineChart
              title="The chance of the colour on time, given enough lands"
              xLabel="Sources"
              markY={target}
              series={colours.map(({ colour, table }) => ({
                name: nameOf(colour),
                points: table.map((row) => point(row.sources, row.probability)),
              }))}
            />
            <p class="fine-print">{`${credit} ${assumptions}`}</p>
          </>
        )}
      </Result>
    </>
  );
}
