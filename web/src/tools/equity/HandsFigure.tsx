import { ToldEquity } from "../../poker/spot/EquityResult";
import { AsFigure, GAMES } from "../../ui";
import type { Parts } from "./parts";
import { ChipsHeadline } from "./price/ChipsHeadline";
import { usePart } from "./replies";

/** The answer for hands. Errors about `fields` stand beside those. */
export function HandsAnswer({ fields, ...parts }: Parts & { fields?: readonly string[] }) {
  const { study, chips } = parts;
  const { answer, names } = study;
  const told = usePart(study.whole, "story", study.request);
  const reading = answer.last?.request.reading ?? study.reading;
  const { pots, call } = chips.answer.last?.reply ?? {};
  const sidePots = ((pots ?? call)?.pots.length ?? 0) > 1;
  return (
    <>
      <ToldEquity {...{ answer, reading, told, names, fields, sidePots }} />
      <ChipsHeadline {...parts} />
    </>
  );
}

/** Hands as a figure in an article. The answer shows their cards, so the caption has the rest. */
export function HandsFigure(parts: Parts) {
  const { game, dead } = parts.study.question;
  const unusual = [game !== "holdem" && GAMES[game].label, dead && `Dead: ${dead}`];
  return (
    <AsFigure title="Poker equity" caption={unusual.filter(Boolean).join(". ")}>
      <HandsAnswer {...parts} />
    </AsFigure>
  );
}
