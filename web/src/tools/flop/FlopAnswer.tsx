import { labelOf } from "../../poker/classes/rows";
import type { FlopReply } from "../../runtime/core";
import {
  BarChart,
  BigFigure,
  count,
  Figures,
  Meter,
  margin,
  Notices,
  oneIn,
  percent,
  Term,
} from "../../ui";
import { mode } from "../../ui/mode";
import { CountButton } from "./CountButton";
import type { FlopAsked } from "./question";
import { wanted } from "./ticks";
import {
  countsTitle,
  givenInWords,
  headline,
  hopedFor,
  howCounted,
  mainChances,
  toOne,
} from "./words";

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
      <Notices notes={reply.notes} />
    </>
  );
}

function AllFlops({ reply, asked }: Props) {
  const { words, chance, stderr } = headline(reply, asked);
  const each = mainChances(reply, asked);
  return (
    <>
      <BigFigure
        value={percent(chance, Boolean(reply.trials))}
        label={`to flop ${words}`}
        note={stderr === undefined ? oneIn(chance) : margin(stderr)}
      />
      <ul class="flop-overview" aria-label="How often it flops each">
        {each.map(({ name, label, meaning, value }) => (
          <li key={name}>
            <span>{meaning ? <Term means={meaning}>{label}</Term> : label}</span>
            <Meter value={value / (each[0]?.value ?? 1)} />
            <span>{percent(value, Boolean(reply.trials))}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Matching({ reply, asked, onList }: Props) {
  const { probability = 0, matching = 0, flops, stderr, trials } = reply;
  const bars = wanted(asked).map((name) => ({
    label: labelOf(name, asked.game),
    value: reply.chances[name] ?? reply.or_better[name.slice(0, -1)] ?? 0,
  }));
  const deals = {
    label: countsTitle(reply),
    value: (
      <CountButton flops={matching} of="the ticked classes" onClick={() => onList("matching")} />
    ),
    note: `of ${count(flops)}`,
  };
  return (
    <>
      <BigFigure
        value={percent(probability, Boolean(trials))}
        label={`to flop ${hopedFor(asked)}`}
        note={stderr !== undefined && margin(stderr)}
      />
      {(probability > 0 || !trials) && (
        <Figures
          items={[
            ...(trials ? [] : [deals]),
            { label: "How often", value: oneIn(probability) },
            { label: "Odds against", value: toOne(reply.odds_against) },
          ]}
        />
      )}
      {bars.length > 1 && !mode.value.show && (
        <BarChart
          title="Each alone, and together: no flop counts twice"
          labelTitle="Class"
          valueTitle="Chance"
          bars={[...bars, { label: "Together", value: probability, marked: true }]}
        />
      )}
    </>
  );
}
