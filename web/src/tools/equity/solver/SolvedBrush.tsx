import { BrushTools } from "../../../poker/range/Brush";
import { playLink } from "../../../poker/solver";
import { Inputs, Menu, mode } from "../../../ui";
import type { SolvedParts } from "../parts";
import { lockingAction, PAINT } from "./grid";
import { labelOf } from "./words";

/** What a press on a hand does while solved, and the way to practise the spot. */
export function SolvedBrush(parts: SolvedParts) {
  const { study, bench, solution } = parts;
  const { narrow, view, tool, brush } = bench;
  const { options, line, seat, solver } = solution;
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
      <div class="bench-brush unless-locked">
        <Menu
          aria-label="Brush"
          style={color && { "--group": color }}
          value={does}
          onChange={choose}
        >
          <option value="">Look at a hand</option>
          <option value={PAINT}>Paint the range</option>
          {options[1] &&
            options.map((option) => (
              <option key={option.text} value={option.text}>
                Lock hands to {labelOf(option, study.question.currency).toLowerCase()}
              </option>
            ))}
        </Menu>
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
