import type { SourcesReply } from "../../../runtime/core";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import {
  Figures,
  Inputs,
  LineChart,
  NumberField,
  percent,
  plural,
  readNumber,
  TextField,
} from "../../../ui";
import type { LabProps } from "../question/lab";
import { LAND } from "../question/presets";
import { number } from "../question/request";
import { copiesIn } from "../question/tags";
import { point } from "../values";

const USUAL_COST = "1WW";
const COLOURS: Record<string, string> = {
  W: "White",
  U: "Blue",
  B: "Black",
  R: "Red",
  G: "Green",
  C: "Any one colour",
};

function inWords({ colours }: SourcesReply): string {
  return colours.map((c) => `${COLOURS[c.colour]}: ${plural(c.sources, "source")}.`).join(" ");
}

/** The lands of each colour that a mana cost needs. */
export function Sources({ lab, change }: LabProps) {
  const tagged = copiesIn(lab.cards, LAND) || undefined;
  const answer = useAsk({
    ask: "sources",
    deck: number(lab.deck),
    lands: readNumber(lab.lands) ?? tagged ?? null,
    cost: lab.cost || USUAL_COST,
    commander: Number(lab.free) > 0 && Number(lab.first) > 0,
  });
  return (
    <>
      <Inputs>
        <div class="pair deck-pair deck-narrow">
          <TextField
            label="Mana cost"
            value={lab.cost}
            placeholder={USUAL_COST}
            onChange={(cost) => change({ cost })}
            error={answer.errorFor("cost")}
          />
          <NumberField
            label="Lands in the deck"
            value={lab.lands}
            placeholder={`${tagged ?? answer.reply?.lands ?? ""}`}
            onChange={(lands) => change({ lands })}
            error={answer.errorFor("lands")}
          />
        </div>
      </Inputs>
      <Result answer={answer} fields={["cost", "lands"]} announce={inWords}>
        {({ colours, turn, target, assumptions, credit }) => (
          <>
            <Figures
              items={colours.map(({ colour, sources }) => ({
                label: COLOURS[colour],
                value: plural(sources, "source"),
                note: `for ${percent(target)} on turn ${turn}`,
              }))}
            />
            <LineChart
              title="The chance of the colour on time, given enough lands"
              xLabel="Sources"
              yLabel="Chance"
              markY={target}
              series={colours.map(({ colour, table }) => ({
                name: COLOURS[colour] ?? colour,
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
