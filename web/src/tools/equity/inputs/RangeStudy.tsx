import { askOnce, isError } from "../../../state/ask";
import { undoable } from "../../../state/undo";
import { Icon, toast } from "../../../ui";
import { mode } from "../../../ui/mode";
import type { Study } from "../study";
import { SEAT_NAMES } from "./examples";

/** A way into the workbench: the button's opening range against the big blind's calls. */
export function RangeStudy({ study }: { study: Study }) {
  if (study.game !== "holdem" || mode.value.embedded || mode.value.compact) return null;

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
    study.change({ players, names: [SEAT_NAMES.BTN, SEAT_NAMES.BB], board: "" }, {});
    undoable(`The button opens and the big blind calls. ${reply.label}`);
  }

  return (
    <button type="button" class="button quiet small" onClick={start}>
      <Icon name="grid" />
      Study ranges
    </button>
  );
}
