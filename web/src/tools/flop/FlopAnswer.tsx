import { labelOf } from "../../poker/classes/rows";
import { texturesInWords } from "../../poker/flops/TexturePicker";
import type { FlopReply } from "../../runtime/core";
import {
  BigFigure,
  count,
  Figures,
  Meter,
  margin,
  mode,
  Notices,
  oneIn,
  percent,
  Term,
} from "../../ui";
import { CountButton } from "./CountButton";
import type { FlopAsked } from "./question";
import { wanted } from "./ticks";
import { chanceOf, countsTitle, headline, hopedFor, howCounted, mainChances, toOne } from "./words";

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
          `${reply.trials ? "About " : ""}${percent(reply.given_chance)} of flops are ${texturesInWords(asked.given)}. `}
        {howCounted(reply)}
      </p>
      <Notices notes={reply.notes} />
    </>
  );
}

function AllFlops({ reply, asked }: Props) {
  const { words, chance, stderr } = headline(reply, asked);
  return (
    <>
      <BigFigure
        value={percent(chance, Boolean(reply.trials))}
        label={`to flop ${words}`}
        note={stderr === undefined ? oneIn(chance) : margin(stderr)}
      />
      <Bars label="How often it flops each" bars={mainChances(reply, asked)} reply={reply} />
    </>
  );
}

function Matching({ reply, asked, onList }: Props) {
  const { probability = 0, matching = 0, flops, stderr, trials } = reply;
  const bars = wanted(asked).map((name) => ({
    label: labelOf(name, asked.game),
    value: chanceOf(name, reply),
  }));
  const leftOut = asked.none_of.map((name) => labelOf(name, asked.game).toLowerCase()).join(" or ");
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
        <>
          <h3 class="small">
            {leftOut
              ? `Each alone, then together without ${leftOut}`
              : "Each alone, and together: no flop counts twice"}
          </h3>
          <Bars
            label="Each alone, and together"
            bars={[...bars, { label: "Together", value: probability }]}
            reply={reply}
          />
        </>
      )}
    </>
  );
}

interface Bar {
  label: string;
  meaning?: string;
  value: number;
}

function Bars({ label, bars, reply }: { label: string; bars: readonly Bar[]; reply: FlopReply }) {
  const longest = Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <ul class="flop-bars" aria-label={label}>
      {bars.map(({ label, meaning, value }) => (
        <li key={label}>
          <span>{meaning ? <Term means={meaning}>{label}</Term> : label}</span>
          <Meter value={value / longest} />
          <span>{percent(value, Boolean(reply.trials))}</span>
        </li>
      ))}
    </ul>
  );
}
