import { BrushTools } from "../../../poker/range/Brush";
import { GAMES } from "../../../ui";
import type { GroupName } from "../line/steps";
import { groupColor, titled } from "../line/words";
import type { Parts } from "../parts";

const BRUSHES: [GroupName | undefined, string][] = [
  [undefined, "Paints the starting range"],
  ["keep", "Marks hands that go on"],
  ["value", "Marks value bets, which go on"],
  ["bluff", "Marks bluffs, which go on"],
  ["check", "Sets hands aside as checks"],
  ["fold", "Takes hands out"],
];

/** One brush for the grids, the classes and the cuts by equity. */
export function BrushBar({ study, bench }: Parts) {
  const { narrow, view, heat } = bench;
  const twoCards = GAMES[study.game].hole === 2;
  if (narrow && view && view !== "holds" && view !== "equity") return null;
  const brushes = twoCards && !(narrow && view) ? BRUSHES : BRUSHES.slice(1);
  const chosen = brushes === BRUSHES ? bench.group : bench.marks;
  return (
    <div class="bench-brush unless-locked">
      <fieldset class="segmented" aria-label="Brush">
        {brushes.map(([group, title]) => (
          <label key={title} title={title} style={group && { "--group": groupColor(group) }}>
            <input
              type="radio"
              name="brush"
              checked={group === chosen}
              onChange={() => bench.set({ group, heat: heat && view === "equity", lit: undefined })}
            />
            {titled(group ?? "range")}
          </label>
        ))}
      </fieldset>
      {twoCards && (
        <div class={narrow && view ? "range-brush bench-no-grid" : "range-brush"}>
          <BrushTools brush={bench.brush} onChange={(brush) => bench.set({ brush })} />
          <button
            type="button"
            class="chip"
            aria-pressed={heat}
            title="Colour each hand by its equity"
            onClick={() => bench.set({ heat: !heat, lit: undefined })}
          >
            Heat
          </button>
        </div>
      )}
    </div>
  );
}
