import { TitledGrid } from "../../poker/price/TitledGrid";
import { cellsOf } from "../../poker/range/cells";
import type { Look } from "../../poker/range/RangeGrid";
import type { PushFoldChartReply } from "../../runtime/core";
import { Actions } from "../../sharing/Actions";
import { Result } from "../../state/Result";
import { decimal, HeatLegend, heat, LIST } from "../../ui";
import type { Asking } from "./question";
import { FIELDS } from "./TableInputs";
import { caption } from "./words";

const SIDES = { shoves: "The small blind shoves up to", calls: "The big blind calls up to" };
type Side = keyof typeof SIDES;

/** The largest stack, starred if the hand folds with some smaller one. */
function largest(reply: PushFoldChartReply, side: Side, name: string): string {
  const [[top] = [], ...lower] = reply[side][name] ?? [];
  if (top === undefined) return "";
  return (top === reply.deepest ? `${top}+` : decimal(top, 1)) + (lower.length > 0 ? "*" : "");
}

function stretches(reply: PushFoldChartReply, side: Side, name: string): string {
  const spans = (reply[side][name] ?? []).map(([high, low]) =>
    high === low ? `${high}` : `${low} to ${high}`,
  );
  if (spans.length === 0) return `folds from ${reply.shallowest} to ${reply.deepest} big blinds`;
  return `${side} with ${LIST.format(spans.reverse())} big blinds`;
}

/** The familiar pair of charts: the largest stack at which each hand plays. */
export function HeadsUpChart({ question, answer }: Asking<PushFoldChartReply>) {
  const title = `${caption(question)}; stacks in big blinds`;
  const solved = answer.final ? answer.reply : undefined;
  const rows = (reply: PushFoldChartReply) =>
    cellsOf("holdem").map(({ name }) => [
      name,
      largest(reply, "shoves", name),
      largest(reply, "calls", name),
    ]);
  const line = ([name, shoves, calls]: string[]) => `${name}: shove ${shoves}, call ${calls}`;
  return (
    <>
      <Result answer={answer} main fields={FIELDS} announce={() => "The chart is complete."}>
        {(reply) => (
          <>
            <div class="columns">
              <Grid reply={reply} side="shoves" />
              <Grid reply={reply} side="calls" />
            </div>
            <p class="muted small">
              {!answer.final && `Solved down to ${decimal(reply.shallowest, 1)} so far. `}
              The stack is the shorter one, in big blinds before posting. A starred hand folds with
              some smaller stacks: choose it to see which. Each player can only go all in or fold,
              and neither can add more than{" "}
              {decimal(Math.ceil(reply.exploitability * 1e5) / 1e5, 5)} big blinds a hand at any
              stack.
            </p>
          </>
        )}
      </Result>
      <Actions
        grid
        text={() => solved && [title, ...rows(solved).map(line)].join("\n")}
        table={() => solved && { title, head: ["Hand", "Shove", "Call"], rows: rows(solved) }}
      />
    </>
  );
}

function Grid({ reply, side }: { reply: PushFoldChartReply; side: Side }) {
  function look(name: string): Look {
    const [top, says] = [reply[side][name]?.[0]?.[0], stretches(reply, side, name)];
    if (top === undefined) return { dim: true, says };
    return { colors: heat(top / reply.deepest), figure: largest(reply, side, name), says };
  }

  return (
    <TitledGrid
      title={SIDES[side]}
      look={look}
      working={(name) => [`${name} ${stretches(reply, side, name)}.`]}
    >
      <HeatLegend low="1" high={`${reply.deepest} big blinds`} />
    </TitledGrid>
  );
}
