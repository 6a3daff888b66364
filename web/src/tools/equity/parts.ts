import type { useChips } from "../../poker/price";
import type { Bench } from "./bench/useBench";
import type { Table } from "./table";

/** What the parts of the tool share. */
export interface Parts {
  table: Table;
  bench: Bench;
  chips: ReturnType<typeof useChips>;
}
