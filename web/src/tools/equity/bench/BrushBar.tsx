import { BrushTools } from "../../../poker/range/Brush";
import { Chip, Inputs, Menu } from "../../../ui";
import { GROUPS, type GroupName } from "../line/marks";
import { groupColor } from "../line/words";
import type { Parts } from "../parts";
import { SolvedBrush } from "../solver/SolvedBrush";

/** One brush for the grids, the classes and the cuts. When `folded`, its tools show only in use. */
export function BrushBar(props: Parts & { folded?: boolean }) {
  const { study, bench, solution, folded } = props;
  if (solution) return <SolvedBrush {...props} solution={solution} />;
  const { narrow, view, heat, brush } = bench;
  const { twoCards } = study;
  const hasGrid = twoCards && !(narrow && view);
  const group = hasGrid ? bench.group : bench.marks;
  if (narrow && !hasGrid && view !== "holds" && view !== "equity") return null;

  function choose(value: string) {
    const group = (value || undefined) as GroupName | undefined;
    bench.set({ group, heat: heat && view === "equity", lit: undefined });
  }

  return (
    <Inputs>
      <div class={`bench-brush unless-locked${hasGrid ? "" : " bench-no-grid"}`}>
        <Menu
          style={group && { "--group": groupColor(group) }}
          aria-label="Brush"
          value={group ?? ""}
          onChange={choose}
        >
          {hasGrid && <option value="">Paint the range</option>}
          {Object.entries(GROUPS).map(([value, label]) => (
            <option key={value} value={value}>
              Mark {label.toLowerCase()}
            </option>
          ))}
        </Menu>
        {twoCards && (!folded || heat || brush.suits || brush.weight < 100) && (
          <div class="range-brush">
            <BrushTools brush={brush} onChange={(brush) => bench.set({ brush })} />
            <Chip
              pressed={heat}
              title="Colour each hand by its equity"
              onClick={() => bench.set({ heat: !heat, lit: undefined })}
            >
              Heat
            </Chip>
          </div>
        )}
      </div>
    </Inputs>
  );
}
