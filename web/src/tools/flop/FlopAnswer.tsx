import { labelOf, rowsOf } from "../../poker/classes/rows";
import type { FlopReply } from "../../runtime/core";
import { BarChart, BigFigure, count, Figures, margin, Notice, oneIn, percent } from "../../ui";
import { CountButton } from "./CountButton";
import type { FlopAsked } from "./question";
import { wanted } from "./ticks";
import { givenInWords, hopedFor, howCounted, toOne } from "./words";

interface Props {
  reply: FlopReply;
  asked: FlopAsked;
  onList(name: string): void;
}

export function FlopAnswer(props: Props) {
  const { reply, asked } = props;
  return (
    <>
      {reply.probability === undefined ? <AllFlops {...props} /> : <Matching {...props} />}
      <p class="muted small">
        {reply.given_chance !== undefined &&
          `${reply.trials ? "About " : ""}${percent(reply.given_chance)} of flops are ${givenInWords(asked)}. `}
        {howCounted(reply)}
      </p>
      {reply.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
    </>
  );
}

function AllFlops({ reply, asked }: Props) {
  const made = rowsOf(asked.game).filter((row) => row.section === "category" && !row.part_of);
  const kind = asked.given.length > 0 ? ` that are ${givenInWords(asked)}` : "";
  return (
    <>
      <BigFigure
        value={count(reply.trials ?? reply.flops)}
        label={`${reply.trials ? "sampled " : ""}flops${kind}. Tick classes below for the chance of any of them.`}
      />
      <BarChart
        title="The five cards after the flop"
        labelTitle="Made hand"
        valueTitle="Chance"
        bars={made.map(({ name, label }) => ({ label, value: reply.chances[name] ?? 0 }))}
      />
    </>
  );
}

function Matching({ reply, asked, onList }: Props) {
  const { probability = 0, matching = 0, flops, stderr, trials } = reply;
  const bars = wanted(asked).map((name) => ({
    label: labelOf(name, asked.game),
    value: reply.chances[name] ?? reply.or_better[name.slice(0, -1)] ?? 0,
  }));
  const counted = {
    label: "Flops",
    value: (
      <CountButton flops={matching} of="the ticked classes" onClick={() => onList("matching")} />
    ),
    note: `of ${count(flops)}`,
  };
  return (
    <>
      <BigFigure
        value={percent(probability, Boolean(trials))}
        label={`to flop: ${hopedFor(asked)}`}
        note={stderr !== undefined && margin(stderr)}
      />
      {(probability > 0 || !trials) && (
        <Figures
          items={[
            ...(trials ? [] : [counted]),
            { label: "How often", value: oneIn(probability) },
            { label: "Odds against", value: toOne(reply.odds_against) },
          ]}
        />
      )}
      {bars.length > 1 && (
        <BarChart
          title="Each class alone, then as ticked: no flop counts twice"
          labelTitle="Class"
          valueTitle="Chance"
          bars={[...bars, { label: "As ticked", value: probability, marked: true }]}
        />
      )}
    </>
  );
}
