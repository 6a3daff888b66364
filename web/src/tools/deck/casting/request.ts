/** A deck as the requests about casting take it. */

import type { CardFacts, CastRow, RequestFor } from "../../../runtime/core";

type TableRequest = RequestFor<"cast_table">;

export type ManaRules = Pick<TableRequest, "deck" | "hand" | "first_draws" | "mulligan">;

export interface CastCard {
  name: string;
  copies: number | string;
  facts?: CardFacts | undefined;
}

// A link shows everyone the same figures, and an edit that changes nothing leaves them still.
const SEED = 1;

export function withFacts({ name, copies, facts }: CastCard) {
  return { name, copies, ...facts };
}

/** Whether there is a spell to cast, or failing that mana to try usual costs with. */
export function hasCasting(cards: readonly CastCard[], leaders: readonly CastCard[]): boolean {
  const played = [...cards.filter(({ copies }) => Number(copies)), ...leaders];
  return played.some(({ facts }) => facts?.cost || facts?.makes);
}

export function castRequest(
  deck: ManaRules,
  cards: readonly CastCard[],
  leaders: readonly CastCard[],
): TableRequest {
  return {
    ask: "cast_table",
    ...deck,
    cards: cards.filter(({ copies }) => Number(copies) !== 0).map(withFacts),
    commanders: leaders.map((card) => withFacts({ ...card, copies: 1 })),
    seed: SEED,
  };
}

/** The question of one of the table's rows, which also finds the best swap for that spell. */
export function rowRequest(
  { first_draws, commanders, ...deck }: TableRequest,
  { cost, turn, draws, types }: CastRow,
): RequestFor<"cast"> {
  return { ...deck, ask: "cast", cost, turn, draws, types };
}
