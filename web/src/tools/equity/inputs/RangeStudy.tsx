import { askOnce, isError } from "../../../state/ask";
import { undoable } from "../../../state/undo";
import { Icon, toast } from "../../../ui";
import { mode } from "../../../ui/mode";
import type { Table } from "../table";
import { SEAT_NAMES } from "./examples";

/** A way into the workbench: the button's opening range against the big blind's calls. */
export function RangeStudy({ table }: { table: Table }) {
  if (table.game !== "holdem" || mode.value.embedded || mode.value.compact) return null;

  async function start() {
    const reply = await askOnce({ ask: "starts" });
    if (isError(reply)) return toast(reply.error.message);
    const ranges = [
      reply.ranges.find(({ seat, action }) => seat === "BTN" && action === "open"),
      reply.ranges.find(
        (one) => one.seat === "BB" && one.action === "call" && one.versus === "BTN",
      ),
    ];
    const players = ranges.map((range) => range?.text ?? "");
    table.change({ players, names: [SEAT_NAMES.BTN, SEAT_NAMES.BB], board: "" }, {});
    undoable(`The button opens and the big blind calls. ${reply.label}`);
  }

  return (
    <button type="button" class="button quiet small" onClick={start}>
      <Icon name="grid" />
      Study ranges
    </button>
  );
}
