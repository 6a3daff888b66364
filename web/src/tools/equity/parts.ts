import type { useChips } from "../../poker/price";
import type { Bench } from "./bench/useBench";
import type { Study } from "./study";

/** What the parts of the tool share. */
export interface Parts {
  study: Study;
  bench: Bench;
  chips: ReturnType<typeof useChips>;
}
