import type { DeckReply } from "../../../runtime/core";
import {
  BigFigure,
  count,
  decimal,
  Figures,
  Meter,
  margin,
  Notice,
  oneIn,
  Z_95,
} from "../../../ui";
import { Fraction } from "../../../ui/Fraction";
import type { Lab } from "../question/lab";
import { goalInWords, whenInWords } from "../question/words";
import { chance, points, withMargin } from "../values";

export function Assumptions({ children }: { children: string }) {
  return <p class="deck-assumptions">{children}</p>;
}

/** The chance, large, with how it was found. */
export function Headline({ reply, label }: { reply: DeckReply; label: string }) {
  const { float, fraction, stderr = 0 } = reply.probability;
  const note = fraction ? (
    <>
      Exact: <Fraction fraction={fraction} of="the goal" /> · {oneIn(float)}
    </>
  ) : (
    `Simulated: ${margin(stderr)} points (95%), from ${count(reply.trials ?? 0)} games`
  );
  return (
    <>
      <BigFigure value={chance(reply.probability)} label={label} note={note} />
      <Meter value={float} />
      {reply.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
    </>
  );
}

export function DeckAnswer({ lab, reply }: { lab: Lab; reply: DeckReply }) {
  const { likely_turn: likely, chances = [] } = reply.by_turn?.[lab.seat] ?? {};
  const likelyFigure = {
    label: "Over 50%",
    value: likely ? `By turn ${likely}` : "Not yet",
    note: likely ? "more likely than not" : `by turn ${chances.length}`,
  };
  return (
    <>
      <Headline reply={reply} label={`to have ${goalInWords(lab)} ${whenInWords(lab)}`} />
      <Figures items={[likelyFigure, ...mulliganFigures(reply)]} />
      <Assumptions>{reply.assumptions}</Assumptions>
    </>
  );
}

function mulliganFigures(reply: DeckReply) {
  const { without_mulligan: plain, gain, expected_hand_size: size, hand_sizes: sizes } = reply;
  if (!plain || !gain) return [];
  const spread = size.stderr ? ` ± ${decimal(Math.max(0.01, size.stderr * Z_95))}` : "";
  const bySize = sizes.map(({ size, probability }) => (
    <div key={size}>
      {size}: {chance(probability)}
    </div>
  ));
  return [
    {
      label: "Mulligan gain",
      value: points(gain),
      note: `points, from ${withMargin(plain)} without`,
    },
    {
      label: "Average hand",
      value: `${decimal(size.float)}${spread} cards`,
      note: sizes.length > 1 && bySize,
    },
  ];
}
