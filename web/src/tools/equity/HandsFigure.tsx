import { ChipsHeadline } from "../../poker/price";
import { EquityResult } from "../../poker/spot/EquityResult";
import { AsFigure, GAMES } from "../../ui";
import type { Parts } from "./parts";

/** Hands as a figure in an article. The answer shows their cards, so the caption has the rest. */
export function HandsFigure({ study, chips }: Parts) {
  const { game, question, answer, names } = study;
  const unusual = [
    game !== "holdem" && GAMES[game].label,
    question.dead && `Dead: ${question.dead}`,
  ];
  return (
    <AsFigure title="Poker equity" caption={unusual.filter(Boolean).join(". ")}>
      <EquityResult {...{ answer, names }} />
      <ChipsHeadline chips={chips} />
    </AsFigure>
  );
}
