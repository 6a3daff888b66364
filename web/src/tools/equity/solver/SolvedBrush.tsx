import { BrushTools } from "../../../poker/range/Brush";
import { playLink } from "../../../poker/solver";
import { Icon, Inputs } from "../../../ui";
import { mode } from "../../../ui/mode";
import type { SolvedParts } from "../parts";
import { lockingAction, PAINT } from "./grid";
import { labelOf } from "./words";

/** What a press on a hand does while solved, and the way to practise the spot. */
export function SolvedBrush(parts: SolvedParts) {
  const { study, bench, solution } = parts;
  const { narrow, view, tool, brush } = bench;
  const { point, options, line, seat, solver } = solution;
  const action = lockingAction(parts);
  const does = action ?? (tool?.does === PAINT ? PAINT : "");
  const color = options.find(({ text }) => text === action)?.color;
  if (narrow && view && view !== "holds" && view !== "groups") return null;

  function choose(does: string) {
    const acts = does && does !== PAINT && seat !== undefined && { seat };
    bench.set({ tool: does ? { does, line: line.join() } : undefined, cell: undefined, ...acts });
  }

  return (
    <Inputs>
      <div class="bench-brush solved-brush unless-locked">
        <div class="select" style={color && { "--group": color }}>
          <select
            class="input"
            aria-label="Brush"
            value={does}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            <option value="">Look at a hand</option>
            <option value={PAINT}>Paint the range</option>
            {options[1] &&
              point?.actions.map((one, at) => (
                <option key={at} value={options[at]?.text}>
                  Lock hands to {labelOf(one, study.question.currency).toLowerCase()}
                </option>
              ))}
          </select>
          <Icon name="down" />
        </div>
        {does && (
          <div class="range-brush">
            <BrushTools brush={brush} onChange={(brush) => bench.set({ brush })} />
          </div>
        )}
        {!does && solver.standing && solver.state !== "running" && !mode.value.embedded && (
          <a class="button small" href={playLink(solver)}>
            Play it
          </a>
        )}
      </div>
    </Inputs>
  );
}
