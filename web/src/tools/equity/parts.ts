import type { Bench } from "./bench/useBench";
import type { Chips } from "./price/useChips";
import type { Solution } from "./solver/useSolution";
import type { Study } from "./study";

/** What the parts of the tool share. */
export interface Parts {
  study: Study;
  bench: Bench;
  chips: Chips;
  /** While a solve is on screen. */
  solution: Solution | undefined;
}

export interface SolvedParts extends Parts {
  solution: Solution;
}
